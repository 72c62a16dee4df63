// Writes a build's files into its folder, and fills in the words of its recipe.
#pragma once

#include "build/description.h"

// Sets the program's folders. Its copy of the source stands as deep below `top` as its
// companions' paths lead upwards.
void layout_choose_folder(build *build, const char *top);

// Writes the source, and all that goes with it from the start. False with errno set.
bool layout_write(const build *build);

// The same for its spare companions.
bool layout_has_spares(const build *build);
bool layout_write_spares(const build *build);

// Adds the words of `text`, which may be NULL, with their blanks filled in (language.h).
void layout_add_words(const build *build, const char *text, word_list *out);
