// What is known of one solution once it has been checked.
#pragma once

#include "cli/class/roster.h"

enum { WIDEST_REPORT = 100 };

typedef struct {
    const roster_row *row;
    roster_shape shape;
    row_kind kind;             // the row's, until its problem shows that it is no solution
    const char *problem_title; // once it has been judged
    judge_result result;
    trouble why; // unless its kind is TROUBLE_NONE, there is no result
} check_record;

// What a summary needs of a record.
typedef struct {
    bool is_known; // false if the marking stopped first
    bool is_remembered;
    row_kind kind; // ROW_SOLUTION only if it has a verdict
    exit_status status;
    verdict verdict;
    tested_level tested;
} mark;

mark record_mark(const check_record *record);

static inline bool mark_is_accepted(const mark *mark) {
    return mark->is_known && mark->kind == ROW_SOLUTION && mark->verdict == VERDICT_AC;
}

// The name of its problem, or "".
const char *record_problem(const check_record *record);

exit_status record_status(const check_record *record);
bool record_was_run(const check_record *record);
void record_free(check_record *record);

void record_write_json(const check_record *record, buffer *out);

// The failing input, in its shortest form.
const buffer *record_counterexample(const check_record *record);

// Fills an empty buffer with the one line that says most about a result with no known cause.
void record_remark(const check_record *record, buffer *out);

// Escapes a text for a cell: whole characters, of at most `most` bytes, without a last line end.
void cell_write(const char *text, size_t length, size_t most, buffer *out);

// Escapes a path, with its Hangul composed so that it looks and sorts like any other.
void name_write(const char *path, buffer *out);
