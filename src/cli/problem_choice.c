#include "cli/problem_choice.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/class/students.h"
#include "cli/files/overwrite.h"
#include "language/language.h"
#include "problems/folder/finding.h"
#include "problems/folder/layouts.h"
#include "problems/open/guess.h"
#include "problems/open/open.h"

static exit_status complain_of_puzzle(const command_call *call, const char *name) {
    near_miss nearest = {.typed = name ? name : ""};
    buffer names = {0};
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        buffer_printf(&names, "%s%s", names.length ? ", " : "", (*entry)->name);
        near_miss_consider(&nearest, (*entry)->name);
        for (const char *const *number = (*entry)->numbers; *number; number++)
            near_miss_consider(&nearest, *number);
    }
    file_path found;
    bool is_other_problem =
        name && !call->command->takes_any_problem &&
        (folder_find(name, &found) || (is_problem_number(name) && !nearest.best));
    const char *known = buffer_text(&names);
    if (!name)
        complain(EXIT_USAGE, tr(call->locale, "no puzzle was named; expected one of %s"), known);
    else if (is_other_problem)
        complain(
            EXIT_USAGE,
            tr(call->locale, "'topple %s' takes only the built-in puzzles (%s), and %s is not one"),
            call->command->name, known, name);
    else if (!nearest.best && call->command->searches)
        complain(EXIT_USAGE, tr(call->locale, "no problem here has '%s' in its title"), name);
    else if (nearest.best)
        complain(EXIT_USAGE, tr(call->locale, "unknown puzzle '%s'; did you mean '%s'?"), name,
                 nearest.best);
    else
        complain(EXIT_USAGE, tr(call->locale, "unknown puzzle '%s'; expected one of %s"), name,
                 known);
    buffer_free(&names);
    return EXIT_USAGE;
}

exit_status choose_puzzle(command_call *call, const char *name) {
    call->puzzle = name ? puzzle_find(name) : NULL;
    return call->puzzle ? EXIT_DONE : complain_of_puzzle(call, name);
}

static exit_status complain_of_number(const command_call *call, const char *number) {
    buffer command = {0};
    folder_tell_how_to_get(number, &command);
    if (leetcode_number(number) > 0)
        complain(EXIT_USAGE,
                 command.length > 0
                     ? tr(call->locale, "%s is not here; this brings it, from doocs/leetcode:")
                     : tr(call->locale, "%s is not in your clone of doocs/leetcode; 'git pull' "
                                        "there brings the newer problems"),
                 number);
    else
        complain(EXIT_USAGE,
                 command.length > 0
                     ? tr(call->locale, "problem %s is not here; this brings it, from testcase.ac:")
                     : tr(call->locale,
                          "problem %s is in no collection here; with a right solution "
                          "and a generator, 'topple stress' can judge it"),
                 number);
    if (command.length > 0)
        fprintf(stderr, "  %s", buffer_text(&command));
    buffer_free(&command);
    return EXIT_USAGE;
}

exit_status complain_of_problem_name(const command_call *call, const char *name) {
    if (is_problem_number(name) || leetcode_number(name) > 0)
        return complain_of_number(call, name);
    if (strchr(name, '/'))
        return complain(EXIT_USAGE, tr(call->locale, "there is no problem folder '%s'"), name);
    return complain_of_puzzle(call, name);
}

static void give_back_operand(command_call *call) {
    call->operands--;
    call->operand_count++;
}

static exit_status open_named(command_call *call, const char *name) {
    problem_parts parts = {.statement = option_value(call, "statement"),
                           .tolerance = option_value(call, "tolerance"),
                           .solution = call->command->takes_trailing && call->operand_count > 0
                                           ? call->operands[0]
                                           : NULL};
    for (helper_role role = 0; role < HELPER_ROLES; role++)
        parts.helpers[role] =
            helper_role_names[role] ? option_value(call, helper_role_names[role]) : NULL;
    trouble why = {.locale = call->locale};
    const problem *problem = call->problem = call->guess.name.bytes
                                                 ? problem_open_guessed(&call->guess, &parts, &why)
                                                 : problem_open(name, &parts, &why);
    exit_status status = EXIT_DONE;
    if (why.kind != TROUBLE_NONE)
        status = complain_of_trouble(&why);
    else if (!problem && call->command->searches)
        give_back_operand(call);
    else if (!problem)
        status = complain_of_problem_name(call, name);
    buffer_free(&why.text);
    if (!problem)
        return status;
    call->puzzle = problem->puzzle_name ? puzzle_find(problem->puzzle_name) : NULL;
    for (const char *path = NULL;
         status == EXIT_DONE && (path = words_next(&problem->files, path));)
        status = refuse_overwriting_of(call, path);
    return status;
}

// One input needs no problem, and nor do helpers that make one by themselves.
static exit_status guess_from_source(command_call *call, const char *path) {
    if (!path_is_file(path))
        return complain(EXIT_USAGE, tr(call->locale, "cannot read %s: %s"), path,
                        error_reason(call->locale, ENOENT));
    bool found = guess_problem(path, call->locale, &call->guess);
    if (!call->guess.is_here && (option_value(call, "example") || option_value(call, "input") ||
                                 option_value(call, "generator"))) {
        problem_guess_free(&call->guess);
        return open_named(call, NULL);
    }
    if (found)
        return open_named(call, call->guess.name.bytes);
    return complain(EXIT_USAGE,
                    tr(call->locale, "cannot tell which problem %s is for: %s. Name the "
                                     "problem before it: topple check PROBLEM FILE"),
                    path, call->guess.reason.bytes);
}

// Files are matched with problems by their labels, so no two may have the same.
static exit_status add_column(command_call *call, const char *name) {
    span label = problem_label(name);
    for (const char *other = NULL; (other = words_next(&call->problem_names, other));)
        if (span_equal(problem_label(other), label))
            return complain(EXIT_USAGE,
                            tr(call->locale, "%s and %s end in the same name, so their solutions "
                                             "cannot be told apart"),
                            other, name);
    words_add(&call->problem_names, name);
    exit_status status = open_named(call, name);
    problem_free(call->problem);
    call->problem = NULL;
    return status;
}

static exit_status take_columns(command_call *call, const char *list) {
    exit_status status = EXIT_DONE;
    for (size_t length; status == EXIT_DONE && *(list += strspn(list, ", ")); list += length) {
        length = strcspn(list, ",");
        buffer typed = {0}, name = {0};
        buffer_add(&typed, list, length);
        problem_name_add(buffer_text(&typed), &name);
        status = add_column(call, buffer_text(&name));
        buffer_free(&typed);
        buffer_free(&name);
    }
    return status;
}

exit_status choose_problem(command_call *call, const char *typed) {
    if (typed && call->command->finds_problem && !call->trailing) {
        bool is_folder = path_is_folder(typed), is_grid = option_value(call, "grid");
        if (is_folder ? call->operand_count == 0 : language_of_file(typed) != NULL) {
            give_back_operand(call);
            if (option_value(call, "statement"))
                return open_named(call, NULL);
            bool is_one = !is_folder && !is_grid && call->operand_count == 1;
            return is_one ? guess_from_source(call, typed) : EXIT_DONE;
        }
        if (is_grid || (!is_folder && strchr(typed, ',')))
            return take_columns(call, typed);
    }
    buffer name = {0};
    if (typed)
        problem_name_add(typed, &name);
    exit_status status = open_named(call, typed ? buffer_text(&name) : NULL);
    buffer_free(&name);
    return status;
}
