// The report of a result, for people and for programs.
#pragma once

#include "base/json.h"
#include "judge/result.h"
#include "report/style.h"

// The report for people, in whole lines of ASCII and Hangul. The solution's bytes are escaped.
void report_write(const judge_result *result, const report_style *style, buffer *out);

// Adds members to an open object, to which the caller adds "file" and its own. Always: verdict,
// cases, time_ms, memory_kb, cause, causes. With an input: input, expected, actual, smallest. Where
// they apply: departure, cause_text, cause_cases, second_run, pattern, fault, stderr, warning,
// warning_input, note.
void report_write_json(const judge_result *result, locale_id locale, json_writer *json);

// The sentences that the report says of a failure, as an array of {"label", "text"}.
void report_write_findings(const judge_result *result, locale_id locale, json_writer *json);
