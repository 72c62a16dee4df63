#include "steps/outline/statements.h"

#include "base/array.h"
#include "base/memory.h"

enum { DEEPEST = 100 }; // what lies deeper is read as if it lay beside its parent

typedef struct {
    outline *outline;
    const syntax *syntax;
    const source_token *tokens;
    const char *source;
    uint32_t at, end; // the next token, and the end of the block being read
    unsigned depth;
} reader;

static statement *get(const reader *reader, statement_id id) {
    return &reader->outline->statements[id];
}

static const source_token *peek(const reader *reader) {
    return &reader->tokens[reader->at < reader->end ? reader->at : reader->outline->tokens.count];
}

static node_id read_expression(const reader *reader, uint32_t first, uint32_t end) {
    return expression_read_statement(&reader->outline->expressions, first, end);
}

static statement_id add(reader *reader, statement_kind kind, statement_id parent) {
    outline *outline = reader->outline;
    uint32_t line = outline->lines[peek(reader)->line].head;
    outline->statements = array_grow(outline->statements, &outline->statement_capacity,
                                     outline->statement_count + 2, sizeof(statement));
    outline->statements[++outline->statement_count] =
        (statement){kind, line, line, line, .parent = parent};
    return (statement_id)outline->statement_count;
}

// Gives a statement the tokens of its own step, which are all but those of its body.
static void claim(reader *reader, statement_id id, uint32_t first, uint32_t end) {
    source_line *lines = reader->outline->lines;
    uint32_t head = get(reader, id)->line = lines[reader->tokens[first].line].head;
    if (!lines[head].statement) {
        lines[head].statement = id;
        lines[head].first_token = first;
    }
    lines[head].end_token = (uint32_t)larger(lines[head].end_token, end);
    for (uint32_t line = head; line <= reader->tokens[end - 1].line; line++)
        lines[line].head = head;
}

static statement_id finish(reader *reader, statement_id id) {
    get(reader, id)->last_line =
        (uint32_t)larger(get(reader, id)->line, reader->tokens[reader->at - 1].line);
    return id;
}

static size_t indent_of(const reader *reader, const source_token *token) {
    const char *start = token->text.at;
    while (start > reader->source && start[-1] != '\n')
        start--;
    return (size_t)(token->text.at - start);
}

static statement_id read_statement(reader *reader, statement_id parent);

// Reads up to the token `end`, and gives the first statement.
static statement_id read_statements(reader *reader, statement_id parent, uint32_t end) {
    uint32_t outer_end = reader->end;
    statement_id first = 0, last = 0;
    for (reader->end = (uint32_t)smaller(end, outer_end); reader->at < reader->end;) {
        statement_id next = read_statement(reader, parent);
        if (next)
            *(last ? &get(reader, last)->next : &first) = next;
        last = next ? next : last;
    }
    reader->end = outer_end;
    return first;
}

// Where the line that holds a token ends, with all that brackets join to it.
static uint32_t find_line_end(const reader *reader, uint32_t at) {
    do
        at = reader->tokens[at].partner + 1;
    while (at < reader->end && !reader->tokens[at].starts_line);
    return (uint32_t)smaller(at, reader->end);
}

// `lead` is the token that starts the header.
static statement_id read_body(reader *reader, statement_id parent, uint32_t lead) {
    uint32_t end = reader->at;
    if (reader->depth > DEEPEST || reader->at >= reader->end)
        return 0;
    reader->depth++;
    statement_id body;
    if (reader->syntax->indents) {
        size_t indent = indent_of(reader, &reader->tokens[lead]);
        while (end < reader->end && (!reader->tokens[end].starts_line ||
                                     indent_of(reader, &reader->tokens[end]) > indent))
            end = find_line_end(reader, end);
        body = read_statements(reader, parent, end);
    } else if (is_mark(peek(reader), "{") && peek(reader)->partner > reader->at) {
        end = reader->tokens[reader->at++].partner;
        body = read_statements(reader, parent, end);
        reader->at = end + 1;
    } else {
        body = read_statement(reader, parent);
    }
    reader->depth--;
    return body;
}

static statement_id add_body(reader *reader, statement_id id, uint32_t lead) {
    statement_id body = read_body(reader, id, lead);
    get(reader, id)->body = body;
    return finish(reader, id);
}

