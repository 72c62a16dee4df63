#include "each_path.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/buffer.h"
#include "base/random.h"
#include "puzzles/dominoes/fast.h"
#include "puzzles/dominoes/textbook.h"

// One second, as the rule is told. Returns whether anything fell.
static bool tick(char *row, size_t length) {
    bool moved = false;
    char before = '.';
    for (size_t i = 0; i < length; i++) {
        bool from_left = before == 'R', from_right = i + 1 < length && row[i + 1] == 'L';
        before = row[i];
        if (row[i] == '.' && from_left != from_right) {
            row[i] = from_left ? 'R' : 'L';
            moved = true;
        }
    }
    return moved;
}

// Of exactly that size, so that a sanitizer sees any access past the end.
static char *copy_of(const char *row, size_t length) {
    return memcpy(malloc(length), row, length);
}

static void expect_same(const char *row, size_t length, const char *found, const char *expected) {
    if (memcmp(found, expected, length) != 0)
        fail_msg("wrong on the row of %zu that starts %.*s", length, (int)smaller(length, 200),
                 row);
}

static bool gather(void *out, const char *bytes, size_t length) {
    buffer_add(out, bytes, length);
    return true;
}

static void expect_streamed(const char *row, size_t length, uint64_t seconds, size_t chunk,
                            const char *expected) {
    buffer out = {0};
    topple_dominoes_stream *stream;
    assert_int_equal(topple_dominoes_stream_new(gather, &out, &stream), TOPPLE_OK);
    topple_dominoes_stream_stop_at(stream, seconds);
    for (int again = 0; again < 2; again++, out.length = 0) {
        for (size_t at = 0; at < length; at += chunk)
            assert_int_equal(
                topple_dominoes_stream_feed(stream, row + at, smaller(chunk, length - at)),
                TOPPLE_OK);
        assert_int_equal(topple_dominoes_stream_finish(stream), TOPPLE_OK);
        assert_int_equal(out.length, length);
        expect_same(row, length, out.bytes, expected);
    }
    topple_dominoes_stream_free(stream);
    buffer_free(&out);
}

static void expect_settled(const char *row, size_t length, const char *expected) {
    char *in_place = copy_of(row, length), *apart = calloc(length, 1);
    assert_int_equal(topple_dominoes_settle(in_place, length, apart), TOPPLE_OK);
    expect_same(row, length, apart, expected);
    assert_int_equal(topple_dominoes_settle(in_place, length, in_place), TOPPLE_OK);
    expect_same(row, length, in_place, expected);
    free(in_place);
    free(apart);
}

// Follows the simulation, and compares every `stride`-th second and the end.
static void expect_simulation(const char *row, size_t length, uint64_t stride) {
    char *simulated = copy_of(row, length), *state = malloc(length);
    uint64_t second = 0;
    do {
        if (second % stride == 0) {
            assert_int_equal(topple_dominoes_at(memcpy(state, row, length), length, second, state),
                             TOPPLE_OK);
            expect_same(row, length, state, simulated);
        }
        if (second == 2 && length > 10)
            expect_streamed(row, length, second, 37, simulated);
        second++;
    } while (tick(simulated, length));
    expect_settled(row, length, simulated);
    dominoes_textbook(memcpy(state, row, length), length);
    expect_same(row, length, state, simulated);
    free(simulated);
    free(state);
}

TEST(every_small_row_equals_the_simulation_at_every_second) {
    for (size_t length = 1, rows = 3; length <= 10; length++, rows *= 3) {
        for (size_t code = 0; code < rows; code++) {
            char row[10];
            for (size_t i = 0, rest = code; i < length; i++, rest /= 3)
                row[i] = ".LR"[rest % 3];
            expect_simulation(row, length, 1);
        }
    }
}

static void expect_textbook(const char *row, size_t length, size_t chunk) {
    char *expected = copy_of(row, length);
    dominoes_textbook(expected, length);
    expect_settled(row, length, expected);
    if (chunk > 0)
        expect_streamed(row, length, FOREVER, chunk, expected);
    free(expected);
}

TEST(every_gap_closes_at_every_place_in_a_word) {
    char row[64 + 64 + 140];
    for (size_t start = 1; start <= 65; start++) {
        for (size_t dots = 0; dots <= 135; dots++) {
            for (int pushes = 0; pushes < 4; pushes++) {
                memset(row, '.', sizeof row);
                row[0] = 'L';
                row[start] = "RL"[pushes / 2];
                row[start + dots + 1] = "RL"[pushes % 2];
                expect_textbook(row, sizeof row, 0);
            }
        }
    }
}

