// The answers of the runs made about one failure, each beside the right one.
#pragma once

#include "judge/run/run.h"

typedef struct {
    verdict verdict;
    buffer expected, answer;
} kept_output;

// Starts from {0}.
typedef struct {
    kept_output *items;
    size_t count, capacity, bytes;
    bool incomplete; // a wrong answer was too long to keep
} output_list;

void outputs_add(output_list *outputs, const judged_run *run);
void outputs_free(output_list *outputs);

// Counts different right answers, as far as is needed to rule out chance: where a problem has few,
// such as 0 and 1, almost any guess about the wrong ones fits. Starts from {0}.
enum { ENOUGH_DISTINCT = 5 };
typedef struct {
    const kept_output *seen[ENOUGH_DISTINCT];
    size_t count;
} distinct_answers;

void distinct_answers_add(distinct_answers *answers, const kept_output *output);
