// What a report says in words: the heading, and what is known of a failure.
#pragma once

#include "report/blocks.h"

void report_add_heading(report *report);

// The format errors, the fault, the limit, where the output goes wrong, and the cause.
void report_add_findings(report *report);

void report_add_fault(report *report, const char *key, const buffer *fault);

// Leads into the second, ordinary input that fails.
void report_add_ordinary_lead(report *report);

// Why the verdict is VERDICT_UNSURE, and what it would be otherwise.
void report_add_doubt(report *report);

// A sanitizer's finding in a program whose answers are right.
void report_add_warning(report *report);

// Which problem was taken, and why, when the user named none.
void report_add_found_by(report *report);

// A sentence of the result, word for word.
void report_add_quoted(report *report, const char *key, const buffer *sentence);
