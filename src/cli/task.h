// Gives a problem a command's input and output, and tells what came of its work.
#pragma once

#include "cli/files/input.h"
#include "problems/commands.h"

// Start it with task_start. It must not move.
typedef struct {
    problem_task task;
    trouble why;
    input in;
    output out;
} command_task;

void task_start(command_task *task, const command_call *call);

// As input_open and output_open. Each prints its error.
exit_status task_open_input(command_task *task, const command_call *call, const char *path);
exit_status task_open_output(command_task *task, const command_call *call);

// Closes what is open, and prints any trouble. `status` is that of the work so far.
exit_status task_finish(command_task *task, exit_status status);
