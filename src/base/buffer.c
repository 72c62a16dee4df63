#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/decimal.h"
#include "base/memory.h"

bool buffer_flush(buffer *out) {
    if (out->drain && out->length > 0) {
        out->failed = out->failed || !out->drain(out->drain_context, out->bytes, out->length);
        out->length = 0;
    }
    return !out->failed;
}

char *buffer_reserve(buffer *out, size_t length) {
    if (out->bytes && length <= out->capacity - out->length)
        return out->failed ? NULL : out->bytes + out->length;
    if (!buffer_flush(out))
        return NULL;
    size_t needed = out->drain ? larger(length, BUFFER_BLOCK) : out->length + length;
    if (needed < length)
        memory_exhausted();
    out->bytes = array_grow(out->bytes, &out->capacity, needed, 1);
    return out->bytes + out->length;
}

void buffer_add(buffer *out, const char *bytes, size_t length) {
    if (out->drain && length >= BUFFER_BLOCK / 16) { // too large to be worth copying
        out->failed = !buffer_flush(out) || !out->drain(out->drain_context, bytes, length);
        return;
    }
    char *room = length > 0 ? buffer_reserve(out, length) : NULL;
    if (room) {
        memcpy(room, bytes, length);
        out->length += length;
    }
}

void buffer_repeat(buffer *out, char byte, uint64_t count) {
    while (count > 0) {
        size_t part = smaller(count, BUFFER_BLOCK);
        char *room = buffer_reserve(out, part);
        if (!room)
            return;
        memset(room, byte, part);
        out->length += part;
        count -= part;
    }
}

void buffer_add_text(buffer *out, const char *text) {
    buffer_add(out, text, strlen(text));
}

void buffer_add_char(buffer *out, char byte) {
    char *room = buffer_reserve(out, 1);
    if (room) {
        *room = byte;
        out->length++;
    }
}

void buffer_add_integer(buffer *out, int64_t value) {
    char *room = buffer_reserve(out, 1 + DECIMAL_ROOM);
    if (!room)
        return;
    if (value < 0)
        *room++ = '-';
    char *end = decimal_write(room, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
    out->length = (size_t)(end - out->bytes);
}

void buffer_append(buffer *out, const buffer *part) {
    buffer_add(out, part->bytes, part->length);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments) {
    va_list trial;
    va_copy(trial, arguments);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it loses track of va_copy
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    if (length < 0) // longer than INT_MAX
        memory_exhausted();
    char *room = buffer_reserve(out, (size_t)length + 1);
    if (!room)
        return;
    vsnprintf(room, (size_t)length + 1, format, arguments);
    out->length += (size_t)length;
}

void buffer_printf(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

const char *buffer_text(buffer *out) {
    char *end = buffer_reserve(out, 1);
    if (!end)
        return "";
    *end = '\0';
    return out->bytes;
}

void buffer_free(buffer *out) {
    free(out->bytes);
    *out = (buffer){0};
}
