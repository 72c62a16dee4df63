// What the judge needs of every puzzle in the registry.
#include <stdio.h>

#include "fake_solution.h"
#include "judge/format/errors.h"

#define FOR_EACH_PUZZLE                                                                            \
    for (const puzzle *const *entry = all_puzzles, *which; (which = *entry); entry++)

static void assert_legal(const puzzle *which, const instance *item) {
    for (size_t i = 0; i < item->size; i++)
        assert_true(format_allows(which->format, item->values[i], item->size));
}

TEST(shapes_are_legal_at_every_size) {
    instance item = {0};
    FOR_EACH_PUZZLE {
        assert_string_equal(which->cases->shapes[0].name, "random");
        for (size_t i = 0; i < which->cases->shape_count; i++) {
            const shape *kind = &which->cases->shapes[i];
            for (size_t earlier = 0; earlier < i; earlier++)
                assert_string_not_equal(which->cases->shapes[earlier].name, kind->name);
            for (size_t size = 1; size <= 70; size++) {
                shape_make(kind, size, size, &item);
                assert_legal(which, &item);
            }
        }
    }
    instance_free(&item);
}

TEST(numbered_values_are_the_legal_ones) {
    FOR_EACH_PUZZLE {
        for (size_t size = which->limits.min_size; size <= which->cases->small_size; size++) {
            size_t legal = 0, count = format_value_count(which->format, size);
            for (int32_t value = -300; value <= 300; value++) {
                size_t times = 0;
                for (size_t number = 0; number < count; number++)
                    times += format_value(which->format, number) == value;
                assert_int_equal(times, format_allows(which->format, value, size));
                legal += times;
            }
            assert_int_equal(legal, count);
        }
    }
}

TEST(edge_sizes_rise_to_the_limit) {
    FOR_EACH_PUZZLE {
        size_t last = which->cases->small_size;
        for (const size_t *size = which->cases->edge_sizes; *size; last = *size++)
            assert_true(*size > last);
        assert_int_equal(last, which->limits.max_size);
    }
}

TEST(cause_ids_are_distinct) {
    FOR_EACH_PUZZLE {
        const puzzle_judging *judging = which->judging;
        assert_true(judging->trait_count <= 32);
        for (size_t i = 0; i < judging->mistake_count; i++) {
            const char *id = judging->mistakes[i].cause.id;
            for (size_t other = 0; other < i; other++)
                assert_string_not_equal(id, judging->mistakes[other].cause.id);
            for (size_t other = 0; other < FORMAT_ERROR_COUNT; other++)
                assert_string_not_equal(id, format_errors[other].cause.id);
        }
    }
}

TEST(a_right_solution_is_accepted_within_the_budget) {
    FOR_EACH_PUZZLE {
        for (int function = 0; function <= (which->judging->function_name != NULL); function++) {
            fake_setup setup = setup_for(which->name);
            setup.judging.form = function ? FORM_FUNCTION : FORM_PROGRAM;
            setup.judging.batches = function;
            setup.judging.sanitizer = function ? SANITIZER_DECIDES : SANITIZER_ADVISES;
            judged done = judge_fake(setup, answer_rightly, NULL);
            assert_int_equal(done.result.verdict, VERDICT_AC);
            assert_in_range(done.plain_starts, 20, 400);
            assert_in_range(done.sanitized_starts, 5, 15);
            judge_result_free(&done.result);
        }
    }
}

typedef struct {
    const mistake *mistake;
    size_t variant;
} suspect_form;

static void make_the_mistake(const fake_run *run) {
    static char report[100];
    const suspect_form *form = run->context;
    size_t size = run->items[0].size;
    switch (mistake_predict(form->mistake, form->variant, run->items, run->count, run->out)) {
    case FATE_OVERRUNS:
        run->out->length = 0;
        if (!run->request->sanitized) {
            answer_rightly(run);
            break;
        }
        snprintf(report, sizeof report, "WRITE of size 1 at: 0 bytes after %zu-byte region", size);
        run->what->errors = report;
        run->what->ending = RUN_CRASHED;
        break;
    case FATE_CRASHES:
    case FATE_STRAYS:
        run->what->errors = form->mistake->signs ? form->mistake->signs[0] : NULL;
        run->what->ending = RUN_CRASHED;
        break;
    case FATE_MAY_CRASH:
        run->what->errors = form->mistake->hints[0];
        run->what->ending = run->request->sanitized || size % 2 ? RUN_CRASHED : RUN_EXITED;
        break;
    case FATE_NEVER_ENDS:
        hang(run);
        break;
    case FATE_IS_SLOW:
        run->what->cpu_ms = (uint32_t)(size * size / 100000);
        break;
    case FATE_ENDS:
        break;
    }
}

static bool needs_a_sanitizer(const puzzle *which, const suspect_form *form) {
    instance item = {0};
    buffer out = {0};
    small_case_make(which, which->limits.min_size, 0, &item);
    fate end = mistake_predict(form->mistake, form->variant, &item, 1, &out);
    instance_free(&item);
    buffer_free(&out);
    return end == FATE_OVERRUNS;
}

static bool is_named(const puzzle *which, const suspect_form *form, bool function) {
    fake_setup setup = setup_for(which->name);
    setup.judging.form = function ? FORM_FUNCTION : FORM_PROGRAM;
    setup.judging.batches = function;
    setup.judging.sanitizer = function ? SANITIZER_DECIDES : SANITIZER_ADVISES;
    judged done = judge_fake(setup, make_the_mistake, form);
    bool named = done.result.causes[0] == &form->mistake->cause;
    if (!function && needs_a_sanitizer(which, form))
        named = done.result.verdict == VERDICT_AC;
    if (!named)
        print_error("%s, variant %zu: %s, %s\n", form->mistake->cause.id, form->variant,
                    verdict_code(done.result.verdict), cause_id(&done));
    assert_true(done.waited_ms <=
                3 * setup.judging.time_limit_ms + setup.judging.time_limit_ms / 10);
    judge_result_free(&done.result);
    return named;
}

TEST(every_variant_of_every_mistake_is_told_from_all_the_others) {
    size_t unnamed = 0;
    FOR_EACH_PUZZLE {
        for (size_t i = 0; i < which->judging->mistake_count; i++) {
            suspect_form form = {.mistake = &which->judging->mistakes[i]};
            for (; form.variant < form.mistake->variant_count; form.variant++)
                unnamed += !is_named(which, &form, false) +
                           (which->judging->function_name && !is_named(which, &form, true));
        }
    }
    assert_int_equal(unnamed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_legal_at_every_size),
        cmocka_unit_test(numbered_values_are_the_legal_ones),
        cmocka_unit_test(edge_sizes_rise_to_the_limit),
        cmocka_unit_test(cause_ids_are_distinct),
        cmocka_unit_test(a_right_solution_is_accepted_within_the_budget),
        cmocka_unit_test(every_variant_of_every_mistake_is_told_from_all_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
