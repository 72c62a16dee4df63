#include "report/html_steps.h"

#include <string.h>

#include "report/markup.h"

static void paint_values(const shown_steps *steps, const shown_step *step, locale_id locale,
                         buffer *out) {
    buffer words = {0};
    const char *printed = shown_text(steps, step->printed);
    markup_add_element(out, "b", span_of_text(shown_text(steps, step->remark)));
    if (!step->goes_wrong && printed[strspn(printed, " \t\r\n")])
        buffer_printf(&words, steps->function ? tr(locale, "returns %s") : tr(locale, "prints %s"),
                      printed);
    markup_add_element(out, "b", span_of(&words));
    for (size_t i = 0; i < step->value_count; i++) {
        const shown_value *value = &step->values[i];
        const char *before = shown_text(steps, value->before);
        words.length = 0;
        if (!value->repeats)
            buffer_printf(&words, "%s: %s%s%s", shown_text(steps, value->name), before,
                          *before ? " → " : "", shown_text(steps, value->after));
        markup_add_element(out, value->written ? "span" : "span class=\"read\"", span_of(&words));
    }
    buffer_free(&words);
}

static void paint_step(const shown_steps *steps, const shown_step *step, locale_id locale,
                       buffer *out) {
    buffer_add_text(out, step->after_gap ? "<li class=\"after-gap\">" : "<li>");
    markup_add_element(out, "p", span_of_text(shown_text(steps, step->note)));
    buffer_printf(out, "<button%s data-line=\"%u\"",
                  step->goes_wrong   ? " class=\"wrong\""
                  : step->is_skipped ? " class=\"skipped\""
                                     : "",
                  step->line);
    if (step->step)
        buffer_printf(out, " data-step=\"%u\"", step->step);
    buffer_printf(out, "><span class=\"line\">%u</span><span class=\"source\">", step->line);
    markup_add_text(out, span_of_text(shown_text(steps, step->source)));
    buffer_add_text(out, "</span><span class=\"values\">");
    paint_values(steps, step, locale, out);
    buffer_add_text(out, "</span></button></li>");
}

static void paint_grid(const shown_steps *steps, buffer *out) {
    static const char *const cells[] = {"<td>", "<td class=\"used\">", "<td class=\"marked\">"};
    const shown_grid *grid = &steps->grid;
    buffer_add_text(out, "<li><table class=\"step-grid\"><tr><th>");
    markup_add_text(out, span_of_text(shown_text(steps, grid->name)));
    for (size_t column = 0; column < grid->column_count; column++)
        buffer_printf(out, "<th>%zu", grid->first_column + column);
    buffer_add_text(out, grid->has_more_columns ? "<th>…" : "");
    for (size_t row = 0; row < grid->row_count; row++) {
        buffer_printf(out, grid->has_rows ? "<tr><th>%zu" : "<tr><th>", grid->first_row + row);
        for (size_t column = 0; column < grid->column_count; column++) {
            buffer_add_text(out, cells[grid->cells[row][column].mark]);
            markup_add_text(out, span_of_text(shown_text(steps, grid->cells[row][column].text)));
        }
    }
    buffer_printf(out, "%s</table></li>", grid->has_more_rows ? "<tr><th>…" : "");
}

void steps_write_html(const shown_steps *steps, locale_id locale, buffer *out) {
    markup_add_element(out, "p", span_of(&steps->sentence));
    buffer_add_text(out, steps->count > 0 ? "<ol class=\"steps\">" : "");
    for (size_t i = 0; i <= steps->count; i++) {
        if (steps->grid.row_count > 0 && steps->grid.place == i)
            paint_grid(steps, out);
        if (i < steps->count)
            paint_step(steps, &steps->shown[i], locale, out);
    }
    buffer_add_text(out, steps->count > 0 ? "</ol>" : "");
    markup_add_element(out, "p", span_of(&steps->ending));
}
