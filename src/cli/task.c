#include "cli/task.h"

#include "cli/terminal/progress.h"

void task_start(command_task *task, const command_call *call) {
    *task =
        (command_task){{&task->why, .show_progress = progress_show}, .why.locale = call->locale};
}

exit_status task_open_input(command_task *task, const command_call *call, const char *path) {
    exit_status status = input_open(&task->in, call, path);
    problem_task *given = &task->task;
    given->input_name = task->in.name;
    given->example = option_value(call, "example");
    given->read_bytes = input_read_bytes;
    given->source = &task->in;
    given->text = status == EXIT_DONE ? &task->in.text : NULL;
    return status;
}

exit_status task_open_output(command_task *task, const command_call *call) {
    exit_status status = output_open(&task->out, call, option_value(call, "output"));
    if (status != EXIT_DONE)
        return status;
    task->in.answers = &task->out;
    task->task.out = &task->out.text;
    task->task.style = (console_style){task->out.columns, task->out.color, call->ascii};
    return EXIT_DONE;
}

exit_status task_finish(command_task *task, exit_status status) {
    progress_clear();
    if (task->task.out)
        buffer_flush(task->task.out); // so that the answers so far stand before any error
    exit_status reading = task->task.text ? input_close(&task->in) : EXIT_DONE;
    status = status == EXIT_DONE ? reading : status;
    if (status == EXIT_DONE && task->why.kind != TROUBLE_NONE)
        status = complain_of_trouble(&task->why);
    else if (status == EXIT_DONE && task->task.notice)
        complain(EXIT_DONE, "%s", task->task.notice);
    buffer_free(&task->why.text);
    instance_list_free(&task->task.instances);
    return task->task.out ? output_close(&task->out, status) : status;
}
