// The file of --html. Both functions do nothing without that option, and print their errors.
#pragma once

#include "cli/options/command.h"
#include "judge/result.h"

// Refuses a file that cannot be written, or that holds anything but an earlier page of ours.
exit_status viewer_file_vet(const command_call *call);

// Writes it even if there is no run to show, so that it never tells of an earlier source.
exit_status viewer_file_write(const command_call *call, const char *name,
                              const judge_result *result);
