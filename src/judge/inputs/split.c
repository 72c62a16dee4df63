#include "judge/inputs/split.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/compare.h"
#include "base/memory.h"
#include "judge/inputs/number_token.h"

enum {
    MOST_SPLITS = 96,
    MOST_FIXED_LINES = 5, // of one test, besides those that it counts
    MOST_COUNTS = 4       // at the start of a test's first line
};

// How an input says where its tests end.
typedef enum { BY_COUNT, BY_CLOSING_LINE, BY_END_OF_INPUT } test_framing;

typedef struct {
    test_framing framing;
    size_t line;          // the first of the later part
    size_t before, after; // tests
    bool keeps_first;
} split;

typedef struct {
    span *lines;
    size_t line_count;
    size_t *starts; // of the tests, by the rule that is being tried
    split splits[MOST_SPLITS];
    size_t count, likely_count;
} splitter;

// A test has `fixed` lines, and as many more as some numbers on its first line add up to. A bit of
// `counts` stands for each of those.
typedef struct {
    size_t fixed;
    unsigned counts;
} test_length;

// 0 if the line does not have those numbers.
static uint64_t measure_test(span line, test_length rule) {
    uint64_t length = rule.fixed;
    for (unsigned counts = rule.counts; counts > 0; counts >>= 1) {
        span token = take_token(&line);
        int64_t value = 0;
        if (counts & 1 && (!token_is_number(token, &value) || value < 0))
            return 0;
        length += (uint64_t)value;
    }
    return length;
}

// Returns how many tests the lines from `first` to `end` make by that rule, or 0 if they do not
// fit.
static size_t find_tests(splitter *self, size_t first, size_t end, test_length rule) {
    size_t count = 0, width = rule.counts ? count_tokens(self->lines[first]) : 0;
    for (size_t line = first; line < end;) {
        uint64_t length = measure_test(self->lines[line], rule);
        if (length == 0 || length > end - line ||
            (width > 0 && count_tokens(self->lines[line]) != width))
            return 0;
        self->starts[count++] = line;
        line += (size_t)length;
    }
    return count;
}

static void add(splitter *self, split next) {
    for (size_t i = 0; i < self->count; i++)
        if (self->splits[i].line == next.line && self->splits[i].framing == next.framing &&
            self->splits[i].before == next.before &&
            self->splits[i].keeps_first == next.keeps_first)
            return;
    if (self->count < MOST_SPLITS)
        self->splits[self->count++] = next;
}

// The first test alone, and either half. A failure that needs two tests may still lose a quarter.
static void add_between_tests(splitter *self, test_framing framing, size_t tests) {
    size_t quarter = larger(tests / 4, 1);
    const struct {
        size_t before;
        bool keeps_first;
    } ways[] = {{1, true},
                {tests / 2, true},
                {tests / 2, false},
                {tests - quarter, true},
                {quarter, false}};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        add(self, (split){framing, self->starts[ways[i].before], ways[i].before,
                          tests - ways[i].before, ways[i].keeps_first});
}

// `wanted` is the number of tests, or 0 if the input does not say.
static void try_rules(splitter *self, test_framing framing, size_t wanted) {
    size_t first = framing == BY_COUNT, end = self->line_count - (framing == BY_CLOSING_LINE);
    for (unsigned counts = 1 << MOST_COUNTS; counts-- > 0;) {
        for (size_t fixed = 0; fixed <= MOST_FIXED_LINES; fixed++) {
            size_t tests = find_tests(self, first, end, (test_length){fixed, counts});
            if (tests >= 2 && (wanted == 0 || tests == wanted))
                add_between_tests(self, framing, tests);
        }
    }
}

// Such as "0 0", "-1" or "END".
static bool may_close_input(span line) {
    int64_t value;
    bool is_one_word = count_tokens(line) == 1;
    for (span token; span_length(token = take_token(&line)) > 0;)
        if (token_is_number(token, &value) ? value > 0 : !is_one_word)
            return false;
    return true;
}

static void find_splits(splitter *self, span input) {
    *self = (splitter){.lines = memory_new(count_lines(input) + 1, sizeof(span)),
                       .starts = memory_new(count_lines(input) + 1, sizeof(size_t))};
    while (input.at < input.end)
        self->lines[self->line_count++] = take_line(&input);
    if (self->line_count < 2)
        return;
    span head = self->lines[0];
    int64_t tests;
    bool has_count = count_tokens(head) == 1 && token_is_number(take_token(&head), &tests) &&
                     tests >= 2 && (uint64_t)tests < self->line_count;
    if (has_count)
        try_rules(self, BY_COUNT, (size_t)tests);
    if (may_close_input(self->lines[self->line_count - 1]))
        try_rules(self, BY_CLOSING_LINE, 0);
    self->likely_count = self->count;
    try_rules(self, BY_END_OF_INPUT, 0);
    // In case no rule was the true one, the first test may end anywhere.
    for (size_t line = 2; has_count && line + (size_t)tests - 1 <= self->line_count; line++) {
        add(self, (split){BY_COUNT, line, 1, (size_t)tests - 1, true});
        add(self, (split){BY_COUNT, line, 1, (size_t)tests - 1, false});
    }
}

static void splitter_free(splitter *self) {
    free(self->lines);
    free(self->starts);
}

size_t split_count(span input) {
    splitter self;
    find_splits(&self, input);
    splitter_free(&self);
    return self.count;
}

size_t split_count_likely(span input) {
    splitter self;
    find_splits(&self, input);
    splitter_free(&self);
    return self.likely_count;
}

static void add_lines(const splitter *self, size_t first, size_t end, buffer *out) {
    for (size_t line = first; line < end; line++) {
        buffer_add(out, self->lines[line].at, span_length(self->lines[line]));
        buffer_add_char(out, '\n');
    }
}

bool split_apply(span input, size_t number, buffer *kept, buffer *rest) {
    splitter self;
    find_splits(&self, input);
    split chosen = self.splits[number];
    buffer *earlier = chosen.keeps_first ? kept : rest, *later = chosen.keeps_first ? rest : kept;
    if (chosen.framing == BY_COUNT) {
        buffer_printf(earlier, "%zu\n", chosen.before);
        buffer_printf(later, "%zu\n", chosen.after);
    }
    add_lines(&self, chosen.framing == BY_COUNT, chosen.line, earlier);
    if (chosen.framing == BY_CLOSING_LINE)
        add_lines(&self, self.line_count - 1, self.line_count, earlier);
    add_lines(&self, chosen.line, self.line_count, later);
    splitter_free(&self);
    return chosen.keeps_first;
}
