// What the search makes of solutions and machines that are slow, or do not repeat themselves.
#include "fake_solution.h"

static size_t size_of(const fake_run *run) {
    return run->items[0].size;
}

static void answer_wrongly(const fake_run *run) {
    buffer_add_text(run->out, "0\n");
}

static void print_another_number_each_time(const fake_run *run) {
    buffer_add_integer(run->out, 1000 + run->start);
}

TEST(two_different_wrong_answers_are_no_repeat) {
    judged done = judge_fake(setup_for("balloons"), print_another_number_each_time, NULL);
    expect(&done, VERDICT_WA, "1\n1\n", "nondeterministic");
}

static void be_wrong_and_stall_once(const fake_run *run) {
    answer_wrongly(run);
    if (run->start == *(const unsigned *)run->context)
        hang(run);
}

TEST(a_stall_is_not_taken_for_another_answer) {
    for (unsigned start = 1; start < 6; start++) {
        judged done = judge_fake(setup_for("balloons"), be_wrong_and_stall_once, &start);
        assert_false(result_has_cause(&done.result, &cause_nondeterministic));
        expect(&done, VERDICT_WA, "1\n1\n", cause_id(&done));
    }
}

typedef struct {
    unsigned stalls; // so many of the largest inputs run out of time, unless they run alone
    uint32_t alone_ms;
    bool wrong_alone;
    unsigned *stalled; // counts them
} stalling;

static void stall_in_company(const fake_run *run) {
    const stalling *how = run->context;
    bool large = size_of(run) >= 999;
    if (large && run->request->alone && how->wrong_alone)
        answer_wrongly(run);
    else
        answer_rightly(run);
    if (large && run->request->alone) {
        run->what->cpu_ms = how->alone_ms;
    } else if (large && *how->stalled < how->stalls) {
        ++*how->stalled;
        hang(run);
    }
}

TEST(one_time_out_from_nothing_is_forgiven) {
    judged done = judge_fake(setup_for("balloons"), stall_in_company,
                             &(stalling){1, 1, .stalled = &(unsigned){0}});
    expect(&done, VERDICT_AC, "", "none");
}

TEST(a_program_that_is_slow_in_company_runs_alone_from_then_on) {
    unsigned stalled = 0;
    judged done = judge_fake(setup_for("balloons"), stall_in_company,
                             &(stalling){99, 1500, .stalled = &stalled});
    assert_int_equal(stalled, 1);
    expect(&done, VERDICT_AC, "", "none");
}

static void come_near_the_limit(const fake_run *run) {
    bool *passed_last = (bool *)run->context;
    answer_rightly(run);
    if (size_of(run) >= 999) {
        run->what->cpu_ms = *passed_last ? 2100 : 1900;
        *passed_last = !*passed_last;
    }
}

TEST(a_time_that_wavers_around_the_limit_is_no_random_hang) {
    judged done = judge_fake(setup_for("balloons"), come_near_the_limit, &(bool){true});
    expect(&done, VERDICT_AC, "", "none");
}

TEST(a_wrong_answer_behind_a_stall_is_not_forgiven_with_it) {
    judged done = judge_fake(setup_for("balloons"), stall_in_company,
                             &(stalling){1, 1, true, &(unsigned){0}});
    assert_memory_equal(done.result.input.bytes, "999\n", 4);
    expect(&done, VERDICT_WA, NULL, "nondeterministic");
}

// The suite has no size between 100 and 127.
static void be_wrong_and_else_just_below(const fake_run *run) {
    if (size_of(run) >= 120)
        answer_wrongly(run);
    else if (size_of(run) > 100)
        (*(const fake_solution *)run->context)(run);
    else
        answer_rightly(run);
}

TEST(shrinking_keeps_to_the_kind_of_failure) {
    judged done =
        judge_fake(setup_for("balloons"), be_wrong_and_else_just_below, &(fake_solution){segfault});
    assert_memory_equal(done.result.input.bytes, "120\n", 4);
    expect(&done, VERDICT_WA, NULL, "none");
}

static void be_wrong_or_hang_when_shrunk(const fake_run *run) {
    unsigned *failures = (unsigned *)run->context;
    if (size_of(run) == 127 &&
        (*failures == 0 || run->request->cpu_ms >= 2000 || run->request->remedy)) {
        ++*failures;
        answer_wrongly(run);
    } else if (*failures == 1) {
        hang(run);
    } else {
        answer_rightly(run);
    }
}

TEST(shrinking_waits_only_so_long_for_hangs) {
    judged done = judge_fake(setup_for("balloons"), be_wrong_or_hang_when_shrunk, &(unsigned){0});
    assert_in_range(done.waited_ms, 500, 2000);
    expect(&done, VERDICT_WA, NULL, "none");
}

