// Input as people bring it: each form gives the clean answer or one exact error, in any chunks.
#include "each_path.h"

#include <stdio.h>

#include "base/random.h"
#include "base/text.h"
#include "solving_text.h"

#define SAMPLE "3 2 1 -3 -1"
#define ORDER "1 4 5 3 2\n"

typedef struct {
    const char *text, *expected;
} form;

static void expect_in_any_chunks(const char *name, chunked_text source, const char *expected) {
    static const size_t chunks[] = {1, 2, 3, 5, 17, 64, 1000, 65536, SIZE_MAX};
    for (size_t i = 0; i < 2 * COUNT_OF(chunks); i++) {
        source.chunk = chunks[i / 2];
        if (source.length > 10000 && source.chunk < 17)
            continue;
        bool textbook = i % 2 && source.length < 10000;
        buffer found = solve_text(puzzle_find(name), source, (solve_request){.textbook = textbook});
        if (strcmp(found.bytes, expected) != 0)
            fail_msg("in chunks of %zu:\n%.300s\ngave:\n%.300s\nnot:\n%.300s", source.chunk,
                     source.text, found.bytes, expected);
        buffer_free(&found);
    }
}

static void add_utf16(buffer *out, uint32_t unit, bool big_endian) {
    buffer_add_char(out, (char)(big_endian ? unit >> 8 : unit));
    buffer_add_char(out, (char)(big_endian ? unit : unit >> 8));
}

// Encoding 0 is UTF-8 with a byte order mark; 1 and 2 are UTF-16. False if the text is not UTF-8.
static bool encode(const char *text, int encoding, buffer *out) {
    const char *whole = text;
    add_utf16(out, 0xFEFF, encoding == 2);
    for (int32_t character; *text;) {
        text += utf8_decode(text, strnlen(text, 4), &character);
        if (character == UTF8_INVALID)
            return false;
        if (character > 0xFFFF)
            add_utf16(out, 0xD800 + ((uint32_t)(character - 0x10000) >> 10), encoding == 2);
        add_utf16(out, (uint32_t)(character > 0xFFFF ? 0xDC00 + character % 1024 : character),
                  encoding == 2);
    }
    if (encoding == 0) {
        out->length = 0;
        buffer_printf(out, "\xEF\xBB\xBF%s", whole);
    }
    return true;
}

static void expect_forms(const char *name, bool bare, const form *forms) {
    for (; forms->text; forms++) {
        expect_in_any_chunks(name, (chunked_text){forms->text, strlen(forms->text), 0, bare},
                             forms->expected);
        for (int encoding = 0; encoding < 3; encoding++) {
            buffer encoded = {0};
            if (encode(forms->text, encoding, &encoded))
                expect_in_any_chunks(name, (chunked_text){encoded.bytes, encoded.length, 0, bare},
                                     forms->expected);
            buffer_free(&encoded);
        }
    }
}

