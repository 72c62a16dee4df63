#include "os/server.h"

#include <unistd.h>

#include "base/span.h"
#include "os/files.h"

enum { START_MS = 10000 };

void server_end(server *server) {
    if (server->running.id > 0)
        running_end(&server->running);
    buffer_free(&server->command);
}

static running_state start(server *server, const launcher_request *request,
                           const word_list lists[LIST_COUNT]) {
    running *run = &server->running;
    server_end(server);
    lseek(LAUNCHER_OUTPUT, 0, SEEK_SET);
    lseek(LAUNCHER_ERRORS, 0, SEEK_SET);
    buffer_append(&server->command, &lists[LIST_COMMAND]);
    *run = (running){.request = *request};
    run->request.limits.cpu_ms = run->request.limits.wall_ms = START_MS;
    return running_start(run, lists) ? running_watch(run) : RUNNING_OVER;
}

static running_state ask(running *run, const launcher_request *request,
                         const word_list *arguments) {
    word_list words = {0};
    words_add(&words, "run");
    buffer_append(&words, arguments);
    run->request = *request;
    run->reply.microseconds = run->reply.idle_ms = 0;
    run->earlier_microseconds = NOT_MEASURED;
    if (lseek(run->input, 0, SEEK_SET) != 0 ||
        !write_whole(run->requests[1], words.bytes, words.length))
        running_stop_for(run, ENDED_TROUBLE);
    buffer_free(&words);
    return running_watch(run);
}

running_state server_run(server *server, const launcher_request *request,
                         const word_list lists[LIST_COUNT]) {
    running *run = &server->running;
    running_state state = RUNNING_REPLIED;
    run->reply = (launcher_reply){0};
    run->cancelled = false;
    if (run->id <= 0 || !span_equal(span_of(&server->command), span_of(&lists[LIST_COMMAND])))
        state = start(server, request, lists);
    if (state == RUNNING_REPLIED && !run->cancelled)
        state = ask(run, request, &lists[LIST_ARGUMENTS]);
    if (state == RUNNING_REPLIED)
        running_drain(run);
    if (state != RUNNING_REPLIED || run->reply.ending != ENDED_BY_ITSELF)
        running_end(run);
    if (run->cancelled)
        running_stop_for(run, ENDED_CANCELLED);
    return state;
}
