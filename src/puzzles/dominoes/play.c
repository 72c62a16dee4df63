// Guess how each upright domino ends, and then let them fall.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "puzzles/dominoes/picture.h"
#include "puzzles/play.h"

DECLARE_PUZZLE(dominoes);

// Each click on a domino moves its guess on to the next of these.
static const char guesses[] = "?.RL";

typedef struct {
    domino_row *row;
    size_t clicks[WHOLE_ROW]; // on each domino, before they were let go
    bool released;
    size_t asked; // the domino that was last clicked since then, or SIZE_MAX
} domino_game;

static char guess_of(const domino_game *game, size_t i) {
    return guesses[game->clicks[i] % strlen(guesses)];
}

static char ending_of(const domino_row *row, size_t i) {
    int32_t force = row->rightward[i] + row->leftward[i];
    return (char)(force > 0 ? 'R' : force < 0 ? 'L' : '.');
}

static bool is_right(const domino_game *game, size_t i) {
    return guess_of(game, i) == ending_of(game->row, i);
}

static bool is_wrong(const domino_game *game, size_t i) {
    return guess_of(game, i) != '?' && !is_right(game, i);
}

// `moves` has room for every click. Returns how many of them stand.
static size_t replay_clicks(domino_game *game, const play_request *request, uint32_t *moves) {
    size_t count = 0;
    for (size_t i = 0; i < request->click_count; i++) {
        uint32_t click = request->clicks[i];
        bool upright = click < game->row->length && game->row->pushes[click] == '.';
        game->asked = game->released && upright ? click : SIZE_MAX;
        if (game->released) {
            game->released = click != PLAY_ACTION && click != PLAY_UNDO;
        } else if (click == PLAY_ACTION) {
            game->released = true;
        } else if (click == PLAY_UNDO && count > 0) {
            game->clicks[moves[--count]]--;
        } else if (upright) {
            game->clicks[moves[count++] = click]++;
        }
    }
    return count;
}

// A force has lost 1 for each domino between it and its push, and takes a second for each.
static void say_reason(scene *scene, const domino_row *row, size_t i) {
    locale_id locale = scene->locale;
    size_t from_left = row->length - (size_t)row->rightward[i],
           from_right = row->length - (size_t)-row->leftward[i];
    char ending = ending_of(row, i);
    if (ending == '.' && row->rightward[i] == 0)
        scene_say(scene, tr(locale, "No push reaches domino %zu, so it stays up."), i + 1);
    else if (ending == '.')
        scene_say(scene,
                  tr(locale, "Domino %zu is pushed from both sides in second %zu, and stays up."),
                  i + 1, from_left);
    else if (ending == 'R')
        scene_say(scene,
                  tr(locale, "The push of domino %zu reaches domino %zu in second %zu, and it "
                             "falls to the right."),
                  i + 1 - from_left, i + 1, from_left);
    else
        scene_say(scene,
                  tr(locale, "The push of domino %zu reaches domino %zu in second %zu, and it "
                             "falls to the left."),
                  i + 1 + from_right, i + 1, from_right);
    if (ending != '.' && row->rightward[i] != 0 && row->leftward[i] != 0)
        scene_say(scene, "%s", tr(locale, "The push from the other side starts further away."));
}

static const char *name_of_guess(char guess, locale_id locale) {
    return guess == 'R'   ? tr(locale, "falls right")
           : guess == 'L' ? tr(locale, "falls left")
           : guess == '.' ? tr(locale, "stays up")
                          : tr(locale, "no guess");
}

// The guesses stand in a table under the dominoes. Only the upright ones can be clicked.
static scene_item *draw_game(scene *scene, const domino_game *game, bool mark) {
    const domino_row *row = game->row;
    scene_panel *panel = dominoes_draw(scene, row, 0, 0, mark);
    panel->headings[0] = tr(scene->locale, "Guess");
    panel->rows_filled = 1;
    panel->widest_value = strlen("R v");
    for (size_t i = 0; i < row->length; i++) {
        if (row->pushes[i] != '.')
            continue;
        panel->items[i].values[0][0] = guess_of(game, i);
        SCENE_WRITE(scene, panel->items[i].button, tr(scene->locale, "Domino %zu: %s"), i + 1,
                    name_of_guess(guess_of(game, i), scene->locale));
    }
    return panel->items;
}

