#include "statement/prose.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "statement/guesses.h"
#include "statement/plain.h"

enum { MOST_SENTENCES = 300, MOST_SENTENCE_BYTES = 1500, STEPS_A_SEARCH = 200000 };

// A sentence that gave nothing, and is in no doubt, is not worth a line.
static void end_sentence(phrase_reader *in) {
    statement_line *line = &in->reading->lines[in->line];

    if (line->is_in_doubt || line->notation.length > 0)
        return;
    buffer_free(&line->text);
    buffer_free(&line->notation);
    in->reading->line_count--;
}

typedef struct {
    phrase_reader *in;
    const char *meaning;
} definition_trial;

// It goes on, since a sentence may define several names.
static bool take_definition(void *context, const captures *found) {
    const definition_trial *trial = context;
    phrases_read_meaning(trial->in, span_of_text(trial->meaning), found);
    return false;
}

void prose_read_definitions(phrase_reader *in, span prose) {
    for (size_t i = 0; i < MOST_SENTENCES && prose.at < prose.end; i++) {
        span sentence = take_line(&prose);
        in->line = reading_add_line(in->reading, LINE_PROSE, sentence);
        for (const phrase *each = in->wording->definitions; each->pattern; each++) {
            int64_t steps = STEPS_A_SEARCH;
            captures found;
            definition_trial trial = {in, each->meaning};
            pattern_find(each->pattern,
                         &(pattern_search){sentence, false, take_definition, &trial, &steps},
                         &found);
        }
        end_sentence(in);
    }
}

// A bit for each.
static unsigned find_named_arguments(const signature *signature, span text) {
    unsigned named = 0;
    for (unsigned i = 0; i < signature->count; i++)
        named |= (unsigned)pattern_is_in(signature->parameters[i].name, text) << i;
    return named;
}

// False if the text has a row's words, and yet they are true of none of those arguments.
static bool guess_from_words(phrase_reader *in, const phrase *table, span text,
                             unsigned arguments) {
    bool are_all_true = true;
    for (; table->pattern; table++) {
        bool is_true = !pattern_is_in(table->pattern, text);
        for (span rest = span_of_text(is_true ? "" : table->meaning); rest.at < rest.end;) {
            span meaning = take_part(&rest, '|');
            bool names_its_own = memchr(meaning.at, '@', span_length(meaning));
            is_true |= guess_of_arguments(in, meaning, names_its_own ? 1 : arguments);
        }
        are_all_true &= is_true;
    }
    return are_all_true;
}

// The words for one argument are not held against the next. False if some remain unexplained.
static bool read_given(phrase_reader *in, span text) {
    const rule_set *set = &in->reading->rules;
    bool is_explained = !pattern_is_in(in->wording->shaping, text);
    while (text.at < text.end) {
        int64_t steps = STEPS_A_SEARCH;
        captures found = {0};
        bool goes_on = pattern_match_at(
            in->wording->joining, &(pattern_search){text, .steps_left = &steps}, text.at, &found);
        span part = {text.at, goes_on ? found.end : text.end};
        text.at = part.end;
        unsigned named = find_named_arguments(&set->signature, part);
        unsigned meant = named == 0 || pattern_is_in(in->wording->sharing, part) ? ~0u : named;
        // "A sorted list of n numbers" names only a number, but speaks of an array.
        unsigned arrays = rules_arrays(set), shaped = meant & arrays ? meant : ~0u;
        is_explained &= guess_from_words(in, in->wording->properties, part, shaped) || arrays == 0;
        guess_from_words(in, in->wording->hints, part, meant);
    }
    return is_explained;
}

// Returns whether it is in doubt. `sentence` has lost its harmless words, and `written` has not.
static bool read_promises(phrase_reader *in, span written, span sentence) {
    const wording *wording = in->wording;
    bool is_promise = pattern_is_in(wording->promising, sentence);
    in->is_guess = false;
    // What follows a colon is in further sentences, which promise nothing by themselves.
    if (is_promise && written.end[-1] != ':' && phrases_read_sentence(in, written))
        return false;
    in->is_guess = true;
    captures found;
    if (pattern_matches(wording->given, sentence, &found))
        return !read_given(in, captured(&found, 'a')) || is_promise;
    if (!pattern_is_in(wording->asking, sentence)) {
        unsigned meant = find_named_arguments(&in->reading->rules.signature, sentence);
        meant = meant == 0 && pattern_is_in(wording->stating, sentence) ? ~0u : meant;
        guess_from_words(in, wording->properties, sentence, meant);
        guess_from_words(in, wording->hints, sentence, meant);
    }
    return is_promise;
}

void prose_read_promises(phrase_reader *in, span prose) {
    for (size_t i = 0; i <= MOST_SENTENCES && prose.at < prose.end; i++) {
        span sentence = take_line(&prose);
        in->line = reading_add_line(in->reading, LINE_PROSE, sentence);
        buffer shorter = {0};
        bool is_too_much = i == MOST_SENTENCES || span_length(sentence) > MOST_SENTENCE_BYTES;
        if (!is_too_much)
            phrases_replace(in, in->wording->harmless, sentence, &shorter);
        in->reading->lines[in->line].is_in_doubt =
            is_too_much || read_promises(in, sentence, span_of(&shorter));
        buffer_free(&shorter);
        end_sentence(in);
    }
}

static bool is_in_a_line(const char *pattern, const buffer *text, captures *found) {
    span rest = span_of(text);
    for (size_t i = 0; i < MOST_SENTENCES && rest.at < rest.end; i++) {
        int64_t steps = STEPS_A_SEARCH;
        if (pattern_find(pattern, &(pattern_search){take_line(&rest), .steps_left = &steps}, found))
            return true;
    }
    return false;
}

static bool is_said(const char *pattern, const statement_sections *sections, captures *found) {
    return is_in_a_line(pattern, &sections->prose, found) ||
           is_in_a_line(pattern, &sections->constraints, found);
}

static bool takes_any_order(const wording *wording, const statement_sections *sections) {
    captures found;
    return is_said(wording->any_order, sections, &found) ||
           is_in_a_line(wording->any_order, &sections->explanations, &found) ||
           (is_said(wording->lists_all, sections, &found) &&
            !is_in_a_line(wording->orders, &sections->prose, &found));
}

answer_terms prose_read_answers(const wording *wording, const statement_sections *sections,
                                const statement_reading *reading) {
    enum { USUAL_DIGITS = 5 };
    value_type type = signature_answer_type(&reading->rules.signature);
    bool is_number = type.depth == 0 && type.base <= TYPE_FLOAT;
    captures found = {0};
    answer_terms terms = {.any_order = type.depth > 0 && takes_any_order(wording, sections)};
    terms.any_order_in_rows =
        terms.any_order && type.depth > 1 && is_said(wording->any_order_in_rows, sections, &found);
    terms.several = (type.base != TYPE_BOOLEAN || type.depth > 0) &&
                    (is_said(wording->several_answers, sections, &found) ||
                     (!terms.any_order &&
                      is_in_a_line(is_number ? wording->other_number : wording->other_answer,
                                   &sections->explanations, &found)));
    bool is_stated =
        is_said(wording->tolerance, sections, &found) && span_length(captured(&found, 'd')) == 1;
    terms.tolerance = pow(10, -(is_stated ? *captured(&found, 'd').at - '0' : USUAL_DIGITS));
    return terms;
}
