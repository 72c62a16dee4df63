// The stories of a whole input, within bounds, for a terminal or as one self-contained SVG file.
#pragma once

#include "puzzles/puzzle.h"

enum {
    STORYBOARD_INSTANCES = 10,  // that are explained; the rest are counted
    STORYBOARD_STEPS = 16,      // of each, unless the steps are chosen
    STORYBOARD_MOST_STEPS = 200 // of each, if they are
};

typedef struct {
    locale_id locale;
    uint64_t first, last; // the steps to show, counted from 1; both 0 to leave the choice open
    bool svg;
    size_t columns; // this and the rest are for a terminal
    bool color, ascii;
} storyboard_request;

// There is at least one instance, and none of those explained is larger than the story's
// largest_size. Where there are too many steps, it shows the first and the last and says what it
// left out.
void storyboard_write(const puzzle *puzzle, const instance *instances, size_t count,
                      const storyboard_request *request, buffer *out);
