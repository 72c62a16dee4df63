// The sentences on a failure: its slips, its fault, where the output goes wrong, and the cause.
#pragma once

#include "report/page.h"

void write_findings(page *page);

// A fault's first line ends the sentence. The rest is source.
void say_fault(page *page, const char *color, const char *label, const buffer *fault);
