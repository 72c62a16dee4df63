// The viewer: one page that holds a report and the whole run behind it. web/viewer has its source.
#pragma once

#include "base/json.h"
#include "report/report.h"

// Without a run, the page has the report and says why there is no more.
void viewer_write(const judge_result *result, report_options options, buffer *out);

// Why a result has no run to show, as a message's key; NULL if it has one.
const char *viewer_lack(const judge_result *result);

// Whether a file that starts so is a page that viewer_write made.
bool viewer_is_start_of_page(span start);
