#include <stdio.h>

#include "fake_solution.h"

#define assert_text(buffer, wanted) assert_string_equal(buffer_text(&(buffer)), wanted)
#define assert_mentions(buffer, wanted) assert_non_null(strstr(buffer_text(&(buffer)), wanted))

static judge_setup function_setup(void) {
    judge_setup setup = setup_for("dominoes");
    setup.function = true;
    return setup;
}

// Checks what every test wants to know, and frees the result. `input` may be NULL.
static void expect(judged *done, verdict wanted, const char *input, const char *id) {
    assert_string_equal(verdict_code(done->result.verdict), verdict_code(wanted));
    if (input)
        assert_text(done->result.input, input);
    assert_string_equal(cause_id(done), id);
    judge_result_free(&done->result);
}

static void crash(const fake_run *run) {
    run->what->ending = RUN_CRASHED;
    run->what->fault = "segmentation fault";
}

static void wrong_from_a_size(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++)
        if (run->items[i].size >= *(const size_t *)run->context)
            buffer_add_text(run->out, "0\n");
        else
            answer_one(run, i);
}

TEST(a_bug_that_starts_at_a_size_is_shrunk_to_that_size) {
    const struct {
        judge_setup setup;
        size_t size, bare_length;
    } bugs[] = {{setup_for("balloons"), 128, 255}, {setup_for("balloons"), 501, 1001},
                {setup_for("flipshift"), 21, 21},  {setup_for("dominoes"), 1001, 1001},
                {function_setup(), 77, 77},        {function_setup(), 50001, 50001}};
    for (size_t i = 0; i < COUNT_OF(bugs); i++) {
        judged done = judge_fake(bugs[i].setup, wrong_from_a_size, &bugs[i].size);
        char sentence[64];
        snprintf(sentence, sizeof sentence, "only from size %zu on", bugs[i].size);
        assert_int_equal(done.result.bare.length, bugs[i].bare_length);
        assert_mentions(done.result.pattern, sentence);
        assert_false(done.result.smallest);
        expect(&done, VERDICT_WA, NULL, "none");
    }
}

TEST(smallest_is_claimed_only_when_every_smaller_case_was_tried) {
    for (size_t size = 4; size <= 10; size++) {
        judged whole = judge_fake(setup_for("dominoes"), wrong_from_a_size, &size);
        judged function = judge_fake(function_setup(), wrong_from_a_size, &size);
        assert_int_equal(whole.result.smallest, size <= 5);
        assert_int_equal(function.result.smallest, size <= 9);
        expect(&whole, VERDICT_WA, &"..........\n"[10 - size], "none");
        expect(&function, VERDICT_WA, &"..........\n"[10 - size], "none");
    }
}

static void hang_on_thirteen_black(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        int32_t black = 0;
        for (size_t at = 0; at < run->items[i].size; at++)
            black += run->items[i].values[at];
        if (black == 13) {
            hang(run); // and what it had printed is lost
            return;
        }
    }
    answer_rightly(run);
}

TEST(the_endless_instance_of_a_batch_is_found_within_three_limits) {
    judged done = judge_fake(setup_for("flipshift"), hang_on_thirteen_black, NULL);
    assert_in_range(done.waited_ms, 2000, 3100);
    assert_memory_equal(done.result.input.bytes, "1\n", 2);
    expect(&done, VERDICT_TLE, NULL, "none");
}

static void keep_the_last_row(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        if (i > 0 && run->items[i].size < run->items[i - 1].size) {
            crash(run);
            return;
        }
        answer_one(run, i);
    }
}

static void hang_on_the_second_call(const fake_run *run) {
    answer_one(run, 0);
    if (run->count > 1)
        hang(run);
}

TEST(state_kept_between_calls_needs_two_instances) {
    judged done = judge_fake(function_setup(), keep_the_last_row, NULL);
    assert_mentions(done.result.pattern, "several instances");
    assert_false(done.result.smallest);
    expect(&done, VERDICT_RE, "..\n.\n", "none");
    done = judge_fake(function_setup(), hang_on_the_second_call, NULL);
    expect(&done, VERDICT_TLE, ".\n.\n", "none");
}

typedef struct {
    uint32_t ms;
    uint64_t kb;
} call_cost;

