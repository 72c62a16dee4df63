#include "language/declared.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "language/calls/choice.h"
#include "language/calls/reading.h"

static bool has_functions(const source *source, locale_id locale, buffer *why) {
    if (!source->language->calling)
        buffer_printf(why, tr(locale, "%s: topple cannot call a function in %s"), source->name,
                      source->language->title);
    return source->language->calling;
}

// Whether the source itself gives the word a meaning, which only its compiler will know.
static bool is_alias(const source *source, lexeme word) {
    char macro[NAME_ROOM];
    snprintf(macro, sizeof macro, "define %.*s ", (int)word.length, word.text);
    bool in_typedef = false;
    lexer in = source_lexer(source);
    for (lexeme before = {0}; lexer_next(&in).kind != LEXEME_END; before = in.last) {
        if (lexemes_equal(in.last, word) && (in_typedef || lexeme_is(before, "using")))
            return true;
        in_typedef =
            lexeme_is(in.last, "typedef") || (in_typedef && !lexeme_is(in.last, "; { struct"));
    }
    return span_holds(span_of(&source->text), span_of_text(macro));
}

static bool can_be_judged(const source *source, declaration *declared, locale_id locale,
                          buffer *why) {
    signature *signature = &declared->signature;
    lexeme strange = declared->strange;
    if (strange.length > 0 && !is_alias(source, strange)) {
        buffer type = {0};
        text_escape(&type, strange.text,
                    utf8_fitting(strange.text, strange.length, IDENTIFIER_ROOM));
        buffer_printf(why,
                      tr(locale, "%s: topple cannot call %s, for its type '%s'. It knows numbers, "
                                 "booleans, characters, strings, ListNode, TreeNode and arrays of "
                                 "these"),
                      source->name, signature->name, buffer_text(&type));
        buffer_free(&type);
    } else if (declared->has_too_many || signature->count == 0) {
        buffer_printf(why, tr(locale, "%s: %s must have from 1 to %d parameters"), source->name,
                      signature->name, MOST_PARAMETERS);
    } else if (!signature_choose_changed(signature)) {
        buffer_printf(why, tr(locale, "%s: %s returns nothing, and has no array to change"),
                      source->name, signature->name);
    } else {
        return true;
    }
    return false;
}

static declaration declaration_of(const source *source, const definition *function,
                                  const signature *wanted) {
    declaration declared = {0};
    source->language->calling->declare(source->language->syntax, function, wanted, &declared);
    snprintf(declared.signature.name, IDENTIFIER_ROOM, "%.*s", (int)function->name.length,
             function->name.text);
    declared.signature.site =
        lexeme_is(function->name, "solution") ? SITE_PROGRAMMERS : SITE_LEETCODE;
    return declared;
}

bool source_declares(const source *source, const char *wanted, signature *declared,
                     locale_id locale, buffer *why) {
    if (!has_functions(source, locale, why))
        return false;
    const calling *calling = source->language->calling;
    lexer text = source_lexer(source);
    definition_list all = definitions_of(calling, text);
    buffer rivals = {0};
    const definition *found =
        wanted ? choose_by_name(calling, text.syntax, &all, wanted, NULL) : NULL;
    found = found ? found : choose_entry(text, &all, &rivals);
    bool good = found && found->name.length < IDENTIFIER_ROOM;
    if (good) {
        declaration read = declaration_of(source, found, NULL);
        good = can_be_judged(source, &read, locale, why);
        *declared = read.signature;
    } else if (rivals.length > 0) {
        buffer_printf(why,
                      tr(locale, "%s: topple judges one function, but this is a class or a set of "
                                 "functions to be called in turn (%s)"),
                      source->name, buffer_text(&rivals));
    } else {
        buffer_printf(why,
                      tr(locale, "%s has no function to call; expected a method of class "
                                 "Solution, or a function named solution"),
                      source->name);
    }
    buffer_free(&rivals);
    free(all.items);
    return good;
}

