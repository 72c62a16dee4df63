#include "cli/options/help.h"

#include <string.h>

#include "base/text.h"

enum { COMMAND_COLUMN = 13, OPTION_COLUMN = 28 };

// Writes "  TERM", then `meaning` wrapped from `column` on.
static void add_entry(buffer *out, const char *term, const char *meaning, size_t column,
                      size_t width) {
    size_t used = 2 + text_width(term, strlen(term));
    buffer_printf(out, "  %s", term);
    if (used + 2 > column) {
        buffer_add_char(out, '\n');
        used = 0;
    }
    buffer_repeat(out, ' ', column - used);
    text_wrap(out, meaning, column, width);
    buffer_add_char(out, '\n');
}

static void add_options(const command_call *call, size_t width, buffer *out) {
    buffer_printf(out, "\n%s\n", tr(call->locale, "Options:"));
    for (size_t i = 0; i < call->option_count; i++) {
        const option_spec *option = &call->options[i];
        buffer term = {0};
        if (option->letter)
            buffer_printf(&term, "-%c, ", option->letter);
        buffer_printf(&term, "%s--%s", option->letter ? "" : "    ", option->name);
        if (option->value)
            buffer_printf(&term, " %s", option->choices ? option->choices : option->value);
        add_entry(out, buffer_text(&term), tr(call->locale, option->help), OPTION_COLUMN, width);
        buffer_free(&term);
    }
}

static void add_examples(const command *command, size_t most, buffer *out) {
    buffer line = {0};
    for (size_t i = 0; i < most && command_example(command, i, &line); i++, line.length = 0)
        buffer_printf(out, "  %s\n", buffer_text(&line));
    buffer_free(&line);
}

static void add_puzzles(locale_id locale, size_t width, buffer *out) {
    buffer_printf(out, "\n%s\n", tr(locale, "Puzzles, by name or problem number:"));
    for (const puzzle *const *entry = all_puzzles; *entry; entry++)
        add_entry(out, (*entry)->name, tr(locale, (*entry)->origin), COMMAND_COLUMN, width);
}

static void describe_command(const command_call *call, size_t width, buffer *out) {
    const command *command = call->command;
    buffer_printf(out, "%s\n", tr(call->locale, "Usage:"));
    const char *form = command->usage;
    do {
        int length = (int)strcspn(form, "\n");
        buffer_printf(out, "  topple %s%s%.*s\n", command->name, length ? " " : "", length, form);
        form += length;
    } while (*form++);
    buffer_add_char(out, '\n');
    buffer details = {0};
    command_details(command, call->locale, &details);
    text_wrap(out, buffer_text(&details), 0, width);
    buffer_free(&details);
    buffer_add_char(out, '\n');
    if (command->takes_puzzle != PUZZLE_NONE)
        add_puzzles(call->locale, width, out);
    if (command->takes_any_problem && command->takes_puzzle != PUZZLE_NONE) {
        text_wrap(
            out,
            tr(call->locale,
               "PROBLEM is one of these, or a problem's folder, or its number in a collection: one "
               "of the folders in TOPPLE_PROBLEMS, or under ~/.local/share/topple/problems."),
            0, width);
        buffer_add_char(out, '\n');
    }
    add_options(call, width, out);
    buffer_printf(out, "\n%s\n", tr(call->locale, "Examples:"));
    add_examples(command, SIZE_MAX, out);
}

static void describe_program(const command_call *call, size_t width, buffer *out) {
    locale_id locale = call->locale;
    text_wrap(out,
              tr(locale,
                 "topple finds where your solution to a programming problem is wrong. It also "
                 "solves classic puzzles, and shows why the answer is right."),
              0, width);
    buffer_printf(out, "\n\n%s\n  topple COMMAND [PUZZLE] ...\n", tr(locale, "Usage:"));
    buffer_printf(out, "\n%s\n", tr(locale, "Commands, each with its own --help:"));
    for (const command *const *entry = all_commands; *entry; entry++)
        add_entry(out, (*entry)->name, tr(locale, (*entry)->summary), COMMAND_COLUMN, width);
    add_puzzles(locale, width, out);
    add_options(call, width, out);
    buffer_printf(out, "\n%s\n", tr(locale, "Examples:"));
    for (const command *const *entry = all_commands; *entry; entry++)
        add_examples(*entry, 1, out);
    buffer_add_char(out, '\n');
    text_wrap(out,
              tr(locale,
                 "Exit status: 0 done or accepted; 1 the thing examined is wrong; 2 bad usage or "
                 "unreadable input; 3 the machine failed (memory, a write, a missing compiler)."),
              0, width);
    buffer_add_char(out, '\n');
}

void help_write(const command_call *call, size_t width, buffer *out) {
    if (call->command)
        describe_command(call, width, out);
    else
        describe_program(call, width, out);
}
