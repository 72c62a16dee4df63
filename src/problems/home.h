// The rules of the judge that a problem comes from, its home judge. A verdict should be the one
// that it would give.
#pragma once

#include "judge/problem.h"
#include "language/language.h"

typedef struct home_judge {
    uint32_t usual_ms, usual_megabytes; // for a problem that states none
    spacing_rule spacing;               // where there is no checker
    bool trims_for_checker;   // which gets no blanks at the ends of lines, and no last line end
    bool gives_extra_time;    // to the slower languages, as each one's table says
    bool gives_extra_memory;  // likewise
    uint32_t least_megabytes; // for the languages that manage their own memory
    bool counts_start_memory; // a native program's limit includes what an empty one needs
    bool stack_takes_all;     // the stack may grow to the memory limit
    bool has_other_tests;     // than the folder's, and its limits are for those and its own machine
} home_judge;

extern const home_judge puzzle_home; // the three puzzles
extern const home_judge baekjoon_home;
extern const home_judge testcase_ac_home; // that collection's problems from other judges
extern const home_judge kattis_home;
extern const home_judge leetcode_home, programmers_home;
extern const home_judge own_home; // anyone's own folder, and `stress`

// The limits that hold for a language. NULL is a command, in a language that we do not know.
uint32_t home_time_limit(const problem *problem, const language *language);
uint32_t home_megabytes(const problem *problem, const language *language);
