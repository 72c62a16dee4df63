// What the story and the game both draw and say.
#pragma once

#include "scene/scene.h"

enum { WHOLE_ROW = 60 }; // dominoes; a longer row is shown through a window

// A row, its forces, and how it stands at one second.
typedef struct {
    size_t length;
    int32_t *rightward, *leftward; // the textbook's forces; the leftward ones are negative
    char *pushes;
    size_t last_second, last_to_fall; // after which nothing moves; 0 if only the pushed ones fall

    size_t second;
    char *now;
    size_t falling;               // dominoes that start to fall in this second,
    size_t first_fall, last_fall; // from here to here
} domino_row;

// `pushes` is one letter a value. At second 0. Release it with free().
domino_row *dominoes_row_new(const int32_t *pushes, size_t length);

void dominoes_row_seek(domino_row *row, size_t second);

// Dominoes around the two of interest; with `mark`, those that start to fall are marked.
scene_panel *dominoes_draw(scene *scene, const domino_row *row, size_t action, size_t other_action,
                           bool mark);

// What happens in this second.
void dominoes_say_second(scene *scene, const domino_row *row);

// The row as it stands now.
void dominoes_say_answer(scene *scene, const domino_row *row);
