// Reads a source file.
#pragma once

#include "language/source.h"
#include "os/trouble.h"

enum { MOST_SOURCE_BYTES = 4 << 20 };

// For a source whose name, language and function_name are set. A language that is NULL is a
// trouble, like a file that cannot be read. Free the source in any case.
bool source_load(source *source, trouble *why);
