// The solutions that a command line names.
#pragma once

#include "check/check.h"
#include "cli/options/command.h"

typedef struct {
    solution *items;
    size_t count, capacity;
    word_list rows;  // as in a survey
    word_list roots; // of the rows
    bool has_folder;
    exit_status status; // EXIT_USAGE if a folder that was named holds no source at all
} roster;

// Takes the command, or the files and all sources in the folders. Prints the error if it fails.
// Start from {0}, and free the roster in any case.
exit_status roster_gather(const command_call *call, roster *roster);
void roster_free(roster *roster);

// Why that row cannot be judged, or "".
const char *roster_excuse(const solution *row);
