#include "base/scanner.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/pages.h"
#include "base/text.h"

// The window is CARRIED bytes, a BLOCK and the padding. Each read lands on the block; the unread
// bytes, and the HISTORY before them that an error may quote, move to just in front of it.
enum { HISTORY = 256, CARRIED = 512, BLOCK = 128 << 10, SMALL_BLOCK = BLOCK / 8 };

static void stop(scanner *in, scan_state state) {
    if (in->state == SCAN_OK)
        in->state = state;
    in->source_ended = true;
}

void scanner_open(scanner *in, scanner_source source, void *context, locale_id locale) {
    *in = (scanner){.locale = locale, .source = source, .context = context, .line = 1};
    in->window = memory_require(topple_pages_allocate(CARRIED + BLOCK + SCAN_PADDING, 1));
    memset(in->window, 0, CARRIED + SCAN_PADDING);
    in->at = in->end = in->window + CARRIED;
}

static ptrdiff_t read_text(void *context, char *bytes, size_t room) {
    scanner *in = context;
    size_t length = smaller(room, in->text_left);
    if (length > 0) {
        memcpy(bytes, in->text, length);
        in->text += length;
        in->text_left -= length;
    }
    return (ptrdiff_t)length;
}

void scanner_open_text(scanner *in, const char *text, size_t length, locale_id locale) {
    scanner_open(in, read_text, in, locale);
    in->text = text;
    in->text_left = length;
}

void scanner_close(scanner *in) {
    free(in->window);
    in->window = NULL;
    buffer_free(&in->error);
}

static size_t read_source(scanner *in, char *bytes, size_t room) {
    ptrdiff_t length = in->source(in->context, bytes, room);
    if (length > 0)
        return (size_t)length;
    stop(in, length < 0 ? SCAN_READ_FAILED : SCAN_OK);
    return 0;
}

static void refill(scanner *in) {
    char *block = in->window + CARRIED;
    size_t unread = (size_t)(in->end - in->at);
    memmove(block - unread - HISTORY, in->at - HISTORY, HISTORY + unread);
    // For a small input, touching fresh pages costs more than further reads.
    size_t room = in->end_offset < 4 * BLOCK ? SMALL_BLOCK : BLOCK;
    size_t length = read_source(in, block, room);
    memset(block + length, 0, SCAN_PADDING);
    in->at = block - unread;
    in->end = block + length;
    in->end_offset += length;
}

static size_t length_to_line_end(const char *text, size_t most) {
    size_t length = 0;
    while (length < most && text[length] != '\n' && text[length] != '\r')
        length++;
    return length;
}

size_t scanner_fill(scanner *in, size_t count) {
    for (;;) {
        size_t unread = (size_t)(in->end - in->at);
        // Waiting for bytes past a line end would leave someone at a terminal without an answer.
        if (unread >= count || in->source_ended || length_to_line_end(in->at, unread) < unread)
            return unread;
        refill(in);
    }
}

int32_t scanner_peek(scanner *in) {
    if ((in->at == in->end && scanner_fill(in, 1) == 0) || in->state != SCAN_OK)
        return SCAN_END;
    int32_t character = (uint8_t)*in->at;
    if (character >= 0x80) {
        size_t length = scanner_fill(in, 4);
        utf8_decode(in->at, length, &character);
    }
    return character;
}

static uint64_t offset_of(const scanner *in, const char *byte) {
    return in->end_offset - (uint64_t)(in->end - byte);
}

void scanner_count_lines(scanner *in, uint64_t count, const char *line_start) {
    in->line += count;
    in->line_offset = offset_of(in, line_start);
    in->trailing_bytes = 0;
}

void scanner_advance(scanner *in) {
    int32_t character = scanner_peek(in);
    if (character == SCAN_END)
        return;
    size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    bool ends_crlf = character == '\n' && in->at[-1] == '\r';
    in->at += size;
    in->trailing_bytes += size - 1;
    if (character == '\n' || character == '\r')
        scanner_count_lines(in, !ends_crlf, in->at);
}

text_place scanner_place(const scanner *in) {
    return (text_place){in->line, offset_of(in, in->at) - in->line_offset - in->trailing_bytes + 1};
}

void scanner_keep_line(scanner *in, bool pin) {
    if (in->kept.pinned)
        return;
    in->kept.pinned = pin;
    in->kept.line = 0;
    uint64_t behind = offset_of(in, in->at) - in->line_offset;
    if (behind > SCAN_SHORT_LINE)
        return;
    size_t unread = scanner_fill(in, SCAN_SHORT_LINE + 1);
    size_t length =
        (size_t)behind + length_to_line_end(in->at, smaller(unread, SCAN_SHORT_LINE + 1));
    if (length > SCAN_SHORT_LINE)
        return;
    memcpy(in->kept.text, in->at - behind, length);
    in->kept.length = length;
    in->kept.line = in->line;
}

bool scanner_fail(scanner *in, text_place place, const char *format, ...) {
    if (in->state != SCAN_OK)
        return false;
    if (place.line == in->line) {
        in->kept.pinned = false;
        scanner_keep_line(in, true);
    }
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&in->error, format, arguments);
    va_end(arguments);
    in->error_place = place;
    stop(in, SCAN_BAD_INPUT);
    return false;
}

static void add_excerpt(const char *line, size_t length, uint64_t column, buffer *out) {
    size_t before = 0;
    for (int32_t character; column > 1 && before < length; column--)
        before += utf8_decode(line + before, length - before, &character);
    buffer shown = {0};
    text_escape(&shown, line, before);
    size_t indent = text_width(shown.bytes, shown.length);
    text_escape(&shown, line + before, length - before);
    buffer_add_text(out, "  ");
    buffer_append(out, &shown);
    buffer_printf(out, "\n  %*s^\n", (int)indent, "");
    buffer_free(&shown);
}

void scanner_describe_error(const scanner *in, const char *name, buffer *out) {
    text_place place = in->error_place;
    text_escape(out, name, strlen(name));
    buffer_printf(out, ":%llu:%llu: ", (unsigned long long)place.line,
                  (unsigned long long)place.column);
    buffer_append(out, &in->error);
    buffer_add_char(out, '\n');
    if (in->kept.line == place.line && in->kept.length > 0)
        add_excerpt(in->kept.text, in->kept.length, place.column, out);
}
