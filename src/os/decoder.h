// Gives an input of any length as UTF-8, while it is being read.
#pragma once

#include "base/scanner.h"

// Fill in the first two members, and leave the rest as 0.
typedef struct {
    scanner_source source;
    void *context;

    bool knows_encoding, has_ended;
    const char *encoding; // as in os/encoding.h
    size_t plain_length;  // of the ASCII that came before it was known
    buffer raw, decoded;
    size_t taken; // of `decoded`
} decoder;

// A scanner_source, whose context is a decoder. The first line that is not plain ASCII decides the
// encoding, if it comes early.
ptrdiff_t decoder_read(void *context, char *bytes, size_t room);

void decoder_free(decoder *decoder);
