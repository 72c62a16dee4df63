// Looks through a folder for what its students have handed in.
#pragma once

#include "cli/class/roster.h"

// Starts from {0}. The lists are in order of path.
typedef struct {
    // What has no row. A loose file lies among the students, and so may be someone's answer.
    word_list loose, skipped;
    size_t sources;
} survey;

// Adds rows to the roster. A row's root is the student's own folder, or "" if it lies among other
// students' work.
//
// For one problem, a row is a source, or an entry of a class that holds none. A class is a folder
// in which several folders hold sources; or `top` itself, if `top_is_class`. For several problems,
// every file is a row, and so is an empty folder.
void survey_folder(const char *top, bool top_is_class, locale_id locale, roster *roster,
                   survey *survey);
