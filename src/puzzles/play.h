// The part of a puzzle's table that lets someone play it.
//
// A game has no state: the instance and the clicks so far decide all that is shown. To start
// again, drop them all. A click that means nothing is ignored.
#pragma once

#include "puzzles/puzzle.h"
#include "scene/scene.h"

// Any other click is the id of a scene_item.
enum {
    PLAY_ACTION = INT32_MAX,  // the game's own button
    PLAY_UNDO = INT32_MAX - 1 // takes back the last move, though no mistake
};

typedef struct {
    const instance *instance;
    const uint32_t *clicks;
    size_t click_count;
    bool hint;    // mark a good next click in the picture, and give the reason in its sentence
    size_t frame; // see play_view.frames; any frame past the last means the last
    locale_id locale;
} play_request;

typedef struct {
    scene scene;              // its sentence answers the last click
    char score[SCENE_PHRASE]; // such as "Flips: 3. Fewest possible: 7."; may be ""
    const char *action;       // the label of the button that clicks PLAY_ACTION; NULL if none now
    size_t frames;            // the last click plays out over this many, at least 1: show each
    bool mistake;             // the last click was wrong
    bool can_undo;            // a move stands
    bool finished;            // the game is over, or cannot be played: no hint is left to give
} play_view;

typedef struct puzzle_play {
    size_t largest_size;       // of an instance, since every item has to be in the picture
    bool counts_double_clicks; // as two; in other games the second click is a slip

    // Fills a cleared view.
    void (*show)(const play_request *request, play_view *view);
} puzzle_play;

// Takes any legal instance: one that is too large gets no panels and a sentence that says so.
void play_show(const puzzle *puzzle, const play_request *request, play_view *view);
