// Someone's source file.
#pragma once

#include "language/facts.h"
#include "language/language.h"
#include "values/signature.h"

// A file that is built with a source.
typedef struct {
    buffer path; // from the source's folder, unless it is a whole one; ends in a NUL
    buffer content;
    use_kind kind;
    bool is_spare; // it is left out, unless the source does not build without the spares
} companion;

// Fill in the members before `text`, and then call source_read.
typedef struct source {
    const language *language;
    const char *name;          // as the user knows it
    const char *function_name; // the function that it may be, or NULL
    // Unless NULL, it is always a function, of these types. Otherwise a function takes one line of
    // the input and returns one of the output.
    const signature *signature;
    buffer text;
    source_facts facts;
    const char *const *defines; // each NAME or NAME=VALUE; ends with NULL; may be NULL

    companion *companions;
    size_t companion_count, companion_capacity;
    buffer withheld; // the path of a file that it may use, but that may be someone else's
} source;

void source_free(source *source);

// Replaces any earlier companion of that path.
companion *source_add_companion(source *source, const char *path, span content, use_kind kind);
void source_remove_companion(source *source, const char *path);
companion *source_find_companion(const source *source, const char *path); // or NULL

// One that is to be judged as `from` is, and has no text yet.
source source_like(const source *from);

static inline bool source_is_for_programmers(const source *source) {
    return source->signature && source->signature->site == SITE_PROGRAMMERS;
}

// Whether it returns an array without its length. Its driver then takes that from the right answer,
// which must follow each call's arguments as one more line.
bool source_needs_lengths(const source *source);

// Starts at the beginning of its text.
lexer source_lexer(const source *source);

// Takes UTF-8 with any line ends, and inspects it.
void source_read(source *source, const char *bytes, size_t length);

// Adds the text of our copy, in which every line keeps its number.
void source_write_copy(const source *source, form form, buffer *out);

// Whether it names an input file by a path that cannot lie within a working folder.
bool source_names_distant_file(const source *source);

// The input file that it names, as a path within a working folder; or one to take the place of a
// distant file. NULL if it names none.
const char *source_input_file(const source *source);

// Adds each of its defines as a word, after `option`, unless that is NULL. NAME means NAME=1.
void source_add_defines(const source *source, const char *option, buffer *words);