TEST(balloons_in_every_form) {
    static const char *const texts[] = {
        "5\n" SAMPLE "\n",
        "5\r\n" SAMPLE "\r\n",
        "5\r" SAMPLE "\r",
        "5 " SAMPLE,
        "\n\n  5 \n\r\n\t3\t2  1 -3 -1  \n\n",
        "5\n3\n2\r\n1\r-3\n-1",
        "5\u00A0\n3\u30002\u200B 1\u00A0-3 -1\uFEFF",
        "5,,,,\n3,2,1,-3,-1\n,,,,\n",
        "5;;;;\n3; 2; 1; -3; -1",
        "+5\n+3 02 1 \u22123 \u20131",
        "[3, 2, 1, -3, -1]",
        "5\n[ 3,2,1,-3,-1, ]\n",
        "5[3 2\n1 -3 -1]",
        "# 🎈\n5\n  # \xBF\xB9\n" SAMPLE "\n#",
        "# 🎈\n5\n" SAMPLE,
        "5\n7 2 1 -6 -2147483647",
        "5\n000000000000000000000000000000003 2 1 -3 -1",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect_forms("balloons", false, (form[]){{texts[i], ORDER}, {0}});
    expect_forms(
        "balloons", true,
        (form[]){{SAMPLE, ORDER}, {"[3,2,1,-3,-1]", ORDER}, {"-2147483648 1 1", "1 2 3\n"}, {0}});
}

TEST(every_heading_above_every_puzzle) {
    static const char *const headings[] = {
        "Input\n",
        "INPUT:\n",
        "input : ",
        "Sample Input\r\n",
        "sample input 2\n",
        "Example 1:\n",
        "Example 1:\n\nInput: ",
        "입력\n",
        "예제 입력 1\n",
        "[예제 입력 1]\n",
        "예제\u00A0입력 1 복사\n",
        "Input,,,,\n",
        "\xC0\xD4\xB7\xC2\n",
        "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1 \xBA\xB9\xBB\xE7\r\n",
        "\n# a\n  Input \n"};
    static const char *const names[] = {"balloons", "flipshift", "dominoes"};
    static const form bodies[] = {
        {"5\n" SAMPLE, ORDER}, {"1\n4 1 0 1 0", "NO\n"}, {"R..L", "RRLL\n"}};
    for (size_t i = 0; i < COUNT_OF(headings) * 3; i++) {
        buffer text = {0};
        buffer_printf(&text, "%s%s", headings[i / 3], bodies[i % 3].text);
        expect_forms(names[i % 3], false,
                     (form[]){{buffer_text(&text), bodies[i % 3].expected}, {0}});
        buffer_free(&text);
    }
}

#define A_NOTE "expected a note, a whole number other than 0 from -2147483648 to 2147483647\n"
#define A_COUNT "expected the number of balloons, from 1 to 2147483647\n"
#define EACH "expected one note for each balloon\n"
#define OUTPUT "the example's output starts here; expected its input alone\n"
#define LEFT_OUT "the count looks left out, and is expected before the notes\n"

TEST(balloon_errors_name_place_and_cause) {
    expect_forms(
        "balloons", false,
        (form[]){
            {"", "in:1:1: the input is empty; " A_COUNT},
            {"\n# nothing\n", "in:1:1: the input is empty; " A_COUNT},
            {"0\n", "in:1:1: '0' cannot stand here; " A_COUNT "  0\n  ^\n"},
            {"2147483648",
             "in:1:1: '2147483648' cannot stand here; " A_COUNT "  2147483648\n  ^\n"},
            {"풍선\n1 1", "in:1:1: '풍선' cannot stand here; " A_COUNT "  풍선\n  ^\n"},
            {"Input 3\n2 1 1", "in:1:1: 'Input' cannot stand here; " A_COUNT "  Input 3\n  ^\n"},
            {"\x7F"
             "ELF\r\n",
             "in:1:1: '\\x7FELF' is not text (a binary file, or an unknown encoding); " A_COUNT
             "  \\x7FELF\n  ^\n"},
            {"2000000000\n1 2 3\n\n",
             "in:2:6: the count says 2000000000, but 3 notes follow; " EACH "  1 2 3\n       ^\n"},
            {"2\r\n1 1 1\r\n1\r\n",
             "in:2:5: the count says 2, but 4 notes follow; " EACH "  1 1 1\n      ^\n"},
            {SAMPLE, "in:1:10: the count says 3, but 4 notes follow; " LEFT_OUT "  " SAMPLE
                     "\n           ^\n"},
            {"-1 1", "in:1:1: '-1' cannot stand here; " LEFT_OUT "  -1 1\n  ^\n"},
            {"3\n1\u30000 1", "in:2:3: balloon 2 has a note of 0; expected a whole number other "
                              "than 0\n  1\u30000 1\n     ^\n"},
            {"2\n1 3.5", "in:2:3: '3.5' is not a plain whole number; " A_NOTE "  1 3.5\n    ^\n"},
            {"2\n1 1e3\n", "in:2:3: '1e3' is not a plain whole number; " A_NOTE "  1 1e3\n    ^\n"},
            {"2\n1 1-2\n", "in:2:3: '1-2' cannot stand here; " A_NOTE "  1 1-2\n    ^\n"},
            {"2\n1 - 2\n", "in:2:3: '-' cannot stand here; " A_NOTE "  1 - 2\n    ^\n"},
            {"1\n2147483648", "in:2:1: 2147483648 is out of range; " A_NOTE "  2147483648\n  ^\n"},
            {"1\n18446744073709551617", "in:2:1: 18446744073709551617 is out of range; " A_NOTE
                                        "  18446744073709551617\n  ^\n"},
            {"1\n\t\033[2J",
             "in:2:2: '\\x1B' is not text (a binary file, or an unknown encoding); " A_NOTE
             "  \\t\\x1B[2J\n    ^\n"},
            {"[1, 2", "in:1:6: the input ends too soon; expected ']' to close the list\n  [1, 2\n  "
                      "     ^\n"},
            {"[]", "in:1:2: ']' cannot stand here; " A_NOTE "  []\n   ^\n"},
            {"3 [1, 2]",
             "in:1:8: the count says 3, but 2 notes follow; " EACH "  3 [1, 2]\n         ^\n"},
            {"[1] 2", "in:1:5: '2' cannot stand here; expected nothing after the last note\n  [1] "
                      "2\n      ^\n"},
            {"1\n1\nOutput", "in:3:1: " OUTPUT "  Output\n  ^\n"},
            {"예제 입력 1\n1\n1\n예제 출력 1\n1", "in:4:1: " OUTPUT "  예제 출력 1\n  ^\n"},
            {"1\n1\nend",
             "in:3:1: 'end' cannot stand here; expected nothing after the last note\n  end\n  ^\n"},
            {0}});
}

#define A_DISC "expected a disc, 0 for white or 1 for black\n"
#define A_SIZE "this number looks like a size; expected just the discs\n"
#define NO_COUNT                                                                                   \
    "the number of rings looks left out; expected it first, then each ring's size and discs\n"
#define ITS_SIZE "expected as many as its size\n"

TEST(rings_in_every_form_and_their_errors) {
    expect_forms(
        "flipshift", false,
        (form[]){
            {"2\n4 1 0 1 0\n3 1 0 1\n", "NO\nYES\n"},
            {"2 \r\n4 1 0 1 0 \r\n3 1 0 1 \r\n", "NO\nYES\n"},
            {"2 4 1 0 1 0 3 1 0 1", "NO\nYES\n"},
            {"2\n4\n1 0\n1\r0\n\n# next\n3,1,0,+1,,\n", "NO\nYES\n"},
            {"3\n4 1 0 1 0 1 1 1\n0", "NO\nYES\nYES\n"},
            {"", "in:1:1: the input is empty; expected the number of rings, 1 or more\n"},
            {"1\n3 0 2 1\n", "in:2:5: '2' cannot stand here; " A_DISC "  3 0 2 1\n      ^\n"},
            {"1\n3 0 1 10\n", "in:2:7: '10' cannot stand here; " A_DISC "  3 0 1 10\n        ^\n"},
            {"1\n2 01 1\n", "in:2:3: '01' cannot stand here; " A_DISC "  2 01 1\n    ^\n"},
            {"1\n2 0 1.5\n",
             "in:2:5: '1.5' is not a plain whole number; " A_DISC "  2 0 1.5\n      ^\n"},
            {"2\n1 1\n0\n",
             "in:3:1: '0' cannot stand here; expected the size of a ring, 1 or more\n  0\n  ^\n"},
            {"1\n4 0 1 1\n", "in:2:8: the size of ring 1 says 4, but 3 discs follow; " ITS_SIZE
                             "  4 0 1 1\n         ^\n"},
            {"2\n4 0 1 1\n3 0 0 0\n",
             "in:2:8: the size of ring 1 says 4, but 3 discs follow; " ITS_SIZE
             "  4 0 1 1\n         ^\n"},
            {"2\n2 0 1 1\n3 0 0 0\n",
             "in:2:7: the size of ring 1 says 2, but its line holds 3 discs; " ITS_SIZE
             "  2 0 1 1\n        ^\n"},
            {"1\n2 0 1 0 1 1\n",
             "in:2:7: the size of ring 1 says 2, but its line holds 5 discs; " ITS_SIZE
             "  2 0 1 0 1 1\n        ^\n"},
            {"3\n2 0 1\n2 0 1\n", "in:3:6: the count says 3, but 2 rings follow; expected as many "
                                  "as the count\n  2 0 1\n       ^\n"},
            {"1\n2 0 1\n2 0 1\n1 1\n", "in:3:1: the count says 1, but 3 rings follow; expected as "
                                       "many as the count\n  2 0 1\n  ^\n"},
            {"4 1 0 1 0\n", "in:1:3: " NO_COUNT "  4 1 0 1 0\n    ^\n"},
            {"0010111100\n", "in:1:1: " NO_COUNT "  0010111100\n  ^\n"},
            {"1010111100\n0101000000\n", "in:1:1: " NO_COUNT},
            {"1\n1 1\nSample Output\nYES", "in:3:1: " OUTPUT "  Sample Output\n  ^\n"},
            {"0 1 1\n1 0 1\n", "in:1:1: " NO_COUNT "  0 1 1\n  ^\n"},
            {"0000", "in:1:1: " NO_COUNT "  0000\n  ^\n"},
            {0}});
    expect_forms("flipshift", true,
                 (form[]){{"1010", "NO\n"},
                          {"1, 0, 1, 0", "NO\n"},
                          {"1010 0000 00", "NO\n"},
                          {"102", "in:1:3: '2' cannot stand here; expected just the discs, each 0 "
                                  "or 1, with no size before them\n  102\n    ^\n"},
                          {"0000000010 1000000000", "NO\n"},
                          {"10 0 1 0", "in:1:1: " A_SIZE "  10 0 1 0\n  ^\n"},
                          {"1 10 0 1 0", "in:1:3: " A_SIZE "  1 10 0 1 0\n    ^\n"},
                          {"10 0101000000", "in:1:1: " A_SIZE "  10 0101000000\n  ^\n"},
                          {" ", "in:1:1: the input is empty; " A_DISC "   \n  ^\n"},
                          {0}});
}

#define A_ROW "expected a row of L, R and '.'\n"

TEST(rows_in_every_form_and_their_errors) {
    expect_forms(
        "dominoes", false,
        (form[]){
            {"R..L\r\n\r\n .L\t\rR.", "RRLL\nLL\nRR\n"},
            {"r..l\nR.\u200B.l", "RRLL\nRRLL\n"},
            {"\"R..L\"\n'R.'\n\u201CR.\u201D\n\u2018.L\u2019 \n\"\"\n", "RRLL\nRR\nRR\nLL\n\n"},
            {"Example 1:\nInput: dominoes = \"R\u2026L\"\nExample 2:\nDominoes=.L", "RR.LL\nLL\n"},
            {"\n\n", "in:1:1: the input is empty; " A_ROW},
            {"R.\nR.xL", "in:2:3: 'x' cannot stand here; expected L, R or '.'\n  R.xL\n    ^\n"},
            {"R\u2026?",
             "in:1:3: '?' cannot stand here; expected L, R or '.'\n  R\u2026?\n    ^\n"},
            {"R. L",
             "in:1:3: a space cannot stand inside a row; expected one row a line\n  R. L\n    ^\n"},
            {"R. ?",
             "in:1:4: '?' cannot stand here; expected nothing after the row\n  R. ?\n     ^\n"},
            {"Input: dominoes =\r\n\"R.\"", "RR\n"},
            {"R.\nOutput: RR", "in:2:1: " OUTPUT "  Output: RR\n  ^\n"},
            {"Answer: RR", "in:1:1: 'Answer:' cannot stand here; " A_ROW "  Answer: RR\n  ^\n"},
            {"\"R.\n",
             "in:1:4: the line ends inside quotes; expected a closing quote\n  \"R.\n     ^\n"},
            {"dominoes =", "in:1:11: nothing follows '='; " A_ROW "  dominoes =\n            ^\n"},
            {0}});
}

TEST(broken_utf16_is_an_error) {
    static const char *const unreadable =
        "in:1:2: '\uFFFD' cannot stand here; expected L, R or '.'\n  R\uFFFD\n   ^\n";
    expect_in_any_chunks("dominoes", (chunked_text){"\xFF\xFER\0L", 5, 0, false}, unreadable);
    expect_in_any_chunks("dominoes", (chunked_text){"\xFF\xFER\0\0\xDC", 6, 0, false}, unreadable);
    expect_in_any_chunks("dominoes", (chunked_text){"\xFF\xFER\0\0\xD8", 6, 0, false}, unreadable);
    expect_in_any_chunks("dominoes", (chunked_text){"R\0", 2, 0, false},
                         "in:1:2: '\\x00' is not text (a binary file, or an unknown encoding); "
                         "expected L, R or '.'\n  R\\x00\n   ^\n");
}

static void fill_randomly(const puzzle *which, random_source *random, instance *item, size_t size) {
    instance_resize(item, size);
    int64_t span = which->format->letters            ? 'R'
                   : which->format->counts_instances ? 1
                                                     : (int64_t)size;
    for (size_t i = 0; i < size; i++) {
        do
            item->values[i] =
                (int32_t)random_between(random, which->format->many_instances ? 0 : -span, span);
        while (!format_allows(which->format, item->values[i], size));
        if (which->format->counts_instances && i % 2 && random_below(random, size) > 4)
            item->values[i] = item->values[i - 1]; // keeps the lanes close, so both answers occur
    }
}

static void expect_long_input(const puzzle *which, const instance_list *list,
                              const char *line_end) {
    buffer clean = {0}, text = {0}, expected = {0};
    format_write(which->format, list->items, list->count, &clean);
    size_t lines = 1;
    for (size_t i = 0; i < clean.length; i++) {
        bool ends = clean.bytes[i] == '\n';
        buffer_add(&text, ends ? line_end : clean.bytes + i, ends ? strlen(line_end) : 1);
        lines += ends;
    }
    for (size_t i = 0; i < list->count; i++)
        which->solving->answer(&list->items[i], &expected);
    expect_forms(which->name, false, (form[]){{buffer_text(&text), buffer_text(&expected)}, {0}});

    // The fast paths count lines too.
    buffer_add_text(&text, " ?");
    buffer found = solve_text(which, (chunked_text){text.bytes, text.length, SIZE_MAX, false},
                              (solve_request){0});
    expected.length = 0;
    buffer_printf(&expected, "in:%zu:2: '?' cannot stand here", lines);
    assert_memory_equal(found.bytes, expected.bytes, expected.length);
    buffer_free(&found);
    buffer_free(&clean);
    buffer_free(&text);
    buffer_free(&expected);
}

TEST(long_inputs_cross_the_read_buffer) {
    random_source random = {1};
    static const char *const line_ends[] = {"\n", "\r\n", " \n"};
    for (const puzzle *const *which = all_puzzles; *which; which++) {
        for (size_t round = 0; round < COUNT_OF(line_ends); round++) {
            instance_list list = {0};
            bool many = (*which)->format->many_instances;
            for (size_t i = 0; i < (many ? 1500 : 1); i++) {
                size_t size = i % 700 == 0 ? (many ? 90000 : 35000) + i + round
                                           : 1 + random_below(&random, 100);
                fill_randomly(*which, &random, instance_list_add(&list), size);
            }
            expect_long_input(*which, &list, line_ends[round]);
            instance_list_free(&list);
        }
    }
}

enum { LONG_RING = 2200 };

// The ring is black, but for two discs that put the first lane 2 ahead, and one written otherwise.
static void expect_of_long_ring(size_t place, const char *disc, const char *expected_start) {
    buffer text = {0};
    buffer_printf(&text, "1\n%d 1 0 1 0", LONG_RING);
    for (size_t i = 4; i < LONG_RING; i++)
        buffer_add_text(&text, i == place ? disc : " 1");
    chunked_text source = {text.bytes, text.length, SIZE_MAX, false};
    buffer found = solve_text(puzzle_find("flipshift"), source, (solve_request){0});
    if (strncmp(found.bytes, expected_start, strlen(expected_start)) != 0)
        fail_msg("'%s' as disc %zu gave %s", disc, place, found.bytes);
    buffer_free(&text);
    buffer_free(&found);
}

TEST(each_disc_of_a_long_ring_is_checked_and_counted) {
    for (size_t place = 4; place < LONG_RING; place++) {
        expect_of_long_ring(place, " 0", place % 2 ? "NO\n" : "YES\n");
        expect_of_long_ring(place, "\t0", place % 2 ? "NO\n" : "YES\n");
        char error[32];
        snprintf(error, sizeof error, "in:2:%zu: '", sizeof "2200 " + 2 * place);
        expect_of_long_ring(place, " 3", error);
        expect_of_long_ring(place, " 11", error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balloons_in_every_form),
        cmocka_unit_test(every_heading_above_every_puzzle),
        cmocka_unit_test(balloon_errors_name_place_and_cause),
        cmocka_unit_test(rings_in_every_form_and_their_errors),
        cmocka_unit_test(rows_in_every_form_and_their_errors),
        cmocka_unit_test(broken_utf16_is_an_error),
        cmocka_unit_test(long_inputs_cross_the_read_buffer),
        cmocka_unit_test(each_disc_of_a_long_ring_is_checked_and_counted),
    };
    return run_on_each_path(tests, COUNT_OF(tests), CPU_AVX2);
}
