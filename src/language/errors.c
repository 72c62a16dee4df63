#include "language/errors.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

const char *text_after(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    return found ? found + strlen(mark) : NULL;
}

void add_until(buffer *out, const char *text, const char *stops) {
    enum { LONGEST_LINE = 160 };
    buffer_add(out, text, utf8_fitting(text, strcspn(text, stops), LONGEST_LINE));
}

uint32_t trace_find_line(const char *trace, const char *file_name, const char *separator) {
    size_t skipped = strlen(separator);
    while (*file_name && (trace = text_after(trace, file_name))) {
        long line = strncmp(trace, separator, skipped) == 0 ? strtol(trace + skipped, NULL, 10) : 0;
        if (line > 0)
            return (uint32_t)line;
    }
    return 0;
}

bool add_last_error(const char *errors, const char *other_names, buffer *out) {
    const char *found = NULL;
    for (const char *line = errors; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        size_t length = strcspn(line, " :\n");
        lexeme name = {LEXEME_WORD, line, length}, ending = name;
        ending.length = smaller(length, strlen("Error"));
        ending.text += length - ending.length;
        if (lexeme_is(ending, "Error") || lexeme_is(name, other_names))
            found = line;
    }
    if (found)
        add_until(out, found, "\n");
    return found != NULL;
}

bool line_holds_any(span line, const char *const *marks) {
    while (marks && *marks && !span_holds(line, span_of_text(*marks)))
        marks++;
    return marks && *marks;
}

static bool may_be_in(const source *source, const language *language) {
    return !source || source->language == language;
}

// Steps over `part` if it comes next. `part` may be NULL.
static bool take(span *text, const char *part) {
    size_t length = part && text->at < text->end && *text->at == *part ? strlen(part) : 0;
    bool found = length > 0 && span_length(*text) >= length && memcmp(text->at, part, length) == 0;
    text->at += found ? length : 0;
    return found;
}

// Returns how many characters of our imports the line quoted.
static size_t retell_line(const source *source, const char *folder, span line, buffer *out) {
    size_t quoted = 0;
    take(&line, source->language->error_prefix);
    for (const char *start = line.at; line.at < line.end;) {
        bool starts_word = line.at == start || !isalnum((unsigned char)line.at[-1]);
        span name = line;
        if (!take(&name, folder))
            take(&name, "./");
        if (starts_word && take(&name, source->facts.file_name)) {
            buffer_add_text(out, source->name);
            line = name;
        } else if (take(&line, source->language->imports)) {
            quoted = strlen(source->language->imports);
        } else if (take(&line, source->language->renamed_main)) {
            buffer_add_text(out, "main");
        } else if (!take(&line, folder)) {
            buffer_add_char(out, *line.at++);
        }
    }
    return quoted;
}

void errors_retell(const source *source, const char *folder, span errors, buffer *out) {
    size_t spare_spaces = 0; // before the caret under a line from which we took our imports
    while (errors.at < errors.end) {
        span line = take_line(&errors);
        line.end = errors.at;
        bool ours = false;
        for (size_t i = 0; i < LANGUAGE_COUNT; i++)
            ours |= may_be_in(source, all_languages[i]) &&
                    line_holds_any(line, all_languages[i]->hidden_line_marks);
        while (spare_spaces > 0 && take(&line, " "))
            spare_spaces--;
        if (!ours && source)
            spare_spaces = retell_line(source, folder, line, out);
        else if (!ours)
            buffer_add(out, line.at, span_length(line));
    }
}

static void add_place(const source *source, const crash *crash, const char *what, locale_id locale,
                      buffer *out) {
    buffer_printf(out,
                  crash->line_allocates ? tr(locale, "%s in the block allocated at %s:%ld")
                                        : tr(locale, "%s at %s:%ld"),
                  what, source->name, (long)crash->line);
    const char *text = source->text.bytes;
    for (uint32_t line = 1; text && line < crash->line; line++)
        text = text_after(text, "\n");
    if (text && *(text += strspn(text, " \t")) && *text != '\n') {
        buffer_add_text(out, "\n  ");
        add_until(out, text, "\n");
    }
}

uint32_t errors_describe_crash(const source *source, bool sanitized, const char *errors,
                               locale_id locale, buffer *out) {
    crash crash = {0};
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const language *language = all_languages[i];
        crash_reader *read = sanitized ? language->read_sanitizer_report : language->read_crash;
        if (read && may_be_in(source, language) &&
            read(errors, source ? source->facts.file_name : "", &crash))
            break;
    }
    if (source && crash.line > 0)
        add_place(source, &crash, buffer_text(&crash.what), locale, out);
    else
        buffer_append(out, &crash.what);
    buffer_free(&crash.what);
    return crash.line_allocates ? 0 : crash.line;
}
