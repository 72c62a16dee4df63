#include "problems/home.h"

#include "base/array.h"

const home_judge puzzle_home = {0};
const home_judge folder_home = {2000, 1024, .gives_extra_memory = true};
const home_judge kattis_home = {10000, 2048, .gives_extra_memory = true}; // 10 s, as in DOMjudge

uint32_t home_time_limit(const problem *problem, const language *language) {
    return language ? language_time_limit(language, problem->time_limit_ms)
                    : problem->time_limit_ms;
}

uint32_t home_megabytes(const problem *problem, const language *language) {
    enum { RUNTIME_MEGABYTES = 32, LEAST_FOR_A_COLLECTOR = 256 };
    uint32_t stated = problem->megabytes;
    if (language && !language->managed_memory)
        return stated;
    return (uint32_t)larger(problem->home->gives_extra_memory ? 2 * stated + RUNTIME_MEGABYTES
                                                              : stated,
                            LEAST_FOR_A_COLLECTOR);
}
