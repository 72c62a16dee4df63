#include "report/html_steps.h"

#include <string.h>

#include "report/markup.h"

static const char *text_at(const shown_steps *steps, size_t offset) {
    return steps->text.bytes + offset;
}

static void paint_values(const shown_steps *steps, const shown_step *step, locale_id locale,
                         buffer *out) {
    buffer words = {0};
    const char *printed = text_at(steps, step->printed);
    markup_add_element(out, "b", span_of_text(text_at(steps, step->remark)));
    if (!step->goes_wrong && printed[strspn(printed, " \t\r\n")])
        buffer_printf(&words, steps->function ? tr(locale, "returns %s") : tr(locale, "prints %s"),
                      printed);
    markup_add_element(out, "b", span_of(&words));
    for (size_t i = 0; i < step->value_count; i++) {
        const shown_value *value = &step->values[i];
        const char *before = text_at(steps, value->before);
        words.length = 0;
        if (!value->repeats)
            buffer_printf(&words, "%s: %s%s%s", text_at(steps, value->name), before,
                          *before ? " → " : "", text_at(steps, value->after));
        markup_add_element(out, value->written ? "span" : "span class=\"read\"", span_of(&words));
    }
    buffer_free(&words);
}

static void paint_step(const shown_steps *steps, const shown_step *step, locale_id locale,
                       buffer *out) {
    buffer_printf(out, "<li><button%s data-line=\"%u\"><span class=\"line\">%u</span>",
                  step->goes_wrong ? " class=\"wrong\"" : "", step->line, step->line);
    buffer_add_text(out, "<span class=\"source\">");
    markup_add_text(out, span_of_text(text_at(steps, step->source)));
    if (step->turns > 1)
        buffer_printf(out, "<span class=\"read\"> ×%u</span>", step->turns);
    buffer_add_text(out, "</span><span class=\"values\">");
    paint_values(steps, step, locale, out);
    buffer_add_text(out, "</span></button></li>");
}

void steps_write_html(const shown_steps *steps, locale_id locale, buffer *out) {
    markup_add_element(out, "p", span_of(&steps->sentence));
    buffer_add_text(out, steps->count > 0 ? "<ol class=\"steps\">" : "");
    for (size_t i = 0; i < steps->count; i++)
        paint_step(steps, &steps->shown[i], locale, out);
    buffer_add_text(out, steps->count > 0 ? "</ol>" : "");
    markup_add_element(out, "p", span_of(&steps->ending));
}
