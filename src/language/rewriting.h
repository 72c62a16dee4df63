// Makes a source with a remedy put in. The rewriting is rough: if it spoils a source, that does not
// build or does not pass, and nothing is claimed.
#pragma once

#include "language/source.h"

typedef struct rewriting {
    const char *before, *after; // either may be NULL
    // Pairs of a text and what takes its place where it is no part of a longer name. The first that
    // fits is taken. Ends with NULL, and may be NULL.
    const char *const *swaps;
    const char *advice; // how to make that change by hand; goes through tr(); may be NULL
    // Instead of all but the advice: a program among build/assets/, in the same language, that
    // reads the source and prints the new one. Running that must end with a fault that shows the
    // mistake.
    const char *rewriter;
} rewriting;

// Fills in `to` as source_read does. The remedy is REMEDY_LOCAL_FILE, or one that the language has
// without a rewriter.
void source_rewrite(const source *from, remedy remedy, source *to);

// The program that makes a source of this language report an overflow, or NULL.
const char *language_widener(const language *language);
