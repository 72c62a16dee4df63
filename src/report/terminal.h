// Paints a report for a terminal or a text file, in whole lines of ASCII and Hangul.
#pragma once

#include "report/report.h"

typedef struct {
    size_t width;
    bool color;
} terminal_style;

void report_write_text(const judge_result *result, report_options options, terminal_style style,
                       buffer *out);
