#include "problems/open/puzzle_commands.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "problems/home.h"
#include "puzzles/cases.h"
#include "puzzles/problem/puzzle_problem.h"
#include "puzzles/statement.h"
#include "puzzles/strict.h"

static void describe(const problem *problem, const problem_task *task) {
    enum { NAME_WIDTH = 14 };
    const puzzle *puzzle = puzzle_of(problem);
    locale_id locale = task->why->locale;
    bool color = task->style.color;
    buffer_printf(task->out, "%s%-*s%s %s (%s)\n", color ? "\033[1m" : "", NAME_WIDTH, puzzle->name,
                  color ? "\033[0m" : "", tr(locale, puzzle->title), tr(locale, puzzle->origin));
    for (size_t i = 0; i < puzzle->cases->shape_count; i++) {
        const shape *shape = &puzzle->cases->shapes[i];
        buffer_printf(task->out, "  %-*s ", NAME_WIDTH - 2, shape->name);
        text_wrap(task->out, tr(locale, shape->summary), NAME_WIDTH + 1, task->style.columns);
        buffer_add_char(task->out, '\n');
    }
}

static void write_indented(const problem_task *task, const char *lead, const char *text) {
    buffer_add_text(task->out, lead);
    text_wrap(task->out, text, strlen(lead), task->style.columns);
    buffer_add_char(task->out, '\n');
}

static void write_blocks(const problem_task *task, const char *rest) {
    statement_block block, previous = {.kind = STATEMENT_PARAGRAPH};
    for (; statement_next(&rest, &block); previous = block) {
        bool within_list = block.kind == STATEMENT_LIST_ITEM && previous.kind == block.kind;
        if (block.kind == STATEMENT_HEADING || (previous.kind != STATEMENT_HEADING && !within_list))
            buffer_add_char(task->out, '\n');
        buffer text = {0};
        for (size_t i = 0; i < block.length; i++) // code goes in quotes, or a lone '.' is lost
            buffer_add_char(&text, (char)(block.text[i] == '`' ? '\'' : block.text[i]));
        if (block.kind == STATEMENT_HEADING)
            console_write_text(&task->style, true, buffer_text(&text), task->out);
        else
            write_indented(task, block.kind == STATEMENT_LIST_ITEM ? "  - " : "  ",
                           buffer_text(&text));
        buffer_free(&text);
    }
}

static void write_statement(const problem *problem, const problem_task *task) {
    const puzzle *puzzle = puzzle_of(problem);
    locale_id locale = task->why->locale;
    console_write_text(&task->style, true, tr(locale, puzzle->title), task->out);
    console_write_text(&task->style, false, tr(locale, puzzle->origin), task->out);
    write_blocks(task, statement_text(puzzle, locale));
    char limits[SCENE_PHRASE]; // joins the list that a statement ends with
    snprintf(limits, sizeof limits, tr(locale, "A solution has %u ms and %u MB."),
             puzzle->limits.milliseconds, puzzle->limits.megabytes);
    write_indented(task, "  - ", limits);
    for (size_t i = 0; puzzle->samples[i]; i++) {
        buffer answer = {0};
        statement_write_answer(puzzle, puzzle->samples[i], &answer);
        task_write_sample(task, i + 1, span_of_text(puzzle->samples[i]), span_of(&answer));
        buffer_free(&answer);
    }
}

static bool generate(problem *problem, input_choice choice, problem_task *task) {
    enum { VALUES_A_REPORT = 1 << 16 };
    const puzzle *puzzle = puzzle_of(problem);
    const puzzle_format *format = puzzle->format;
    uint64_t size = choice.size ? choice.size : puzzle->limits.max_size;
    uint64_t count = choice.count ? choice.count : 1, done = 0, total;
    if (count > 1 && !format->many_instances)
        return trouble_say(
            task->why, TROUBLE_INPUT, 0,
            tr(task->why->locale,
               "an input of %s holds one instance, so --count can only be 1; use --size"),
            puzzle->name);
    if (__builtin_mul_overflow(size, count, &total))
        total = UINT64_MAX;
    buffer *out = task->out;
    const shape *shape = &puzzle->cases->shapes[choice.shape];
    random_source random = {choice.seed};
    format_write_count(format, count, out);
    for (uint64_t i = 0; i < count && !out->failed; i++) {
        shape_cursor at = {.size = size, .random = random};
        format_write_size(format, at.size, out);
        for (; at.index < at.size && !out->failed; at.index++) {
            format_write_value(format, at.index, shape->next(&at), out);
            if (++done % VALUES_A_REPORT == 0 && task->show_progress)
                task->show_progress(tr(task->why->locale, "Generating"), done, total);
        }
        buffer_add_char(out, '\n');
        random = at.random;
    }
    return true;
}

// In these, the command tells what went wrong in the text, with a caret beneath it.
static bool solve(problem *problem, const solve_request *request, problem_task *task) {
    puzzle_of(problem)->solving->solve(task->text, request, task->out);
    return true;
}

static bool take_input(problem *problem, problem_task *task) {
    const puzzle *puzzle = puzzle_of(problem);
    format_read(puzzle->format, task->text, &task->instances);
    for (size_t i = 0; i < task->instances.count; i++)
        if (!format_is_within(puzzle->format, &puzzle->limits, &task->instances.items[i]))
            task->notice =
                tr(task->why->locale,
                   "this input is outside the judge's limits, so a right solution may fail on it");
    puzzle_problem_give(problem, &task->instances);
    return true;
}

static bool validate(problem *problem, problem_task *task) {
    strict_fault fault = {0};
    task->is_illegal = strict_check(puzzle_of(problem), task->read_bytes, task->source,
                                    task->why->locale, &fault) == SCAN_BAD_INPUT;
    if (task->is_illegal)
        trouble_say(task->why, TROUBLE_INPUT, 0, "%s:%llu:%llu: %s", task->input_name,
                    (unsigned long long)fault.place.line, (unsigned long long)fault.place.column,
                    fault.message.bytes);
    buffer_free(&fault.message);
    return !task->is_illegal;
}

static void begin_search(problem *problem, search_choice choice) {
    puzzle_problem_choose(problem, choice.seed, choice.extra_cases);
}

problem *puzzle_open(const puzzle *puzzle, const problem_parts *parts, trouble *why) {
    static const problem_commands commands = {describe,
                                              write_statement,
                                              generate,
                                              solve,
                                              validate,
                                              take_input,
                                              .begin_search = begin_search};
    const char *option = parts->tolerance ? "tolerance" : parts->statement ? "statement" : NULL;
    for (helper_role role = 0; role < HELPER_ROLES; role++)
        option = parts->helpers[role] ? helper_role_names[role] : option;
    if (option) {
        trouble_say(why, TROUBLE_INPUT, 0,
                    tr(why->locale, "--%s is for a problem folder, or for 'topple stress'; "
                                    "%s is built in"),
                    option, puzzle->name);
        return NULL;
    }
    problem *problem = puzzle_problem_new(puzzle, (puzzle_choice){0});
    problem->commands = &commands;
    problem->home = &puzzle_home;
    problem->title = tr(why->locale, puzzle->title);
    problem->largest_size = puzzle->format->largest_size;
    for (size_t i = 0; i < puzzle->cases->shape_count; i++)
        words_add(&problem->shapes, puzzle->cases->shapes[i].name);
    return problem;
}
