#include "puzzles/play.h"

#include <string.h>

void play_show(const puzzle *puzzle, const play_request *request, play_view *view) {
    memset(view, 0, sizeof *view);
    scene_clear(&view->scene, request->locale);
    view->frames = 1;
    size_t size = request->instance->size, largest = puzzle->play->largest_size;
    if (size > 0 && size <= largest) {
        puzzle->play->show(request, view);
        return;
    }
    view->finished = true;
    scene_say(
        &view->scene,
        tr(request->locale, "To play, choose an input of size 1 to %zu. This one has size %zu."),
        largest, size);
}
