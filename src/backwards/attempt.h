// Runs the validator once, in a child process, within the time that is left.
#ifndef BACKWARDS_ATTEMPT_H
#define BACKWARDS_ATTEMPT_H

#include <csetjmp>
#include <csignal>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include "letters.h"

namespace backwards {

constexpr number SMALL_SCALE = 30, MIDDLE_SCALE = 200;

static jmp_buf validator;   // Where a child leaves the job, to run the validator.
static double most_seconds; // Of processor time, for the job so far.

inline double seconds_used() {
    double seconds = 0;
    for (int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage;
        getrusage(who, &usage);
        seconds += (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }
    return seconds;
}

// Runs when the validator has ended. Some doubts need the whole input.
inline void finish_attempt() {
    if (is_forwards() && position < given.size())
        fail(LEFT_OVER);
    end_all_lists();
    watch_amount();
}

// Whether the validator accepted the input.
inline bool attempt(bool is_tolerant = false, number most_reads = UNLIMITED) {
    Outcome &outcome = shared->outcome = {};
    setting.is_tolerant = is_tolerant;
    setting.most_reads = most_reads;
    double seconds = most_seconds - seconds_used();
    if (setting.scale < MIDDLE_SCALE)
        seconds = std::min(seconds, 0.2);
    long microseconds = (long)(seconds * 1e6);
    pid_t child = microseconds > 0 ? fork() : -1;
    if (child == 0) {
        itimerval timer = {{}, {microseconds / 1000000, microseconds % 1000000}};
        setitimer(ITIMER_PROF, &timer, nullptr);
        atexit(finish_attempt);
        dice.state = mix(plan.seed) + ((uint64_t)shared->salts[0] << 40);
        longjmp(validator, 1);
    }
    int status = 1;
    if (child > 0)
        waitpid(child, &status, 0);
    if (status != 0 && !outcome.failures) {
        bool is_slow = child < 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF);
        outcome.failed_at = outcome.reads;
        outcome.failed_check = is_slow ? TOO_SLOW : CRASHED;
    }
    return outcome.is_complete = status == 0 && !outcome.failures;
}

inline bool read_forwards(const std::string &input, Mode mode) {
    Setting before = setting;
    setting = {};
    setting.mode = mode;
    given = input;
    bool is_read = attempt();
    setting = before;
    return is_read;
}

inline void clear_salts() {
    memset(shared->salts, 0, shared->salted_lines);
    shared->salted_lines = 0;
}

} // namespace backwards

#endif
