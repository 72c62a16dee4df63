// An input means the same in each form that topple prints and that someone may paste back.
#include "testing.h"

#include <string.h>

#include "puzzles/cases.h"
#include "puzzles/pasted.h"

// Returns whether the reader was in doubt.
static bool expect_meaning(const puzzle *puzzle, const char *text, bool prefer_bare,
                           const instance *meant) {
    scanner in;
    instance_list list = {0};
    bool ambiguous = pasted_open(&in, puzzle->format, span_of_text(text), prefer_bare, LOCALE_EN);
    if (!format_read(puzzle->format, &in, &list))
        fail_msg("'%s' was refused: %s", text, buffer_text(&in.error));
    if (!(list.count == 1 && instance_equal(list.items, meant)) && !ambiguous)
        fail_msg("'%s' was misread in silence", text);
    scanner_close(&in);
    instance_list_free(&list);
    return ambiguous;
}

static void expect_round_trips(const puzzle *puzzle, const instance *instance) {
    buffer whole = {0}, bare = {0};
    format_write(puzzle->format, instance, 1, &whole);
    format_write_bare(puzzle->format, instance, &bare);
    for (int prefer_bare = 0; prefer_bare < 2; prefer_bare++) {
        assert_false(expect_meaning(puzzle, buffer_text(&whole), prefer_bare, instance));
        expect_meaning(puzzle, buffer_text(&bare), prefer_bare, instance);
        const char *last_line = strchr(whole.bytes, '\n') + 1;
        if (*last_line)
            expect_meaning(puzzle, last_line, prefer_bare, instance);
    }
    for (char *end; (end = strchr(whole.bytes, '\n'));)
        *end = ' ';
    expect_meaning(puzzle, whole.bytes, false, instance);
    expect_meaning(puzzle, whole.bytes, true, instance);

    // The form in a report's command is exact, even where there is doubt.
    scanner in;
    instance_list list = {0};
    pasted_open(&in, puzzle->format, span_of(&bare), true, LOCALE_EN);
    assert_true(format_read(puzzle->format, &in, &list) && instance_equal(list.items, instance));
    scanner_close(&in);
    instance_list_free(&list);
    buffer_free(&whole);
    buffer_free(&bare);
}

TEST(every_printed_form_reads_back) {
    instance instance = {0};
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        const puzzle_cases *cases = (*entry)->cases;
        size_t least = (*entry)->limits.min_size;
        for (uint64_t number = 0; number < small_case_count(*entry, least); number++) {
            small_case_make(*entry, least, number, &instance);
            expect_round_trips(*entry, &instance);
        }
        for (uint64_t seed = 0; seed < 600; seed++) {
            const shape *shape = &cases->shapes[seed % cases->shape_count];
            shape_make(shape, least + seed / cases->shape_count % 21, seed, &instance);
            expect_round_trips(*entry, &instance);
        }
    }
    instance_free(&instance);
}

TEST(a_faulty_line_gets_the_error_of_the_form_that_it_resembles) {
    static const char *const errors[][3] = {
        {"flipshift", "18 0 0 1", "the size of ring 1 says 18, but 3 discs follow"},
        {"flipshift", "2 0 0 1 1", "the size of ring 1 says 2, but its line holds 4 discs"},
        {"flipshift", "1 0 2 1", "'2' cannot stand here; expected just the discs"},
        {"flipshift", "102", "'2' cannot stand here; expected just the discs"},
        {"balloons", "3 0 1", "balloon 2 has a note of 0"}};
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
        const puzzle_format *format = puzzle_find(errors[i][0])->format;
        scanner in;
        instance_list list = {0};
        pasted_open(&in, format, span_of_text(errors[i][1]), true, LOCALE_EN);
        assert_false(format_read(format, &in, &list));
        if (!strstr(buffer_text(&in.error), errors[i][2]))
            fail_msg("'%s' gave: %s", errors[i][1], in.error.bytes);
        scanner_close(&in);
        instance_list_free(&list);
    }
}

// `accepted` says whether the reader took it.
static instance_list read_with(const puzzle_format *format, bool tuned, const buffer *text,
                               bool *accepted) {
    scanner in;
    instance_list list = {0};
    scanner_open_text(&in, text->bytes, text->length, LOCALE_EN);
    *accepted = tuned ? format->tuned_read(&in, &list) : format_read_plain(format, &in, &list);
    scanner_close(&in);
    return list;
}

static bool expect_readers_agree(const puzzle_format *format, buffer *text) {
    bool plain_accepts, tuned_accepts;
    instance_list plain = read_with(format, false, text, &plain_accepts),
                  tuned = read_with(format, true, text, &tuned_accepts);
    if (plain_accepts != tuned_accepts)
        fail_msg("only one reader takes '%s'", buffer_text(text));
    assert_true(!plain_accepts || plain.count == tuned.count);
    for (size_t i = 0; plain_accepts && i < plain.count; i++)
        assert_true(instance_equal(&plain.items[i], &tuned.items[i]));
    instance_list_free(&plain);
    instance_list_free(&tuned);
    return plain_accepts;
}

TEST(tuned_readers_agree_with_the_stated_format) {
    random_source random = {1};
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        const puzzle_format *format = (*entry)->format;
        size_t refused = 0;
        for (uint64_t seed = 0; format->tuned_read && seed < 2000; seed++) {
            instance_list list = {0};
            for (size_t i = 0; i <= (format->many_instances ? seed % 3 : 0); i++)
                shape_make((*entry)->cases->shapes, 1 + random_below(&random, 70), seed + i,
                           instance_list_add(&list));
            buffer text = {0};
            format_write(format, list.items, list.count, &text);
            assert_true(expect_readers_agree(format, &text));
            const char *bytes = format->letters ? "\n\rLR.x" : "\n\r\t 279x";
            text.bytes[random_below(&random, text.length)] =
                bytes[random_below(&random, strlen(bytes))];
            refused += !expect_readers_agree(format, &text);
            buffer_free(&text);
            instance_list_free(&list);
        }
        assert_true(!format->tuned_read || (refused > 100 && refused < 1900));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_printed_form_reads_back),
        cmocka_unit_test(tuned_readers_agree_with_the_stated_format),
        cmocka_unit_test(a_faulty_line_gets_the_error_of_the_form_that_it_resembles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
