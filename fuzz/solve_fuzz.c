// The scanner with one puzzle, FUZZED_PUZZLE. Whatever the bytes, the answers or the error are the
// same by the fast method and the textbook, on both CPU paths, and in chunks of any size; and what
// was read means the same when written out again in the judge's format.
#include <stdlib.h>

#include "../tests/unit/solving_text.h"
#include "base/cpu.h"

static void require_same(const buffer *expected, buffer found) {
    if (found.length != expected->length ||
        memcmp(buffer_text(&found), expected->bytes, expected->length) != 0)
        abort();
    buffer_free(&found);
}

static void require_same_when_rewritten(const puzzle *which, chunked_text source,
                                        const buffer *expected) {
    scanner in;
    instance_list list = {0};
    decoder decoder = {.source = read_chunk, .context = &source};
    scanner_open(&in, decoder_read, &decoder, LOCALE_EN);
    in.layout = source.bare ? INPUT_BARE : INPUT_WHOLE;
    bool read = format_read(which->format, &in, &list);
    buffer found = {0}, clean = {0};
    for (size_t i = 0; read && i < list.count; i++)
        which->solving->answer(&list.items[i], &found);
    if (!read)
        scanner_describe_error(&in, "in", &found);
    require_same(expected, found);

    bool writable = read; // the judge's format has no way to write an empty instance
    for (size_t i = 0; i < list.count; i++)
        writable = writable && list.items[i].size > 0;
    if (writable) {
        format_write(which->format, list.items, list.count, &clean);
        require_same(expected,
                     solve_text(which, (chunked_text){clean.bytes, clean.length, SIZE_MAX, false},
                                (solve_request){0}));
    }
    buffer_free(&clean);
    instance_list_free(&list);
    scanner_close(&in);
    decoder_free(&decoder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const puzzle *which = puzzle_find(FUZZED_PUZZLE);
    for (int bare = 0; bare < 2; bare++) {
        chunked_text whole = {(const char *)data, size, SIZE_MAX, bare}, pieces = whole;
        pieces.chunk = bare ? 1 : 1 + size % 67;
        topple_cpu_limit(CPU_AVX512);
        buffer expected = solve_text(which, whole, (solve_request){0});
        require_same(&expected, solve_text(which, pieces, (solve_request){0}));
        require_same(&expected, solve_text(which, whole, (solve_request){.textbook = true}));
        require_same_when_rewritten(which, whole, &expected);
        for (cpu_path path = CPU_PORTABLE; path < CPU_AVX512; path++) {
            topple_cpu_limit(path);
            require_same(&expected, solve_text(which, whole, (solve_request){0}));
        }
        buffer_free(&expected);
    }
    return 0;
}
