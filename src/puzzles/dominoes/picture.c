#include "puzzles/dominoes/picture.h"

#include <stdlib.h>
#include <topple/topple.h>

#include "base/array.h"
#include "base/memory.h"
#include "scene/window.h"

enum { ROW_WINDOW = 19 };

static void find_forces(domino_row *row) {
    int32_t most = (int32_t)row->length, force = 0;
    for (size_t i = 0; i < row->length; i++)
        row->rightward[i] = force = row->pushes[i] == 'R'   ? most
                                    : row->pushes[i] == 'L' ? 0
                                                            : force - (force > 0);
    force = 0;
    for (size_t i = row->length; i-- > 0;)
        row->leftward[i] = force = row->pushes[i] == 'L'   ? -most
                                   : row->pushes[i] == 'R' ? 0
                                                           : force + (force < 0);
}

// A force has lost 1 for each second that it took to arrive.
static size_t arrival(const domino_row *row, size_t i) {
    return row->length - larger((size_t)row->rightward[i], (size_t)-row->leftward[i]);
}

static bool falls(const domino_row *row, size_t i) {
    return row->rightward[i] + row->leftward[i] != 0;
}

static bool starts_to_fall(const domino_row *row, size_t i) {
    return falls(row, i) && arrival(row, i) == row->second;
}

domino_row *dominoes_row_new(const int32_t *pushes, size_t length) {
    domino_row *row = memory_new(1, sizeof *row + length * 2 * (sizeof(int32_t) + 1));
    int32_t *forces = (int32_t *)(row + 1);
    char *letters = (char *)(forces + 2 * length);
    *row = (domino_row){length, forces, forces + length, letters, .now = letters + length};
    for (size_t i = 0; i < length; i++)
        row->pushes[i] = (char)pushes[i];
    find_forces(row);
    for (size_t i = 0; i < length; i++) {
        if (falls(row, i) && arrival(row, i) > row->last_second) {
            row->last_second = arrival(row, i);
            row->last_to_fall = i;
        }
    }
    dominoes_row_seek(row, 0);
    return row;
}

void dominoes_row_seek(domino_row *row, size_t second) {
    topple_dominoes_at(row->pushes, row->length, second, row->now); // the row is legal
    row->second = second;
    row->falling = row->first_fall = row->last_fall = 0;
    for (size_t i = 0; i < row->length; i++) {
        if (starts_to_fall(row, i)) {
            row->first_fall = row->falling++ == 0 ? i : row->first_fall;
            row->last_fall = i;
        }
    }
}

scene_panel *dominoes_draw(scene *scene, const domino_row *row, size_t action, size_t other_action,
                           bool mark) {
    scene_panel *panel = scene_add_panel(scene, LAYOUT_ROW, GLYPH_DOMINO,
                                         row->length <= WHOLE_ROW ? row->length : ROW_WINDOW);
    panel->widest_text = scene_digits(row->length);
    scene_window window = window_open(row->length, panel->room, action, other_action);
    for (size_t i; window_next(&window, scene, &i);) {
        scene_item *item = scene_add_item(scene, (uint32_t)i);
        item->place = (uint32_t)i + 1;
        item->label[0] = row->now[i];
        item->lean = (row->now[i] == 'R') - (row->now[i] == 'L');
        item->tone = item->lean > 0 ? TONE_ORANGE : item->lean < 0 ? TONE_BLUE : TONE_PLAIN;
        item->mark = mark && starts_to_fall(row, i) ? MARK_FOCUS : MARK_NONE;
    }
    return panel;
}

// Mentions the dominoes that two pushes reach together in a second.
static void say_balance(scene *scene, const domino_row *row, size_t second) {
    size_t count = 0, first = 0;
    for (size_t i = 0; i < row->length; i++)
        if (!falls(row, i) && row->rightward[i] > 0 && arrival(row, i) == second && count++ == 0)
            first = i;
    if (count == 1)
        scene_say(
            scene,
            tr(scene->locale, "Domino %zu is pushed from both sides in second %zu, and stays up."),
            first + 1, second);
    else if (count > 1)
        scene_say(scene,
                  tr(scene->locale,
                     "%zu dominoes are pushed from both sides in second %zu, and stay up."),
                  count, second);
}

void dominoes_say_second(scene *scene, const domino_row *row) {
    locale_id locale = scene->locale;
    if (row->falling == 0)
        scene_say(scene, "%s", tr(locale, "Second 0: no domino is pushed."));
    else if (row->second == 0)
        scene_say(scene,
                  trn(locale, "Second 0: %zu domino is pushed.",
                      "Second 0: %zu dominoes are pushed.", row->falling),
                  row->falling);
    else
        scene_say(scene,
                  trn(locale, "Second %zu: %zu more domino falls.",
                      "Second %zu: %zu more dominoes fall.", row->falling),
                  row->second, row->falling);
    say_balance(scene, row, row->second);
    if (row->second == row->last_second) {
        say_balance(scene, row, row->second + 1);
        scene_say(scene, "%s", tr(locale, "Nothing else falls."));
    }
}

void dominoes_say_answer(scene *scene, const domino_row *row) {
    enum { AT_EACH_END = 15 };
    char answer[WHOLE_ROW + 1];
    if (row->length <= WHOLE_ROW)
        SCENE_WRITE(scene, answer, "%.*s", (int)row->length, row->now);
    else // dots would read as dominoes
        SCENE_WRITE(scene, answer, "%.*s ~ %.*s", AT_EACH_END, row->now, AT_EACH_END,
                    row->now + row->length - AT_EACH_END);
    scene_say_answer(scene, answer);
}
