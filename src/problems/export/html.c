// From a statement's Markdown to a web page, with the samples.
#include <string.h>

#include "problems/export/formats.h"
#include "puzzles/statement.h"

static void add_element(const char *tag, const char *text, size_t length, buffer *out) {
    buffer_printf(out, "<%s>", tag);
    bool in_code = false;
    for (const char *at = text; at < text + length; at++) {
        in_code ^= *at == '`';
        if (*at == '`')
            buffer_add_text(out, in_code ? "<code>" : "</code>");
        else if (*at == '<' || *at == '&')
            buffer_add_text(out, *at == '<' ? "&lt;" : "&amp;");
        else
            buffer_add_char(out, *at);
    }
    buffer_printf(out, "</%s>\n", tag);
}

static void add_sample(const char *heading, size_t number, const char *text, buffer *out) {
    buffer_add_text(out, "<h2>");
    buffer_printf(out, heading, number);
    buffer_add_text(out, "</h2>\n");
    add_element("pre", text, strlen(text), out);
}

static void add_statement(const puzzle *puzzle, locale_id locale, buffer *out) {
    const char *title = tr(locale, puzzle->title), *rest = statement_text(puzzle, locale);
    buffer_printf(out, "<article lang=\"%s\">\n", locale == LOCALE_KO ? "ko" : "en");
    add_element("h1", title, strlen(title), out);
    bool in_list = false;
    for (statement_block block; statement_next(&rest, &block);) {
        bool item = block.kind == STATEMENT_LIST_ITEM;
        if (item != in_list)
            buffer_add_text(out, item ? "<ul>\n" : "</ul>\n");
        in_list = item;
        add_element(item                              ? "li"
                    : block.kind == STATEMENT_HEADING ? "h2"
                                                      : "p",
                    block.text, block.length, out);
    }
    buffer_add_text(out, in_list ? "</ul>\n" : "");
    for (size_t i = 0; puzzle->samples[i]; i++) {
        buffer answer = {0};
        statement_write_answer(puzzle, puzzle->samples[i], &answer);
        add_sample(tr(locale, "Sample input %zu"), i + 1, puzzle->samples[i], out);
        add_sample(tr(locale, "Sample output %zu"), i + 1, buffer_text(&answer), out);
        buffer_free(&answer);
    }
    buffer_add_text(out, "</article>\n");
}

void html_write_statement(const puzzle *puzzle, buffer *out) {
    buffer_add_text(out, "<!doctype html>\n<meta charset=\"utf-8\">\n"
                         "<style>body { max-width: 45em; margin: auto; padding: 1em; "
                         "font: 1em/1.5 sans-serif }</style>\n");
    add_element("title", puzzle->title, strlen(puzzle->title), out);
    add_statement(puzzle, LOCALE_EN, out);
    if (statement_text(puzzle, LOCALE_KO) != statement_text(puzzle, LOCALE_EN))
        add_statement(puzzle, LOCALE_KO, out);
}
