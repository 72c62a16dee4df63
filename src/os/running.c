#include "os/running.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "os/files.h"
#include "os/signals.h"
#include "os/system.h"

enum {
    TICK_MS = 20,   // between looks at the program's time and memory
    FLUSH_MS = 200, // for a program that has run out of time
    GRACE_MS = 100, // for a cancelled warm run, since a new server takes as long
    GIVEN_DESCRIPTORS = SERVER_REPLIES + 1,
    SHARED_KILOBYTES = 256 << 10, // by which its processes together may pass the memory limit
};

// The first reason is the one that counts.
void running_stop_for(running *run, launcher_ending reason) {
    if (run->reply.ending == ENDED_BY_ITSELF) {
        run->reply.ending = reason;
        run->reply.code = errno;
    }
}

static void keep(running *run, int file, const char *bytes, size_t length) {
    if (!write_whole(file, bytes, length))
        running_stop_for(run, ENDED_TROUBLE);
    *(file == LAUNCHER_OUTPUT ? &run->reply.output_length : &run->reply.errors_length) += length;
}

static void keep_output(running *run, const char *bytes, size_t length) {
    size_t room = run->request.limits.output_bytes - run->reply.output_length;
    keep(run, LAUNCHER_OUTPUT, bytes, smaller(length, room));
    if (length > room)
        running_stop_for(run, ENDED_OUTPUT);
}

// A compiler says what matters first, a crashing program last.
static void keep_errors(running *run, const char *bytes, size_t length) {
    size_t early = smaller(length, ERRORS_KEPT - run->reply.errors_length);
    keep(run, LAUNCHER_ERRORS, bytes, early);
    for (size_t i = early; i < length; i++)
        run->errors_end[run->errors_seen++ % ERRORS_KEPT] = bytes[i];
}

static void finish_errors(running *run) {
    size_t seam = run->errors_seen % ERRORS_KEPT;
    if (run->errors_seen > ERRORS_KEPT)
        keep(run, LAUNCHER_ERRORS, "\n...\n", strlen("\n...\n"));
    if (run->errors_seen >= ERRORS_KEPT)
        keep(run, LAUNCHER_ERRORS, run->errors_end + seam, ERRORS_KEPT - seam);
    keep(run, LAUNCHER_ERRORS, run->errors_end, seam);
}

// Reads once from one of the program's pipes. Returns whether there may be more.
static bool collect(running *run, int *from) {
    char bytes[16 << 10];
    ssize_t length = *from < 0 ? -1 : read(*from, bytes, sizeof bytes);
    if (length > 0)
        (from == &run->output ? keep_output : keep_errors)(run, bytes, (size_t)length);
    if (length == 0) {
        close(*from);
        *from = -1;
    }
    return length > 0 && run->reply.ending == ENDED_BY_ITSELF;
}

// Returns the end that the program writes to, or -1.
static int open_pipe(int *ours) {
    int ends[2];
    if (!pipe_open(ends))
        return -1;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fchmod(ends[1], 0666); // in the sandbox, another user may open it as /dev/stdout
    *ours = ends[0];
    return ends[1];
}

// Not posix_spawn, though that is a little quicker: the program's peak memory would start from all
// that this process has touched, which is more than a small C program needs.
static void spawn(running *run, const int descriptors[GIVEN_DESCRIPTORS], char **command,
                  char **environment) {
    int failure[2];
    if (!pipe_open(failure))
        return;
    run->id = fork();
    if (run->id == 0) {
        setpgid(0, 0);
        for (int i = 0; i < GIVEN_DESCRIPTORS; i++)
            if (descriptors[i] >= 0)
                dup2(descriptors[i], i);
        system_set_limit(RLIMIT_FSIZE, run->request.builds ? MOST_BUILT_BYTES : MOST_FILE_BYTES,
                         true);
        uint64_t stack_kb = run->request.stack_kb ? run->request.stack_kb : USUAL_STACK_KB;
        system_set_limit(RLIMIT_STACK, stack_kb << 10, false); // some programs ask for more
        execve(command[0], command, environment);
        int error = errno;
        write_whole(failure[1], &error, sizeof error);
        _exit(1);
    }
    close(failure[1]);
    // Until the pipe closes the child is a copy of us, and must not be measured.
    if (run->id > 0 && read_whole(failure[0], &run->reply.code, sizeof run->reply.code))
        run->reply.ending = ENDED_UNSTARTED;
    close(failure[0]);
}