typedef struct {
    uint32_t first, end;
} token_range;

// Takes a keyword and the header after it, and gives what is within its brackets or before its
// colon.
static token_range take_header(reader *reader) {
    uint32_t first = ++reader->at;
    if (reader->syntax->indents) {
        uint32_t end = find_mark(reader->tokens, first, find_line_end(reader, first - 1), ":");
        reader->at = end + (end < reader->end && is_mark(&reader->tokens[end], ":"));
        return (token_range){first, end};
    }
    if (!is_mark(peek(reader), "(") || peek(reader)->partner == first)
        return (token_range){first, first};
    reader->at = peek(reader)->partner + 1;
    return (token_range){first + 1, reader->at - 1};
}

static void read_loop_header(reader *reader, statement_id id, token_range header) {
    const source_token *tokens = reader->tokens;
    uint32_t split = find_mark(tokens, header.first, header.end, ";"), end = header.end;
    if (split < end) {
        end = find_mark(tokens, split + 1, end, ";");
    } else {
        get(reader, id)->kind = STATEMENT_FOR_EACH;
        split = (uint32_t)smaller(find_keyword(tokens, header.first, end, KEYWORD_IN),
                                  find_mark(tokens, header.first, end, ":"));
    }
    get(reader, id)->start = read_expression(reader, header.first, split);
    get(reader, id)->value = expression_read(&reader->outline->expressions, split + 1, end);
    get(reader, id)->update = read_expression(reader, end + 1, header.end);
}

static statement_id read_control(reader *reader, statement_kind kind, statement_id parent) {
    uint32_t lead = reader->at;
    statement_id id = add(reader, kind, parent);
    token_range header = take_header(reader);
    if (kind == STATEMENT_FOR)
        read_loop_header(reader, id, header);
    else if (kind != STATEMENT_BLOCK)
        get(reader, id)->value =
            expression_read(&reader->outline->expressions, header.first, header.end);
    if (kind != STATEMENT_BLOCK)
        claim(reader, id, lead, reader->at);
    add_body(reader, id, lead);
    const source_token *next = peek(reader);
    if (kind != STATEMENT_IF ||
        (next->keyword != KEYWORD_ELSE && next->keyword != KEYWORD_ELSE_IF) ||
        reader->depth > DEEPEST)
        return id;
    lead = reader->at;
    reader->depth++;
    if (next->keyword == KEYWORD_ELSE)
        reader->at += 1 + (reader->syntax->indents && lead + 1 < reader->end);
    statement_id otherwise = next->keyword == KEYWORD_ELSE ? read_body(reader, id, lead)
                                                           : read_control(reader, kind, id);
    reader->depth--;
    get(reader, id)->otherwise = otherwise;
    return finish(reader, id);
}

static statement_id read_do(reader *reader, statement_id parent) {
    statement_id id = add(reader, STATEMENT_DO, parent);
    add_body(reader, id, reader->at++);
    uint32_t lead = reader->at;
    if (peek(reader)->keyword == KEYWORD_WHILE) {
        token_range test = take_header(reader);
        get(reader, id)->value =
            expression_read(&reader->outline->expressions, test.first, test.end);
        claim(reader, id, lead, reader->at);
    }
    return finish(reader, id);
}

// Takes the function's name and parameters from the tokens before its body.
static void name_function(reader *reader, statement_id id, uint32_t first, uint32_t body) {
    uint32_t assigns = find_mark(reader->tokens, first, body, "=");
    uint32_t bracket = find_mark(reader->tokens, assigns < body ? assigns : first, body, "(");
    uint32_t name = (assigns < body ? assigns : bracket) - 1;
    bool holds_body = bracket < body && reader->tokens[bracket].partner > body;
    if (bracket < body && smaller(assigns, bracket) > first && !holds_body &&
        reader->tokens[name].kind == TOKEN_NAME) {
        get(reader, id)->name = name;
        get(reader, id)->parameters = bracket;
    }
}

