// Reads the statements of a source, whether braces or indents make its blocks.
#pragma once

#include "language/language.h"
#include "steps/outline/outline.h"

// Points into `source`, which may be any bytes at all.
void outline_read(outline *outline, const language *language, span source);
