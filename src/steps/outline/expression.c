#include "steps/outline/expression.h"

#include "base/array.h"

enum { DEEPEST = 60, MOST_TOKENS = 2000 }; // what lies beyond is not understood

static const char assignments[] = "= += -= *= /= %= &= |= ^= <<= >>= >>>= //= **= :=";

uint32_t find_mark(const source_token *tokens, uint32_t first, uint32_t end, const char *marks) {
    while (first < end && !is_mark(&tokens[first], marks))
        first = tokens[first].partner + 1;
    return (uint32_t)smaller(first, end);
}

uint32_t find_keyword(const source_token *tokens, uint32_t first, uint32_t end, keyword keyword) {
    while (first < end && tokens[first].keyword != keyword)
        first = tokens[first].partner + 1;
    return (uint32_t)smaller(first, end);
}

static node_id add(expressions *all, node made) {
    for (int side = 0; side < 2; side++)
        for (node_id part = side ? made.right : made.left; part; part = all->nodes[part].next)
            made.height = (unsigned)larger(made.height, all->nodes[part].height + 1);
    if (made.height > DEEPEST)
        made = (node){NODE_DEFERRED, made.token, made.first, made.end, .left = 0};
    all->nodes = array_grow(all->nodes, &all->capacity, all->count + 2, sizeof made);
    all->nodes[++all->count] = made;
    return (node_id)all->count;
}

typedef struct {
    node_id first, last;
} node_list;

static void append(expressions *all, node_list *list, node_id item) {
    if (!item)
        return;
    *(list->last ? &all->nodes[list->last].next : &list->first) = item;
    list->last = item;
}

static bool is_deferred(const expressions *all, uint32_t first, uint32_t end) {
    return find_keyword(all->tokens, first, end, KEYWORD_FOR) < end ||
           all->tokens[first].keyword == KEYWORD_LAMBDA ||
           all->tokens[first].keyword == KEYWORD_FUNCTION;
}

static node_id read_items(expressions *all, uint32_t first, uint32_t end) {
    node_list items = {0};
    if (first < end && is_deferred(all, first, end))
        return expression_read(all, first, end);
    for (uint32_t comma; first < end; first = comma + 1) {
        comma = find_mark(all->tokens, first, end, ",");
        bool is_named = all->indents && first + 2 < comma && is_mark(&all->tokens[first + 1], "=");
        append(all, &items, expression_read(all, first + 2 * is_named, comma));
    }
    return items.first;
}

static bool selects_member(const expressions *all, const source_token *token) {
    return is_mark(token, all->grammar->has_pointers ? ". -> ::" : ". ?.");
}

static node_id read_primary(expressions *all, uint32_t first) {
    const source_token *token = &all->tokens[first];
    uint32_t last = token->partner;
    node made = {NODE_LITERAL, first, first, last + 1, .left = 0};
    if (last > first && is_mark(token, "(") &&
        find_mark(all->tokens, first + 1, last, ",") == last) {
        node_id inner = expression_read(all, first + 1, last);
        if (inner)
            all->nodes[inner].is_grouped = true;
        return inner;
    }
    if (last > first) {
        made.kind = NODE_LIST;
        made.left = read_items(all, first + 1, last);
    } else if (token->kind == TOKEN_NAME) {
        made.kind = NODE_NAME;
    } else if (token->kind == TOKEN_MARK || !ends_operand(token)) {
        return 0;
    }
    return add(all, made);
}

// A name or a bracket, with all the indices, members and calls that follow. Moves `*at` past it.
static node_id read_chain(expressions *all, uint32_t *at, uint32_t end) {
    uint32_t first = *at;
    node_id chain = read_primary(all, first);
    *at = all->tokens[first].partner + 1;
    while (chain && *at < end) {
        const source_token *next = &all->tokens[*at];
        node made = {.token = *at, .first = first, .end = next->partner + 1, .left = chain};
        if (next->partner > *at && is_mark(next, "(")) {
            made.kind = NODE_CALL;
            made.right = read_items(all, *at + 1, next->partner);
        } else if (next->partner > *at && is_mark(next, "[")) {
            made.kind = NODE_INDEX;
            made.right = expression_read(all, *at + 1, next->partner);
        } else if (selects_member(all, next) && *at + 1 < end && next[1].kind == TOKEN_NAME) {
            made.kind = NODE_MEMBER;
            made.token = made.end++;
        } else {
            break;
        }
        *at = made.end;
        chain = add(all, made);
    }
    return chain;
}

// Such as a cast or a slice, or with `only` the one chain that it is.
static node_id read_chains(expressions *all, uint32_t first, uint32_t end) {
    node_list parts = {0};
    for (uint32_t at = first; at < end;) {
        bool is_first = at == first;
        node_id part = read_chain(all, &at, end);
        if (part && is_first && at == end)
            return part;
        append(all, &parts, part);
    }
    return add(all, (node){NODE_UNKNOWN, first, first, end, .left = parts.first});
}

