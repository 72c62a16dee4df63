// Paints the steps of a report as HTML. Each is a button, which names its line.
#pragma once

#include "base/messages.h"
#include "steps/shown_steps.h"

void steps_write_html(const shown_steps *steps, locale_id locale, buffer *out);
