#include "report/viewer.h"

#include <string.h>

#include "base/array.h"
#include "base/assets.h"
#include "base/text.h"
#include "report/html.h"
#include "report/markup.h"
#include "report/viewer_texts.h"

extern const asset_folder viewer_assets;

// Of an input or an output. A tracer records no more output than this either.
enum { MOST_TEXT_BYTES = 1 << 16 };

const char *viewer_lack(const judge_result *result) {
    if (result->steps.run.length > 0)
        return NULL;
    if (result->verdict == VERDICT_CE)
        return N_("There is no run to show, because the program did not compile.");
    if (!result->has_case)
        return N_(
            "There is no run to show, because no input fails. Choose one with -e or --input.");
    return N_("There is no run to show, because its steps could not be recorded.");
}

bool viewer_is_start_of_page(span start) {
    span page = span_of_text(viewer_assets.files->text);
    for (int line = 1; line <= 2; line++)
        if (!span_equal(take_line(&start), take_line(&page)))
            return false;
    return true;
}

static const block *find_block(const report *report, const char *key) {
    for (const block *block = report->blocks; block < report->blocks + report->count; block++)
        if (block->key && strcmp(block->key, key) == 0)
            return block;
    return NULL;
}

static void add_span(json_writer *json, span text) {
    json_bytes(json, text.at, span_length(text));
}

static void add_excerpt(json_writer *json, const block *block) {
    span text = span_of(block->value);
    const char *end = text.at + utf8_fitting(text.at, span_length(text), MOST_TEXT_BYTES);
    bool is_marked = (block->is_right || block->is_wrong) && block->focus.end <= end;
    span token = is_marked ? block->focus : (span){end, end};
    json_open(json, '{');
    add_span(json_key(json, "before"), (span){text.at, token.at});
    add_span(json_key(json, "token"), token);
    add_span(json_key(json, "after"), (span){token.end, end});
    json_integer(json_key(json, "omitted"), text.end - end);
    json_close(json, '}');
}

static void add_lexeme(json_writer *json, const char *kind, span text) {
    if (text.at == text.end)
        return;
    json_open(json, '[');
    json_text(json, kind);
    add_span(json, text);
    json_close(json, ']');
}

// The viewer knows no language, so the source goes to it cut into lexemes.
static void add_source(json_writer *json, const judge_result *result) {
    static const char *const kinds[] = {
        [LEXEME_WORD] = "word", [LEXEME_STRING] = "string", [LEXEME_MARK] = "mark"};
    span rest = span_of(&result->source);
    lexer in = {result->syntax, rest.at, .length = span_length(rest)};
    json_open(json, '[');
    for (lexeme next; (next = lexer_next(&in)).kind != LEXEME_END;) {
        add_lexeme(json, "comment", (span){rest.at, next.text});
        rest.at = next.text + next.length;
        add_lexeme(json, kinds[next.kind], (span){next.text, rest.at});
    }
    add_lexeme(json, "comment", rest);
    json_close(json, ']');
}

static void add_run(json_writer *json, const report *report) {
    const judge_result *result = report->result;
    const block *expected = find_block(report, "expected");
    add_source(json_key(json, "source"), result);
    add_excerpt(json_key(json, "input"), find_block(report, "input"));
    add_excerpt(json_key(json, "actual"), find_block(report, "actual"));
    if (expected)
        add_excerpt(json_key(json, "expected"), expected);
    json_bool(json_key(json, "isFunction"), result->steps.function);
    add_span(json_key(json, "finding"), span_of(&result->steps.sentence));
    buffer_append(json_key(json, "run")->out, &result->steps.run);
}

// With no "<" in it, nothing can end the script element that holds it, or open a comment there.
static void write_data(const report *report, buffer *out) {
    buffer data = {0};
    json_writer json = {.out = &data};
    json_open(&json, '{');
    viewer_write_texts(report->options.locale, json_key(&json, "texts"));
    if (!viewer_lack(report->result))
        add_run(&json, report);
    json_close(&json, '}');
    for (size_t i = 0; i < data.length; i++)
        if (data.bytes[i] == '<')
            buffer_add_text(out, "\\u003c");
        else
            buffer_add_char(out, data.bytes[i]);
    buffer_free(&data);
}

static void fill_hole(span name, const report *report, buffer *out) {
    const judge_result *result = report->result;
    locale_id locale = report->options.locale;
    const block *heading = report->blocks, *expected = find_block(report, "expected");
    const char *lack = viewer_lack(result);
    const char *const texts[][2] = {{"language", locale == LOCALE_KO ? "ko" : "en"},
                                    {"name", report->options.name},
                                    {"emphasis", html_class_of(heading->emphasis)},
                                    {"code", verdict_code(result->verdict)},
                                    {"verdict", heading->label},
                                    {"expected", expected ? expected->label : ""},
                                    {"lack", lack ? tr(locale, lack) : ""}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (span_equal(name, span_of_text(texts[i][0])))
            markup_add_text(out, span_of_text(texts[i][1]));
    if (span_equal(name, span_of_text("report")))
        report_write_html(result, report->options, out);
    if (span_equal(name, span_of_text("data")))
        write_data(report, out);
}

void viewer_write(const judge_result *result, report_options options, buffer *out) {
    report report;
    report_make(&report, result, options);
    const char *rest = viewer_assets.files->text;
    for (const char *hole; (hole = strstr(rest, "%%"));) {
        span name = {hole + 2, strstr(hole + 2, "%%")};
        buffer_add(out, rest, (size_t)(hole - rest));
        fill_hole(name, &report, out);
        rest = name.end + 2;
    }
    buffer_add_text(out, rest);
    report_free(&report);
}