// We keep the server's end of its requests too, so that writing to a dead one raises no SIGPIPE.
static bool open_requests(running *run) {
    return pipe_open(run->requests) && fchmod(run->requests[0], 0666) == 0;
}

bool running_start(running *run, const word_list lists[LIST_COUNT]) {
    const char *folder = words_next(&lists[LIST_PLACES], NULL);
    char **command = words_array(&lists[LIST_COMMAND]);
    char **environment = words_array(&lists[LIST_ENVIRONMENT]);
    run->output = run->errors = run->replies = run->requests[0] = run->requests[1] = -1;
    // Standard input is a file, as on a judge: it can be mapped, or opened again as /dev/stdin.
    int input = open(words_next(&lists[LIST_PLACES], folder), O_RDONLY | O_CLOEXEC);
    run->input = input = run->request.seals_input ? system_seal_copy(input) : input;
    int output = open_pipe(&run->output), errors = open_pipe(&run->errors);
    system_widen_pipe(output);
    int replies = run->request.warm && open_requests(run) ? open_pipe(&run->replies) : -1;
    const int plain[] = {input, output, errors, -1, -1, run->requests[0], replies};
    const int aside[] = {STDIN_FILENO, errors, errors, input, output, run->requests[0], replies};
    if (input >= 0 && output >= 0 && errors >= 0 && (replies >= 0 || !run->request.warm) &&
        chdir(folder) == 0)
        spawn(run, run->request.side_channel ? aside : plain, command, environment);
    if (run->id <= 0)
        running_stop_for(run, ENDED_TROUBLE);
    close(output);
    close(errors);
    close(replies);
    free(command);
    free(environment);
    return run->id > 0;
}

static uint64_t beyond(uint64_t total, uint64_t earlier) {
    return total > earlier ? total - earlier : 0;
}

// Time spent waiting for a processor is not held against the program: a busy machine is not its
// fault. Time in which it does nothing at all, asleep or blocked, is.
static void measure(running *run, uint64_t elapsed_ms) {
    tree_usage usage = system_measure_descendants(run->id, run->request.wrappers);
    run->program = usage.program;
    // Measuring a server before each run would cost more than most runs, so the first tick is free.
    if (run->earlier_microseconds == NOT_MEASURED)
        run->earlier_microseconds = usage.microseconds;
    usage.microseconds = beyond(usage.microseconds, run->earlier_microseconds);
    if (!usage.runnable && usage.microseconds <= run->reply.microseconds)
        run->reply.idle_ms += elapsed_ms;
    if (usage.microseconds > run->reply.microseconds)
        run->reply.microseconds = usage.microseconds;
    run->reply.kilobytes = larger(run->reply.kilobytes, usage.largest_kilobytes);
    if (usage.processes > MOST_PROCESSES)
        running_stop_for(run, ENDED_PROCESSES);
    if (usage.largest_kilobytes > run->request.limits.memory_kb ||
        usage.total_kilobytes > run->request.limits.memory_kb + SHARED_KILOBYTES)
        running_stop_for(run, ENDED_MEMORY);
    uint64_t cpu_ms = usage.microseconds / 1000;
    if (cpu_ms > run->request.limits.cpu_ms ||
        cpu_ms + run->reply.idle_ms > run->request.limits.wall_ms ||
        (run->request.most_idle_ms && run->reply.idle_ms > run->request.most_idle_ms))
        running_stop_for(run, ENDED_TIME);
}

// The program is not reaped, so that its group's id cannot pass to a stranger yet.
static bool has_ended(pid_t id) {
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)id, &news, WEXITED | WNOHANG | WNOWAIT) != 0 || news.si_pid != 0;
}

// Our own code inside a solution takes this signal as its cue to flush what was printed.
static void let_it_flush(const running *run) {
    uint64_t deadline = system_milliseconds() + FLUSH_MS;
    kill(run->request.wrappers && run->program ? run->program : run->id, SIGVTALRM);
    while (!has_ended(run->id) && system_milliseconds() < deadline) {
        struct pollfd events[] = {{signals_descriptor(), POLLIN, 0}, {run->replies, POLLIN, 0}};
        poll(events, COUNT_OF(events), TICK_MS);
        signals_clear();
        if (events[1].revents & POLLIN) // a server outlives the run that it replies about
            break;
    }
}

