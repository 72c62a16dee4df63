// A progress bar on standard error. It shows only on a terminal, and only after a second.
#pragma once

#include "base/messages.h"
#include "base/span.h"

void progress_start(bool ascii);
void progress_start_again(void);

// `label` is already translated. A total of 0 means that the end is unknown: `done` is then shown
// as megabytes. Calls may be frequent; the bar is redrawn ten times a second.
void progress_show(const char *label, uint64_t done, uint64_t total);

// Says on which small input a solution has not ended yet. Unlike the bar, this stays, and needs no
// terminal.
void progress_tell_waiting(locale_id locale, span input, uint32_t limit_ms);

// Takes the bar off the screen, until the next progress_show.
void progress_clear(void);
