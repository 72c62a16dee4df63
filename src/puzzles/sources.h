// The source files that a puzzle offers: assets/starters/starter.EXT and
// assets/solutions/solution.EXT. Each of their comment lines, after "// " or "# ", is a message.
#pragma once

#include "language/language.h"
#include "puzzles/puzzle.h"

typedef enum { SOURCE_STARTER, SOURCE_SOLUTION } source_kind;

// Whether the puzzles offer their files in that language.
bool has_starters(const language *language);

// Adds the file with its comments translated, or returns false if the puzzle has none. `extension`
// ends at its first space, so a language's whole list will do.
bool puzzle_write_source(const puzzle *puzzle, source_kind kind, const char *extension,
                         locale_id locale, buffer *out);
