// Does some work now, and again whenever one of some files is saved, until Ctrl-C.
#pragma once

#include "cli/options/command.h"
#include "os/words.h"

// Runs in a process of its own, which a save ends early. `memory` holds what the last round that
// finished left there.
typedef exit_status watch_round(void *context, buffer *memory);

// Returns only if the first round shows that the command itself is at fault, if the system fails,
// or if nobody reads standard output any more.
exit_status watch_files(const command_call *call, const word_list *paths, watch_round *round,
                        void *context);