static void pay_for_each_call(const fake_run *run) {
    const call_cost *cost = run->context;
    for (size_t i = 0; i < run->count; i++) {
        run->what->cpu_ms += cost->ms;
        run->what->memory_kb += cost->kb;
        if (run->what->memory_kb > run->trial->memory_kb)
            run->what->ending = RUN_OUT_OF_MEMORY;
        if (run->what->cpu_ms > run->trial->cpu_ms || run->what->ending != RUN_EXITED)
            return;
        answer_one(run, i);
    }
}

TEST(a_batch_never_fails_a_function_that_is_slow_to_call_or_leaks) {
    const call_cost costs[] = {{5, 0}, {300, 0}, {1500, 0}, {0, 1000}, {0, 100000}};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        judged done = judge_fake(function_setup(), pay_for_each_call, &costs[i]);
        assert_true(done.plain_starts <= 400);
        expect(&done, VERDICT_AC, "", "none");
    }
    judged done = judge_fake(function_setup(), pay_for_each_call, &(call_cost){0, 300000});
    expect(&done, VERDICT_MLE, ".\n", "none");
}

static void slow_in_company(const fake_run *run) {
    answer_rightly(run);
    run->what->cpu_ms = run->items[0].size < 999 ? 1 : run->trial->alone ? 1900 : 2100;
}

static void stall_once(const fake_run *run) {
    answer_rightly(run);
    run->what->wall_ms = run->start == 7 ? UINT32_MAX : 1;
}

static void start_heavily(const fake_run *run) {
    answer_rightly(run);
    run->what->cpu_ms = 2500;
    run->what->memory_kb = 40000;
}

TEST(noise_and_start_up_cost_fail_no_right_program) {
    judge_setup setup = setup_for("balloons");
    judged done = judge_with_jobs(setup, slow_in_company, NULL, 4);
    assert_int_equal(done.result.cpu_ms, 1900);
    expect(&done, VERDICT_AC, "", "none");
    done = judge_fake(setup, stall_once, NULL);
    expect(&done, VERDICT_AC, "", "none");
    setup.startup_ms = 600;
    setup.startup_kb = 37000;
    done = judge_fake(setup, start_heavily, NULL);
    assert_int_equal(done.result.memory_kb, 3000);
    expect(&done, VERDICT_AC, "", "none");
    setup.startup_kb = 35000;
    done = judge_fake(setup, start_heavily, NULL);
    expect(&done, VERDICT_MLE, "1\n1\n", "none");
}

static void take_exponential_time(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++)
        run->what->cpu_ms += (UINT32_C(1) << run->items[i].size) >> 22;
    if (run->what->cpu_ms <= run->trial->cpu_ms)
        answer_rightly(run);
}

TEST(a_probe_never_passes_off_a_slow_input_as_the_counterexample) {
    judged done = judge_fake(setup_for("flipshift"), take_exponential_time, NULL);
    instance_list list = {0};
    uint32_t ms = 0;
    assert_true(
        format_read_text(done.result.puzzle->format, buffer_text(&done.result.input), &list));
    for (size_t i = 0; i < list.count; i++)
        ms += (UINT32_C(1) << list.items[i].size) >> 22;
    assert_true(ms >= 1000);
    assert_true(done.waited_ms <= 3100);
    instance_list_free(&list);
    expect(&done, VERDICT_TLE, NULL, "none");
}

static void hang_past_a_short(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        if (run->items[i].size > 40000 && run->items[i].values[0] == 'R' &&
            run->items[i].values[300] == '.' &&
            run->items[i].values[run->items[i].size - 1] == '.') {
            hang(run);
            return;
        }
        answer_one(run, i);
    }
}

static void sleep_for_ever(const fake_run *run) {
    run->what->wall_ms = UINT32_MAX;
}

static void flood(const fake_run *run) {
    run->what->ending = RUN_FLOODED;
}

static void fail_after_answering(const fake_run *run) {
    answer_rightly(run);
    crash(run);
}

static void divide_by_zero_at_once(const fake_run *run) {
    run->what->ending = RUN_CRASHED;
    run->what->fault = "SIGFPE";
}

