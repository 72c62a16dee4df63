// Tells how a run ended, from its launcher's reply and from what it said.
#pragma once

#include "base/outcome.h"
#include "language/source.h"
#include "os/pool.h"

// `source` is NULL for the user's own command.
run_ending ending_of(const source *source, const pool_slot *slot);

// Adds the outcome's `fault`, if it has one. Returns the line at fault, or 0.
uint32_t ending_describe(const source *source, bool sanitized, pool_slot *slot, locale_id locale,
                         buffer *out);
