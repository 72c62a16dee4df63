// Text as people save it.
#pragma once

#include "base/span.h"

// Adds it as UTF-8, with LF line ends.
void text_add_saved(span bytes, buffer *out);

// The same for a file of at most `most` bytes. False with errno set.
bool text_file_read(const char *path, size_t most, buffer *out);

// Adds a last line end, unless the text has one or is empty.
void text_end_line(buffer *text);