static char *random_row(random_source *random, size_t length, uint64_t cells_per_push) {
    char *row = malloc(length);
    for (size_t i = 0; i < length; i++)
        row[i] = (char)(random_below(random, cells_per_push) ? '.' : "LR"[random_next(random) % 2]);
    return row;
}

TEST(longer_rows_equal_the_simulation) {
    random_source random = {1};
    for (size_t length = 11; length < 20000; length += 1 + length / 40) {
        char *row = random_row(&random, length, 1 + random_below(&random, 40));
        expect_simulation(row, length, length < 600 ? 1 : 23);
        free(row);
    }
}

TEST(rows_across_block_and_chunk_edges_equal_the_textbook) {
    random_source random = {2};
    static const size_t edges[] = {64, 256, 512, BLOCK_CELLS, 2 * BLOCK_CELLS, 6 * BLOCK_CELLS};
    static const uint64_t spacings[] = {1, 2, 10, 50, 1000, 20000, 1000000};
    static const size_t chunks[] = {1, 63, 64, 1000, BLOCK_CELLS + 1, SIZE_MAX / 2};
    for (size_t edge = 0; edge < COUNT_OF(edges); edge++) {
        for (size_t i = 0; i < 5 * COUNT_OF(spacings); i++) {
            size_t length = edges[edge] - 2 + i % 5;
            char *row = random_row(&random, length, spacings[i / 5]);
            row[0] = "R."[i % 3 == 0];
            expect_textbook(row, length, chunks[i % COUNT_OF(chunks)]);
            free(row);
        }
    }
}

TEST(an_output_may_start_anywhere_in_a_cache_line) {
    enum { LENGTH = BLOCK_CELLS + 700, ROOM = LENGTH + 2 * CACHE_LINE };
    random_source random = {5};
    char *room = malloc(ROOM), *expected = malloc(ROOM);
    for (size_t start = 0; start < CACHE_LINE; start++) {
        char *row = random_row(&random, LENGTH, 2 + start % 4 * 60);
        row[0] = "LR"[start % 2];
        memset(room, '#', ROOM);
        memcpy((char *)memset(expected, '#', ROOM) + start, row, LENGTH);
        dominoes_textbook(expected + start, LENGTH);
        assert_int_equal(topple_dominoes_settle(row, LENGTH, room + start), TOPPLE_OK);
        assert_memory_equal(room, expected, ROOM);
        free(row);
    }
    free(room);
    free(expected);
}

TEST(a_row_written_past_the_cache_equals_the_portable_path) {
    enum { PIECE = 100003, LENGTH = UNCACHED_CELLS + PIECE };
    cpu_path path = topple_cpu_path();
    if (path == CPU_PORTABLE)
        return;
    random_source random = {6};
    char *row = malloc(LENGTH + 4 * PIECE), *settled = malloc(LENGTH);
    for (size_t i = 0; i < 4; i++) {
        char *piece = random_row(&random, PIECE, (uint64_t)2 << 4 * i);
        for (size_t start = i * PIECE; start < LENGTH; start += 4 * PIECE)
            memcpy(row + start, piece, PIECE);
        free(piece);
    }
    assert_int_equal(topple_dominoes_settle(row, LENGTH, settled), TOPPLE_OK);
    topple_cpu_limit(CPU_PORTABLE);
    assert_int_equal(topple_dominoes_settle(row, LENGTH, row), TOPPLE_OK);
    topple_cpu_limit(path);
    assert_int_equal(memcmp(settled, row, LENGTH), 0);
    free(row);
    free(settled);
}

TEST(a_gap_longer_than_the_judges_limit_closes_in_the_middle) {
    enum { HALF = 400000, LENGTH = 2 * HALF + 1 };
    char *row = memset(malloc(LENGTH), '.', LENGTH), *expected = copy_of(row, LENGTH);
    row[0] = 'R';
    row[LENGTH - 1] = 'L';
    memset(expected, 'R', HALF);
    memset(expected + HALF + 1, 'L', HALF);
    expect_settled(row, LENGTH, expected);
    expect_textbook(row, LENGTH, 4096);
    free(row);
    free(expected);
}

