#include "report/json.h"

#include "steps/writing.h"

static void paint_verdict(const judge_result *result, locale_id locale, json_writer *json) {
    if (result->problem_name)
        json_text(json_key(json, "problem"), result->problem_name);
    if (result->found_by)
        json_text(json_key(json, "problem_from"), result->found_by);
    json_text(json_key(json, "verdict"), verdict_code(result->verdict));
    if (result->verdict == VERDICT_AC && result->tested != TESTED_NOTHING)
        json_text(json_key(json, "tested"), tested_code(result->tested));
    if (result->doubted != VERDICT_AC)
        json_text(json_key(json, "verdict_if_legal"), verdict_code(result->doubted));
    json_text(json_key(json, "judged_as"), result->as_function ? "function" : "program");
    json_integer(json_key(json, "cases"), (int64_t)result->cases);
    json_integer(json_key(json, "time_ms"), result->cpu_ms);
    json_integer(json_key(json, "memory_kb"), (int64_t)result->memory_kb);
    if (result->has_case)
        json_bool(json_key(json, "smallest"), result->smallest);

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
    report report;
    report_make(&report, result, (report_options){.locale = locale});
    for (const block *block = report.blocks; block < report.blocks + report.count; block++)
        if (block->kind == BLOCK_HEADING)
            paint_verdict(result, locale, json);
        else if (block->kind == BLOCK_STEPS)
            steps_write_json(&result->steps, json);
        else if (block->key && (block->kind == BLOCK_TEXT || block->value->length > 0))
            json_bytes(json_key(json, block->key), block->value->bytes, block->value->length);
    report_free(&report);
}
