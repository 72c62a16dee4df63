// Push dominoes, as the textbook does it.
//
// Idea: a push is a force that weakens by one with each domino that passes it on, and that stops
//       at the next push. Each domino falls with the stronger of the two forces that reach it.
//
//           row          R   .   .   L
//           rightward   +4  +3  +2   0
//           leftward     0  -2  -3  -4
//           sum         +4  +1  -1  -4     so RRLL
//
// Cost: O(N) time and memory.
#include "puzzles/dominoes/textbook.h"

#include <stdlib.h>

#include "base/memory.h"

static int64_t force_at(char cell, char push, int64_t arriving, int64_t full) {
    if (cell == push)
        return full;
    if (cell != '.')
        return 0;
    return arriving > 0 ? arriving - 1 : 0;
}

void dominoes_textbook(char *row, size_t length) {
    int64_t *sum = memory_new(length, sizeof *sum);

    // A fixed strength such as 100,000 would run out along a longer row.
    int64_t full = (int64_t)length;
    int64_t rightward = 0, leftward = 0;
    for (size_t i = 0; i < length; i++) {
        rightward = force_at(row[i], 'R', rightward, full);
        sum[i] += rightward;
    }
    for (size_t i = length; i-- > 0;) {
        leftward = force_at(row[i], 'L', leftward, full);
        sum[i] -= leftward;
    }
    for (size_t i = 0; i < length; i++)
        row[i] = (char)(sum[i] > 0 ? 'R' : sum[i] < 0 ? 'L' : '.');
    free(sum);
}
