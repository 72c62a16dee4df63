#include "puzzles/statement.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

const asset *puzzle_document(const puzzle *puzzle, const char *stem, locale_id locale) {
    char name[64];
    snprintf(name, sizeof name, "%s.ko.md", stem);
    const asset *korean = locale == LOCALE_KO ? asset_find(puzzle->assets, name) : NULL;
    snprintf(name, sizeof name, "%s.en.md", stem);
    return korean ? korean : asset_find(puzzle->assets, name);
}

const char *statement_text(const puzzle *puzzle, locale_id locale) {
    return puzzle_document(puzzle, "statement", locale)->text;
}

bool statement_next(const char **rest, statement_block *block) {
    const char *text = *rest + strspn(*rest, "\n");
    block->kind = text_skip(&text, "## ")  ? STATEMENT_HEADING
                  : text_skip(&text, "- ") ? STATEMENT_LIST_ITEM
                                           : STATEMENT_PARAGRAPH;
    block->text = text;
    block->length = strcspn(text, "\n");
    *rest = text + block->length;
    return block->length > 0;
}

void statement_write_answer(const puzzle *puzzle, const char *sample, buffer *out) {
    instance_list list = {0};
    format_read_text(puzzle->format, sample, &list);
    for (size_t i = 0; i < list.count; i++)
        puzzle->solving->answer(&list.items[i], out);
    instance_list_free(&list);
}
