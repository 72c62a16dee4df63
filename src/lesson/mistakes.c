#include "lesson/mistakes.h"

#include <string.h>

#include "base/compare.h"
#include "lesson/markdown.h"
#include "puzzles/cases.h"
#include "puzzles/judging.h"

enum { MOST_TRIED = 100000 }; // inputs of one size

// An input, and what comes of it with and without a mistake.
typedef struct {
    const puzzle *puzzle;
    instance instances[2];
    size_t count;
    buffer expected, actual;
    fate fate;
} counterexample;

static bool outputs_differ(const counterexample *tried) {
    return compare_output(span_of(&tried->expected), span_of(&tried->actual)).likeness !=
           OUTPUT_SAME;
}

// Tries every input of `count` instances of that size.
static bool try_size(counterexample *tried, const mistake *mistake, size_t variant, size_t size) {
    const puzzle *puzzle = tried->puzzle;
    uint64_t each = small_case_count(puzzle, size), total = tried->count > 1 ? each * each : each;
    for (uint64_t number = 0; number < total && number < MOST_TRIED; number++) {
        tried->expected.length = tried->actual.length = 0;
        for (size_t i = 0; i < tried->count; i++) {
            small_case_make(puzzle, size, i ? number / each : number % each, &tried->instances[i]);
            puzzle->solving->answer(&tried->instances[i], &tried->expected);
        }
        tried->fate =
            mistake_predict(mistake, variant, tried->instances, tried->count, &tried->actual);
        if ((tried->fate != FATE_ENDS && tried->fate != FATE_IS_SLOW) || outputs_differ(tried))
            return true;
    }
    return false;
}

// A mistake's first variant is its plainest. Some need a second instance, to carry state into.
static bool find_smallest(counterexample *tried, const mistake *mistake) {
    const puzzle *puzzle = tried->puzzle;
    size_t least = puzzle->limits.min_size;
    tried->count = 1;
    for (size_t size = least; size <= puzzle->cases->small_size + 1; size++)
        if (try_size(tried, mistake, 0, size))
            return true;
    tried->count = 2;
    return puzzle->limits.max_instances > 1 && try_size(tried, mistake, 0, least);
}

static const char *name_of_fate(fate fate) {
    switch (fate) {
    case FATE_CRASHES:
    case FATE_MAY_CRASH:
        return N_("A crash");
    case FATE_NEVER_ENDS:
        return N_("An endless loop");
    default:
        return N_("Reads or writes out of bounds");
    }
}

// The first sentence, in bold, says what goes wrong; without a label it would pass for a rule of
// the puzzle. The rest says how to mend it.
static void add_description(size_t number, const char *text, locale_id locale, buffer *out) {
    const char *stop = strstr(text, ". "), *end = strchr(text, '\0'), *rest = stop ? stop + 1 : end;
    buffer_add_text(out, "\n**");
    buffer_printf(out, tr(locale, "Mistake %zu: "), number);
    markdown_add_text((span){text, rest}, out);
    buffer_add_text(out, "**");
    markdown_add_text((span){rest, end}, out);
}

static void add_counterexample(counterexample *tried, const mistake *mistake, locale_id locale,
                               buffer *out) {
    if (!find_smallest(tried, mistake)) {
        buffer_printf(out, " %s\n", tr(locale, "Only a large input shows it."));
        return;
    }
    buffer input = {0};
    format_write(tried->puzzle->format, tried->instances, tried->count, &input);
    // In one table with the words, the data would be squeezed into wrapping.
    buffer_printf(out, "\n\n%s\n| --- | --- | --- |\n| ",
                  tr(locale, "| Smallest input | Right answer | With the mistake |"));
    markdown_add_cell(span_of(&input), out);
    buffer_add_text(out, " | ");
    markdown_add_cell(span_of(&tried->expected), out);
    buffer_add_text(out, " | ");
    if (tried->fate != FATE_ENDS)
        buffer_add_text(out, tr(locale, name_of_fate(tried->fate)));
    else
        markdown_add_cell(span_of(&tried->actual), out);
    buffer_add_text(out, " |\n");
    buffer_free(&input);
}

static bool is_common(const puzzle *puzzle, const mistake *mistake) {
    const char *const *id = puzzle->common_mistakes;
    while (id && *id && strcmp(*id, mistake->cause.id) != 0)
        id++;
    return !id || *id;
}

void lesson_add_mistakes(const puzzle *puzzle, locale_id locale, buffer *out) {
    counterexample tried = {.puzzle = puzzle};
    for (size_t i = 0, number = 0; i < puzzle->judging->mistake_count; i++) {
        const mistake *mistake = &puzzle->judging->mistakes[i];
        if (!is_common(puzzle, mistake))
            continue;
        add_description(++number, tr(locale, mistake->cause.text), locale, out);
        add_counterexample(&tried, mistake, locale, out);
    }
    instance_free(&tried.instances[0]);
    instance_free(&tried.instances[1]);
    buffer_free(&tried.expected);
    buffer_free(&tried.actual);
}