static void be_slow_and_wrong_on_the_largest(const fake_run *run) {
    unsigned *slow_runs = (unsigned *)run->context;
    bool large = size_of(run) > 300;
    *slow_runs += large;
    run->what->cpu_ms = large ? 1500 : 1;
    wrong_from_a_size(&(fake_run){run->puzzle, .items = run->items, run->count, run->out,
                                  .context = &(size_t){999}});
}

TEST(shrinking_gives_up_early_on_a_slow_program) {
    unsigned slow_runs = 0;
    judged done = judge_fake(setup_for("balloons"), be_slow_and_wrong_on_the_largest, &slow_runs);
    assert_in_range(slow_runs, 5, 30);
    expect(&done, VERDICT_WA, NULL, "none");
}

static void number_from_zero(const fake_run *run) {
    const mistake *known = run->puzzle->judging->mistakes;
    while (strcmp(known->cause.id, "numbers-from-zero") != 0)
        known++;
    const uint32_t *ms = run->context;
    run->what->cpu_ms = ms[size_of(run) > 300];
    if (run->what->cpu_ms <= run->request->cpu_ms)
        mistake_predict(known, 0, run->items, run->count, run->out);
}

TEST(a_slow_program_gets_its_cause_too) {
    const uint32_t costs[][2] = {{150, 150}, {1, 1500}}; // on small inputs and on large ones
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        judged done = judge_fake(setup_for("balloons"), number_from_zero, costs[i]);
        expect(&done, VERDICT_WA, "1\n1\n", "numbers-from-zero");
    }
}

static void take_exponential_time(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++)
        run->what->cpu_ms += (UINT32_C(1) << run->items[i].size) >> 22;
    if (run->what->cpu_ms <= run->request->cpu_ms)
        answer_rightly(run);
}

TEST(no_evidence_is_gathered_with_probes_that_have_proved_too_short) {
    judged done = judge_fake(setup_for("flipshift"), take_exponential_time, NULL);
    assert_text(done.result.pattern, "");
    assert_in_range(done.plain_starts, 1, 160);
    expect(&done, VERDICT_TLE, NULL, "none");
}

static fake_setup sanitized_function_setup(void) {
    fake_setup setup = function_setup();
    setup.judging.sanitizer = SANITIZER_DECIDES;
    return setup;
}

static void be_wrong_when_sanitized(const fake_run *run) {
    if (run->request->sanitized)
        wrong_from_a_size(run);
    else
        answer_rightly(run);
    run->what->errors = "the sanitizer's long report";
}

TEST(where_the_sanitizer_decides_its_wrong_answer_counts_without_its_report) {
    judged done = judge_fake(sanitized_function_setup(), be_wrong_when_sanitized, &(size_t){3});
    assert_text(done.result.errors, "");
    assert_true(done.result.smallest);
    expect(&done, VERDICT_WA, "...\n", "none");
}

// The first sanitized run, which has the rows up to 7 long, proves nothing.
static void run_out_of_memory_and_then_crash(const fake_run *run) {
    bool *begun = (bool *)run->context;
    if (run->request->sanitized && !*begun)
        run->what->ending = RUN_OUT_OF_MEMORY;
    *begun |= run->request->sanitized;
    for (size_t i = 0; i < run->count && run->what->ending == RUN_EXITED; i++)
        if (run->request->sanitized && run->items[i].size >= 7 && run->items[i].values[0] == '.')
            segfault(run);
        else
            answer_one(run, i);
}

TEST(a_sanitized_run_that_gave_out_is_not_counted_as_passed) {
    judged done =
        judge_fake(sanitized_function_setup(), run_out_of_memory_and_then_crash, &(bool){false});
    assert_false(done.result.smallest);
    assert_mentions(done.result.pattern, "the first domino is not pushed");
    expect(&done, VERDICT_RE, ".......\n", "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_different_wrong_answers_are_no_repeat),
        cmocka_unit_test(a_stall_is_not_taken_for_another_answer),
        cmocka_unit_test(one_time_out_from_nothing_is_forgiven),
        cmocka_unit_test(a_program_that_is_slow_in_company_runs_alone_from_then_on),
        cmocka_unit_test(a_time_that_wavers_around_the_limit_is_no_random_hang),
        cmocka_unit_test(a_wrong_answer_behind_a_stall_is_not_forgiven_with_it),
        cmocka_unit_test(shrinking_keeps_to_the_kind_of_failure),
        cmocka_unit_test(shrinking_waits_only_so_long_for_hangs),
        cmocka_unit_test(shrinking_gives_up_early_on_a_slow_program),
        cmocka_unit_test(a_slow_program_gets_its_cause_too),
        cmocka_unit_test(no_evidence_is_gathered_with_probes_that_have_proved_too_short),
        cmocka_unit_test(where_the_sanitizer_decides_its_wrong_answer_counts_without_its_report),
        cmocka_unit_test(a_sanitized_run_that_gave_out_is_not_counted_as_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
