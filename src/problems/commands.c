#include "problems/commands.h"

#include <stdio.h>

#include "base/text.h"

void task_write_lines(const problem_task *task, span text) {
    while (text.at < text.end) {
        span line = take_line(&text);
        text_escape(task->out, line.at, span_length(line));
        buffer_add_char(task->out, '\n');
    }
}

static void write_part(const problem_task *task, const char *format, size_t number, span text) {
    char heading[SCENE_PHRASE];
    snprintf(heading, sizeof heading, format, number);
    buffer_add_char(task->out, '\n');
    console_write_text(&task->style, true, heading, task->out);
    task_write_lines(task, text);
}

void task_write_sample(const problem_task *task, size_t number, span input, span answer) {
    write_part(task, tr(task->why->locale, "Sample input %zu"), number, input);
    write_part(task, tr(task->why->locale, "Sample output %zu"), number, answer);
}
