// How much of each statement is read, and whether an input at its limits can be made.
//
//     read_statements [--show] SEED COUNT FILE...
//
// It draws COUNT of the files. --show adds each reading, and some inputs that were made from it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/array.h"
#include "os/files.h"
#include "rules/inputs.h"
#include "statement/description.h"
#include "statement/statement.h"

typedef enum { REFUSED, NO_INPUTS, IN_DOUBT, ALL_READ, AT_LIMITS, RESULTS } result;

static const char *const result_names[RESULTS] = {"refused", "no-inputs", "in-doubt", "all-read",
                                                  "at-limits"};

static bool reaches_limits(const statement_reading *reading) {
    bool reaches = false;
    for (size_t i = 0; reading->states_limits && !reaches && i < LARGE_INPUTS; i++) {
        written_input input;
        reaches = inputs_write_one(&reading->rules, INPUTS_LARGE, MOST_MADE_LENGTH, i, &input) &&
                  input.at_limits;
        buffer_free(&input.text);
    }
    return reaches;
}

static void show_inputs(const rule_set *rules, buffer *shown) {
    enum { INPUTS = 2, SIZE = 4, MOST_BYTES = 100 };
    for (size_t i = 0; i < INPUTS; i++) {
        written_input input;
        if (inputs_write_one(rules, INPUTS_RANDOM, SIZE, i, &input)) {
            buffer_add_text(shown, "Made: ");
            for (size_t at = 0; at < smaller(input.text.length, MOST_BYTES); at++)
                buffer_add(shown, input.text.bytes[at] == '\n' ? " " : &input.text.bytes[at], 1);
            buffer_add_char(shown, '\n');
        }
        buffer_free(&input.text);
    }
}

static result try_file(const char *path, buffer *shown) {
    buffer text = {0};
    statement_sections sections = {0};
    statement_reading reading = {0};
    result found = REFUSED;
    if (file_read(path, SIZE_MAX, &text) &&
        sections_read(span_of(&text), &sections, LOCALE_EN, shown) &&
        statement_understand(&sections, &(signature){0}, false, &reading, LOCALE_EN, shown)) {
        found = !reading.makes_inputs            ? NO_INPUTS
                : !reading_is_complete(&reading) ? IN_DOUBT
                : reaches_limits(&reading)       ? AT_LIMITS
                                                 : ALL_READ;
        for (span rest = span_of(&sections.prose); rest.at < rest.end;) {
            span sentence = take_line(&rest);
            buffer_printf(shown, "> %.*s\n", (int)span_length(sentence), sentence.at);
        }
        reading_describe(shown, &reading, LOCALE_EN);
        if (reading.makes_inputs)
            show_inputs(&reading.rules, shown);
    }
    reading_free(&reading);
    sections_free(&sections);
    buffer_free(&text);
    return found;
}

int main(int count, char **arguments) {
    bool shows = count > 1 && strcmp(arguments[1], "--show") == 0;
    if (count < 4 + shows) {
        fputs("Usage: read_statements [--show] SEED COUNT FILE...\n", stderr);
        return 2;
    }
    random_source random = {strtoull(arguments[1 + shows], NULL, 10)};
    char **paths = arguments + 3 + shows;
    size_t left = (size_t)(arguments + count - paths), totals[RESULTS] = {0};
    for (size_t drawn = smaller(strtoull(arguments[2 + shows], NULL, 10), left); drawn > 0;
         drawn--) {
        char **chosen = &paths[random_below(&random, left)];
        buffer shown = {0};
        clock_t start = clock();
        result found = try_file(*chosen, &shown);
        printf("%-9s %5ld ms  %s\n", result_names[found], (long)(clock() - start) / 1000, *chosen);
        if (shows)
            puts(buffer_text(&shown));
        fflush(stdout);
        totals[found]++;
        buffer_free(&shown);
        *chosen = paths[--left];
    }
    for (result each = 0; each < RESULTS; each++)
        printf("total %s: %zu\n", result_names[each], totals[each]);
    return 0;
}