// The function that source_read has settled on, or NULL. Free all->items afterwards.
static const definition *find_called(const source *source, const signature *wanted,
                                     definition_list *all) {
    lexer text = source_lexer(source);
    *all = definitions_of(source->language->calling, text);
    return choose_by_name(source->language->calling, text.syntax, all, source->facts.called_name,
                          wanted);
}

// A script's annotations bind nothing, so its own errors are left to speak.
bool source_fits_signature(const source *source, locale_id locale, buffer *why) {
    if (!has_functions(source, locale, why))
        return false;
    const signature *wanted = source->signature;
    definition_list all;
    const definition *found = find_called(source, wanted, &all);
    declaration declared = found ? declaration_of(source, found, wanted) : (declaration){0};
    free(all.items);
    bool returns =
        declared.signature.result.base != TYPE_NOTHING || wanted->answer == ANSWER_CHANGED;
    if (source->facts.has_function && (!found || is_script(source->language) ||
                                       (declaration_takes(&declared, wanted) && returns)))
        return true;
    buffer own = {0}, asked = {0};
    signature_write(&own, &declared.signature);
    signature_write(&asked, wanted);
    if (found)
        buffer_printf(why, tr(locale, "%s declares %s, but the problem's function is %s"),
                      source->name, buffer_text(&own), buffer_text(&asked));
    else
        buffer_printf(why, tr(locale, "%s lacks the problem's function, %s"), source->name,
                      buffer_text(&asked));
    buffer_free(&own);
    buffer_free(&asked);
    return false;
}

bool signature_write_starter(const signature *signature, const language *language,
                             const source *model, buffer *out) {
    const calling *calling = language->calling;
    if (!calling)
        return false;
    definition_list all =
        model ? definitions_of(calling, source_lexer(model)) : (definition_list){0};
    const definition *found =
        choose_by_name(calling, language->syntax, &all, signature->name, signature);
    bool is_plain = model && found && !declaration_of(model, found, signature).strange.length;
    calling->write_starter(signature, is_plain ? found->head : span_of_text(""), out);
    free(all.items);
    return true;
}

void source_describe_call(const source *source, buffer *out) {
    static const char *const answers[] = {
        [ANSWER_RETURNED] = "returned", [ANSWER_CHANGED] = "changed", [ANSWER_PREFIX] = "prefix"};
    const signature *signature = source->signature;
    buffer_add_text(out, source->facts.called_name);
    if (!signature)
        return;
    buffer_printf(out, ":%s:%s:%zu:", signature->site == SITE_LEETCODE ? "leetcode" : "programmers",
                  answers[signature->answer], signature->changed);
    type_write(out, signature_answer_type(signature));
    for (size_t i = 0; i < signature->count; i++) {
        buffer_add_char(out, ':');
        type_write(out, signature->parameters[i].type);
    }
}

const char *source_write_driver(const source *source, buffer *out) {
    static const signature line_to_line = {
        .name = "f", {{"line", {TYPE_STRING, 0}}}, 1, .result = {TYPE_STRING, 0}};
    const calling *calling = source->language->calling;
    if (!calling || !calling->write_driver)
        return NULL;
    const signature *wanted = source->signature ? source->signature : &line_to_line;
    definition_list all;
    calling->write_driver(&(call_site){source, wanted, find_called(source, wanted, &all)}, out);
    free(all.items);
    return calling->driver_file;
}

bool source_misses_library(const source *source, span errors, locale_id locale, buffer *why) {
    const struct missed_library *each =
        source->signature ? source->language->calling->libraries : NULL;
    while (each && each->mark && !span_holds(errors, span_of_text(each->mark)))
        each++;
    if (!each || !each->mark || (!each->command && source->signature->site != SITE_LEETCODE))
        return false;
    if (each->command)
        buffer_printf(why, tr(locale, "%s needs the library %s; to get it, run: %s"), source->name,
                      each->title, each->command);
    else
        buffer_printf(
            why, tr(locale, "%s needs the library %s, which LeetCode supplies and topple does not"),
            source->name, each->title);
    return true;
}