// As in sort(a, (x, y) -> { ... }), where the braces span lines.
static void read_inner_functions(reader *reader, statement_id id, uint32_t first, uint32_t end) {
    const source_token *tokens = reader->tokens;
    source_line *lines = reader->outline->lines;
    uint32_t after = reader->at;
    for (uint32_t at = first + 2; at < end && !reader->syntax->indents; at++) {
        uint32_t last_line = tokens[tokens[at].partner].line;
        if (!is_mark(&tokens[at], "{") || last_line == tokens[at].line ||
            !(is_mark(&tokens[at - 1], ") => ->") || is_mark(&tokens[at - 2], "->")))
            continue;
        source_line *head = &lines[get(reader, id)->line];
        head->end_token = (uint32_t)smaller(head->end_token, at + 1);
        for (uint32_t line = tokens[at].line + 1; line <= last_line; line++)
            lines[line].head = line;
        reader->at = at;
        statement_id inner = add(reader, STATEMENT_FUNCTION, id);
        name_function(reader, inner, first, at);
        add_body(reader, inner, at);
        at = tokens[at].partner;
    }
    reader->at = after;
}

static bool line_end_parts(const reader *reader, const source_token *next) {
    if (!next->starts_line || !reader->syntax->line_ends_statement)
        return false;
    return reader->syntax->indents ||
           (ends_operand(next - 1) && (next->kind != TOKEN_MARK || is_mark(next, "[ ++ --")));
}

// Where a statement with no body ends; or else the brace that opens a function's or a class's.
static uint32_t find_statement_end(const reader *reader) {
    const source_token *tokens = reader->tokens;
    bool has_value = tokens[reader->at].keyword == KEYWORD_RETURN, may_define = false;
    for (uint32_t at = reader->at; at < reader->end; at = tokens[at].partner + 1) {
        const source_token *token = &tokens[at];
        if (is_mark(token, ";") || (is_mark(token, "{") && may_define && !has_value) ||
            (at > reader->at && line_end_parts(reader, token)))
            return at;
        has_value |= is_mark(token, "= =>") || reader->syntax->indents;
        may_define |= is_mark(token, "(") || token->keyword == KEYWORD_CLASS;
        may_define |= at == reader->at && is_mark(token + 1, "{"); // as after `static`
    }
    return reader->end;
}

// As in rep(i, n) total += i;
static bool starts_macro_loop(const reader *reader, statement_id parent) {
    const source_token *name = peek(reader);
    if (!name->is_macro || !parent || !is_mark(name + 1, "("))
        return false;
    const source_token *after = &reader->tokens[name[1].partner + 1];
    return after->kind == TOKEN_NAME || after->kind == TOKEN_KEYWORD || is_mark(after, "{");
}

static statement_id read_definition(reader *reader, statement_id parent, uint32_t body) {
    uint32_t lead = reader->at;
    bool is_class = find_keyword(reader->tokens, lead, body, KEYWORD_CLASS) < body &&
                    (reader->syntax->indents || !is_mark(&reader->tokens[body - 1], ")"));
    statement_id id = add(reader, is_class ? STATEMENT_BLOCK : STATEMENT_FUNCTION, parent);
    if (!is_class)
        name_function(reader, id, lead, body);
    reader->at = body;
    return add_body(reader, id, lead);
}

static bool calls_exit(const reader *reader, uint32_t first, uint32_t end) {
    uint32_t bracket = find_mark(reader->tokens, first, end, "( =");
    return bracket > first && bracket < end && is_mark(&reader->tokens[bracket], "(") &&
           reader->tokens[bracket - 1].call == CALL_EXIT;
}

static statement_id read_plain(reader *reader, statement_id parent) {
    uint32_t first = reader->at, end = find_statement_end(reader);
    keyword lead = reader->tokens[first].keyword;
    if (end < reader->end && is_mark(&reader->tokens[end], "{"))
        return read_definition(reader, parent, end);
    statement_kind kind = lead == KEYWORD_BREAK      ? STATEMENT_BREAK
                          : lead == KEYWORD_CONTINUE ? STATEMENT_CONTINUE
                          : lead == KEYWORD_RETURN || calls_exit(reader, first, end)
                              ? STATEMENT_RETURN
                              : STATEMENT_PLAIN;
    statement_id id = end > first && lead != KEYWORD_IDLE ? add(reader, kind, parent) : 0;
    reader->at = end + (end < reader->end && is_mark(&reader->tokens[end], ";"));
    if (!id)
        return 0;
    if (kind == STATEMENT_PLAIN)
        get(reader, id)->value = read_expression(reader, first, end);
    else if (lead == KEYWORD_RETURN)
        get(reader, id)->value = expression_read(&reader->outline->expressions, first + 1, end);
    claim(reader, id, first, reader->at);
    read_inner_functions(reader, id, first, end);
    return finish(reader, id);
}

