// Runs the validator once, in a child process, within the time that is left.
#ifndef BACKWARDS_ATTEMPT_H
#define BACKWARDS_ATTEMPT_H

#include <csetjmp>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include "reads.h"

namespace backwards {

constexpr double MOST_SECONDS = 1.5;
constexpr number SMALL_SCALE = 30, MIDDLE_SCALE = 200;

static jmp_buf validator; // Where a child leaves the search, to run the validator.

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

// Whether the validator accepted what the plan wrote.
inline bool attempt(bool is_tolerant = false, number most_reads = UNLIMITED) {
    Outcome &outcome = shared->outcome = {};
    setting.is_tolerant = is_tolerant;
    setting.most_reads = most_reads;
    double seconds = MOST_SECONDS - seconds_used();
    if (setting.scale == SMALL_SCALE)
        seconds = std::min(seconds, 0.2);
    long microseconds = (long)(seconds * 1e6);
    pid_t child = microseconds > 0 ? fork() : -1;
    if (child == 0) {
        itimerval timer = {{}, {microseconds / 1000000, microseconds % 1000000}};
        setitimer(ITIMER_PROF, &timer, nullptr);
        dice.state = mix(plan.seed) + ((uint64_t)shared->salts[0] << 40);
        longjmp(validator, 1);
    }
    int status = 1;
    if (child > 0)
        waitpid(child, &status, 0);
    if (status != 0 && !outcome.failures) {
        outcome.failed_at = outcome.reads;
        outcome.failed_check = CRASHED;
    }
    return outcome.is_complete = status == 0 && !outcome.failures;
}

inline void clear_salts() {
    memset(shared->salts, 0, setting.scale == SMALL_SCALE ? 1 << 14 : SALTED_LINES);
}

} // namespace backwards

#endif
