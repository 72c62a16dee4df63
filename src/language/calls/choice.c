#include "language/calls/choice.h"

#include "language/calls/reading.h"

definition_list definitions_of(const calling *calling, lexer text) {
    definition_list all = {0};
    calling->list(text, &all);
    for (size_t i = 0; i < all.count; i++) {
        definition *each = &all.items[i];
        each->end = i + 1 < all.count ? each[1].name.text : text.text + text.length;
        each->end = each->end < each->head.end ? each->head.end : each->end;
    }
    return all;
}

bool declaration_takes(const declaration *declared, const signature *wanted) {
    bool takes = declared->signature.count == wanted->count && !declared->has_too_many;
    for (size_t i = 0; takes && i < wanted->count; i++)
        takes = types_agree(declared->signature.parameters[i].type, wanted->parameters[i].type);
    return takes;
}

static declaration declaration_of(const calling *calling, const syntax *syntax,
                                  const definition *function, const signature *wanted) {
    declaration declared = {0};
    calling->declare(syntax, function, wanted, &declared);
    return declared;
}

const definition *choose_by_name(const calling *calling, const syntax *syntax,
                                 const definition_list *all, const char *name,
                                 const signature *wanted) {
    const definition *best = NULL;
    int best_score = -1;
    for (size_t i = 0; i < all->count; i++) {
        const definition *each = &all->items[i];
        if (!lexeme_is(each->name, name))
            continue;
        int score = (lexeme_is(each->owner, "Solution") ? 8
                     : each->owner.length               ? 0
                                                        : 4) +
                    each->is_public;
        if (wanted) {
            declaration declared = declaration_of(calling, syntax, each, wanted);
            score += declaration_takes(&declared, wanted) ? 2 : 0;
        }
        best = score > best_score ? each : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

enum { MOST_CANDIDATES = 64 };

typedef struct {
    const definition *items[MOST_CANDIDATES];
    bool is_called[MOST_CANDIDATES];
    size_t count;
} candidates;

static bool is_constructor(const definition *function) {
    return lexemes_equal(function->name, function->owner) ||
           lexeme_is(function->name, "__init__ constructor");
}

// Such a class is made with arguments, and then asked several questions.
static bool is_made_with_arguments(const syntax *syntax, const definition *function) {
    lexer list = lexer_over(syntax, function->parameters);
    return is_constructor(function) && take_parameter(&list, &(span){0});
}

static void gather(const definition_list *all, lexeme owner, bool only_public, candidates *found) {
    for (size_t i = 0; i < all->count && found->count < MOST_CANDIDATES; i++) {
        const definition *each = &all->items[i];
        if (lexemes_equal(each->owner, owner) && (each->is_public || !only_public) &&
            !is_constructor(each) && !lexeme_is(each->name, "main ListNode TreeNode"))
            found->items[found->count++] = each;
    }
}

// An overload is not called by the function of the same name, which may only be calling itself.
static void find_calls(const syntax *syntax, const definition_list *all, candidates *found) {
    for (size_t i = 0; i < all->count; i++) {
        const definition *caller = &all->items[i];
        lexer body = lexer_over(syntax, (span){caller->head.end, caller->end});
        while (!lexeme_is(caller->name, "main") && lexer_next(&body).kind != LEXEME_END)
            for (size_t k = 0; k < found->count; k++)
                found->is_called[k] |= lexemes_equal(body.last, found->items[k]->name) &&
                                       !lexemes_equal(body.last, caller->name);
    }
}

static void name_uncalled(const candidates *found, buffer *names) {
    for (size_t i = 0; i < found->count; i++)
        if (!found->is_called[i])
            buffer_printf(names, "%s%.*s", names->length ? ", " : "",
                          (int)found->items[i]->name.length, found->items[i]->name.text);
}

const definition *choose_entry(lexer text, const definition_list *all, buffer *rivals) {
    const definition *entry = choose_by_name(NULL, text.syntax, all, "solution", NULL);
    if (entry || all->count == 0)
        return entry;
    lexeme owner = {LEXEME_WORD, "Solution", sizeof "Solution" - 1};
    candidates found = {0};
    gather(all, owner, true, &found);
    if (found.count == 0)
        gather(all, owner, false, &found);
    if (found.count == 0)
        gather(all, owner = (lexeme){.text = ""}, false, &found);
    bool is_refused = found.count == 0;
    if (found.count == 0)
        gather(all, all->items[all->count - 1].owner, true, &found);
    for (size_t i = 0; i < all->count; i++)
        is_refused |= lexemes_equal(all->items[i].owner, owner) &&
                      is_made_with_arguments(text.syntax, &all->items[i]);
    if (!is_refused)
        find_calls(text.syntax, all, &found);
    for (size_t i = 0; i < found.count; i++) {
        is_refused |=
            entry && !found.is_called[i] && !lexemes_equal(entry->name, found.items[i]->name);
        entry = entry || found.is_called[i] ? entry : found.items[i];
    }
    if (is_refused)
        name_uncalled(&found, rivals);
    // Functions may call each other, and a file's own tests seem to belong to its last function.
    return is_refused ? NULL : entry ? entry : found.items[0];
}

const definition *choose_for_signature(const calling *calling, lexer text,
                                       const definition_list *all, const signature *wanted) {
    const definition *found = choose_by_name(calling, text.syntax, all, wanted->name, wanted);
    if (found || wanted->site == SITE_PROGRAMMERS)
        return found;
    buffer rivals = {0};
    found = choose_entry(text, all, &rivals);
    buffer_free(&rivals);
    if (!found)
        return NULL;
    declaration declared = declaration_of(calling, text.syntax, found, wanted);
    return declaration_takes(&declared, wanted) ? found : NULL;
}
