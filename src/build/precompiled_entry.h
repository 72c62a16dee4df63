// What the cache keeps for one heavy header and one set of options: the header precompiled, and the
// language's support file compiled. If the header can be split, it is cut down to declarations, and
// its definitions join the support file.
#pragma once

#include "build/build.h"

// Those of the build's options that an entry is made with. Free the list.
word_list entry_options(const build *build);

// Fills an empty folder for builds like `model`, whose first header is `name`. One that does not
// compile leaves it empty, so that it is not tried again and again. False if the machine failed.
bool entry_fill(runner *runner, const build *model, const char *name, const char *folder);
