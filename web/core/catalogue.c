// All that the page knows of the puzzles, and random inputs for them.
#include <string.h>

#include "base/array.h"
#include "language/language.h"
#include "puzzles/cases.h"
#include "puzzles/judging.h"
#include "puzzles/sources.h"
#include "puzzles/statement.h"
#include "puzzles/storyboard.h"
#include "scene/svg.h"
#include "session.h"

// A random instance starts at this size, which shows something and still fits a phone.
enum { RANDOM_SIZE = 12 };

static void write_statement(json_writer *json, const puzzle *puzzle) {
    static const char *const tags[] = {
        [STATEMENT_HEADING] = "h3", [STATEMENT_PARAGRAPH] = "p", [STATEMENT_LIST_ITEM] = "li"};
    json_open(json_key(json, "statement"), '[');
    const char *rest = statement_text(puzzle, session.locale);
    for (statement_block block; statement_next(&rest, &block);) {
        json_open(json, '{');
        json_text(json_key(json, "kind"), tags[block.kind]);
        json_bytes(json_key(json, "text"), block.text, block.length);
        json_close(json, '}');
    }
    buffer limits = {0}; // joins the list that a statement ends with
    buffer_printf(&limits, tr(session.locale, "A solution has %u ms and %u MB."),
                  puzzle->limits.milliseconds, puzzle->limits.megabytes);
    json_open(json, '{');
    json_text(json_key(json, "kind"), tags[STATEMENT_LIST_ITEM]);
    reply_take(json, "text", &limits);
    json_close(json, '}');
    json_close(json, ']');
}

static void write_samples(json_writer *json, const puzzle *puzzle) {
    json_open(json_key(json, "samples"), '[');
    for (const char *const *sample = puzzle->samples; *sample; sample++) {
        buffer answer = {0};
        statement_write_answer(puzzle, *sample, &answer);
        json_open(json, '{');
        json_text(json_key(json, "input"), *sample);
        reply_take(json, "output", &answer);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_language(json_writer *json, const puzzle *puzzle, const language *language) {
    json_open(json_key(json, language->id), '{');
    json_text(json_key(json, "title"), language->title);
    json_bytes(json_key(json, "extension"), language->extensions,
               strcspn(language->extensions, " "));
    json_integer(json_key(json, "timeLimit"),
                 language->time_factor * puzzle->limits.milliseconds + language->extra_ms);
    for (source_kind kind = SOURCE_STARTER; kind <= SOURCE_SOLUTION; kind++) {
        buffer source = {0};
        puzzle_write_source(puzzle, kind, language->extensions, session.locale, &source);
        reply_take(json, kind == SOURCE_STARTER ? "starter" : "model", &source);
    }
    json_close(json, '}');
}

static void write_puzzle(json_writer *json, const puzzle *puzzle) {
    json_open(json, '{');
    json_text(json_key(json, "name"), puzzle->name);
    json_text(json_key(json, "title"), tr(session.locale, puzzle->title));
    json_text(json_key(json, "origin"), tr(session.locale, puzzle->origin));
    json_open(json_key(json, "numbers"), '[');
    for (const char *const *number = puzzle->numbers; *number; number++)
        json_text(json, *number);
    json_close(json, ']');
    write_statement(json, puzzle);
    write_samples(json, puzzle);
    json_integer(json_key(json, "randomSize"),
                 (int64_t)larger(RANDOM_SIZE, puzzle->limits.min_size));
    const puzzle_format *format = puzzle->format;
    json_bool(json_key(json, "hasShortValues"),
              format->letters || (!format->within_size && format->least >= 0 && format->most <= 9));
    json_bool(json_key(json, "playable"), puzzle->play != NULL);
    json_text(json_key(json, "functionName"), puzzle->judging->function_name);
    json_open(json_key(json, "languages"), '{');
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        if (has_starters(all_languages[i]))
            write_language(json, puzzle, all_languages[i]);
    json_close(json, '}');
    json_close(json, '}');
}

// Also sets the language of all later replies.
EXPORT(void, describe, (bool korean)) {
    session.locale = korean ? LOCALE_KO : LOCALE_EN;
    json_writer json = reply_object();
    json_open(json_key(&json, "puzzles"), '[');
    for (const puzzle *const *entry = all_puzzles; *entry; entry++)
        write_puzzle(&json, *entry);
    json_close(&json, ']');
    json_integer(json_key(&json, "storyboardSteps"), STORYBOARD_MOST_STEPS);
    write_page_texts(json_key(&json, "texts"));
    for (int dark = 0; dark <= 1; dark++) {
        buffer style = {0};
        svg_write_style(dark, &style);
        reply_take(&json, dark ? "darkStyle" : "lightStyle", &style);
    }
    json_close(&json, '}');
}

// Replies with an input of one random instance.
EXPORT(void, generate, (size_t puzzle_index, size_t size, uint32_t seed)) {
    const puzzle *puzzle = all_puzzles[puzzle_index];
    buffer *out = reply_bytes();
    instance item = {0};
    shape_make(&puzzle->cases->shapes[0], size, seed, &item);
    format_write(puzzle->format, &item, 1, out);
    instance_free(&item);
}
