// Flip and shift, as the textbook does it.
//
// Idea: a flip moves two discs by two places each. On a ring of even size, a disc therefore keeps
//       to its lane, the even or the odd places, and can go anywhere within it. An arc takes its
//       places from the two lanes in turn, so their black counts may differ by one at most. On a
//       ring of odd size, steps of two reach every place, so any order can be made.
// Cost: O(n) time, O(1) memory.
#include "puzzles/flipshift/textbook.h"

bool flipshift_textbook(const uint8_t *discs, size_t count) {
    if (count % 2 == 1)
        return true;

    size_t even_lane = 0, odd_lane = 0;
    for (size_t place = 0; place < count; place += 2) {
        even_lane += discs[place];
        odd_lane += discs[place + 1];
    }
    return even_lane <= odd_lane + 1 && odd_lane <= even_lane + 1;
}
