// Paints a report for programs. docs/checking.md has the keys.
#pragma once

#include "base/json.h"
#include "report/report.h"

// Adds members to an open object.
void report_write_json(const judge_result *result, locale_id locale, json_writer *json);
