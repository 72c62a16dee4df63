// Looks through a folder for what its students have handed in.
#pragma once

#include "base/messages.h"
#include "os/words.h"

// Starts from {0}. The lists are in order of path.
typedef struct {
    // For each row its path, then why it cannot be judged, or "" for a source, and then the
    // student's own folder, or "" if it lies among other students' work.
    word_list rows;
    // What has no row. A loose file lies among the students, and so may be someone's answer.
    word_list loose, skipped;
    size_t sources;
} survey;

// A student is a source, or an entry of a class that holds none. A class is a folder in which
// several folders hold sources; or `top` itself, if `top_is_class`.
void survey_folder(const char *top, bool top_is_class, locale_id locale, survey *survey);
