#include "steps/outline.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

enum { DEEPEST = 100 }; // what lies deeper is taken to lie this deep

// Something that has been opened, and governs what follows.
typedef struct {
    enum { OPEN_IF, OPEN_DO, OPEN_HEADER, OPEN_BODY, OPEN_BLOCK, OPEN_BRACKET, OPEN_TEST } kind;
    size_t line;   // of the branch or loop in force
    size_t indent; // in Python
} opening;

typedef struct {
    outline *outline;
    lexer in;
    statement_so_far so_far;
    opening open[DEEPEST + 1];
    size_t depth, line, head;
    bool between; // the next lexeme starts a statement
} reader;

static opening *top(reader *reader) {
    return &reader->open[reader->depth];
}

static void push(reader *reader, opening opening) {
    reader->depth = smaller(reader->depth + 1, DEEPEST);
    *top(reader) = opening;
}

static void pop(reader *reader) {
    reader->depth -= reader->depth > 0;
}

static bool in_brackets(reader *reader) {
    return top(reader)->kind >= OPEN_BRACKET;
}

static bool next_is(const reader *reader, const char *words) {
    lexer ahead = reader->in;
    return lexeme_is(lexer_next(&ahead), words);
}

// The line of the next lexeme.
static size_t next_line(const reader *reader) {
    lexer ahead = reader->in;
    const char *next = lexer_next(&ahead).text;
    size_t line = reader->line;
    while (line + 1 < reader->outline->line_count &&
           reader->outline->lines[line + 1].text.at <= next)
        line++;
    return line;
}

// The test of a do loop comes after the lines that it governs.
static void hand_over_do(reader *reader, size_t from) {
    source_line *lines = reader->outline->lines;
    size_t to = next_line(reader);
    lines[to].first = from;
    lines[from].traits &= from == to ? ~0U : ~(unsigned)LINE_LOOPS;
}

// A statement also ends each branch and loop whose whole body it is.
static void end_statement(reader *reader) {
    reader->between = true;
    while (top(reader)->kind <= OPEN_HEADER) {
        opening ended = *top(reader);
        if (ended.kind == OPEN_IF && next_is(reader, "else")) {
            top(reader)->kind = OPEN_HEADER;
            reader->outline->lines[ended.line].otherwise = next_line(reader);
            return;
        }
        pop(reader);
        if (ended.kind == OPEN_DO) {
            hand_over_do(reader, ended.line);
            return;
        }
    }
}

static bool opens_values(reader *reader) {
    lexeme last = reader->so_far.last;
    return lexeme_is(last, "= , ( [ ] return const let var") ||
           (in_brackets(reader) && !lexeme_is(last, ") >"));
}

// As in rep(i, n) total += i; where `next` is the first bracket.
static bool opens_macro_loop(const reader *reader, lexeme next) {
    if (!reader->in.syntax->leaves_unset || reader->depth == 0 || !lexeme_is(next, "(") ||
        reader->so_far.last.kind != LEXEME_WORD || reader->so_far.before_last.text ||
        lexeme_is(reader->so_far.last, "if for while switch return catch"))
        return false;
    lexer ahead = reader->in;
    for (int depth = 1; depth > 0 && next.kind != LEXEME_END;) {
        next = lexer_next(&ahead);
        depth += lexeme_is(next, "(") - lexeme_is(next, ")");
    }
    next = lexer_next(&ahead);
    return next.kind == LEXEME_WORD || lexeme_is(next, "{");
}

static void follow_braces(reader *reader, lexeme next) {
    opening inner = {.line = top(reader)->line};
    if (opens_macro_loop(reader, next)) {
        reader->outline->lines[reader->head].traits |= LINE_LOOPS;
        push(reader, (opening){OPEN_HEADER, .line = reader->head});
        push(reader, (opening){OPEN_TEST, .line = reader->head});
    } else if (lexeme_is(next, "if for while switch do") && !in_brackets(reader)) {
        inner.kind = lexeme_is(next, "if")   ? OPEN_IF
                     : lexeme_is(next, "do") ? OPEN_DO
                                             : OPEN_HEADER;
        inner.line = reader->head;
        reader->between = inner.kind == OPEN_DO;
        push(reader, inner);
    } else if (lexeme_is(next, "( [") || (lexeme_is(next, "{") && opens_values(reader))) {
        inner.kind =
            lexeme_is(reader->so_far.last, "if for while switch") ? OPEN_TEST : OPEN_BRACKET;
        push(reader, inner);
    } else if (lexeme_is(next, "{")) {
        inner.kind = top(reader)->kind <= OPEN_HEADER ? OPEN_BODY : OPEN_BLOCK;
        push(reader, inner);
        reader->between = true;
    } else if (lexeme_is(next, ") ] }") && in_brackets(reader)) {
        reader->between = top(reader)->kind == OPEN_TEST;
        pop(reader);
    } else if (lexeme_is(next, "}")) {
        end_statement(reader);
        if (top(reader)->kind == OPEN_BLOCK)
            reader->outline->lines[reader->head].traits |= LINE_ENDS_FUNCTION;
        pop(reader);
        end_statement(reader);
    } else if (lexeme_is(next, ";") && !in_brackets(reader)) {
        end_statement(reader);
    } else if (lexeme_is(next, "else") || (lexeme_is(next, ":") && !reader->so_far.in_value)) {
        reader->between = !in_brackets(reader);
    }
}

