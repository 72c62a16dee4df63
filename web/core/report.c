#include "report.h"

#include <string.h>

#include "report/report.h"

static void write_text(json_writer *json, const char *key, const buffer *text) {
    json_bytes(json_key(json, key), text->bytes, text->length);
}

static void write_values(json_writer *json, const shown_steps *steps, const shown_step *step) {
    json_open(json_key(json, "values"), '[');
    for (const shown_value *value = step->values; value < step->values + step->value_count;
         value++) {
        if (value->repeats)
            continue;
        json_open(json, '{');
        json_text(json_key(json, "name"), steps->text.bytes + value->name);
        json_text(json_key(json, "before"), steps->text.bytes + value->before);
        json_text(json_key(json, "after"), steps->text.bytes + value->after);
        json_bool(json_key(json, "written"), value->written);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_step(json_writer *json, const shown_steps *steps, const shown_step *step,
                       locale_id locale) {
    const char *remark = steps->text.bytes + step->remark,
               *printed = steps->text.bytes + step->printed;
    json_open(json, '{');
    json_integer(json_key(json, "line"), step->line);
    json_integer(json_key(json, "turns"), step->turns);
    json_text(json_key(json, "source"), steps->text.bytes + step->source);
    json_bool(json_key(json, "goesWrong"), step->goes_wrong);
    json_open(json_key(json, "remarks"), '[');
    if (*remark)
        json_text(json, remark);
    if (!step->goes_wrong && printed[strspn(printed, " \t\r\n")]) {
        buffer words = {0};
        buffer_printf(&words, steps->function ? tr(locale, "returns %s") : tr(locale, "prints %s"),
                      printed);
        json_bytes(json, words.bytes, words.length);
        buffer_free(&words);
    }
    json_close(json, ']');
    write_values(json, steps, step);
    json_close(json, '}');
}

void write_report(json_writer *json, const judge_result *result, locale_id locale) {
    report_write_json(result, locale, json);
    json_text(json_key(json, "verdictName"), verdict_name(result->verdict, locale));
    json_bool(json_key(json, "hadTwoForms"), result->had_two_forms);
    json_integer(json_key(json, "focus"), (int64_t)result->focus);
    if (result->slip_count > 0 && !result->only_slips)
        write_text(json, "answer", &result->answer);
    report_write_findings(result, locale, json_key(json, "findings"));

    const shown_steps *steps = &result->steps;
    write_text(json, "stepsOpening", &steps->sentence);
    write_text(json, "stepsEnding", &steps->ending);
    json_open(json_key(json, "shownSteps"), '[');
    for (size_t i = 0; i < steps->count; i++)
        write_step(json, steps, &steps->shown[i], locale);
    json_close(json, ']');
}
