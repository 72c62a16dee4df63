// For the commands that want one case of a problem folder, and judge nothing.
#pragma once

#include "cli/options/command.h"
#include "problems/cases/making.h"

// Fill in `content`, and the input if it is the user's. Free it with folder_job_free.
typedef struct {
    problem_folder folder;
    folder_case content;
    problem_case made;
    buffer refusal; // the validator's words, if the input is illegal
} folder_job;

// Reads the folder, and prints an error unless it has a helper of that role.
exit_status folder_job_open(folder_job *job, const command_call *call, helper_role needed);

// Builds the helpers that the case needs, and makes it. An illegal input gives EXIT_WRONG; any
// other error is printed.
exit_status folder_job_run(folder_job *job, const command_call *call);

// Writes a text where -o says.
exit_status folder_job_print(const command_call *call, const buffer *text);

void folder_job_free(folder_job *job);

// Prints an error for any option but these, -o and the common ones. The list ends with NULL.
exit_status refuse_other_options(const command_call *call, const char *const *taken);