// Whether a server has sent its line. One that is ending closes the pipe instead.
static bool take_reply(running *run) {
    char line[64], *rest;
    ssize_t length = read(run->replies, line, sizeof line - 1);
    if (length <= 0) {
        close(run->replies);
        run->replies = -1;
        return false;
    }
    line[length] = '\0';
    int status = (int)strtol(line, &rest, 10);
    run->reply.code = status > 0 ? status : 0;
    run->reply.signal = status < 0 && status > -NSIG ? -status : 0;
    run->reply.kilobytes = larger(run->reply.kilobytes, strtoull(rest, &rest, 10));
    run->reply.microseconds = larger(run->reply.microseconds, strtoull(rest, NULL, 10));
    return true;
}

running_state running_watch(running *run) {
    uint64_t measured = system_milliseconds();
    // For a program that dodges both clocks, say by handing its work from process to process.
    uint64_t deadline = measured + 10 * run->request.limits.wall_ms + 10000;
    while (run->reply.ending == ENDED_BY_ITSELF) {
        struct pollfd events[] = {{run->output, POLLIN, 0},
                                  {run->errors, POLLIN, 0},
                                  {signals_descriptor(), POLLIN, 0},
                                  {LAUNCHER_SOCKET, POLLIN, 0},
                                  {run->replies, POLLIN, 0}};
        poll(events, COUNT_OF(events), TICK_MS);
        if (events[4].revents && take_reply(run))
            return RUNNING_REPLIED;
        if (events[2].revents)
            signals_clear();
        launcher_request cancel;
        if (signals_ending() ||
            (events[3].revents && !read_whole(LAUNCHER_SOCKET, &cancel, sizeof cancel)))
            return RUNNING_ABANDONED;
        uint64_t now = system_milliseconds();
        if (events[3].revents) {
            run->cancelled = true;
            deadline = now + (run->request.warm ? GRACE_MS : 0);
        }
        if (now >= deadline)
            running_stop_for(run, run->cancelled ? ENDED_CANCELLED : ENDED_TIME);
        if (events[2].revents && has_ended(run->id))
            break;
        if (events[0].revents)
            collect(run, &run->output);
        if (events[1].revents)
            collect(run, &run->errors);
        if (now - measured >= TICK_MS) {
            measure(run, smaller(now - measured, 2 * TICK_MS));
            measured = now;
        }
    }
    return RUNNING_OVER;
}

static uint64_t microseconds_of(struct timeval time) {
    return (uint64_t)time.tv_sec * 1000000 + (uint64_t)time.tv_usec;
}

// Built with a sanitizer, or under an emulator, a launcher is not small, and keeps growing. A peak
// below its own may then be inherited, so only what we sampled counts.
static uint64_t believable_peak(const struct rusage *usage) {
    enum { SMALL_KILOBYTES = 3 << 10 };
    struct rusage own;
    getrusage(RUSAGE_SELF, &own);
    uint64_t peak = system_peak_kilobytes(usage), ours = system_peak_kilobytes(&own);
    return ours <= SMALL_KILOBYTES || peak > ours + ours / 8 ? peak : 0;
}

// Ends the program and all that it started, and adds up what they used.
static void reap(running *run) {
    kill(-run->id, SIGKILL);
    kill(run->id, SIGKILL);
    uint64_t microseconds = 0;
    for (pid_t wanted = run->id, flags = 0;; wanted = -1) {
        int status;
        struct rusage usage;
        pid_t id = wait4(wanted, &status, flags, &usage);
        // Some have left the group. Each that dies hands its own children on to us.
        flags = id == 0 && system_signal_children(SIGKILL) ? 0 : WNOHANG;
        if (id <= 0 && flags == WNOHANG)
            break;
        if (id == 0)
            continue;
        microseconds += microseconds_of(usage.ru_utime) + microseconds_of(usage.ru_stime);
        run->reply.kilobytes = larger(run->reply.kilobytes, believable_peak(&usage));
        if (id == run->id && run->reply.ending == ENDED_BY_ITSELF) {
            run->reply.code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
            run->reply.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        }
    }
    microseconds = beyond(microseconds, run->earlier_microseconds);
    if (microseconds > run->reply.microseconds)
        run->reply.microseconds = microseconds;
}

void running_drain(running *run) {
    while (collect(run, &run->output))
        continue;
    while (collect(run, &run->errors))
        continue;
    finish_errors(run);
    run->errors_seen = 0;
}

void running_end(running *run) {
    if (run->id > 0) {
        if (run->reply.ending == ENDED_TIME)
            let_it_flush(run);
        reap(run);
        running_drain(run);
    }
    const int ours[] = {run->input,   run->output,      run->errors,
                        run->replies, run->requests[0], run->requests[1]};
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        close(ours[i]);
    run->id = 0;
}
