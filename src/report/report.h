// Makes the blocks of a result, in the order in which they are read.
#pragma once

#include "report/blocks.h"

// Points into `result`.
void report_make(report *report, const judge_result *result, report_options options);
