#include "report/report.h"
#include "steps/writing.h"

static void add_text(json_writer *json, const char *key, const buffer *text) {
    json_bytes(json_key(json, key), text->bytes, text->length);
    json->out->failed |= text->failed;
}

static void add_if_any(json_writer *json, const char *key, const buffer *text) {
    if (text->length > 0 || text->failed)
        add_text(json, key, text);
}

static void add_causes(const judge_result *result, locale_id locale, json_writer *json) {
    const cause *first = result->causes[0];
    json_text(json_key(json, "cause"), first ? first->id : NULL);
    json_open(json_key(json, "causes"), '[');
    for (const cause *const *each = result->causes; *each; each++)
        json_text(json, (*each)->id);
    json_close(json, ']');
    if (first)
        json_text(json_key(json, "cause_text"), tr(locale, first->text));
    if (result->cause_cases > 0)
        json_integer(json_key(json, "cause_cases"), (int64_t)result->cause_cases);
}

void report_write_json(const judge_result *result, locale_id locale, json_writer *json) {
    json_text(json_key(json, "verdict"), verdict_code(result->verdict));
    json_text(json_key(json, "judged_as"), result->as_function ? "function" : "program");
    json_integer(json_key(json, "cases"), (int64_t)result->cases);
    json_integer(json_key(json, "time_ms"), result->cpu_ms);
    json_integer(json_key(json, "memory_kb"), (int64_t)result->memory_kb);
    if (result->has_case) {
        add_text(json, "input", &result->input);
        add_text(json, "expected", &result->expected);
        add_text(json, "actual", &result->actual);
        json_bool(json_key(json, "smallest"), result->smallest);
    }
    add_if_any(json, "input_from", &result->sources.input);
    add_if_any(json, "reference", &result->sources.expected);
    add_if_any(json, "departure", &result->departure);
    add_causes(result, locale, json);
    add_if_any(json, "second_run", &result->second_run);
    add_if_any(json, "pattern", &result->pattern);
    add_if_any(json, "fault", &result->fault);
    steps_write_json(&result->steps, json);
    add_if_any(json, "stderr", &result->errors);
    add_if_any(json, "warning", &result->warning);
    if (result->warning.length > 0)
        add_text(json, "warning_input", &result->warning_input);
    add_if_any(json, "note", &result->note);
    add_if_any(json, "problem_note", &result->problem_note);
}
