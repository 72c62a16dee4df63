#include "os/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/launcher.h"
#include "os/signals.h"
#include "os/system.h"

static file_path slot_path(const pool *pool, const pool_slot *slot, const char *kind) {
    char name[48];
    snprintf(name, sizeof name, "%s-%03d", kind, (int)(slot - pool->slots));
    return path_join(pool->folder.text, name);
}

static bool open_file(const pool *pool, const pool_slot *slot, const char *kind, int *file) {
    file_path path = slot_path(pool, slot, kind);
    *file = open(path.text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    return *file >= 0 && fchmod(*file, 0444) == 0;
}

// When one launcher leaves, the pool is finished. It cleans up too, since the pool's owner may have
// died of SIGKILL.
static _Noreturn void be_launcher(const pool *pool) {
    launcher_serve();
    folder_remove(pool->folder.text);
    _exit(0);
}

static bool open_launcher(const pool *pool, const pool_slot *slot, pool_launcher *launcher) {
    int ends[2];
    snprintf(launcher->input_name, sizeof launcher->input_name, "input-%u",
             (unsigned)slot->servers_started);
    if (!open_file(pool, slot, launcher->input_name, &launcher->input_file) ||
        socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    pid_t id = signals_fork((int[]){ends[1], slot->output_file, slot->errors_file}, 3);
    if (id == 0)
        be_launcher(pool);
    close(ends[1]);
    if (id < 0)
        close(ends[0]);
    launcher->id = id < 0 ? 0 : id;
    launcher->socket = ends[0];
    return id > 0;
}

static bool open_slot(const pool *pool, pool_slot *slot) {
    *slot = (pool_slot){.output_file = -1, .errors_file = -1};
    file_path scratch = slot_path(pool, slot, "scratch");
    return folder_make_open(scratch.text) && open_file(pool, slot, "output", &slot->output_file) &&
           open_file(pool, slot, "errors", &slot->errors_file) &&
           open_launcher(pool, slot, &slot->cold);
}

// Returns whether `act` returned true for all.
static bool each_launcher(const pool *pool, bool (*act)(pool_launcher *launcher)) {
    bool all = true;
    for (pool_slot *slot = pool->slots; slot < pool->slots + pool->count; slot++) {
        all &= !slot->cold.id || act(&slot->cold);
        for (size_t i = 0; i < MOST_SERVERS; i++)
            all &= !slot->warm[i].id || act(&slot->warm[i]);
    }
    return all;
}

bool pool_open(pool *pool, size_t count) {
    *pool = (struct pool){.slots = memory_new(count, sizeof *pool->slots)};
    if (!folder_make_temporary(&pool->folder)) {
        pool->folder.text[0] = '\0';
        return false;
    }
    system_adopt_orphans();
    while (pool->count < count)
        if (!open_slot(pool, &pool->slots[pool->count++]))
            return false;
    return true;
}

static bool dismiss(pool_launcher *launcher) {
    buffer_free(&launcher->command);
    close(launcher->input_file);
    return close(launcher->socket) == 0;
}

static bool resume(pool_launcher *launcher) {
    return kill(launcher->id, SIGCONT) == 0;
}

static bool leaves_in_good_order(pool_launcher *launcher) {
    int status = 0;
    // A program can stop its parent, and more than once.
    while (waitpid(launcher->id, &status, WUNTRACED) > 0 && WIFSTOPPED(status))
        resume(launcher);
    return !WIFSIGNALED(status);
}

static void close_slot(pool_slot *slot) {
    close(slot->output_file);
    close(slot->errors_file);
    buffer_free(&slot->output);
    buffer_free(&slot->errors);
}

void pool_close(pool *pool) {
    each_launcher(pool, dismiss);
    bool orderly = each_launcher(pool, leaves_in_good_order);
    for (size_t i = 0; i < pool->count; i++)
        close_slot(&pool->slots[i]);
    // What a killed launcher was running has become ours.
    while (!orderly && system_signal_children(SIGKILL))
        wait(NULL);
    if (*pool->folder.text)
        folder_remove(pool->folder.text);
    free(pool->slots);
}

pool_slot *pool_free_slot(const pool *pool) {
    for (size_t i = 0; i < pool->count; i++)
        if (!pool->slots[i].busy)
            return &pool->slots[i];
    return NULL;
}

file_path pool_scratch(const pool *pool, const pool_slot *slot) {
    return slot_path(pool, slot, "scratch");
}

// Overwriting and then cutting to length is far cheaper than emptying the file first.
static bool write_input(int file, span input) {
    return lseek(file, 0, SEEK_SET) == 0 && write_whole(file, input.at, span_length(input)) &&
           ftruncate(file, (off_t)span_length(input)) == 0;
}

// A server has a launcher to itself, since a launcher measures and ends all that descends from it.
static pool_launcher *launcher_for(const pool *pool, pool_slot *slot, const pool_run *run) {
    if (!run->request.warm)
        return &slot->cold;
    for (size_t i = 0; i < MOST_SERVERS; i++)
        if (span_equal(span_of(&slot->warm[i].command), span_of(run->command)))
            return &slot->warm[i];
    pool_launcher *launcher = &slot->warm[slot->servers_started++ % MOST_SERVERS];
    if (!launcher->id && !open_launcher(pool, slot, launcher))
        return NULL;
    launcher->command.length = 0;
    buffer_append(&launcher->command, run->command);
    return launcher;
}

bool pool_start(const pool *pool, pool_slot *slot, const pool_run *run) {
    const pool_launcher *launcher = launcher_for(pool, slot, run);
    if (!launcher)
        return false;
    slot->socket = launcher->socket;
    const word_list *arguments = run->arguments ? run->arguments : &(word_list){0};
    word_list places = {0};
    file_path input = slot_path(pool, slot, launcher->input_name);
    words_add(&places, run->folder);
    words_add(&places, input.text);
    launcher_request request = run->request;
    request.lengths[LIST_PLACES] = places.length;
    request.lengths[LIST_COMMAND] = run->command->length;
    request.lengths[LIST_ENVIRONMENT] = run->environment->length;
    request.lengths[LIST_ARGUMENTS] = arguments->length;
    buffer message = {0};
    buffer_add(&message, (const char *)&request, sizeof request);
    buffer_append(&message, &places);
    buffer_append(&message, run->command);
    buffer_append(&message, run->environment);
    buffer_append(&message, arguments);
    slot->busy = write_input(launcher->input_file, run->input) &&
                 write_whole(slot->socket, message.bytes, message.length);
    buffer_free(&places);
    buffer_free(&message);
    return slot->busy;
}

bool slot_succeeded(const pool_slot *slot) {
    return slot->reply.ending == ENDED_BY_ITSELF && !slot->reply.code && !slot->reply.signal;
}

void pool_cancel(const pool_slot *slot) {
    write_whole(slot->socket, &(launcher_request){0}, sizeof(launcher_request));
}

static bool read_back(int file, size_t length, buffer *out) {
    out->length = 0;
    return lseek(file, 0, SEEK_SET) == 0 && read_into(file, length, out);
}

static bool take_results(pool_slot *slot) {
    slot->busy = false;
    if (!read_whole(slot->socket, &slot->reply, sizeof slot->reply))
        return false;
    if (slot->reply.ending == ENDED_TROUBLE) {
        errno = slot->reply.code;
        return false;
    }
    return read_back(slot->output_file, slot->reply.output_length, &slot->output) &&
           read_back(slot->errors_file, slot->reply.errors_length, &slot->errors);
}

// One of our children has news. If a program has stopped its launcher, nobody watches it.
static void resume_launchers(const pool *pool) {
    signals_clear();
    each_launcher(pool, resume);
}

pool_slot *pool_wait(pool *pool, int milliseconds) {
    struct pollfd events[MOST_JOBS + 1];
    size_t count = pool->count;
    for (size_t i = 0; i < count; i++)
        events[i] = (struct pollfd){pool->slots[i].busy ? pool->slots[i].socket : -1, POLLIN, 0};
    events[count] = (struct pollfd){signals_descriptor(), POLLIN, 0};
    for (;;) {
        if (signals_ending()) {
            errno = EINTR;
            return NULL;
        }
        int ready = poll(events, (nfds_t)count + 1, milliseconds);
        if (ready == 0)
            errno = ETIMEDOUT;
        if (ready <= 0 && errno != EINTR)
            return NULL;
        if (ready > 0 && events[count].revents)
            resume_launchers(pool);
        for (size_t i = 0; ready > 0 && i < count; i++)
            if (events[i].revents)
                return take_results(&pool->slots[i]) ? &pool->slots[i] : NULL;
    }
}
