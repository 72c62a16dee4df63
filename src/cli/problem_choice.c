#include "cli/problem_choice.h"

#include <stdio.h>
#include <string.h>

#include "cli/files/overwrite.h"
#include "problems/folder/finding.h"
#include "problems/open/open.h"

exit_status choose_puzzle(command_call *call, const char *name) {
    if (name && (call->puzzle = puzzle_find(name)))
        return EXIT_DONE;
    near_miss nearest = {.typed = name ? name : ""};
    buffer names = {0};
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        buffer_printf(&names, "%s%s", names.length ? ", " : "", (*entry)->name);
        near_miss_consider(&nearest, (*entry)->name);
        for (const char *const *number = (*entry)->numbers; *number; number++)
            near_miss_consider(&nearest, *number);
    }
    const char *known = buffer_text(&names);
    if (!name)
        complain(EXIT_USAGE, tr(call->locale, "no puzzle was named; expected one of %s"), known);
    else if (nearest.best)
        complain(EXIT_USAGE, tr(call->locale, "unknown puzzle '%s'; did you mean '%s'?"), name,
                 nearest.best);
    else
        complain(EXIT_USAGE, tr(call->locale, "unknown puzzle '%s'; expected one of %s"), name,
                 known);
    buffer_free(&names);
    return EXIT_USAGE;
}

static exit_status complain_of_number(const command_call *call, const char *number) {
    buffer command = {0};
    folder_tell_how_to_get(number, &command);
    complain(EXIT_USAGE,
             command.length > 0
                 ? tr(call->locale, "problem %s is not here; this brings it, from testcase.ac:")
                 : tr(call->locale, "problem %s is in no collection here; with a right solution "
                                    "and a generator, 'topple stress' can judge it"),
             number);
    if (command.length > 0)
        fprintf(stderr, "  %s", buffer_text(&command));
    buffer_free(&command);
    return EXIT_USAGE;
}

static exit_status complain_of_name(command_call *call, const char *name) {
    if (is_problem_number(name))
        return complain_of_number(call, name);
    if (strchr(name, '/'))
        return complain(EXIT_USAGE, tr(call->locale, "there is no problem folder '%s'"), name);
    return choose_puzzle(call, name);
}

exit_status choose_problem(command_call *call, const char *name) {
    problem_parts parts = {.tolerance = option_value(call, "tolerance"),
                           .solution = call->command->takes_trailing && call->operand_count > 0
                                           ? call->operands[0]
                                           : NULL};
    for (helper_role role = 0; role < HELPER_ROLES; role++)
        parts.helpers[role] =
            helper_role_names[role] ? option_value(call, helper_role_names[role]) : NULL;
    trouble why = {.locale = call->locale};
    const problem *problem = call->problem = problem_open(name, &parts, &why);
    exit_status status = problem                    ? EXIT_DONE
                         : why.kind != TROUBLE_NONE ? complain_of_trouble(&why)
                                                    : complain_of_name(call, name);
    buffer_free(&why.text);
    if (!problem)
        return status;
    call->puzzle = problem->puzzle_name ? puzzle_find(problem->puzzle_name) : NULL;
    for (const char *path = NULL;
         status == EXIT_DONE && (path = words_next(&problem->files, path));)
        status = refuse_overwriting_of(call, path);
    return status;
}
