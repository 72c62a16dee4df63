// What a class's marking hands back: a file for each row, or in a grid for each student; and for
// the teacher a summary.
#pragma once

#include "base/bundle.h"
#include "cli/class/record.h"
#include "cli/class/roster.h"

typedef struct {
    const roster *roster;
    const char *folder;
    locale_id locale;

    // The rest starts from 0.
    size_t shared_length; // of the folders that all paths start with
    size_t report_count;
    bundle files;       // the reports come first, in the order of the roster
    bundle viewers;     // one for each row; an empty one is not written
    word_list findings; // each followed by the path of a row that has it
} feedback;

// Names the files and makes their folder, unless they would replace something of the user's there.
// These two print their errors.
exit_status feedback_open(feedback *feedback);
exit_status feedback_write_files(feedback *feedback);
void feedback_free(feedback *feedback);

// Adds, as words, a row's report, its viewer or "", and what was found wrong with it. An empty word
// ends the findings.
void feedback_pack(const feedback *feedback, const check_record *record, word_list *packed);

// Takes those words for row number `index`, and returns what follows them.
const char *feedback_unpack(feedback *feedback, size_t index, const char *packed);

// Each finding and who has it, the most common first.
void feedback_write_summary(const feedback *feedback, size_t width, buffer *out);
