// Turns a file's bytes into UTF-8.
#pragma once

#include "base/span.h"

// The encoding of text that starts with these bytes: that of its byte order mark, which is taken
// off; else the one that it declares, unless that is NULL; else CP949, unless it is UTF-8
// already, which gives NULL. Unless the bytes are `complete`, they may end within a character.
const char *encoding_of(span *bytes, const char *declared, bool complete);

// Adds the text, with U+FFFD for what is no character, and takes it off `bytes`. Unless they are
// `complete`, half a character stays there. False if the system does not know the encoding.
bool encoding_convert(const char *encoding, span *bytes, bool complete, buffer *out);

// Both, for a whole file that declares nothing.
bool encoding_to_utf8(span bytes, buffer *out);