static statement_id read_statement(reader *reader, statement_id parent) {
    const source_token *lead = peek(reader);
    uint32_t first = reader->at;
    bool indents = reader->syntax->indents;
    switch (lead->keyword) {
    case KEYWORD_IF:
        return read_control(reader, STATEMENT_IF, parent);
    case KEYWORD_WHILE:
        return read_control(reader, STATEMENT_WHILE, parent);
    case KEYWORD_FOR:
        return read_control(reader, STATEMENT_FOR, parent);
    case KEYWORD_SWITCH:
        return read_control(reader, STATEMENT_SWITCH, parent);
    case KEYWORD_BLOCK:
    case KEYWORD_ELSE: // of a loop, or of a `try`
        return read_control(reader, STATEMENT_BLOCK, parent);
    case KEYWORD_DO:
        return read_do(reader, parent);
    case KEYWORD_CASE:
        reader->at = (uint32_t)smaller(find_mark(reader->tokens, first, reader->end, ": -> ;") + 1,
                                       reader->end);
        return 0;
    default:
        break;
    }
    if (indents && (lead->keyword == KEYWORD_FUNCTION || lead->keyword == KEYWORD_CLASS)) {
        take_header(reader);
        uint32_t body = reader->at;
        reader->at = first;
        return read_definition(reader, parent, body);
    }
    if (indents && is_mark(&reader->tokens[find_line_end(reader, first) - 1], ":"))
        return read_control(reader, STATEMENT_SWITCH, parent); // `with`, `match` or `case`
    if (!indents && lead->kind == TOKEN_NAME && is_mark(lead + 1, ":") && first + 1 < reader->end) {
        reader->at += 2; // a label
        return 0;
    }
    if (!indents && is_mark(lead, "{") && lead->partner > first && reader->depth <= DEEPEST)
        return add_body(reader, add(reader, STATEMENT_BLOCK, parent), first);
    if (starts_macro_loop(reader, parent))
        return read_control(reader, STATEMENT_FOR, parent);
    return read_plain(reader, parent);
}

static void describe_lines(outline *outline) {
    for (statement_id id = 1; id <= outline->statement_count; id++) {
        const statement *each = &outline->statements[id], *body = &outline->statements[each->body];
        if (!is_loop(each))
            continue;
        if (!each->body || body->line == each->line)
            outline->lines[each->line].holds_loop = outline->lines[each->line].repeats = true;
        // The header of while (true) makes no stop.
        if (!each->value || outline->expressions.nodes[each->value].kind == NODE_LITERAL)
            outline->lines[body->line].repeats |=
                body->line == outline->statements[body->next].line || !body->next;
    }
    for (source_line *line = outline->lines; line < outline->lines + outline->line_count; line++) {
        for (uint32_t i = line->first_token; i < line->end_token; i++) {
            library_call call = outline->tokens.items[i].call;
            line->prints |= call == CALL_PRINT;
            line->takes_input |= call == CALL_INPUT;
        }
    }
}

void outline_read(outline *outline, const language *language, span source) {
    static const grammar none;
    const grammar *grammar = language->grammar ? language->grammar : &none;
    token_list tokens = tokens_read(language->syntax, grammar, source);
    *outline = (struct outline){grammar,
                                tokens,
                                {grammar, tokens.items, language->syntax->indents, .count = 0},
                                .line_count = count_lines(source) + 2};
    outline->expressions.nodes = memory_new(outline->expressions.capacity = 1, sizeof(node));
    outline->statements = memory_new(outline->statement_capacity = 1, sizeof(statement));
    outline->lines = memory_new(outline->line_count, sizeof *outline->lines);
    reader reader = {outline, language->syntax, tokens.items, source.at,
                     .end = (uint32_t)tokens.count};
    for (uint32_t line = 1; line < outline->line_count; line++) {
        span text = take_line(&source), word = text;
        text.at = take_token(&word).at;
        outline->lines[line] = (source_line){text, line, .statement = 0};
    }
    read_statements(&reader, 0, reader.end);
    describe_lines(outline);
}
