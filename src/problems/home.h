// The rules of the judge that a problem comes from, its home judge.
#pragma once

#include "judge/problem.h"
#include "language/language.h"

typedef struct home_judge {
    uint32_t usual_ms, usual_megabytes; // for a problem that states none
    bool gives_extra_memory;            // to the languages that manage their own
} home_judge;

extern const home_judge puzzle_home, folder_home, kattis_home;

// The limits that hold for a language. NULL is a command, in a language that we do not know.
uint32_t home_time_limit(const problem *problem, const language *language);
uint32_t home_megabytes(const problem *problem, const language *language);
