// Lays the files of a class out as a grid: whose each one is, and for which problem.
//
// A student is an entry of the class's folder: ann/1158.py, ann/1158/main.py and ann_1158.py are
// all ann's. If that entry is the problem's folder, the student comes next, as in 1158/ann.py.
#pragma once

#include "cli/class/roster.h"

// Takes a roster with a row for every file, and `top` set. Its `columns` are those that the user
// has named; if there are none, each problem that some file is for becomes one.
//
// Afterwards each student has a row for each problem. `skipped` takes the paths of the files that
// are nobody's.
void students_arrange(roster *roster, locale_id locale, word_list *skipped);

// The part of a problem's name that a file's name must have: sum for week1/sum/.
span problem_label(const char *name);
