// What counts as proof of a model, on made-up models and runs.
#include <string.h>

#include "base/array.h"
#include "judge/evidence/models.h"
#include "testing.h"

// What a model foretells for one run.
typedef struct {
    const char *output;
    fate fate;
} forecast;

// The right answer is always "1 2 3".
typedef struct {
    unsigned times;
    verdict verdict;
    const char *output;
    forecast forecasts[2];
} observation;

#define RIGHT(times)                                                                               \
    {                                                                                              \
        times, VERDICT_AC, "1 2 3", {                                                              \
            {"1 2 3", FATE_ENDS}, {                                                                \
                "1 2 3", FATE_ENDS                                                                 \
            }                                                                                      \
        }                                                                                          \
    }
#define REFUTED                                                                                    \
    { "9", FATE_ENDS }

static const cause first = {"first", ""}, second = {"second", ""};

static fate predict(const problem *problem, size_t model, const problem_case *asked, buffer *out) {
    (void)problem;
    const forecast *forecast = &((const observation *)asked->content)->forecasts[model];
    buffer_add_text(out, forecast->output);
    return forecast->fate;
}

typedef struct {
    observation seen[4];
    const char *report; // a sanitizer's report on the second of them
    bool one_mistake;   // of which both models are forms
    bool in_c;
} story;

static judged_run run_of(const observation *seen) {
    static char right[] = "1 2 3";
    verdict verdict = seen->verdict;
    return (judged_run){
        .asked = {.expected = {.bytes = right, strlen(right)}, 1, 3, .content = (void *)seen},
        .ending = verdict == VERDICT_RE    ? RUN_CRASHED
                  : verdict == VERDICT_TLE ? RUN_TIMED_OUT
                                           : RUN_EXITED,
        .output = {.bytes = (char *)seen->output, strlen(seen->output)},
        .verdict = verdict};
}

static const char *cause_of(story story) {
    const mistake_model models[] = {{.cause = &first},
                                    {.cause = story.one_mistake ? &first : &second}};
    problem problem = {&(problem_methods){.predict = predict}, .models = models, .model_count = 2};
    judge_setup setup = {&problem, .sanitizer = story.in_c ? SANITIZER_ADVISES : SANITIZER_NONE};
    model_scores scores;
    models_start(&scores, &setup, NULL);
    for (size_t i = 0; i < COUNT_OF(story.seen); i++) {
        for (unsigned time = 0; time < story.seen[i].times; time++) {
            judged_run run = run_of(&story.seen[i]);
            models_add(&scores, &run);
        }
    }
    judged_run report = {0};
    if (story.report) {
        report = run_of(&story.seen[1]);
        report.sanitized = true;
        report.errors = (buffer){(char *)story.report, .length = strlen(story.report)};
    }
    bool exact;
    const cause *found = models_cause(&scores, &report, &exact);
    models_free(&scores);
    return found ? found->id : "none";
}

#define assert_cause(id, ...) assert_string_equal(cause_of((story){__VA_ARGS__}), id)

static const observation swapped = {1, VERDICT_WA, "1 3 2", {{"1 3 2", FATE_ENDS}, REFUTED}};

TEST(twenty_cases_are_enough_and_nineteen_are_not) {
    assert_cause("first", .seen = {RIGHT(19), swapped});
    assert_cause("none", .seen = {RIGHT(18), swapped});
}

TEST(two_mistakes_that_fit_equally_well_give_no_cause) {
    observation both = {5, VERDICT_WA, "1 3 2", {{"1 3 2", FATE_ENDS}, {"1 3 2", FATE_ENDS}}};
    assert_cause("none", .seen = {RIGHT(20), both});
    assert_cause("first", .seen = {RIGHT(20), both}, .one_mistake = true);
}

TEST(a_model_that_foretells_all_beats_one_that_leaves_something_open) {
    forecast exact = {"1 3 2", FATE_ENDS}, open = {"1", FATE_STRAYS};
    assert_cause("first", .seen = {RIGHT(20), {5, VERDICT_WA, "1 3 2", {exact, open}}});
    assert_cause("second", .seen = {RIGHT(20), {5, VERDICT_WA, "1 3 2", {open, exact}}});
}

TEST(a_model_must_foretell_some_failure) {
    observation only_first = {20, VERDICT_AC, "1 2 3", {{"1 2 3", FATE_ENDS}, REFUTED}};
    assert_cause("none", .seen = {only_first});
}

TEST(what_comes_before_a_crash_a_hang_or_rubbish_must_match) {
    const struct {
        verdict verdict;
        fate fate;
    } ends[] = {
        {VERDICT_RE, FATE_CRASHES}, {VERDICT_TLE, FATE_NEVER_ENDS}, {VERDICT_RE, FATE_STRAYS}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        forecast model = {"1 2", ends[i].fate};
        assert_cause("first", .seen = {RIGHT(20), {3, ends[i].verdict, "1", {model, REFUTED}}});
        assert_cause("none", .seen = {RIGHT(20), {3, ends[i].verdict, "1 3", {model, REFUTED}}});
    }
}

TEST(a_program_must_go_wrong_just_where_its_model_strays) {
    forecast strays = {"1", FATE_STRAYS};
    observation there = {2, VERDICT_WA, "1 7 7", {strays, REFUTED}};
    observation later = {1, VERDICT_WA, "1 2 7", {strays, REFUTED}};
    assert_cause("first", .seen = {RIGHT(20), there});
    assert_cause("none", .seen = {RIGHT(20), there, later});
    assert_cause("first", .seen = {RIGHT(20), there, later}, .in_c = true);
    assert_cause("none", .seen = {RIGHT(20), there, later, later}, .in_c = true);
}

TEST(a_memory_error_admits_only_a_model_of_that_error) {
    const char *beyond = "heap-buffer-overflow", *freed = "heap-use-after-free";
    observation strayed = {3, VERDICT_RE, "1", {{"1", FATE_STRAYS}, REFUTED}};
    assert_cause("none", .seen = {RIGHT(20), swapped}, .report = beyond);
    assert_cause("first", .seen = {RIGHT(20), swapped}, .report = "signed integer overflow");
    assert_cause("first", .seen = {RIGHT(20), strayed}, .report = beyond);
    assert_cause("none", .seen = {RIGHT(20), strayed}, .report = freed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_cases_are_enough_and_nineteen_are_not),
        cmocka_unit_test(two_mistakes_that_fit_equally_well_give_no_cause),
        cmocka_unit_test(a_model_that_foretells_all_beats_one_that_leaves_something_open),
        cmocka_unit_test(a_model_must_foretell_some_failure),
        cmocka_unit_test(what_comes_before_a_crash_a_hang_or_rubbish_must_match),
        cmocka_unit_test(a_program_must_go_wrong_just_where_its_model_strays),
        cmocka_unit_test(a_memory_error_admits_only_a_model_of_that_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
