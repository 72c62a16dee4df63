// A puzzle's input format, stated once. Reading, writing, validating, the cases to try and an
// exported problem's validator all follow from it.
#pragma once

#include "base/scanner.h"
#include "puzzles/instance.h"

typedef struct {
    bool many_instances;        // `solve` takes more than one instance an input
    bool counts_instances;      // the first line holds their number
    const char *after_size;     // between an instance's size and its values; NULL if it has none
    const char *bare_separator; // between values in the form that -e takes
    uint64_t largest_size;      // that `solve` takes

    // The values are one of these three:
    const char *letters;    // characters side by side, the simplest first
    bool within_size;       // numbers from -size to size, but for 0
    int32_t least, most;    // numbers in this range
    const char *value_rule; // the same in words; goes through tr()

    // Optional: stands in for format_read_plain, to be faster or to forgive more.
    bool (*tuned_read)(scanner *in, instance_list *list);
} puzzle_format;

// What the judge allows.
typedef struct {
    size_t min_size, max_size; // values in one instance
    size_t max_instances;      // in one input that we write
    bool any_instance_count;   // the judge itself sets no such bound
    unsigned milliseconds, megabytes;
} puzzle_limits;

// The values that an instance of some size may hold are numbered from the simplest.
size_t format_value_count(const puzzle_format *format, size_t size);
int32_t format_value(const puzzle_format *format, size_t number);
size_t format_value_number(const puzzle_format *format, int64_t value); // SIZE_MAX if it has none

static inline bool format_allows(const puzzle_format *format, int64_t value, size_t size) {
    return format_value_number(format, value) < format_value_count(format, size);
}

bool format_is_within(const puzzle_format *format, const puzzle_limits *limits,
                      const instance *instance);

// The judge's exact bytes for a whole input.
void format_write(const puzzle_format *format, const instance *instances, size_t count,
                  buffer *out);

// The same in pieces, for an input too large to hold. An instance ends with '\n'.
void format_write_count(const puzzle_format *format, uint64_t count, buffer *out);
void format_write_size(const puzzle_format *format, uint64_t size, buffer *out);
void format_write_value(const puzzle_format *format, uint64_t index, int32_t value, buffer *out);

// One instance as -e takes it, with no newline.
void format_write_bare(const puzzle_format *format, const instance *instance, buffer *out);

// Both add every instance of the input to the list. The first accepts all that `solve` does.
bool format_read(const puzzle_format *format, scanner *in, instance_list *list);
bool format_read_plain(const puzzle_format *format, scanner *in, instance_list *list);

// Reads a text that is known to be good, such as a sample. False if it is not.
bool format_read_text(const puzzle_format *format, const char *text, instance_list *list);

// Whether -e would take the text.
bool format_is_bare_instance(const puzzle_format *format, const char *text);
