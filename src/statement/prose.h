// What a statement's prose says, beyond its list of constraints.
#pragma once

#include "statement/phrases.h"

// Takes the names that it gives: "an m x n grid", "edges[i] = [u, v]".
void prose_read_definitions(phrase_reader *in, span prose);

// Takes what it promises of the input. A promise that is not understood is a line in doubt.
void prose_read_promises(phrase_reader *in, span prose);

answer_terms prose_read_answers(const wording *wording, const statement_sections *sections,
                                const statement_reading *reading);
