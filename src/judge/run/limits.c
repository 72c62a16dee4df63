#include "judge/run/limits.h"

#include "base/array.h"

enum {
    SHORT_LIMITS_PER_LIMIT = 5,
    LONGEST_SHORT_LIMIT_MS = 400,
    LEAST_SHORT_LIMIT_MS = 100,
    PROBES_PER_LIMIT = 32,
    TINY_PROBE_MS = 40, // where the failure is a hang, most probes are too
    TIMING_MS = 500,
    SANITIZER_FACTOR = 2,
    SANITIZER_START_MS = 200,
    STACK_TRACE_MS = 3000, // resolving one can take far longer than the run
    SPARE_OUTPUT = 1 << 20,
    SPARE_GRADED_OUTPUT = 32 << 20, // one right answer may be far longer than another
    // A warm run is measured too roughly for tighter limits.
    LEAST_WARM_TIME_LIMIT_MS = 400,
    LEAST_WARM_MEMORY_LIMIT_KB = 128 << 10
};

static uint32_t at_most(uint64_t value, uint32_t most) {
    return (uint32_t)smaller(value, most);
}

uint32_t short_limit_ms(const judge_setup *setup) {
    return at_most(setup->time_limit_ms / SHORT_LIMITS_PER_LIMIT + 1, LONGEST_SHORT_LIMIT_MS);
}

// Several times what this solution has been seen to need, so that a probe runs out only if
// something is quite different.
uint32_t probe_limit_ms(const judge_state *state, const problem_case *asked) {
    const test_results *tests = &state->tests;
    uint32_t limit = state->setup.time_limit_ms;
    uint64_t usual = larger(tests->passed > 1 ? tests->quickest_ms : 0, state->failure.cpu_ms);
    uint32_t share = limit / (asked->small ? PROBES_PER_LIMIT : 2) + 1;
    if (state->failure.run.verdict == VERDICT_TLE && asked->small &&
        asked->input.length <= TINY_INPUT)
        share = at_most(share, TINY_PROBE_MS);
    return at_most(3 * usual > share ? 3 * usual : share, limit);
}

static uint64_t cpu_limit_ms(const judge_state *state, const planned_run *next) {
    const judge_setup *setup = &state->setup;
    uint64_t full = (uint64_t)run_time_limit(&next->run, setup) + next->run.asked.grace_ms;
    uint64_t plain = next->limit == LIMIT_SHORT    ? short_limit_ms(setup)
                     : next->limit == LIMIT_PROBE  ? probe_limit_ms(state, &next->run.asked)
                     : next->limit == LIMIT_TIMING ? smaller(full, TIMING_MS)
                                                   : full;
    if (!next->run.sanitized)
        return plain + (uint64_t)setup->startup_ms * (next->limit == LIMIT_PROBE ? 2 : 1);
    if (state->failure.run.verdict == VERDICT_TLE)
        return (uint64_t)short_limit_ms(setup) + setup->startup_ms;
    return plain * SANITIZER_FACTOR + (next->request.shown ? STACK_TRACE_MS : SANITIZER_START_MS) +
           setup->startup_ms;
}

static bool is_plain_test(const planned_run *next) {
    return !next->run.sanitized && (next->limit == LIMIT_FULL || next->limit == LIMIT_SHORT);
}

// The wall clock is there for programs that sleep. On a busy machine it must not catch the others,
// so it is tight only where a run that it stops is repeated, or the program is known to sleep.
static uint64_t wall_limit_ms(const judge_state *state, const planned_run *next, uint64_t cpu_ms) {
    uint64_t start = 4 * (uint64_t)state->setup.startup_ms;
    if (is_plain_test(next) && !has_failure(state))
        return cpu_ms + start + 250;
    if (run_was_idle(&state->failure.run))
        return cpu_ms + start + (next->limit == LIMIT_PROBE && !next->run.sanitized ? 0 : 500);
    return 5 * cpu_ms + 3 * (uint64_t)state->failure.wall_ms + start + 1000;
}

static void set_trace_limits(const judge_state *state, judge_request *request) {
    const judge_setup *setup = &state->setup;
    enum { TRACER_MS = 8000, TRACER_KB = 512 << 10, TRACE_BYTES = 32 << 20 };
    request->alone = true;
    request->cpu_ms = at_most((uint64_t)setup->time_limit_ms + TRACER_MS, UINT32_MAX / 2);
    if (setup->tracing != TRACING_ALL && !setup->whole_run) // which the user has asked for
        request->cpu_ms = at_most(budget_for_steps_ms(state), request->cpu_ms);
    request->wall_ms = request->cpu_ms;
    request->memory_kb = setup->memory_limit_kb ? setup->memory_limit_kb + TRACER_KB : 0;
    request->output_bytes = TRACE_BYTES;
}

static bool may_run_warm(const judge_state *state, const problem_case *asked) {
    const judge_setup *setup = &state->setup;
    bool is_rare_doubt =
        asked->doubtful && !setup->problem->signature; // there, all may be in doubt
    return setup->warm && !setup->problem->given && !is_rare_doubt &&
           setup->time_limit_ms >= LEAST_WARM_TIME_LIMIT_MS &&
           (setup->memory_limit_kb == 0 || setup->memory_limit_kb >= LEAST_WARM_MEMORY_LIMIT_KB) &&
           (!state->needs.nears_limits || asked->input.length < state->needs.costly_length);
}

void limits_set(const judge_state *state, planned_run *next) {
    const judge_setup *setup = &state->setup;
    const problem_case *asked = &next->run.asked;
    judge_request *request = &next->request;
    request->warm &= may_run_warm(state, asked);
    if (next->limit == LIMIT_TRACE) {
        set_trace_limits(state, request);
        return;
    }
    if (next->limit == LIMIT_SHORT &&
        (!asked->small || state->needs.full_limit || short_limit_ms(setup) < LEAST_SHORT_LIMIT_MS))
        next->limit = LIMIT_FULL;
    uint64_t cpu_ms = cpu_limit_ms(state, next);
    request->cpu_ms = at_most(cpu_ms, UINT32_MAX);
    request->wall_ms = at_most(wall_limit_ms(state, next, cpu_ms), UINT32_MAX);
    request->output_bytes =
        4 * asked->expected.length +
        (setup->problem->many_answers || asked->unanswered ? SPARE_GRADED_OUTPUT : SPARE_OUTPUT);
    if (next->run.sanitized) // its time and memory decide nothing
        return;
    request->alone =
        next->limit == LIMIT_FULL_ALONE || (is_plain_test(next) && state->needs.quiet_machine);
    request->memory_kb = setup->memory_limit_kb ? setup->memory_limit_kb + setup->startup_kb : 0;
}
