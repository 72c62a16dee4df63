// Causes that need no model of the problem: every wrong answer differs from the right one in the
// same way, and on enough different answers that chance is ruled out.
#include "base/array.h"
#include "base/random.h"
#include "judge/explain/explainer.h"
#include "judge/format/number.h"
#include "judge/inputs/number_token.h"

// Whether every answer is one such word.
static bool has_only(bool (*is_word)(span token), span expected, span actual) {
    if (count_tokens(actual) != count_lines(expected))
        return false;
    span token;
    while (is_word(token = take_token(&actual)))
        continue;
    return span_length(token) == 0;
}

static bool is_no_value(span expected, span actual) {
    return has_only(token_is_no_value, expected, actual);
}

static bool is_null_pointer(span expected, span actual) {
    return has_only(token_is_null_pointer, expected, actual);
}

static bool is_one_more(span right, span token) {
    return number_is_off(right, token, 1);
}

static bool is_one_less(span right, span token) {
    return number_is_off(right, token, -1);
}

static bool is_one_too_large(span expected, span actual) {
    return tokens_differ_only_as(is_one_more, expected, actual);
}

static bool is_one_too_small(span expected, span actual) {
    return tokens_differ_only_as(is_one_less, expected, actual);
}

static bool is_wrapped(span expected, span actual) {
    return tokens_differ_only_as(number_is_wrapped, expected, actual);
}

// Low bits agree by chance where they are those of a filler such as 0 or -1: that is what is left
// of many a large power.
static bool is_no_filler(span expected, span actual) {
    enum { LARGEST_FILLER = 1000 };
    int64_t printed;
    return token_is_number(compare_output(expected, actual).actual, &printed) &&
           (uint32_t)(printed + LARGEST_FILLER) > 2 * LARGEST_FILLER;
}

// How many lines the longer text has besides those of the shorter, which come in the same order.
// SIZE_MAX if they do not.
static size_t count_lines_besides(span shorter, span longer) {
    size_t besides = 0;
    span wanted = take_filled_line(&shorter);
    for (span line; span_length(line = take_filled_line(&longer)) > 0;)
        if (same_tokens(wanted, line))
            wanted = take_filled_line(&shorter);
        else
            besides++;
    return count_tokens(wanted) == 0 ? besides : SIZE_MAX;
}

static bool lacks_a_line(span expected, span actual) {
    return count_lines_besides(actual, expected) == 1;
}

static bool has_a_line_more(span expected, span actual) {
    return count_lines_besides(expected, actual) == 1;
}

static bool has_an_answer_at_an_end(span expected, span actual) {
    span last = actual;
    for (size_t more = count_tokens(actual); more > count_tokens(expected) && last.at < last.end;)
        more -= count_tokens(take_line(&last));
    return count_lines_besides(expected, actual) != SIZE_MAX &&
           (compare_output(expected, actual).likeness == OUTPUT_GOES_ON ||
            same_tokens(expected, last));
}

static bool prints_something(span expected, span actual) {
    (void)expected;
    return count_tokens(actual) > 0;
}

// The same for the same lines in any order.
static uint64_t sum_of_lines(span text) {
    uint64_t sum = 0;
    for (span line; span_length(line = take_filled_line(&text)) > 0;) {
        random_source hash = {0};
        for (span token; span_length(token = take_token(&line)) > 0; random_next(&hash))
            for (; token.at < token.end; token.at++)
                hash.state = random_next(&hash) + (uint8_t)*token.at;
        sum += random_next(&hash);
    }
    return sum;
}

static bool is_shuffled(span expected, span actual) {
    return sum_of_lines(expected) == sum_of_lines(actual);
}

static const cause cause_extra_line = {"extra-line",
                                       N_("the right lines are there, with one line too "
                                          "many. Check where your loop starts and ends.")};

