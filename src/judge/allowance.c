// How long to wait. A verdict waits out at most three time limits: one for the first time-out, one
// to confirm it, and one shared between short probes and a glance at the sanitized build.
#include "base/array.h"
#include "judge/search.h"

enum {
    PROBES_A_LIMIT = 32,
    GLANCES_A_LIMIT = 5,
    SANITIZER_FACTOR = 2,
    SANITIZER_START_MS = 200,
    STACK_TRACE_MS = 3000, // resolving one can take far longer than the run
    SPARE_OUTPUT = 1 << 20
};

bool was_idle(const attempt *run) {
    return run->verdict == VERDICT_TLE && (uint64_t)run->cpu_ms * 20 < run->wall_ms;
}

static uint32_t at_most(uint64_t value, uint64_t most) {
    return (uint32_t)(value < most ? value : most);
}

// Several times what this solution has been seen to need, so that a probe runs out only if
// something is quite different.
static uint32_t probe_ms(const judge *search, const attempt *run) {
    uint32_t limit = search->setup.time_limit_ms;
    uint64_t usual = larger(search->cases > 1 ? search->quickest_ms : 0, search->failing_cpu_ms);
    uint32_t share = limit / (attempt_is_small(run) ? PROBES_A_LIMIT : 2) + 1;
    return at_most(3 * usual > share ? 3 * usual : share, limit);
}

uint32_t allowance_spent(const judge *search, const job *done) {
    return was_idle(&done->run) ? done->trial.wall_ms : probe_ms(search, &done->run);
}

// Shrinking leaves some of the probes' time for gathering evidence. It also stops early for a
// solution whose every run is slow.
bool may_shrink_on(const judge *search) {
    uint64_t limit = search->setup.time_limit_ms;
    return 2 * search->probe_wait_ms < limit && search->shrink_cpu_ms < 3 * limit + 5000;
}

bool may_probe_on(const judge *search) {
    uint64_t limit = search->setup.time_limit_ms;
    return search->probe_wait_ms + limit / GLANCES_A_LIMIT < limit;
}

// The wall clock is there for programs that sleep. On a busy machine it must not catch the others,
// so it is tight only where a run that it stops is repeated, or the program is known to sleep.
static uint64_t wall_ms(const judge *search, uint64_t cpu_ms, allowance kind) {
    uint64_t start = 4 * (uint64_t)search->setup.startup_ms;
    if (kind == ALLOW_LIMIT && search->failure.verdict == VERDICT_AC)
        return cpu_ms + start + 250;
    if (was_idle(&search->failure))
        return cpu_ms + start + (kind == ALLOW_PROBE ? 0 : 500);
    return 5 * cpu_ms + 3 * (uint64_t)search->failing_wall_ms + start + 1000;
}

void allow(const judge *search, job *next, allowance kind) {
    const judge_setup *setup = &search->setup;
    trial *limits = &next->trial;
    uint64_t cpu_ms = kind == ALLOW_PROBE ? probe_ms(search, &next->run) : setup->time_limit_ms;
    if (next->run.sanitized) {
        cpu_ms =
            search->failure.verdict == VERDICT_TLE
                ? setup->time_limit_ms / GLANCES_A_LIMIT + 1
                : cpu_ms * SANITIZER_FACTOR + (limits->shown ? STACK_TRACE_MS : SANITIZER_START_MS);
        kind = ALLOW_LIMIT_ALONE;
    } else {
        limits->alone = kind == ALLOW_LIMIT_ALONE || (kind == ALLOW_LIMIT && search->crowded);
        limits->memory_kb = setup->memory_limit_kb ? setup->memory_limit_kb + setup->startup_kb : 0;
    }
    cpu_ms += (uint64_t)setup->startup_ms * (kind == ALLOW_PROBE ? 2 : 1);
    limits->cpu_ms = at_most(cpu_ms, UINT32_MAX);
    limits->wall_ms = at_most(wall_ms(search, cpu_ms, kind), UINT32_MAX);
    limits->output_bytes = 4 * next->run.expected.length + SPARE_OUTPUT;
}
