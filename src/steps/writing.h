// Writes steps as a table for people, and as JSON.
#pragma once

#include "base/json.h"
#include "base/messages.h"
#include "steps/shown_steps.h"

typedef struct {
    locale_id locale;
    size_t indent, width;
    bool color;
} steps_style;

// For people, in whole lines. No source is cut: what does not fit goes on the lines beneath.
void steps_write(const shown_steps *found, const steps_style *style, buffer *out);

// Adds "line" and "steps" to an open object.
void steps_write_json(const shown_steps *found, json_writer *json);
