// Makes a roster of what a command line names.
#pragma once

#include "cli/class/roster.h"
#include "cli/options/command.h"

// Takes the command, or the files and all sources in the folders. Prints the error if it fails.
// Start from {0}, and free the roster in any case.
exit_status roster_gather(const command_call *call, roster *roster);
