// Reads input as people bring it: UTF-8 with any line ends, comments, headings, odd spaces.
//
// It holds one window of the input, so memory stays constant. The first failure sticks, and every
// function that can fail returns false after it.
#pragma once

#include "base/buffer.h"
#include "base/messages.h"

// Gives up to `room` bytes: returns their number, 0 at the end, or -1 if reading failed.
typedef ptrdiff_t (*scanner_source)(void *context, char *bytes, size_t room);

typedef enum { SCAN_OK, SCAN_BAD_INPUT, SCAN_READ_FAILED } scan_state;

enum {
    SCAN_END = -2,        // what scanner_peek gives at the end of the input
    SCAN_PADDING = 128,   // readable zero bytes after `end`, for code that loads whole vectors
    SCAN_SHORT_LINE = 100 // a line up to this many bytes is shown in an error
};

typedef enum {
    INPUT_WHOLE, // as the judge gives it
    INPUT_SIZED, // one instance after its size, without the count of instances
    INPUT_BARE   // the values of one instance
} input_layout;

// Both start at 1. Columns count characters.
typedef struct {
    uint64_t line, column;
} text_place;

typedef struct {
    // The unread part of the window. A fast path may move `at` over ASCII within a line.
    const char *at, *end;
    locale_id locale;
    input_layout layout;

    scan_state state;
    text_place error_place;
    buffer error; // "what is wrong; what was expected"

    // The rest is the scanner's own.
    scanner_source source;
    void *context;
    const char *text; // what scanner_open_text has yet to hand out
    size_t text_left;
    char *window;
    uint64_t end_offset; // of `end` within the input
    bool source_ended;
    uint64_t line, line_offset;
    uint64_t trailing_bytes; // of multi-byte characters on this line, which take no column
    struct {
        char text[SCAN_SHORT_LINE];
        size_t length;
        uint64_t line; // 0 if none is kept
        bool pinned;
    } kept;
} scanner;

// The scanner must not move afterwards.
void scanner_open(scanner *in, scanner_source source, void *context, locale_id locale);
void scanner_open_text(scanner *in, const char *text, size_t length, locale_id locale);
void scanner_close(scanner *in);

// Reads on until `count` bytes (256 at most), a line end or the input's end is in the window.
// Returns how many bytes are.
size_t scanner_fill(scanner *in, size_t count);

// The next character, UTF8_INVALID or SCAN_END; and stepping over it.
int32_t scanner_peek(scanner *in);
void scanner_advance(scanner *in);

text_place scanner_place(const scanner *in);

// For a fast path that has itself passed `count` line ends, the last just before `line_start`.
void scanner_count_lines(scanner *in, uint64_t count, const char *line_start);

// Remembers the current line, if it is short, for an error that is found only after leaving it.
// One line is kept at a time, and a pinned one is not replaced.
void scanner_keep_line(scanner *in, bool pin);

// Fails with SCAN_BAD_INPUT. Returns false. Escape any input that goes into the message.
bool scanner_fail(scanner *in, text_place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// After SCAN_BAD_INPUT, adds "NAME:LINE:COLUMN: message\n", then a short line with a caret.
void scanner_describe_error(const scanner *in, const char *name, buffer *out);