static const struct {
    const cause *cause;
    bool (*fits)(span expected, span actual);   // every wrong answer
    bool (*counts)(span expected, span actual); // which of them count below; NULL for all
    size_t least, least_distinct;               // wrong answers, and different right ones to them
} rules[] = {
    {&(const cause){"returns-nothing", N_("a function returns nothing where the answer should be. "
                                          "Look for a missing return.")},
     is_no_value, NULL, 3, 1},
    {&(const cause){"returns-nothing",
                    N_("the function returns a null pointer. Look for a missing return, or for a "
                       "returned local array, which is gone when the function ends.")},
     is_null_pointer, NULL, 3, 1},
    {&cause_overflow, is_wrapped, is_no_filler, 1, 1},
    {&cause_extra_line, has_a_line_more, NULL, 3, 2},
    {&(const cause){"extra-line",
                    N_("the right answer is there, but other lines come before or after it. Is "
                       "it printed inside a loop, or is a debug print left in?")},
     has_an_answer_at_an_end, NULL, 8, ENOUGH_DISTINCT},
    {&(const cause){"missing-line",
                    N_("one line is missing, and the others are right. Check where "
                       "your loop starts and ends, and all that is to be printed.")},
     lacks_a_line, prints_something, 3, 3},
    {&(const cause){"line-order", N_("the lines are the right ones, but in another order.")},
     is_shuffled, NULL, 5, ENOUGH_DISTINCT},
    {&(const cause){"answer-off-by-one",
                    N_("every wrong number is 1 too large. Check where you start counting, and "
                       "whether a range includes its ends.")},
     is_one_too_large, NULL, 10, ENOUGH_DISTINCT},
    {&(const cause){"answer-off-by-one",
                    N_("every wrong number is 1 too small. Check where you start counting, and "
                       "whether a range includes its ends.")},
     is_one_too_small, NULL, 10, ENOUGH_DISTINCT},
};

static bool holds(size_t rule, const output_list *outputs) {
    size_t counted = 0;
    distinct_answers answers = {0};
    for (size_t i = 0; i < outputs->count; i++) {
        const kept_output *kept = &outputs->items[i];
        span expected = span_of(&kept->expected), actual = span_of(&kept->answer);
        if (kept->verdict != VERDICT_WA)
            continue;
        if (!rules[rule].fits(expected, actual))
            return false;
        if (!rules[rule].counts || rules[rule].counts(expected, actual)) {
            counted++;
            distinct_answers_add(&answers, kept);
        }
    }
    return counted >= rules[rule].least && answers.count >= rules[rule].least_distinct;
}

static bool never_prints(const output_list *outputs) {
    enum { ENOUGH = 3 };
    size_t silent = 0;
    for (size_t i = 0; i < outputs->count; i++) {
        if (count_tokens(span_of(&outputs->items[i].answer)) > 0)
            return false;
        silent += outputs->items[i].verdict == VERDICT_WA;
    }
    return silent >= ENOUGH;
}

static const cause *find_cause(const inquiry *inquiry) {
    static const cause reads_past_end = {
        "reads-past-end", N_("the program reads on after the input has ended. See how many lines "
                             "the input has, and which values share a line.")};
    static const cause prints_nothing = {
        "prints-nothing", N_("the program ends without printing anything, on any input. Print the "
                             "answer, and see that the code that does so is reached.")};
    const output_list *outputs = &inquiry->evidence->outputs;
    const judged_run *failure = inquiry->failure;
    bool is_program = inquiry->setup->form == FORM_PROGRAM;
    if (failure->verdict == VERDICT_RE && run_shows(failure, ERROR_END_OF_INPUT) && is_program)
        return &reads_past_end;
    if (failure->verdict != VERDICT_WA || outputs->incomplete)
        return NULL;
    if (is_program && never_prints(outputs))
        return &prints_nothing;
    for (size_t rule = 0; rule < COUNT_OF(rules); rule++)
        if (holds(rule, outputs))
            return rules[rule].cause;
    return NULL;
}

// After a memory error a program may print anything.
static proof conclude(inquiry *inquiry) {
    bool is_sound = !run_shows_memory_error(sanitized_failure(inquiry));
    return (proof){.cause = is_sound ? find_cause(inquiry) : NULL};
}

const explainer general_explainer = {.conclude = conclude};
