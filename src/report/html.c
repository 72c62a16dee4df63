#include "report/html.h"

#include "base/array.h"
#include "base/text.h"
#include "report/html_steps.h"
#include "report/markup.h"

// Of a long text, about this many bytes show on each side of its focus.
enum { TEXT_CONTEXT = 300, ERRORS_CONTEXT = 2000 };

const char *html_class_of(emphasis emphasis) {
    static const char *const classes[] = {[EMPHASIS_NONE] = "plain",
                                          [EMPHASIS_STRONG] = "plain",
                                          [EMPHASIS_GOOD] = "good",
                                          [EMPHASIS_CAUTION] = "caution",
                                          [EMPHASIS_BAD] = "bad"};
    return classes[emphasis];
}

// Says how many bytes are left out; dots would pass for data.
static void paint_omission(size_t bytes, buffer *out) {
    if (bytes > 0)
        buffer_printf(out, "<span class=\"aside\">[+%zu]</span>", bytes);
}

static void paint_excerpt(const block *block, size_t context, locale_id locale, buffer *out) {
    span text = span_of(block->value);
    while (text.at < text.end && is_blank(text.end[-1]))
        text.end--;
    size_t length = span_length(text), focus = smaller((size_t)(block->focus.at - text.at), length);
    size_t first = utf8_fitting(text.at, length, focus - smaller(focus, context));
    size_t last = utf8_fitting(text.at, length, focus + context);
    size_t marked = block->is_right || block->is_wrong ? span_length(block->focus) : 0;
    span mark = {text.at + utf8_fitting(text.at, length, focus),
                 text.at + utf8_fitting(text.at, last, focus + marked)};
    // A long text scrolls, and the keyboard has to reach it for that.
    buffer_add_text(out, "<pre tabindex=\"0\">\n");
    if (length == 0)
        markup_add_element(out, "span class=\"aside\"", span_of_text(tr(locale, "(nothing)")));
    paint_omission(first, out);
    markup_add_text(out, (span){text.at + first, mark.at});
    markup_add_element(out, block->is_right ? "mark class=\"good\"" : "mark class=\"bad\"", mark);
    markup_add_text(out, (span){mark.end, text.at + last});
    paint_omission(length - last, out);
    buffer_add_text(out, "</pre>");
}

static void paint_heading(const report *report, const block *heading, buffer *out) {
    buffer_printf(out, "<div class=\"verdict\"><span class=\"code\">%s</span><h2>%s</h2>",
                  verdict_code(report->result->verdict), heading->label);
    markup_add_element(out, "span class=\"aside\"", span_of(&heading->words));
    buffer_add_text(out, "</div>");
}

// Texts stand side by side, each above its origin. Returns the block after them.
static const block *paint_texts(const report *report, const block *block, buffer *out) {
    const struct block *end = report->blocks + report->count;
    buffer_add_text(out, "<dl>");
    for (; block < end && block->kind == BLOCK_TEXT; block++) {
        buffer_printf(out, "<div><dt>%s</dt><dd>", block->label);
        paint_excerpt(block, TEXT_CONTEXT, report->options.locale, out);
        if (block + 1 < end && block[1].kind == BLOCK_ORIGIN)
            markup_add_element(out, "p class=\"aside\"", span_of(&(++block)->words));
        buffer_add_text(out, "</dd></div>");
    }
    buffer_add_text(out, "</dl>");
    return block;
}

static void paint_errors(const block *errors, locale_id locale, buffer *out) {
    if (errors->label)
        buffer_printf(out, "<dl><div><dt>%s</dt><dd>", errors->label);
    paint_excerpt(errors, ERRORS_CONTEXT, locale, out);
    buffer_add_text(out, errors->label ? "</dd></div></dl>" : "");
}

static void paint_sentence(const block *sentence, buffer *out) {
    span rest = span_of(&sentence->words);
    if (!sentence->label) {
        markup_add_element(out, "p", rest);
        return;
    }
    buffer_printf(out, "<div class=\"cause %s\"><p><b>%s</b> ", html_class_of(sentence->emphasis),
                  sentence->label);
    markup_add_text(out, take_line(&rest));
    buffer_add_text(out, "</p>");
    markup_add_element(out, "p class=\"aside\"", rest);
    if (sentence->kind == BLOCK_FAULT)
        markup_add_element(out, "pre tabindex=\"0\"", block_quoted_source(sentence));
    buffer_add_text(out, "</div>");
}

void report_write_html(const judge_result *result, report_options options, buffer *out) {
    report report;
    report_make(&report, result, options);
    buffer_printf(out, "<div class=\"report %s\">", html_class_of(report.blocks->emphasis));
    for (const block *block = report.blocks; block < report.blocks + report.count; block++)
        if (block->kind == BLOCK_HEADING)
            paint_heading(&report, block, out);
        else if (block->kind == BLOCK_TEXT)
            block = paint_texts(&report, block, out) - 1;
        else if (block->kind == BLOCK_ERRORS)
            paint_errors(block, options.locale, out);
        else if (block->kind == BLOCK_STEPS)
            steps_write_html(&result->steps, options.locale, out);
        else if (!block_is_empty(block))
            paint_sentence(block, out);
    buffer_add_text(out, "</div>");
    report_free(&report);
}
