#include "steps/roles.h"

#include <string.h>

#include "base/array.h"

// Whether the text at a mark goes on as one of `operators`.
static bool starts_operator(const lexer *in, lexeme mark, const char *const *operators,
                            size_t count) {
    size_t room = (size_t)(in->text + in->length - mark.text);
    for (size_t i = 0; i < count; i++)
        if (strlen(operators[i]) <= room && !memcmp(mark.text, operators[i], strlen(operators[i])))
            return true;
    return false;
}

static bool is_assignment(const lexer *in, lexeme mark) {
    static const char *const others[] = {"==", "=>"};
    return lexeme_is(mark, "=") && !starts_operator(in, mark, others, COUNT_OF(others));
}

static bool is_update(const lexer *in, lexeme mark) {
    static const char *const updates[] = {
        "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "//=", "**=", "<<=", ">>="};
    return starts_operator(in, mark, updates, COUNT_OF(updates));
}

// Takes what selects a part of a variable, such as [i].next->value, and gives the lexeme after it.
static lexeme skip_selectors(lexer *rest, bool *subscript, bool *member) {
    static const char *const arrow[] = {"->"};
    enum { MOST_LEXEMES = 64 }; // each name in a chain looks ahead, which must stay linear
    for (unsigned depth = 0, taken = 0;; taken++) {
        lexeme next = lexer_next(rest);
        if (taken == MOST_LEXEMES)
            return next;
        if (lexeme_is(next, "[")) {
            depth++;
            *subscript = true;
        } else if (depth > 0 && next.kind != LEXEME_END) {
            depth -= lexeme_is(next, "]");
        } else if (lexeme_is(next, ".") || starts_operator(rest, next, arrow, 1)) {
            if (!lexeme_is(next, "."))
                lexer_next(rest);
            lexer_next(rest);
            *member = true;
        } else {
            return next;
        }
    }
}

// As `a` is in Python's a, b = b, a.
static bool is_unpacked(lexer rest, lexeme next) {
    enum { MOST_TARGETS = 8 };
    for (int i = 0; i < MOST_TARGETS && lexeme_is(next, ","); i++) {
        bool selected;
        lexer_next(&rest);
        next = skip_selectors(&rest, &selected, &selected);
    }
    return is_assignment(&rest, next);
}

// As in scanf("%d", &x) and cin >> x.
static bool receives_input(const statement_so_far *so_far, lexeme next) {
    return (lexeme_is(so_far->last, "&") && lexeme_is(so_far->before_last, "( ,")) ||
           (lexeme_is(so_far->last, ">") && lexeme_is(so_far->before_last, ">") &&
            !so_far->in_value && lexeme_is(next, "> ;"));
}

name_role role_of_name(const statement_so_far *so_far, lexer rest) {
    bool subscript = false, member = false;
    lexeme last = so_far->last, next = skip_selectors(&rest, &subscript, &member);
    bool outermost = so_far->brackets == 0 && !so_far->in_value;
    bool python = rest.syntax->indents, native = rest.syntax->leaves_unset;
    bool follows_type =
        (last.kind == LEXEME_WORD && !lexeme_is(last, "return else do")) || lexeme_is(last, ",");
    if (python ? so_far->in_targets || (outermost && is_unpacked(rest, next))
               : is_assignment(&rest, next) || (native && receives_input(so_far, next)))
        return subscript || member || lexeme_is(last, "*") ? ROLE_UPDATED : ROLE_SET;
    if (is_update(&rest, next) ||
        (lexeme_is(last, "+ -") && so_far->before_last.text == last.text - 1 &&
         last.text[-1] == *last.text))
        return ROLE_UPDATED;
    if (native && outermost && follows_type && !member && lexeme_is(next, ", ;"))
        return ROLE_DECLARED;
    return member && lexeme_is(next, "(") ? ROLE_CALLED : ROLE_READ;
}

void statement_add(statement_so_far *so_far, lexeme next) {
    if (lexeme_is(next, "( [ {"))
        so_far->brackets++;
    else if (lexeme_is(next, ") ] }") && so_far->brackets > 0)
        so_far->brackets--;
    else if (so_far->brackets == 0 && lexeme_is(next, "= , return"))
        so_far->in_value = !lexeme_is(next, ",");
    else if (lexeme_is(next, "for in"))
        so_far->in_targets = so_far->brackets == 0 && lexeme_is(next, "for");
    so_far->before_last = so_far->last;
    so_far->last = next;
}
