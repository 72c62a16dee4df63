// Output, either gathered in memory (start from {0}) or passed on in blocks (set `drain`).
//
// Only a drain can fail. That sticks and makes later calls do nothing, so write freely and test
// `failed` once.
#pragma once

#include <stdarg.h>
#include <topple/topple.h>

typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed; // the drain refused
    topple_writer drain;
    void *drain_context;
} buffer;

// The most that a draining buffer holds before it passes its bytes on.
enum { BUFFER_BLOCK = 128 << 10 };

void buffer_add(buffer *out, const char *bytes, size_t length);
void buffer_add_text(buffer *out, const char *text);
void buffer_add_char(buffer *out, char byte);
void buffer_add_integer(buffer *out, int64_t value);
void buffer_repeat(buffer *out, char byte, uint64_t count);
void buffer_printf(buffer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vprintf(buffer *out, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

void buffer_append(buffer *out, const buffer *part);

// Room for `length` more bytes; NULL after a failure. Add what you use of it to out->length.
char *buffer_reserve(buffer *out, size_t length);

// What was gathered, ending in a NUL.
const char *buffer_text(buffer *out);

// Drains what is held. Returns whether everything so far has succeeded.
bool buffer_flush(buffer *out);

// Releases the memory, and leaves the buffer as {0}.
void buffer_free(buffer *out);
