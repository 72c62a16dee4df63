// topple check, for many solutions at once.
#pragma once

#include "cli/class/feedback.h"
#include "cli/files/output.h"

// Judges every solution, and writes a table or a grid, JSON or CSV. If it fails as a whole, `why`
// says so. `feedback` is open, or NULL.
exit_status check_class(const command_call *call, const check *check, const roster *roster,
                        feedback *feedback, output *out, trouble *why);
