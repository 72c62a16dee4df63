// A folder as a problem. folder_methods.c answers the judge, and folder_commands.c the commands,
// with the help of these:
//
//     preparing.c   builds helpers and lists cases, as far as the next suite needs them
//     vetting.c     tests the problem itself before it is trusted
//     shrinking.c   offers inputs that are smaller than a failure
//     concluding.c  makes sure of the result, and says what it rests on
//     function_cases.c  has what differs where the solution is a function
#pragma once

#include "judge/inputs/reduce.h"
#include "judge/result.h"
#include "problems/cases/catalogue.h"
#include "problems/commands.h"
#include "rules/shrink.h"

// What the checker is given, to see that it tells right from wrong.
typedef enum {
    PROBE_EXPECTED,
    PROBE_REFERENCE,
    PROBE_EMPTY,
    PROBE_WORDS,
    PROBE_NUMBERS,
    PROBES
} checker_probe;

typedef struct {
    problem_case asked;
    size_t picks; // the cases that it has begun on
    checker_probe probe;
    buffer output;
    bool is_grading;
    bool tried[PROBES], refused[PROBES];
} checker_trial;

// SUITE_SMALLER has the reducer's steps or else the cuts, and then some entries of the catalogue.
typedef struct {
    const problem_case *failure;
    bool timed_out;
    reducer reducer;
    input_shrinker of_call; // in its place, for a function
    size_t first_step;      // the others follow it round
    size_t step_count, cut_count;
    size_t sample_count, samples_offered; // which come first, if the problem is only guessed
} shrinking;

// Numbers of entries in the catalogue.
typedef struct {
    size_t *numbers;
    size_t count, capacity;
} entry_list;

// All that one solution's search leaves behind. Starts from {0}.
typedef struct {
    catalogue catalogue;
    unsigned steps_done, step; // of preparing.c
    unsigned roles_due;
    buffer request, knowledge; // of the validator run backwards
    checker_trial trial;
    const char *earlier;
    entry_list lists[SUITE_COUNT]; // for the suites that pick from the catalogue
    shrinking shrinking;

    uint64_t spent_ms[ORIGIN_KINDS]; // by the references and the solution
    uint64_t largest_bytes;          // of the inputs that passed
    input_facts at_limits;           // of the first of them that was
    bool answers_vary;               // between a function's references and examples
    bool has_wide_numbers;           // one of the problem's own cases needs more than 32 bits

    enum { CONFIRMING_ANSWER, ASKING_SANITIZER, NAMING_VALUES, CONCLUDED } concluding;
    problem_case confirmed; // the failing input, answered afresh
} folder_search;

typedef struct {
    problem problem;
    problem_folder folder;
    case_maker maker;
    buffer title;
    buffer given;      // the user's own input
    size_t given_test; // the fixed test that it is, or NOT_LISTED
    bool is_guessed;   // from the solution's name, say, and so it may be the wrong problem
    search_choice choice;
    folder_search search;
} folder_problem;

// Gives a case the content and the input of an entry.
void folder_choose_entry(const folder_problem *self, size_t number, problem_case *made);

void entry_list_add(entry_list *list, size_t number);

// Asks for the helpers of these roles to be built.
static inline work_state ask_for_build(unsigned roles, work *work) {
    work->wanted = (helper_run){.builds = roles};
    return WORK_WAITS;
}
