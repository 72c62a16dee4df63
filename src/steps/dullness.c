#include "steps/dullness.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"

enum {
    FOR_OTHER_OUTPUT =
        35, // a print or return that was passed by, and does not name what is expected
    FOR_WRONG_OUTPUT = 80, // instead, if all that it prints is a constant
    FOR_INPUT = 45,        // which the report shows anyway
    FOR_PLAINNESS = 8,     // for each operator or number that a line has fewer than this:
    PLAIN_LINE = 3,        // there is less in it to be wrong
    FOR_WHOLE_LOOP = 40,   // over all of a container, with no bounds to get wrong
    FOR_TABLE = 35,        // of constants, such as the four directions, with at least this many:
    LEAST_TABLE = 4,
};

static bool joins_token(char byte) {
    return byte == '-' || byte == '_' || isalnum((unsigned char)byte);
}

// As a whole, so that 1 is not found in print(-1).
static bool holds_token(span text, span token) {
    size_t length = span_length(token);
    for (const char *at = text.at; length > 0 && length <= (size_t)(text.end - at); at++)
        if (memcmp(at, token.at, length) == 0 && (at == text.at || !joins_token(at[-1])) &&
            (at + length == text.end || !joins_token(at[length])))
            return true;
    return length == 0;
}

uint32_t dullness_of_answer(const traced_run *run, uint32_t line) {
    const source_line *text = &run->outline.lines[line];
    bool returns = statement_on(&run->outline, line)->kind == STATEMENT_RETURN;
    if (!(text->prints || returns) || holds_token(text->text, run->question->difference.expected))
        return 0;
    bool is_constant = !returns;
    for (uint32_t at = text->first_token; at < text->end_token; at++) {
        const source_token *token = &run->outline.tokens.items[at];
        is_constant = token->call == CALL_PRINT || (is_constant && token->kind != TOKEN_NAME);
    }
    return is_constant ? FOR_WRONG_OUTPUT : FOR_OTHER_OUTPUT;
}

bool only_takes_input(const outline *outline, size_t line) {
    const statement *own = statement_on(outline, line);
    bool takes_input = outline->lines[line].takes_input;
    for (size_t inner = line; is_loop(own) && own->last_line <= line + 8 && inner <= own->last_line;
         inner++)
        takes_input |= outline->lines[inner].takes_input;
    return takes_input;
}

// As in `for (i = start; ...)` or `range(start, n)`, where a combination differs from a
// permutation.
static bool starts_at_variable(const outline *outline, const statement *loop) {
    const node *nodes = outline->expressions.nodes, *looped = &nodes[loop->value];
    if (loop->kind == STATEMENT_FOR) {
        const node *start = &nodes[loop->start];
        return nodes[(start->kind == NODE_LIST ? &nodes[start->left] : start)->right].kind ==
               NODE_NAME;
    }
    return loops_over_range(outline, loop) && nodes[looped->right].kind == NODE_NAME &&
           nodes[looped->right].next;
}

uint32_t dullness_of_line(const outline *outline, size_t line) {
    const statement *own = statement_on(outline, line);
    const source_line *text = &outline->lines[line];
    if (only_takes_input(outline, line))
        return FOR_INPUT;
    if (own->kind == STATEMENT_FOR_EACH && !text->holds_loop &&
        outline->expressions.nodes[own->value].kind == NODE_NAME)
        return FOR_WHOLE_LOOP;
    size_t parts = own->kind == STATEMENT_IF || own->kind == STATEMENT_BREAK ? 2 : 0;
    size_t numbers = 0, names = 0;
    for (uint32_t at = text->first_token; at < text->end_token; at++) {
        const source_token *token = &outline->tokens.items[at];
        numbers += token->kind == TOKEN_NUMBER;
        names += token->kind == TOKEN_NAME;
        if (token->call == CALL_REARRANGE || token->call == CALL_MIN || token->call == CALL_MAX)
            parts += 2;
        else if (token->call == CALL_PUT || token->kind == TOKEN_NUMBER ||
                 is_mark(token, "+ - * / // % < <= > >= == != += -= ++ --"))
            parts++;
    }
    if (names == 1 && numbers >= LEAST_TABLE && own->kind == STATEMENT_PLAIN)
        return FOR_TABLE;
    if (starts_at_variable(outline, own))
        return 0;
    // Every `for` has a start, a test and an update.
    if (own->kind == STATEMENT_FOR && !text->holds_loop)
        parts -= smaller(parts, 2);
    return FOR_PLAINNESS * (PLAIN_LINE - (uint32_t)smaller(parts, PLAIN_LINE));
}

bool only_makes_reader(const traced_run *run, step_id id) {
    const source_line *line = &run->outline.lines[run->trace.steps[id].line];
    bool writes = false, shows_value = false;
    for (const access *each = accesses_of(&run->facts, id); each < accesses_of(&run->facts, id + 1);
         each++) {
        writes |= each->role == ROLE_WRITES;
        shows_value |= each->label && each->value.kind;
    }
    return line->takes_input && writes && !shows_value;
}