static void show_marks(const domino_game *game, play_view *view) {
    scene *scene = &view->scene;
    locale_id locale = scene->locale;
    scene_item *items = draw_game(scene, game, false);
    size_t right = 0, wrong = 0, unguessed = 0, told = game->asked;
    for (size_t i = 0; i < game->row->length; i++) {
        unguessed += guess_of(game, i) == '?' && game->row->pushes[i] == '.';
        if (guess_of(game, i) == '?')
            continue;
        right += is_right(game, i);
        wrong += is_wrong(game, i);
        told = told == SIZE_MAX && is_wrong(game, i) ? i : told;
        items[i].tone = is_right(game, i) ? TONE_GREEN : TONE_RED;
        SCENE_WRITE(scene, items[i].values[0], "%c %s", guess_of(game, i),
                    is_right(game, i) ? "✓" : "✗");
        SCENE_WRITE(scene, items[i].button,
                    is_right(game, i) ? tr(locale, "Domino %zu: right guess")
                                      : tr(locale, "Domino %zu: wrong guess"),
                    i + 1);
    }
    if (told != SIZE_MAX) {
        items[told].mark = MARK_FOCUS;
        view->mistake = is_wrong(game, told);
        if (view->mistake)
            scene_say(scene, tr(locale, "Your guess was: %s."),
                      name_of_guess(guess_of(game, told), locale));
        say_reason(scene, game->row, told);
    } else if (right > 0) {
        scene_say(scene, "%s",
                  unguessed > 0 ? tr(locale, "Your guesses were right, but some dominoes had none.")
                                : tr(locale, "Every guess was right!"));
    }
    if (game->asked == SIZE_MAX && memchr(game->row->pushes, '.', game->row->length))
        scene_say(scene, "%s", tr(locale, "Pick a domino to see why it ends as it does."));
    dominoes_say_answer(scene, game->row);
    SCENE_WRITE(scene, view->score, tr(locale, "Right guesses: %zu of %zu."), right, right + wrong);
}

// One frame for each second, and a last one for the marks.
static void show_fall(const play_request *request, const domino_game *game, play_view *view) {
    domino_row *row = game->row;
    view->frames = game->asked == SIZE_MAX ? row->last_second + 2 : 1;
    view->finished = true;
    view->action = tr(request->locale, "Stand them up");
    if (request->frame >= view->frames - 1) {
        dominoes_row_seek(row, row->last_second);
        show_marks(game, view);
        return;
    }
    dominoes_row_seek(row, request->frame);
    draw_game(&view->scene, game, true);
    dominoes_say_second(&view->scene, row);
    SCENE_WRITE(&view->scene, view->score, tr(request->locale, "Second %zu of %zu."), row->second,
                row->last_second);
}

static void show_guessing(const play_request *request, const domino_game *game, play_view *view) {
    locale_id locale = request->locale;
    scene *scene = &view->scene;
    scene_item *items = draw_game(scene, game, false);
    size_t upright = 0, guessed = 0, open = SIZE_MAX;
    for (size_t i = 0; i < game->row->length; i++) {
        char guess = guess_of(game, i);
        if (game->row->pushes[i] != '.')
            continue;
        upright++;
        guessed += guess != '?';
        open = open == SIZE_MAX && !is_right(game, i) ? i : open;
        items[i].lean = (guess == 'R') - (guess == 'L');
        items[i].tone = guess == '?' ? TONE_PLAIN : TONE_PURPLE;
    }
    view->action = tr(locale, "Let them fall");
    if (upright == 0) {
        scene_say(scene, "%s", tr(locale, "Every domino is pushed, so there is nothing to guess."));
    } else if (!request->hint) {
        scene_say(scene, "%s",
                  tr(locale, "How will each upright domino end? Pick it once if it stays up, twice "
                             "if it falls right, and three times if it falls left."));
    } else if (open == SIZE_MAX) {
        scene_say(scene, "%s", tr(locale, "Nothing is left to change. Let them fall."));
    } else {
        items[open].mark = MARK_FOCUS;
        say_reason(scene, game->row, open);
    }
    SCENE_WRITE(scene, view->score, tr(locale, "Guessed: %zu of %zu."), guessed, upright);
}

static void show_game(const play_request *request, play_view *view) {
    domino_game game = {dominoes_row_new(request->instance->values, request->instance->size),
                        .asked = SIZE_MAX};
    uint32_t *moves = memory_new(request->click_count, sizeof *moves);
    view->can_undo = replay_clicks(&game, request, moves) > 0 || game.released;
    if (game.released)
        show_fall(request, &game, view);
    else
        show_guessing(request, &game, view);
    free(moves);
    free(game.row);
}

const puzzle_play dominoes_play = {
    .largest_size = WHOLE_ROW, .counts_double_clicks = true, .show = show_game};
