// Solves a text that arrives in chunks. The fuzzers use this too.
#pragma once

#include <string.h>

#include "base/array.h"
#include "os/decoder.h"
#include "puzzles/puzzle.h"

typedef struct {
    const char *text;
    size_t length;
    size_t chunk; // the most that one read gives
    bool bare;
} chunked_text;

static inline ptrdiff_t read_chunk(void *context, char *bytes, size_t room) {
    chunked_text *source = context;
    size_t length = smaller(smaller(room, source->chunk), source->length);
    memcpy(bytes, source->text, length);
    source->text += length;
    source->length -= length;
    return (ptrdiff_t)length;
}

// The answers, or else the error as it is shown for a file called "in". The caller frees it.
static inline buffer solve_text(const puzzle *which, chunked_text source, solve_request request) {
    scanner in;
    buffer out = {0};
    decoder decoder = {.source = read_chunk, .context = &source};
    scanner_open(&in, decoder_read, &decoder, LOCALE_EN);
    in.layout = source.bare ? INPUT_BARE : INPUT_WHOLE;
    if (!which->solving->solve(&in, &request, &out)) {
        out.length = 0;
        scanner_describe_error(&in, "in", &out);
    }
    scanner_close(&in);
    decoder_free(&decoder);
    buffer_text(&out);
    return out;
}
