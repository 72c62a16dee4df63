#include "statement/description.h"

#include "base/text.h"

typedef enum { UNDERSTOOD, IN_DOUBT, GUESSED, LINE_GROUPS } line_group;

static line_group group_of(const statement_line *line) {
    if (line->is_in_doubt)
        return IN_DOUBT;
    return line->source == LINE_GAP || line->source == LINE_SHARED ? GUESSED : UNDERSTOOD;
}

void reading_write_line(buffer *out, const statement_line *line, locale_id locale) {
    enum { MOST_BYTES = 400 };
    buffer text = {0};
    size_t length = utf8_fitting(line->text.bytes, line->text.length, MOST_BYTES);
    text_escape(&text, line->text.bytes, length);
    buffer_add_text(&text, length < line->text.length ? "..." : "");
    if (line->source == LINE_GAP)
        buffer_printf(out, tr(locale, "nothing says what %s may be"), buffer_text(&text));
    else if (line->source == LINE_EXAMPLE)
        buffer_printf(out, tr(locale, "the example %s"), buffer_text(&text));
    else
        buffer_append(out, &text);
    buffer_free(&text);
}

static void describe_line(buffer *out, const statement_line *line, locale_id locale) {
    bool has_notation = line->notation.length > 0;
    bool has_text = group_of(line) != GUESSED;
    if (has_text) {
        buffer_add_text(out, "  ");
        reading_write_line(out, line, locale);
        buffer_add_char(out, '\n');
    }
    if (line->broken_example > 0 && line->is_in_doubt) {
        buffer_add_text(out, "      ");
        buffer_printf(out, tr(locale, "as topple reads it, example %zu does not obey it"),
                      line->broken_example);
        buffer_add_char(out, '\n');
    }
    if (has_notation && !span_equal(span_of(&line->text), span_of(&line->notation))) {
        buffer_add_text(out, has_text ? "      " : "  ");
        text_escape(out, line->notation.bytes, line->notation.length);
        buffer_add_char(out, '\n');
    }
}

void reading_describe(buffer *out, const statement_reading *reading, locale_id locale) {
    static const char *const headings[LINE_GROUPS] = {
        N_("Understood:"), N_("Not understood, so a difference is only UNSURE:"),
        N_("Guessed from the examples, for the inputs that topple makes:")};
    for (line_group group = 0; group < LINE_GROUPS; group++) {
        size_t shown = 0;
        for (size_t i = 0; i < reading->line_count; i++) {
            const statement_line *line = &reading->lines[i];
            if (group_of(line) != group || (group == GUESSED && line->notation.length == 0))
                continue;
            if (shown++ == 0)
                buffer_printf(out, "%s\n", tr(locale, headings[group]));
            describe_line(out, line, locale);
        }
    }
    if (!reading->makes_inputs)
        buffer_printf(out, "%s\n", tr(locale, "topple could make no input that obeys all this."));
    if (reading->answers.any_order)
        buffer_printf(out, "%s\n", tr(locale, "The answer's items may come in any order."));
    if (reading->answers.several)
        buffer_printf(out, "%s\n", tr(locale, "Several answers may be right."));
}