static void follow_indents(reader *reader, lexeme next) {
    if (lexeme_is(next, "( [ {"))
        push(reader, (opening){OPEN_BRACKET, .line = top(reader)->line});
    else if (lexeme_is(next, ") ] }") && in_brackets(reader))
        pop(reader);
    else if (lexeme_is(next, ": ;"))
        reader->between = !in_brackets(reader);
}

static void start_python_line(reader *reader, lexeme first) {
    size_t indent = 0;
    while (first.text - indent > reader->in.text && first.text[-1 - (ptrdiff_t)indent] != '\n')
        indent++;
    bool goes_on = lexeme_is(first, "elif else");
    while (reader->depth > 0 && top(reader)->indent >= indent + goes_on)
        pop(reader);
    if (goes_on && top(reader)->indent == indent &&
        !reader->outline->lines[top(reader)->line].otherwise)
        reader->outline->lines[top(reader)->line].otherwise = reader->line;
    if (lexeme_is(first, "if elif for while match"))
        push(reader, (opening){OPEN_BODY, reader->line, indent});
}

// Python's statements end with their lines, and so may JavaScript's.
static bool line_end_parts(reader *reader, lexeme first) {
    lexeme last = reader->so_far.last;
    if (in_brackets(reader))
        return false;
    if (reader->in.syntax->indents)
        return !lexeme_is(last, "\\");
    bool counts = lexeme_is(last, "+ -") && reader->so_far.before_last.text == last.text - 1;
    return reader->in.syntax->line_ends_statement &&
           (last.kind != LEXEME_MARK || lexeme_is(last, ") ] }") || counts) &&
           (first.kind != LEXEME_MARK || lexeme_is(first, "} ["));
}

static void start_line(reader *reader, lexeme first, lexer before) {
    if (!reader->between && line_end_parts(reader, first)) {
        lexer after = reader->in;
        reader->in = before;
        end_statement(reader);
        reader->in = after;
    }
    source_line *line = &reader->outline->lines[reader->line];
    bool brace = lexeme_is(first, "{") && reader->head > 0;
    if (brace ? !opens_values(reader) && next_line(reader) == reader->line : reader->between) {
        reader->head = reader->line;
        line->first_mention = reader->outline->mention_count;
        if (reader->in.syntax->indents)
            start_python_line(reader, first);
    }
    line->head = reader->head;
}

static unsigned traits_of(reader *reader, lexeme next) {
    const grammar *grammar = reader->outline->grammar;
    const struct {
        const char *words;
        unsigned traits;
    } kinds[] = {{grammar->branches, LINE_BRANCHES}, {grammar->loops, LINE_LOOPS},
                 {grammar->prints, LINE_PRINTS},     {grammar->inputs, LINE_TAKES_INPUT},
                 {grammar->jumps, LINE_JUMPS},       {"return", LINE_JUMPS | LINE_RETURNS}};
    unsigned traits = lexeme_is(next, "{ } ) ] ; ,") ? 0 : LINE_ACTS;
    for (size_t i = in_brackets(reader) ? 2 : 0; i < COUNT_OF(kinds); i++)
        traits |= lexeme_is(next, kinds[i].words) ? kinds[i].traits : 0;
    return traits;
}

static void add_mention(reader *reader, lexeme name) {
    outline *outline = reader->outline;
    mention *mentions = array_grow(outline->mentions, &outline->mention_capacity,
                                   outline->mention_count + 1, sizeof *mentions);
    outline->mentions = mentions;
    mentions[outline->mention_count++] = (mention){{name.text, name.text + name.length},
                                                   role_of_name(&reader->so_far, reader->in),
                                                   reader->depth == 0};
    outline->lines[reader->head].mention_count++;
}