static node_id add_split(expressions *all, node made, uint32_t left_end, uint32_t right_first) {
    made.left = expression_read(all, made.first, left_end);
    made.right = expression_read(all, right_first, made.end);
    return add(all, made);
}

static node_id add_prefixed(expressions *all, node_kind kind, uint32_t first, uint32_t end) {
    node_id operand = expression_read(all, first + 1, end);
    return add(all, (node){kind, first, first, end, .left = operand});
}

enum { RANK_OR = 1, RANK_AND, RANK_NOT, RANK_COMPARE, RANK_POWER = 13, RANK_NONE };

// How tightly the token binds as a binary operator.
static int rank_of(const expressions *all, const source_token *token) {
    static const char *const marks[RANK_NONE] = {
        [RANK_OR] = "|| ??", "&&",        [5] = "|", "^",        "&", "== != === !==",
        "< <= > >=",         "<< >> >>>", "+ -",     "* / % //", "**"};
    if (token->keyword == KEYWORD_OR || token->keyword == KEYWORD_AND)
        return token->keyword == KEYWORD_OR ? RANK_OR : RANK_AND;
    if (all->indents && (token->keyword == KEYWORD_IN || token->keyword == KEYWORD_IS ||
                         token->keyword == KEYWORD_NOT || is_mark(token, "== != < <= > >=")))
        return RANK_COMPARE;
    int rank = RANK_OR;
    while (rank < RANK_NONE && !is_mark(token, marks[rank]))
        rank++;
    return rank;
}

static node_id read_operators(expressions *all, uint32_t first, uint32_t end) {
    const source_token *tokens = all->tokens, *lead = &tokens[first];
    uint32_t split = first;
    int loosest = RANK_NONE;
    for (uint32_t at = lead->partner + 1; at < end; at = tokens[at].partner + 1) {
        int rank = ends_operand(&tokens[at - 1]) ? rank_of(all, &tokens[at]) : RANK_NONE;
        if (rank < loosest || (rank == loosest && rank < RANK_POWER)) {
            loosest = rank;
            split = at;
        }
    }
    bool negates = lead->keyword == KEYWORD_NOT || is_mark(lead, "!");
    if (negates && loosest > (all->indents ? RANK_NOT : RANK_POWER))
        return add_prefixed(all, NODE_NOT, first, end);
    if (loosest >= RANK_POWER && is_mark(lead, "- + ~ * & ..."))
        return add_prefixed(all, NODE_UNARY, first, end);
    if (loosest == RANK_NONE && is_mark(lead, "++ --"))
        return add_prefixed(all, NODE_COUNT, first, end);
    if (loosest == RANK_NONE && is_mark(&tokens[end - 1], "++ --"))
        return add_split(all, (node){NODE_COUNT, end - 1, first, end, .left = 0}, end - 1, end);
    if (loosest == RANK_NONE)
        return read_chains(all, first, end);
    const source_token *mark = &tokens[split];
    bool compares = loosest == RANK_COMPARE || is_mark(mark, "== != === !== < <= > >=");
    node_kind kind = compares              ? NODE_COMPARE
                     : is_mark(mark, "??") ? NODE_BINARY
                     : loosest == RANK_OR  ? NODE_OR
                     : loosest == RANK_AND ? NODE_AND
                                           : NODE_BINARY;
    bool has_two_words =
        all->indents && (mark->keyword == KEYWORD_NOT ||
                         (mark->keyword == KEYWORD_IS && mark[1].keyword == KEYWORD_NOT));
    return add_split(all, (node){kind, split, first, end, .left = 0}, split,
                     split + 1 + has_two_words);
}

static node_id add_choice(expressions *all, uint32_t first, uint32_t end, node_id test, node_id yes,
                          node_id no) {
    if (!test || !yes || !no)
        return add(all, (node){NODE_DEFERRED, first, first, end, .left = 0});
    all->nodes[yes].next = no;
    return add(all, (node){NODE_CHOICE, first, first, end, test, yes, .next = 0});
}

static node_id read_choice(expressions *all, uint32_t first, uint32_t mark, uint32_t end) {
    uint32_t colon = mark + 1;
    for (int open = 1; (colon = find_mark(all->tokens, colon, end, "? :")) < end; colon++)
        if ((open += is_mark(&all->tokens[colon], "?") ? 1 : -1) == 0)
            break;
    node_id test = expression_read(all, first, mark), yes = expression_read(all, mark + 1, colon);
    return add_choice(all, first, end, test, yes, expression_read(all, colon + 1, end));
}

// As in `a if test else b`.
static node_id read_worded_choice(expressions *all, uint32_t first, uint32_t word, uint32_t end) {
    uint32_t otherwise = find_keyword(all->tokens, word, end, KEYWORD_ELSE);
    node_id yes = expression_read(all, first, word),
            test = expression_read(all, word + 1, otherwise);
    return add_choice(all, first, end, test, yes, expression_read(all, otherwise + 1, end));
}

