// Paints a report as a piece of HTML, for the page and the viewer. report.css gives its looks.
#pragma once

#include "report/report.h"

void report_write_html(const judge_result *result, report_options options, buffer *out);

const char *html_class_of(emphasis emphasis);
