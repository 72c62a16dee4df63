// The part of a puzzle's table that shows its method at work, one scene a step.
#pragma once

#include "puzzles/puzzle.h"
#include "scene/scene.h"

typedef struct story {
    const struct puzzle_story *table;
    const instance *instance;
    locale_id locale;
    uint64_t steps; // at least 1
    void *state;    // the puzzle's own
} story;

typedef struct puzzle_story {
    size_t largest_size; // of an instance, so that any step comes at once

    // Sets story->steps, and story->state if it needs one.
    void (*open)(story *story);
    void (*step)(story *story, uint64_t index, scene *scene); // fills a cleared scene

    // Releases a state that is not NULL.
    void (*close)(void *state);
} puzzle_story;

// `instance` is legal, no larger than largest_size, and outlives the story. Closing {0} is fine
// too.
void story_open(story *story, const puzzle *puzzle, const instance *instance, locale_id locale);
void story_close(story *story);

// Any step from 0 to steps - 1, in any order.
void story_step(story *story, uint64_t index, scene *scene);

// One step as a self-contained SVG file, with its sentence. Step 0 shows the instance as it is
// given. `instance` is as for story_open.
void story_write_picture(const puzzle *puzzle, const instance *instance, locale_id locale,
                         uint64_t index, buffer *out);
