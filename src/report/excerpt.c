#include "report/excerpt.h"

#include <stdio.h>

#include "base/array.h"
#include "base/text.h"

enum { MARK_ROOM = 9, TAIL = 6, LEAST_ROOM = 36, AFTER_FOCUS = 8 };

// Adds as many whole characters as fit in `room` columns, and returns the columns taken.
static size_t add_fitting(span *line, size_t room, buffer *out) {
    buffer shown = {0};
    size_t used = 0;
    while (line->at < line->end) {
        int32_t character;
        size_t size = utf8_decode(line->at, span_length(*line), &character);
        shown.length = 0;
        text_escape(&shown, character == '\t' ? " " : line->at, size);
        // Even a character without width counts, or a flood of them would all be shown.
        size_t width = larger(text_width(shown.bytes, shown.length), 1);
        if (used + width > room)
            break;
        buffer_append(out, &shown);
        used += width;
        line->at += size;
    }
    buffer_free(&shown);
    return used;
}

// Says how many bytes are left out; dots would pass for data. Returns the columns taken.
static size_t add_mark(size_t bytes, buffer *out) {
    char mark[32];
    size_t length = (size_t)snprintf(mark, sizeof mark, "[+%zu]", bytes);
    buffer_add(out, mark, length);
    return length;
}

static bool is_plain(span text) {
    while (text.at < text.end && *text.at >= ' ' && *text.at <= '~')
        text.at++;
    return text.at == text.end;
}

static void write_line(span line, const char *focus, const excerpt_style *style, buffer *out) {
    size_t room = larger(style->width, style->indent + LEAST_ROOM) - style->indent;
    if (span_length(line) > room || !is_plain(line))
        room -= MARK_ROOM + TAIL;
    size_t column = 0;
    if (focus && (size_t)(focus - line.at) + AFTER_FOCUS > room && span_length(line) > room) {
        const char *start = focus - room / 4;
        column = add_fitting(&line, TAIL, out);
        column += add_mark((size_t)(start - line.at), out);
        line.at = start;
    }
    if (focus) {
        span before = {line.at, focus};
        column += add_fitting(&before, room - column, out);
        line.at = before.at;
    }
    bool reached = line.at == focus;
    add_fitting(&line, room - column, out);
    // How a line ends often matters as much as how it starts.
    span tail = {line.end - (span_length(line) > MARK_ROOM + TAIL ? TAIL : span_length(line)),
                 line.end};
    if (!is_plain(tail))
        tail.at = tail.end;
    if (line.at < tail.at)
        add_mark((size_t)(tail.at - line.at), out);
    buffer_add(out, tail.at, span_length(tail));
    buffer_add_char(out, '\n');
    if (reached && style->caret)
        buffer_printf(out, "%*s%s\n", (int)(style->indent + column), "", style->caret);
}

static size_t take_last_spaces(span *line) {
    size_t count = 0;
    for (; line->end > line->at && (line->end[-1] == ' ' || line->end[-1] == '\t'); line->end--)
        count++;
    return count;
}

// Goes at the end of the line that has just been written.
static void mark_blanks(size_t spaces, locale_id locale, buffer *out) {
    out->length--;
    if (spaces > 0)
        buffer_printf(out, trn(locale, "[%zu space]", "[%zu spaces]", spaces), spaces);
    else
        buffer_add_text(out, tr(locale, "[empty line]"));
    buffer_add_char(out, '\n');
}

static void write_gap(size_t lines, const excerpt_style *style, buffer *out) {
    buffer_printf(out, trn(style->locale, "(%llu more line)", "(%llu more lines)", lines),
                  (unsigned long long)lines);
    buffer_add_char(out, '\n');
}

void excerpt_write(span text, const excerpt_style *style, buffer *out) {
    bool empty = text.at == text.end;
    text.end -= style->shows_blanks && !empty && text.end[-1] == '\n';
    while (!style->shows_blanks && text.end > text.at && is_blank(text.end[-1]))
        text.end--;
    if (style->shows_blanks ? empty : text.at == text.end) {
        buffer_printf(out, "%s\n", tr(style->locale, "(nothing)"));
        return;
    }
    const char *focus = style->focus < text.end ? style->focus : text.end;
    size_t total = count_lines(text) + 1, focus_line = count_lines((span){text.at, focus});
    size_t count = smaller(total, style->lines);
    size_t first = smaller(focus_line - smaller(focus_line, count / 2), total - count);
    if (first > 0)
        write_gap(first, style, out);
    for (size_t number = 0; number < first + count; number++) {
        span line = take_line(&text);
        if (number < first)
            continue;
        if (line.end > line.at && line.end[-1] == '\r' && focus != line.end)
            line.end--;
        buffer_repeat(out, ' ', number > 0 ? style->indent : 0);
        size_t spaces = style->shows_blanks ? take_last_spaces(&line) : 0;
        write_line(line, number == focus_line && focus <= line.end ? focus : NULL, style, out);
        if (style->shows_blanks && (spaces > 0 || line.at == line.end))
            mark_blanks(spaces, style->locale, out);
    }
    if (first + count < total) {
        buffer_repeat(out, ' ', style->indent);
        write_gap(total - first - count, style, out);
    }
}