TEST(what_merely_looks_like_a_known_mistake_gets_no_cause) {
    const struct {
        judge_setup setup;
        fake_solution solution;
        verdict wanted;
    } others[] = {{setup_for("balloons"), crash, VERDICT_RE},
                  {setup_for("balloons"), divide_by_zero_at_once, VERDICT_RE},
                  {setup_for("balloons"), fail_after_answering, VERDICT_RE},
                  {setup_for("balloons"), hang, VERDICT_TLE},
                  {setup_for("balloons"), sleep_for_ever, VERDICT_TLE},
                  {setup_for("flipshift"), flood, VERDICT_OLE},
                  {function_setup(), crash, VERDICT_RE},
                  {function_setup(), hang_past_a_short, VERDICT_TLE}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        judged done = judge_fake(others[i].setup, others[i].solution, NULL);
        assert_true(done.waited_ms <= 3 * others[i].setup.time_limit_ms + 1000);
        expect(&done, others[i].wanted, NULL, "none");
    }
}

// Spoils the answers of a share of all instances, chosen by a hash, in one of several ways.
static void fail_by_hash(const fake_run *run) {
    uint64_t seed = *(const uint64_t *)run->context;
    for (size_t i = 0; i < run->count; i++) {
        random_source hash = {seed};
        for (size_t at = 0; at < run->items[i].size; at++)
            hash.state = random_next(&hash) + (uint64_t)run->items[i].values[at];
        answer_one(run, i);
        if (random_below(&hash, 2 + seed % 7 * 5) > 0)
            continue;
        if (seed % 2) {
            run->out->length = 0;
            crash(run);
            return;
        }
        run->out->bytes[run->out->length - 2] ^= 1;
    }
}

static void write_report(const judged *done, buffer *out) {
    report_write_json(&done->result, LOCALE_EN, &(json_writer){.out = out});
}

TEST(random_faults_get_no_cause_and_the_same_result_for_any_job_count) {
    for (uint64_t seed = 0; seed < 42; seed++) {
        judge_setup setup = setup_for(all_puzzles[seed % 3]->name);
        buffer one = {0}, many = {0};
        judged serial = judge_fake(setup, fail_by_hash, &seed);
        judged parallel = judge_with_jobs(setup, fail_by_hash, &seed, 2 + seed % 14);
        write_report(&serial, &one);
        write_report(&parallel, &many);
        assert_text(many, buffer_text(&one));
        judge_result_free(&parallel.result);
        expect(&serial, seed % 2 ? VERDICT_RE : VERDICT_WA, NULL, "none");
        buffer_free(&one);
        buffer_free(&many);
    }
}

static void fail_after_a_negative_start(const fake_run *run) {
    if (run->items[0].values[0] > 0)
        answer_rightly(run);
}

TEST(without_a_cause_it_says_what_the_failures_share) {
    judged done = judge_fake(setup_for("balloons"), fail_after_a_negative_start, NULL);
    assert_mentions(done.result.pattern, "only when the first note is negative");
    expect(&done, VERDICT_WA, "1\n-1\n", "none");
}

static void fail_now_and_then(const fake_run *run) {
    if (run->start % 10 != 9)
        answer_rightly(run);
}

static void hang_now_and_then(const fake_run *run) {
    answer_rightly(run);
    if (run->start % 50 == 49)
        hang(run);
}

TEST(a_failure_that_does_not_repeat_is_reported_as_such) {
    judged done = judge_fake(setup_for("balloons"), fail_now_and_then, NULL);
    assert_text(done.result.second_run, buffer_text(&done.result.expected));
    expect(&done, VERDICT_WA, NULL, "nondeterministic");
    done = judge_fake(setup_for("balloons"), hang_now_and_then, NULL);
    expect(&done, VERDICT_TLE, NULL, "nondeterministic");
}

static void read_the_file(const fake_run *run) {
    if (run->trial->input_file)
        answer_rightly(run);
    else
        crash(run);
}

TEST(reading_a_file_is_proved_by_supplying_it) {
    judge_setup setup = setup_for("flipshift");
    setup.input_file = "input.txt";
    judged done = judge_fake(setup, read_the_file, NULL);
    expect(&done, VERDICT_RE, NULL, "reads-input-file");
    done = judge_fake(setup, wrong_from_a_size, &(size_t){0});
    expect(&done, VERDICT_WA, NULL, "none");
}

