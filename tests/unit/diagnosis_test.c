// Causes and patterns: named when they are true, and only then.
#include "fake_solution.h"
#include "judge/inputs/reduce.h"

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
    segfault(run);
}

static void divide_by_zero_at_once(const fake_run *run) {
    run->what->ending = RUN_CRASHED;
    run->what->fault = "SIGFPE";
}

// As a misspelt name in one branch does. The last balloon's note is never used.
static void crash_on_a_step_left(const fake_run *run) {
    answer_rightly(run);
    span rest = span_of(run->out), token = take_token(&rest);
    for (int64_t balloon; count_tokens(rest) > 0; token = take_token(&rest)) {
        if (token_is_number(token, &balloon) && run->items[0].values[balloon - 1] < 0) {
            run->out->length = 0;
            segfault(run);
            return;
        }
    }
}

static void misspell_after_answering(const fake_run *run) {
    fail_after_answering(run);
    run->what->fault = "NameError: name 'empty' is not defined";
}

TEST(what_merely_looks_like_a_known_mistake_gets_no_cause) {
    const struct {
        fake_setup setup;
        fake_solution solution;
        verdict wanted;
    } others[] = {{setup_for("balloons"), segfault, VERDICT_RE},
                  {setup_for("balloons"), divide_by_zero_at_once, VERDICT_RE},
                  {setup_for("balloons"), fail_after_answering, VERDICT_RE},
                  {setup_for("balloons"), crash_on_a_step_left, VERDICT_RE},
                  {setup_for("balloons"), misspell_after_answering, VERDICT_RE},
                  {setup_for("balloons"), hang, VERDICT_TLE},
                  {setup_for("balloons"), sleep_for_ever, VERDICT_TLE},
                  {setup_for("flipshift"), flood, VERDICT_OLE},
                  {function_setup(), segfault, VERDICT_RE},
                  {function_setup(), hang_past_a_short, VERDICT_TLE}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        judged done = judge_fake(others[i].setup, others[i].solution, NULL);
        assert_true(done.waited_ms <= 3 * others[i].setup.judging.time_limit_ms + 1000);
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
            segfault(run);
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
        fake_setup setup = setup_for(all_puzzles[seed % 3]->name);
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

static void fell_the_first_leftwards(const fake_run *run) {
    for (size_t i = 0; i < run->count; i++) {
        size_t start = run->out->length;
        answer_one(run, i);
        if (run->items[i].size > 1)
            run->out->bytes[start] = 'L';
    }
}

TEST(a_size_with_next_to_nothing_below_it_is_no_pattern) {
    judged done = judge_fake(function_setup(), fell_the_first_leftwards, NULL);
    assert_null(strstr(buffer_text(&done.result.pattern), "number of dominoes"));
    expect(&done, VERDICT_WA, "..\n", "none");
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
    if (run->request->input_file)
        answer_rightly(run);
    else
        segfault(run);
}

TEST(reading_a_file_is_proved_by_supplying_it) {
    fake_setup setup = setup_for("flipshift");
    setup.judging.input_file = "input.txt";
    judged done = judge_fake(setup, read_the_file, NULL);
    expect(&done, VERDICT_RE, NULL, "reads-input-file");
    done = judge_fake(setup, wrong_from_a_size, &(size_t){0});
    expect(&done, VERDICT_WA, NULL, "constant-answer");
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

TEST(format_errors_are_named_and_white_space_is_forgiven) {
    const struct {
        const char *puzzle, *form[4], *cause;
    } errors[] = {{"balloons", {"", "\r\n", " \r\n\n"}, "none"},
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
                  {"balloons", {"pop: ", " at=3\npop: ", "\n"}, "extra-output"},
                  {"flipshift", {"Case #1: ", "", "\n"}, "extra-output"},
                  {"flipshift", {"", "", "\n3 4\n"}, "extra-output"}};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        judged done = judge_fake(setup_for(errors[i].puzzle), print_in_a_form, errors[i].form);
        expect(&done, strcmp(errors[i].cause, "none") ? VERDICT_WA : VERDICT_AC, NULL,
               errors[i].cause);
    }
}

static void log_an_array(const fake_run *run) {
    buffer answer = {0};
    run->puzzle->solving->answer(run->items, &answer);
    span rest = span_of(&answer);
    size_t count = run->items->size;
    for (size_t i = 0; i < smaller(count, 100); i++) {
        span token = take_token(&rest);
        buffer_printf(run->out, "%s %.*s", i ? "," : "[", (int)span_length(token), token.at);
    }
    if (count > 100)
        buffer_printf(run->out, ",\n  ... %zu more items", count - 100);
    buffer_add_text(run->out, " ]\n");
    buffer_free(&answer);
}

TEST(a_list_that_node_cuts_short_is_still_a_list) {
    judged done = judge_fake(setup_for("balloons"), log_an_array, NULL);
    expect(&done, VERDICT_WA, "1\n1\n", "printed-list");
}

static void debug_at_length(const fake_run *run) {
    buffer_add_text(run->out, "deque([])\n");
    answer_rightly(run);
    if (run->items->size > 100)
        flood(run);
}

TEST(debug_prints_are_named_though_they_flood_large_inputs) {
    judged done = judge_fake(setup_for("balloons"), debug_at_length, NULL);
    assert_false(done.result.cause_exact);
    expect(&done, VERDICT_WA, "1\n1\n", "extra-output");
}

static void number_from_zero_and_stall_once(const fake_run *run) {
    const mistake *known = run->puzzle->judging->mistakes;
    while (strcmp(known->cause.id, "numbers-from-zero") != 0)
        known++;
    if (run->start == *(const unsigned *)run->context)
        run->what->cpu_ms = 200;
    if (run->what->cpu_ms <= run->request->cpu_ms)
        mistake_predict(known, 0, run->items, run->count, run->out);
}

TEST(a_stall_of_the_machine_hides_no_cause) {
    for (unsigned start = 0; start < 140; start += 3) {
        judged done = judge_fake(setup_for("balloons"), number_from_zero_and_stall_once, &start);
        expect(&done, VERDICT_WA, "1\n1\n", "numbers-from-zero");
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
    assert_mentions(done.result.pattern, "only when the number of discs is 30.");
    expect(&done, VERDICT_WA, NULL, "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_merely_looks_like_a_known_mistake_gets_no_cause),
        cmocka_unit_test(random_faults_get_no_cause_and_the_same_result_for_any_job_count),
        cmocka_unit_test(without_a_cause_it_says_what_the_failures_share),
        cmocka_unit_test(a_size_with_next_to_nothing_below_it_is_no_pattern),
        cmocka_unit_test(a_failure_that_does_not_repeat_is_reported_as_such),
        cmocka_unit_test(reading_a_file_is_proved_by_supplying_it),
        cmocka_unit_test(format_errors_are_named_and_white_space_is_forgiven),
        cmocka_unit_test(a_list_that_node_cuts_short_is_still_a_list),
        cmocka_unit_test(debug_prints_are_named_though_they_flood_large_inputs),
        cmocka_unit_test(a_stall_of_the_machine_hides_no_cause),
        cmocka_unit_test(a_missing_return_is_named),
        cmocka_unit_test(a_rare_failure_is_made_plain_and_its_size_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