static node_id read_range(expressions *all, uint32_t first, uint32_t end) {
    const source_token *tokens = all->tokens;
    node made = {NODE_DEFERRED, first, first, end, .left = 0};
    uint32_t comma = find_mark(tokens, first, end, ",");
    uint32_t assigns = find_mark(tokens, first, end, assignments);
    uint32_t asks = find_mark(tokens, first, end, "?");
    uint32_t arrow = find_mark(tokens, first, end, all->grammar->has_pointers ? "=>" : "=> ->");
    bool is_closure = all->grammar->has_pointers && is_mark(&tokens[first], "[");
    if (all->depth > DEEPEST || end - first > MOST_TOKENS || is_deferred(all, first, end) ||
        is_closure || arrow < smaller(comma, assigns))
        return add(all, made);
    if (comma < end && !(all->indents && assigns < end)) {
        made.kind = NODE_LIST;
        made.left = read_items(all, first, end);
        return add(all, made);
    }
    if (assigns < asks) {
        uint32_t annotation = find_mark(tokens, first, assigns, ":");
        return add_split(all, (node){NODE_ASSIGN, assigns, first, end, .left = 0}, annotation,
                         assigns + 1);
    }
    if (asks < end)
        return read_choice(all, first, asks, end);
    uint32_t colon = find_mark(tokens, first, end, ": :: :=");
    if (colon < end &&
        (all->indents || is_mark(&tokens[colon], ":"))) { // a slice, or a key and its value
        node_list parts = {0};
        append(all, &parts, expression_read(all, first, colon));
        append(all, &parts, expression_read(all, colon + 1, end));
        return add(all, (node){NODE_UNKNOWN, colon, first, end, .left = parts.first});
    }
    uint32_t word = find_keyword(tokens, first, end, KEYWORD_IF);
    return word < end ? read_worded_choice(all, first, word, end) : read_operators(all, first, end);
}

node_id expression_read(expressions *all, uint32_t first, uint32_t end) {
    if (first >= end)
        return 0;
    all->depth++;
    node_id read = read_range(all, first, end);
    all->depth--;
    return read;
}

// The first name that a statement declares, or the bracket around several; else `end`.
static uint32_t find_declared(const expressions *all, uint32_t first, uint32_t end) {
    const source_token *tokens = all->tokens;
    uint32_t name = end, at = first;
    for (bool has_type = false, is_inferred = false; at < end; at++) {
        const source_token *token = &tokens[at];
        bool is_empty_bracket = is_mark(token, "[") && token->partner == at + 1;
        if (is_inferred &&
            (is_mark(token, "[ {") || (token->kind == TOKEN_NAME && !all->grammar->has_types)))
            return at;
        is_inferred |= token->keyword == KEYWORD_DECLARE;
        if (!is_inferred && !all->grammar->has_types)
            return end;
        if (token->kind == TOKEN_NAME && has_type && !is_mark(token - 1, ". ::"))
            name = at;
        else if (token->kind != TOKEN_NAME && token->keyword != KEYWORD_INTEGER &&
                 token->keyword != KEYWORD_TRUTH && token->keyword != KEYWORD_DECLARE &&
                 token->keyword != KEYWORD_CLASS &&
                 !(has_type && (is_empty_bracket || is_mark(token, ". :: * ** &"))))
            break;
        has_type = true;
        at += is_empty_bracket;
    }
    return at >= end || is_mark(&tokens[at], "= , ( [ {") ? name : end;
}

node_id expression_read_statement(expressions *all, uint32_t first, uint32_t end) {
    const source_token *tokens = all->tokens;
    uint32_t name = find_declared(all, first, end);
    if (name == end)
        return expression_read(all, first, end);
    keyword type = tokens[name - 1].keyword;
    bool keeps_value = type == KEYWORD_DECLARE ||
                       (type == KEYWORD_INTEGER && tokens[first].keyword == KEYWORD_INTEGER);
    node_list declared = {0};
    for (uint32_t comma; name < end; name = comma + 1) {
        comma = find_mark(tokens, name, end, ",");
        while (name + 1 < comma && is_mark(&tokens[name], "* ** &"))
            name++;
        uint32_t rest = tokens[name].partner + 1;
        node made = {NODE_DECLARE, name, name, comma, .keeps_value = keeps_value};
        made.left = read_primary(all, name);
        if (is_mark(&tokens[rest], "="))
            made.right = expression_read(all, rest + 1, comma);
        else if (rest < comma) // its sizes or its constructor's arguments
            made.right = add(all, (node){NODE_UNKNOWN, rest, rest, comma,
                                         .left = read_chains(all, rest, comma)});
        append(all, &declared, add(all, made));
    }
    return add(all, (node){NODE_LIST, first, first, end, .left = declared.first});
}
