#include "problems/home.h"

#include "base/array.h"

const home_judge puzzle_home = {.gives_extra_time = true, .least_megabytes = 256};

const home_judge baekjoon_home = {2000,
                                  1024,
                                  SPACING_COUNTS,
                                  .trims_for_checker = true,
                                  .gives_extra_time = true,
                                  .gives_extra_memory = true,
                                  .stack_takes_all = true,
                                  .has_other_tests = true};

const home_judge testcase_ac_home = {2000,
                                     1024,
                                     SPACING_COUNTS,
                                     .trims_for_checker = true,
                                     .stack_takes_all = true,
                                     .has_other_tests = true};

// A package that states no time limit gets 10 s from DOMjudge too.
const home_judge kattis_home = {10000, 2048, SPACING_FREE, .counts_start_memory = true,
                                .stack_takes_all = true};

// Neither site states a limit with a problem.
const home_judge leetcode_home = {2000, 1024, .gives_extra_time = true, .stack_takes_all = true};
const home_judge programmers_home = {10000, 2048, .stack_takes_all = true};

const home_judge own_home = {2000,
                             1024,
                             SPACING_FREE,
                             .trims_for_checker = true,
                             .gives_extra_time = true,
                             .gives_extra_memory = true,
                             .stack_takes_all = true};

uint32_t home_time_limit(const problem *problem, const language *language) {
    return language && problem->home->gives_extra_time
               ? language_time_limit(language, problem->time_limit_ms)
               : problem->time_limit_ms;
}

uint32_t home_megabytes(const problem *problem, const language *language) {
    // A command's memory is counted in full, with that of whatever runtime it has.
    static const memory_allowance of_a_command = {.extra_megabytes = 32, .least_megabytes = 256};
    const memory_allowance *allowance = language ? &language->memory : &of_a_command;
    bool is_managed = !language || language->managed_memory;
    size_t megabytes = problem->megabytes;
    if (problem->home->gives_extra_memory)
        megabytes = larger(megabytes * (is_managed ? 2 : 1) + allowance->extra_megabytes,
                           allowance->least_megabytes);
    return (uint32_t)larger(megabytes, is_managed ? problem->home->least_megabytes : 0);
}
