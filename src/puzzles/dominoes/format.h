#pragma once

#include "puzzles/format.h"

// Receives rows piece by piece, since one may be larger than memory.
typedef struct {
    // Takes the bytes up to the first that is not 'L', 'R' or '.', and returns their number.
    size_t (*take_cells)(void *context, const char *bytes, size_t length);
    // Returning false stops the reading.
    bool (*end_row)(void *context);
    const bool *failed; // stops it within a row
    void *context;
} row_receiver;

bool dominoes_read(scanner *in, const row_receiver *receiver);

// Reads each row into memory, and hands it whole to `visit`, which may change it.
bool dominoes_read_whole(scanner *in, bool (*visit)(void *context, char *row, size_t length),
                         void *context);
