// The kinds of byte that a problem's right answers are made of. Any other is foreign to them.
#pragma once

#include "base/span.h"

// Starts from {0}.
typedef struct {
    bool has[256];
} alphabet;

// One digit admits every digit, a sign and a point; one letter, every letter of its case.
void alphabet_add(alphabet *alphabet, span answer);

static inline bool is_foreign(const alphabet *alphabet, char byte) {
    return !is_blank(byte) && !alphabet->has[(uint8_t)byte];
}

// Past the last foreign byte, or the text's start if it has none.
const char *after_foreign(const alphabet *alphabet, span text);

static inline bool has_foreign(const alphabet *alphabet, span text) {
    return after_foreign(alphabet, text) > text.at;
}