TEST(every_illegal_byte_is_found_and_left_alone) {
    random_source random = {3};
    for (size_t i = 0; i < 256 * 40; i++) {
        char byte = (char)(i % 256);
        size_t length = 1 + random_below(&random, i % 5 ? 200 : i % 35 ? 2000 : 2 * BLOCK_CELLS);
        size_t place = random_below(&random, length);
        char *row = random_row(&random, length, 1 + i % 7 * 20);
        row[place] = byte;
        char *worked = copy_of(row, length);
        topple_status status = topple_dominoes_at(worked, length, i % 3 ? FOREVER : 2, worked);
        if (byte == '.' || is_push(byte)) {
            assert_int_equal(status, TOPPLE_OK);
            assert_int_equal(topple_dominoes_find_illegal(row, length), length);
        } else {
            assert_int_equal(status, TOPPLE_ILLEGAL_ELEMENT);
            assert_int_equal(topple_dominoes_find_illegal(worked, length), place);
            assert_memory_equal(worked + place, row + place, length - place);
        }
        free(row);
        free(worked);
    }
}

static bool refuse(void *calls, const char *bytes, size_t length) {
    ++*(int *)calls;
    return bytes && length == 0;
}

TEST(a_streams_failure_sticks) {
    int calls = 0;
    topple_dominoes_stream *stream;
    assert_int_equal(topple_dominoes_stream_new(refuse, &calls, &stream), TOPPLE_OK);
    assert_int_equal(topple_dominoes_stream_feed(stream, "R.L", 3), TOPPLE_WRITE_FAILED);
    assert_int_equal(topple_dominoes_stream_feed(stream, "R.L", 3), TOPPLE_WRITE_FAILED);
    assert_int_equal(topple_dominoes_stream_finish(stream), TOPPLE_WRITE_FAILED);
    assert_int_equal(calls, 1);
    topple_dominoes_stream_free(stream);

    assert_int_equal(topple_dominoes_stream_new(refuse, &calls, &stream), TOPPLE_OK);
    assert_int_equal(topple_dominoes_stream_feed(stream, NULL, 0), TOPPLE_OK);
    assert_int_equal(topple_dominoes_stream_feed(stream, "..x", 3), TOPPLE_ILLEGAL_ELEMENT);
    assert_int_equal(topple_dominoes_stream_finish(stream), TOPPLE_ILLEGAL_ELEMENT);
    topple_dominoes_stream_free(stream);
}

TEST(missing_pointers_have_their_status) {
    char row[] = "R";
    topple_dominoes_stream *stream;
    assert_int_equal(topple_dominoes_settle(NULL, 0, NULL), TOPPLE_OK);
    assert_int_equal(topple_dominoes_settle(NULL, 1, row), TOPPLE_NULL_ARGUMENT);
    assert_int_equal(topple_dominoes_at(row, 1, 1, NULL), TOPPLE_NULL_ARGUMENT);
    assert_int_equal(topple_dominoes_stream_new(NULL, NULL, &stream), TOPPLE_NULL_ARGUMENT);
    assert_null(stream);
    assert_int_equal(topple_dominoes_stream_feed(NULL, row, 1), TOPPLE_NULL_ARGUMENT);
    assert_int_equal(topple_dominoes_stream_finish(NULL), TOPPLE_NULL_ARGUMENT);
    assert_int_equal(topple_dominoes_stream_new(gather, NULL, &stream), TOPPLE_OK);
    assert_int_equal(topple_dominoes_stream_feed(stream, NULL, 1), TOPPLE_NULL_ARGUMENT);
    topple_dominoes_stream_free(stream);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_row_equals_the_simulation_at_every_second),
        cmocka_unit_test(every_gap_closes_at_every_place_in_a_word),
        cmocka_unit_test(longer_rows_equal_the_simulation),
        cmocka_unit_test(rows_across_block_and_chunk_edges_equal_the_textbook),
        cmocka_unit_test(an_output_may_start_anywhere_in_a_cache_line),
        cmocka_unit_test(a_row_written_past_the_cache_equals_the_portable_path),
        cmocka_unit_test(a_gap_longer_than_the_judges_limit_closes_in_the_middle),
        cmocka_unit_test(every_illegal_byte_is_found_and_left_alone),
        cmocka_unit_test(a_streams_failure_sticks),
        cmocka_unit_test(missing_pointers_have_their_status),
    };
    return run_on_each_path(tests, COUNT_OF(tests), CPU_AVX512);
}
