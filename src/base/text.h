// UTF-8 text on its way to a terminal or a shell.
#pragma once

#include "base/span.h"

// What utf8_decode gives for a byte that starts no valid character.
enum { UTF8_INVALID = -1 };

// Reads one character from at least one byte, and returns how many bytes it took.
size_t utf8_decode(const char *bytes, size_t length, int32_t *character);

// Writes up to four bytes, and returns how many.
size_t utf8_encode(uint32_t character, char *bytes);

// The length of the longest start of the text that has at most `most` bytes and cuts no character.
size_t utf8_fitting(const char *bytes, size_t length, size_t most);

// Terminal columns, whatever the C locale: 2 for Hangul, 0 for a combining mark.
size_t text_width(const char *bytes, size_t length);

// Whether a character could move the cursor, reorder text or hide in it. UTF8_INVALID can.
bool text_is_unsafe(int32_t character);

// Whether it is one line, apart from blank ones around it.
bool text_is_one_line(const char *bytes, size_t length);

// Adds someone else's bytes as one harmless line: \n, \x1B, \u202E.
void text_escape(buffer *out, const char *bytes, size_t length);

// Adds `text` with its Hangul in whole syllables. macOS spells file names letter by letter.
void text_compose_hangul(buffer *out, const char *text);

// As strcmp, but a number counts by its value: student2 comes before student10.
int text_compare_naturally(const char *a, const char *b);

// Adds `text` as one shell word, in quotes only where it needs them.
void text_shell_quote(buffer *out, const char *text);

// Adds `text`, broken at spaces to fit `width` columns. The cursor is already in column `indent`,
// where later lines start too. No newline is added at the end.
void text_wrap(buffer *out, const char *text, size_t indent, size_t width);

// Adds `text` with LF line ends and no BOM. Every line keeps its number.
void text_add_plain(buffer *out, span text);

// Moves *text past `prefix`, if it starts with that.
bool text_skip(const char **text, const char *prefix);
