// The environment that programs get, so that no verdict depends on the user's shell.
#pragma once

#include "base/digest.h"
#include "language/language.h"
#include "os/words.h"

// Adds the languages' settings, and the few of the user's variables by which tools are found.
// Here and below, what `list` sets already is kept.
void environment_add_known(word_list *list, bool sandboxed);

// For the user's own command or version manager, which may need anything: adds the languages'
// settings, and all the user's variables but those that change what a runtime does.
void environment_add_users(word_list *list);

// Adds the user's variables that reach that language's tools, such as a path for headers.
void environment_digest(const language *language, digest *key);