static void overflow_quietly(const fake_run *run) {
    if (run->trial->sanitized && run->items[run->count - 1].size >= 1000) {
        run->what->ending = RUN_CRASHED;
        run->what->fault = "overflow at mine.c:7";
    } else {
        wrong_from_a_size(run);
    }
}

static void crawl_when_sanitized(const fake_run *run) {
    answer_rightly(run);
    run->what->memory_kb = run->trial->sanitized ? 1 << 30 : 1;
    if (run->trial->sanitized && run->start % 2)
        hang(run);
}

TEST(a_sanitizer_warns_locates_or_decides_but_never_measures) {
    judge_setup setup = setup_for("balloons");
    setup.sanitizer = SANITIZER_ADVISES;
    judged done = judge_fake(setup, overflow_quietly, &(size_t){SIZE_MAX});
    assert_text(done.result.warning, "overflow at mine.c:7");
    assert_memory_equal(done.result.warning_input.bytes, "1000\n", 5);
    expect(&done, VERDICT_AC, "", "none");
    done = judge_fake(setup, overflow_quietly, &(size_t){1000});
    assert_text(done.result.fault, "overflow at mine.c:7");
    expect(&done, VERDICT_WA, NULL, "none");

    setup = function_setup();
    setup.sanitizer = SANITIZER_DECIDES;
    done = judge_fake(setup, overflow_quietly, &(size_t){SIZE_MAX});
    assert_int_equal(done.result.bare.length, 1000);
    expect(&done, VERDICT_RE, NULL, "none");
    done = judge_fake(setup, crawl_when_sanitized, NULL);
    assert_int_equal(done.result.memory_kb, 1);
    expect(&done, VERDICT_AC, "", "none");
}

static void crash_at_exit_when_sanitized(const fake_run *run) {
    answer_rightly(run);
    if (run->trial->sanitized)
        crash(run);
}

TEST(a_crash_after_a_whole_batch_is_not_blamed_on_its_last_row) {
    judge_setup setup = function_setup();
    setup.sanitizer = SANITIZER_DECIDES;
    judged done = judge_fake(setup, crash_at_exit_when_sanitized, NULL);
    assert_true(done.result.smallest);
    expect(&done, VERDICT_RE, ".\n", "none");
}

// Prints the right answer in the form that the context gives: before, space, after.
static void print_in_a_form(const fake_run *run) {
    const char *const *form = run->context;
    for (size_t i = 0; i < run->count; i++) {
        buffer answer = {0};
        run->puzzle->solving->answer(&run->items[i], &answer);
        buffer_add_text(run->out, form[0]);
        for (size_t at = 0; at + 1 < answer.length; at++)
            if (answer.bytes[at] == ' ')
                buffer_add_text(run->out, form[1]);
            else
                buffer_add_char(run->out, (char)(answer.bytes[at] | (form[3] ? ' ' : 0)));
        buffer_add_text(run->out, form[2]);
        buffer_free(&answer);
    }
}

TEST(format_slips_are_named_and_white_space_is_forgiven) {
    const struct {
        const char *puzzle, *form[4], *cause;
    } slips[] = {{"balloons", {"", "\r\n", " \r\n\n"}, "none"},
                 {"flipshift", {"\t", "", " "}, "none"},
                 {"balloons", {"", "", "\n"}, "no-separators"},
                 {"flipshift", {"", "", ""}, "no-separators"},
                 {"balloons", {"[", ", ", "]\n"}, "printed-list"},
                 {"balloons", {"", ",", ",\n"}, "printed-list"},
                 {"dominoes", {"\"", "", "\"\n"}, "printed-list"},
                 {"flipshift", {"", "", "\n", "lower"}, "letter-case"},
                 {"dominoes", {"", "", "\n", "lower"}, "letter-case"},
                 {"balloons", {"Enter N:", " ", "\n"}, "extra-output"},
                 {"balloons", {"1 1\n", "\nhere\n", "\n"}, "extra-output"},
                 {"flipshift", {"Case #1: ", "", "\n"}, "extra-output"},
                 {"flipshift", {"", "", "\n3 4\n"}, "extra-output"}};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        judged done = judge_fake(setup_for(slips[i].puzzle), print_in_a_form, slips[i].form);
        expect(&done, strcmp(slips[i].cause, "none") ? VERDICT_WA : VERDICT_AC, NULL,
               slips[i].cause);
    }
}

