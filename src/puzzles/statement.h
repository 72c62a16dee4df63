// A puzzle's statement: its rules, formats and limits, from assets/statement.LANGUAGE.md.
//
// The text is Markdown with one block a line: "## heading", "- list item" or a paragraph. Blank
// lines stand between blocks. The only markup within one is `code`, and the English is ASCII. The
// title, the samples and the time and memory limits are not in it, but in the puzzle's table. It
// ends with its list of limits.
#pragma once

#include "puzzles/puzzle.h"

typedef struct {
    enum { STATEMENT_HEADING, STATEMENT_PARAGRAPH, STATEMENT_LIST_ITEM } kind;
    const char *text; // without its "## " or "- ", and with no NUL after it
    size_t length;
} statement_block;

// assets/STEM.LANGUAGE.md, in English if the puzzle has none in that language; or NULL.
const asset *puzzle_document(const puzzle *puzzle, const char *stem, locale_id locale);
const char *statement_text(const puzzle *puzzle, locale_id locale);

// Takes the next block off *rest, which starts as statement_text(). Returns false at the end.
bool statement_next(const char **rest, statement_block *block);

// Adds the judge's output for one of puzzle->samples.
void statement_write_answer(const puzzle *puzzle, const char *sample, buffer *out);
