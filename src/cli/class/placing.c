#include "cli/class/placing.h"

#include <string.h>

#include "build/loading.h"
#include "problems/folder/layouts.h"
#include "problems/open/open.h"

void placing_guess(roster_row *row, locale_id locale) {
    static const row_kind kinds[] = {[GUESS_NONE] = ROW_NO_PROBLEM,
                                     [GUESS_AMBIGUOUS] = ROW_UNJUDGED,
                                     [GUESS_OTHER_SITE] = ROW_OTHER_SITE};
    problem_guess *guess = &row->guess;
    if (!path_is_file(row->path.bytes))
        row_excuse(row, ROW_UNJUDGED, tr(locale, "cannot read %s"), row->path.bytes);
    else if (!guess_problem(row->path.bytes, locale, guess))
        row_excuse(row, kinds[guess->outcome], "%s", guess->reason.bytes);
    else if (!guess->is_here)
        row_excuse(row, ROW_UNJUDGED, tr(locale, "problem %s is in no collection here"),
                   guess->name.bytes);
}

problem *placing_open(const roster_row *row, trouble *why) {
    problem_parts parts = {.solution = row->path.bytes};
    problem *problem = row->guess.reason.length > 0
                           ? problem_open_guessed(&row->guess, &parts, why)
                           : problem_open(row->guess.name.bytes, &parts, why);
    if (!problem)
        trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, "problem %s is in no collection here"),
                    row->guess.name.bytes);
    return problem;
}

// Unless it is named after its problem, as "26307. Correct/Correct.py" is.
static bool is_a_helper(const char *path, const problem *problem) {
    const char *name = path_name(path);
    span stem = {name, name + strcspn(name, ".")};
    return is_name_of_helper(name) && !strstr(name, problem->name) &&
           !span_holds((span){path, name}, stem);
}

const char *placing_refusal(const roster_row *row, const problem *problem) {
    if (row->guess.reason.length == 0)
        return NULL;
    if (is_a_helper(row->path.bytes, problem))
        return N_("it is a helper of the problem, and no solution");
    source source = {solution_language(&row->solution), row->path.bytes,
                     .function_name = problem->function_name, .signature = problem->signature};
    trouble ignored = {0};
    const source_facts *facts = &source.facts;
    bool may_solve = !source_load(&source, &ignored) || facts->has_function || facts->has_main ||
                     facts->reads_input;
    source_free(&source);
    buffer_free(&ignored.text);
    return may_solve ? NULL : N_("it is neither a program nor the problem's function");
}
