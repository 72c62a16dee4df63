// Someone's source file.
#pragma once

#include "language/facts.h"
#include "language/language.h"

// Fill in the first three members, and then call source_read. Free `text`.
typedef struct source {
    const language *language;
    const char *name;          // as the user knows it
    const char *function_name; // the function that it may be, or NULL
    buffer text;
    source_facts facts;
} source;

// Takes UTF-8 with any line ends, and inspects it.
void source_read(source *source, const char *bytes, size_t length);

// Adds the text of our copy, in which every line keeps its number.
void source_write_copy(const source *source, form form, buffer *out);

// Whether it names an input file by a path that cannot lie within a working folder.
bool source_names_distant_file(const source *source);

// The input file that it names, as a path within a working folder; or one to take the place of a
// distant file. NULL if it names none.
const char *source_input_file(const source *source);
