// A report while it is being written.
#pragma once

#include "base/json.h"
#include "judge/result.h"
#include "report/style.h"

#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define YELLOW "\033[1;33m"
#define PLAIN "\033[0m"

enum { MARGIN = 2 };

typedef struct {
    const judge_result *result;
    const report_style *style;
    locale_id locale;
    buffer *out;
    size_t label_width;
    buffer sentence;       // being put together
    json_writer *findings; // takes the sentences in place of `out`, unless it is NULL
} page;

void paint(const page *page, const char *color, const char *text);
size_t width_of(const char *text);
void add_seconds(buffer *out, uint32_t ms, locale_id locale);
void add_megabytes(buffer *out, uint64_t kb);

// Adds text from outside to the sentence, keeping only its line ends as they are.
void quote(page *page, span rest);

// Writes the sentence that has been put together, wrapped, after a label that may be "".
void say(page *page, const char *color, const char *label);