static void return_nothing(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++)
        buffer_add_text(run->out, "None\n");
}

TEST(a_missing_return_is_named) {
    judged done = judge_fake(function_setup(), return_nothing, NULL);
    expect(&done, VERDICT_WA, ".\n", "returns-nothing");
}

static void lose_the_thirtieth_disc(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        if (run->items[i].size == 30)
            run->items[i].values[29] = 0;
        answer_one(run, i);
    }
}

TEST(a_rare_failure_is_made_plain_and_its_size_is_told) {
    judged done = judge_fake(setup_for("flipshift"), lose_the_thirtieth_disc, NULL);
    size_t black = 0;
    for (size_t i = 0; i < done.result.bare.length; i++)
        black += done.result.bare.bytes[i] == '1';
    assert_in_range(black, 2, 3);
    assert_mentions(done.result.pattern, "only from size 30 on");
    expect(&done, VERDICT_WA, NULL, "none");
}

TEST(one_given_input_is_run_and_not_shrunk) {
    judge_setup setup = setup_for("balloons");
    instance_list only = {0};
    assert_true(format_read_text(setup.puzzle->format, "5\n3 2 1 -3 -1\n", &only));
    setup.only = &only;
    judged done = judge_fake(setup, answer_rightly, NULL);
    assert_int_equal(done.plain_starts, 1);
    assert_text(done.result.actual, "1 4 5 3 2\n");
    expect(&done, VERDICT_AC, "5\n3 2 1 -3 -1\n", "none");
    done = judge_fake(setup, wrong_from_a_size, &(size_t){0});
    assert_text(done.result.departure, "Balloon 1 always pops first. You popped 0.");
    expect(&done, VERDICT_WA, "5\n3 2 1 -3 -1\n", "none");
    instance_list_free(&only);
}

TEST(extra_cases_widen_the_suite) {
    judge_setup setup = setup_for("flipshift");
    judged fixed = judge_fake(setup, answer_rightly, NULL);
    setup.extra_cases = 250;
    judged wider = judge_fake(setup, answer_rightly, NULL);
    assert_int_equal(wider.result.cases, fixed.result.cases + 250);
    assert_int_equal(wider.plain_starts, fixed.plain_starts + 3);
    expect(&fixed, VERDICT_AC, "", "none");
    expect(&wider, VERDICT_AC, "", "none");
}

TEST(an_unfinished_search_gives_no_result) {
    judge_setup setup = setup_for("balloons");
    judge_result result;
    judge *search = judge_new(&setup);
    assert_non_null(judge_next(search));
    assert_false(judge_finish(search, &result));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bug_that_starts_at_a_size_is_shrunk_to_that_size),
        cmocka_unit_test(smallest_is_claimed_only_when_every_smaller_case_was_tried),
        cmocka_unit_test(the_endless_instance_of_a_batch_is_found_within_three_limits),
        cmocka_unit_test(state_kept_between_calls_needs_two_instances),
        cmocka_unit_test(a_batch_never_fails_a_function_that_is_slow_to_call_or_leaks),
        cmocka_unit_test(noise_and_start_up_cost_fail_no_right_program),
        cmocka_unit_test(a_probe_never_passes_off_a_slow_input_as_the_counterexample),
        cmocka_unit_test(what_merely_looks_like_a_known_mistake_gets_no_cause),
        cmocka_unit_test(random_faults_get_no_cause_and_the_same_result_for_any_job_count),
        cmocka_unit_test(without_a_cause_it_says_what_the_failures_share),
        cmocka_unit_test(a_failure_that_does_not_repeat_is_reported_as_such),
        cmocka_unit_test(reading_a_file_is_proved_by_supplying_it),
        cmocka_unit_test(a_sanitizer_warns_locates_or_decides_but_never_measures),
        cmocka_unit_test(format_slips_are_named_and_white_space_is_forgiven),
        cmocka_unit_test(a_missing_return_is_named),
        cmocka_unit_test(a_rare_failure_is_made_plain_and_its_size_is_told),
        cmocka_unit_test(a_crash_after_a_whole_batch_is_not_blamed_on_its_last_row),
        cmocka_unit_test(one_given_input_is_run_and_not_shrunk),
        cmocka_unit_test(extra_cases_widen_the_suite),
        cmocka_unit_test(an_unfinished_search_gives_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
