#include "steps/outline/outline.h"

#include <stdlib.h>

void outline_free(outline *outline) {
    free(outline->tokens.items);
    free(outline->expressions.nodes);
    free(outline->statements);
    free(outline->lines);
}

statement_id outline_loop_around(const outline *outline, statement_id inner) {
    const statement *all = outline->statements;
    do
        inner = all[inner].parent;
    while (inner && !is_loop(&all[inner]) && all[inner].kind != STATEMENT_FUNCTION);
    return is_loop(&all[inner]) ? inner : 0;
}

statement_id outline_function_around(const outline *outline, statement_id inner) {
    do
        inner = outline->statements[inner].parent;
    while (inner && outline->statements[inner].kind != STATEMENT_FUNCTION);
    return inner;
}

statement_id outline_function_named(const outline *outline, span name) {
    for (statement_id id = 1; id <= outline->statement_count; id++) {
        const statement *each = &outline->statements[id];
        if (each->name && span_equal(outline->tokens.items[each->name].word, name))
            return id;
    }
    return 0;
}

bool outline_line_names(const outline *outline, size_t line, span name) {
    for (uint32_t i = outline->lines[line].first_token; i < outline->lines[line].end_token; i++)
        if (span_equal(outline->tokens.items[i].word, name))
            return true;
    return false;
}

static bool declares(const outline *outline, const statement *statement, span name) {
    const node *nodes = outline->expressions.nodes;
    if (statement->kind != STATEMENT_PLAIN || !statement->value)
        return false;
    for (node_id id = nodes[statement->value].left; id; id = nodes[id].next)
        if (nodes[id].kind == NODE_DECLARE &&
            span_equal(outline->tokens.items[nodes[id].token].word, name))
            return true;
    return false;
}

uint32_t outline_find_declaration(const outline *outline, size_t line, span name) {
    statement_id function = outline_function_around(outline, outline->lines[line].statement);
    uint32_t global = 0;
    for (statement_id id = (statement_id)outline->statement_count; id > 0; id--) {
        const statement *each = &outline->statements[id];
        if (!declares(outline, each, name))
            continue;
        statement_id around = outline_function_around(outline, id);
        if (around && around == function && each->line <= line)
            return each->line;
        global = around ? global : each->line;
    }
    return global;
}

uint32_t outline_add_source(const outline *outline, size_t line, buffer *out) {
    const source_token *tokens = outline->tokens.items;
    uint32_t first = outline->lines[line].first_token, end = outline->lines[line].end_token;
    while (first > 0 && tokens[first - 1].line == tokens[first].line)
        first--;
    while (end > 0 && tokens[end].line == tokens[end - 1].line && tokens[end].kind != TOKEN_END)
        end++;
    // Each line runs from its first token to its last, since type arguments are no tokens.
    for (uint32_t at = first, from = first; at < end; at++) {
        if (at + 1 < end && !tokens[at + 1].starts_line)
            continue;
        span rest = {tokens[from].text.at, tokens[at].text.end};
        for (bool is_first = from == first; rest.at < rest.end; is_first = false) {
            span piece = take_line(&rest), word = piece;
            piece.at = take_token(&word).at;
            buffer_add_text(out, is_first ? "" : " ");
            for (; piece.at < piece.end; piece.at++)
                buffer_add_char(out, (char)(*piece.at == '\t' ? ' ' : *piece.at));
        }
        from = at + 1;
    }
    return first < end ? tokens[end - 1].line : (uint32_t)line;
}

bool outline_line_assigns_item(const outline *outline, size_t line, span name) {
    const source_token *tokens = outline->tokens.items;
    uint32_t end = outline->lines[line].end_token;
    for (uint32_t first = outline->lines[line].first_token; first < end; first++) {
        uint32_t at = first + 1;
        while (at < end && is_mark(&tokens[at], "[") && tokens[at].partner > at)
            at = tokens[at].partner + 1;
        if (at > first + 1 && at < end && is_mark(&tokens[at], "= += -= |= ++ --") &&
            span_equal(tokens[first].word, name))
            return true;
    }
    return false;
}
