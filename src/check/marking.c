#include "check/marking.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/pool.h"
#include "os/signals.h"
#include "os/system.h"

enum { CHILD_PIPE = 3, REDRAW_MS = 200 };

typedef struct {
    pid_t child; // 0 before it starts and after it ends
    int pipe;
    bool finished, died;
    buffer record;
} item;

typedef struct {
    const marking *plan;
    item *items;
    size_t started, finished, taken;
} roster;

static _Noreturn void be_child(const marking *plan, size_t index) {
    system_follow_parent();
    buffer record = {0};
    plan->work(plan->context, index, &record);
    _exit(!write_whole(CHILD_PIPE, record.bytes, record.length));
}

static bool start_item(roster *all) {
    item *next = &all->items[all->started];
    int ends[2];
    if (!pipe_open(ends))
        return false;
    pid_t child = signals_fork(&ends[1], 1);
    if (child == 0)
        be_child(all->plan, all->started);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    *next = (item){.child = child, .pipe = ends[0]};
    all->started++;
    return true;
}

static void finish_item(roster *all, item *which) {
    int status = 1;
    close(which->pipe);
    waitpid(which->child, &status, 0);
    which->died = status != 0 || which->record.length == 0;
    which->child = 0;
    which->finished = true;
    all->finished++;
}

static void read_item(roster *all, item *which) {
    char bytes[16 << 10];
    ssize_t length = read(which->pipe, bytes, sizeof bytes);
    if (length > 0)
        buffer_add(&which->record, bytes, (size_t)length);
    else
        finish_item(all, which);
}

static bool await_news(roster *all) {
    struct pollfd events[MOST_JOBS + 1] = {{signals_descriptor(), POLLIN, 0}};
    item *owners[MOST_JOBS + 1];
    nfds_t count = 1;
    for (item *each = all->items + all->taken; each < all->items + all->started; each++) {
        if (each->child) {
            owners[count] = each;
            events[count++] = (struct pollfd){each->pipe, POLLIN, 0};
        }
    }
    poll(events, count, REDRAW_MS);
    signals_clear();
    if (signals_ending()) {
        errno = EINTR;
        return false;
    }
    for (nfds_t i = 1; i < count; i++)
        if (events[i].revents)
            read_item(all, owners[i]);
    return true;
}

static bool hand_over(roster *all) {
    for (; all->taken < all->started && all->items[all->taken].finished; all->taken++) {
        buffer *record = &all->items[all->taken].record;
        if (!all->plan->take(all->plan->context, all->taken,
                             all->items[all->taken].died ? NULL : record))
            return false;
        buffer_free(record);
    }
    return true;
}

// Those that had to wait for an earlier one.
static void hand_over_the_rest(roster *all) {
    int error = errno;
    for (size_t i = all->taken; i < all->started; i++)
        if (all->items[i].finished && !all->items[i].died)
            all->plan->take(all->plan->context, i, &all->items[i].record);
    errno = error;
}

// Each child cleans up after itself.
static void dismiss(roster *all) {
    int error = errno;
    for (size_t i = all->taken; i < all->started; i++)
        if (all->items[i].child)
            kill(all->items[i].child, SIGTERM);
    for (size_t i = all->taken; i < all->started; i++) {
        if (all->items[i].child)
            finish_item(all, &all->items[i]);
        buffer_free(&all->items[i].record);
    }
    free(all->items);
    errno = error;
}

bool marking_run(const marking *plan) {
    roster all = {plan, memory_new(plan->count, sizeof *all.items), 0, 0, 0};
    bool good = true;
    while (good && all.taken < plan->count) {
        plan->progress(plan->context, all.finished);
        if (all.started < plan->count && all.started - all.finished < plan->jobs)
            good = start_item(&all);
        else
            good = await_news(&all) && hand_over(&all);
    }
    if (signals_ending())
        hand_over_the_rest(&all);
    dismiss(&all);
    return good;
}