// The names in f"{at}" and `${at}`.
static void add_quoted_mentions(reader *reader, lexeme string) {
    if (*string.text != '`' && !lexeme_is(reader->so_far.last, "f"))
        return;
    for (size_t i = 1; i < string.length; i++) {
        lexer inside = {&(syntax){.indents = false}, string.text, string.length, .at = i};
        for (lexeme next; string.text[i - 1] == '{' && (next = lexer_next(&inside)).length > 0 &&
                          !lexeme_is(next, "{ }");)
            if (next.kind == LEXEME_WORD)
                add_mention(reader, next);
    }
}

static void take_lexeme(reader *reader, lexeme next) {
    source_line *lines = reader->outline->lines;
    if (reader->between && !lexeme_is(next, "{ } else") &&
        !lexeme_is(reader->so_far.last, "else") && (lines[reader->head].traits & LINE_ACTS))
        lines[reader->head].traits |= LINE_HOLDS_MORE;
    if (reader->between)
        reader->so_far = (statement_so_far){0};
    reader->between = false;
    lines[reader->head].traits |= traits_of(reader, next);
    for (size_t i = 1; i <= reader->depth; i++)
        lines[reader->open[i].line].last = larger(lines[reader->open[i].line].last, reader->line);
    if (next.kind == LEXEME_WORD)
        add_mention(reader, next);
    else if (next.kind == LEXEME_STRING)
        add_quoted_mentions(reader, next);
    (reader->in.syntax->indents ? follow_indents : follow_braces)(reader, next);
    statement_add(&reader->so_far, next);
}

static void split_lines(outline *outline, span source) {
    size_t count = count_lines(source) + 2;
    outline->lines = memory_new(count, sizeof *outline->lines);
    outline->line_count = count;
    for (size_t number = 1; number < count; number++) {
        span text = take_line(&source);
        while (text.at < text.end && is_blank(*text.at))
            text.at++;
        while (text.at < text.end && is_blank(text.end[-1]))
            text.end--;
        outline->lines[number] = (source_line){text, number, .first = number, .last = number};
    }
}

void outline_read(outline *outline, const language *language, span source) {
    const syntax *syntax = language->syntax;
    *outline = (struct outline){.grammar = &common_grammar, .leaves_unset = syntax->leaves_unset};
    split_lines(outline, source);
    reader reader = {outline,
                     {syntax, source.at, span_length(source), .at = 0},
                     .open = {{.kind = OPEN_BLOCK}},
                     .between = true};
    for (;;) {
        lexer before = reader.in;
        size_t line = reader.line;
        reader.line = next_line(&reader);
        lexeme next = lexer_next(&reader.in);
        if (next.kind == LEXEME_END)
            return;
        if (reader.line > line)
            start_line(&reader, next, before);
        take_lexeme(&reader, next);
    }
}

void outline_free(outline *outline) {
    free(outline->lines);
    free(outline->mentions);
    *outline = (struct outline){0};
}

bool outline_governs(const outline *outline, size_t header, size_t line) {
    const source_line *described = &outline->lines[header];
    return (described->traits & (LINE_BRANCHES | LINE_LOOPS)) && described->first <= line &&
           line <= described->last;
}

bool outline_body_has(const outline *outline, size_t header, unsigned traits) {
    for (size_t line = outline->lines[header].first; outline_governs(outline, header, line); line++)
        if (outline->lines[line].traits & traits)
            return true;
    return false;
}

unsigned outline_roles(const outline *outline, size_t line, span name) {
    unsigned roles = 0;
    for (size_t i = 0; i < outline->lines[line].mention_count; i++) {
        const mention *each = &outline->mentions[outline->lines[line].first_mention + i];
        roles |= span_equal(each->name, name) ? 1U << each->role : 0;
    }
    return roles;
}

bool outline_may_change(const outline *outline, size_t line, span name) {
    return outline_roles(outline, line, name) &
           (1 << ROLE_SET | 1 << ROLE_UPDATED | 1 << ROLE_CALLED);
}

size_t outline_find_declaration(const outline *outline, size_t line, span name, bool global) {
    while (line-- > 1) {
        for (size_t i = 0; i < outline->lines[line].mention_count; i++) {
            const mention *each = &outline->mentions[outline->lines[line].first_mention + i];
            bool declares = global ? each->outermost : each->role == ROLE_DECLARED;
            if (declares && span_equal(each->name, name))
                return line;
        }
    }
    return 0;
}

bool outline_has_word(const outline *outline, size_t line, const char *words) {
    for (size_t i = 0; i < outline->lines[line].mention_count; i++) {
        span name = outline->mentions[outline->lines[line].first_mention + i].name;
        if (lexeme_is((lexeme){LEXEME_WORD, name.at, span_length(name)}, words))
            return true;
    }
    return false;
}
