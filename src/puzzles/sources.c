#include "puzzles/sources.h"

#include <stdio.h>
#include <string.h>

#include "base/span.h"

static void add_line(span line, locale_id locale, buffer *out) {
    span comment = line;
    span mark = take_token(&comment);
    if (comment.at < comment.end &&
        (span_equal(mark, span_of_text("//")) || span_equal(mark, span_of_text("#")))) {
        char english[128];
        snprintf(english, sizeof english, "%.*s", (int)span_length(comment) - 1, comment.at + 1);
        buffer_printf(out, "%.*s %s\n", (int)(mark.end - line.at), line.at, tr(locale, english));
    } else {
        buffer_printf(out, "%.*s\n", (int)span_length(line), line.at);
    }
}

static const asset *find_source(const puzzle *puzzle, source_kind kind, const char *extension) {
    const char *stem = kind == SOURCE_STARTER ? "starter" : "solution";
    char name[64];
    snprintf(name, sizeof name, "%ss/%s.%.*s", stem, stem, (int)strcspn(extension, " "), extension);
    return asset_find(puzzle->assets, name);
}

bool has_starters(const language *language) {
    return find_source(*all_puzzles, SOURCE_STARTER, language->extensions) != NULL;
}

bool puzzle_write_source(const puzzle *puzzle, source_kind kind, const char *extension,
                         locale_id locale, buffer *out) {
    const asset *file = find_source(puzzle, kind, extension);
    for (span rest = span_of_text(file ? file->text : ""); rest.at < rest.end;)
        add_line(take_line(&rest), locale, out);
    return file != NULL;
}
