#include "statement/prose.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "statement/guesses.h"
#include "statement/plain.h"

enum { MOST_SENTENCES = 300, MOST_SENTENCE_BYTES = 1000, STEPS_A_SEARCH = 200000 };

// A sentence that gave nothing, and is in no doubt, is not worth a line.
static void end_sentence(phrase_reader *in) {
    statement_line *line = &in->reading->lines[in->line];
    line->broken_example = 0;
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
    phrases_read_meaning(trial->in, trial->meaning, found);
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
            pattern_find(each->pattern, &(pattern_search){sentence, false, take_definition, &trial, &steps}, &found);
        }
        end_sentence(in);
    }
}

static bool names_an_argument(const signature *signature, span sentence) {
    for (size_t i = 0; i < signature->count; i++)
        if (pattern_is_in(signature->parameters[i].name, sentence))
            return true;
    return false;
}

static void read_promises(phrase_reader *in, span sentence) {
    const wording *wording = in->wording;
    in->is_guess = false;
    bool is_promise = span_length(sentence) > MOST_SENTENCE_BYTES || pattern_is_in(wording->promising, sentence);
    if (is_promise && phrases_read_sentence(in, sentence))
        return;
    captures found;
    bool is_given = pattern_matches(wording->given, sentence, &found);
    span about_input = is_given ? captured(&found, 'a') : sentence;
    in->reading->lines[in->line].is_in_doubt = is_promise || (is_given && pattern_is_in(wording->shaping, about_input));
    if (!is_given && !is_promise && !names_an_argument(&in->reading->rules.signature, sentence))
        return;
    if (!is_given && pattern_is_in(wording->asking, sentence))
        return;
    in->is_guess = true;
    for (const phrase *each = wording->properties; each->pattern; each++)
        if (pattern_is_in(each->pattern, about_input))
            guess_of_arguments(in, each->meaning);
}

void prose_read_promises(phrase_reader *in, span prose) {
    for (size_t i = 0; i <= MOST_SENTENCES && prose.at < prose.end; i++) {
        span sentence = take_line(&prose);
        in->line = reading_add_line(in->reading, LINE_PROSE, sentence);
        if (i < MOST_SENTENCES)
            read_promises(in, sentence);
        else
            in->reading->lines[in->line].is_in_doubt = true;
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

answer_terms prose_read_answers(const wording *wording, const statement_sections *sections,
                                const statement_reading *reading) {
    enum { USUAL_DIGITS = 5 };
    const buffer *prose = &sections->prose;
    value_type type = signature_answer_type(&reading->rules.signature);
    captures found;
    answer_terms terms = {0};
    terms.any_order = type.depth > 0 && (is_in_a_line(wording->any_order, prose, &found) ||
                                         is_in_a_line(wording->any_order, &sections->constraints, &found) ||
                                         is_in_a_line(wording->any_order, &sections->explanations, &found) ||
                                         (is_in_a_line(wording->lists_all, prose, &found) && !is_in_a_line(wording->orders, prose, &found)));
    terms.any_order_in_rows = terms.any_order && type.depth > 1 && is_in_a_line(wording->any_order_in_rows, prose, &found);
    terms.several = type.base != TYPE_BOOLEAN &&
                    (is_in_a_line(wording->several_answers, prose, &found) || is_in_a_line(wording->several_answers, &sections->constraints, &found) ||
                     (!terms.any_order && is_in_a_line(wording->other_answer, &sections->explanations, &found)));
    bool is_stated = is_in_a_line(wording->tolerance, prose, &found) || is_in_a_line(wording->tolerance, &sections->constraints, &found);
    span digits = captured(&found, 'd');
    terms.tolerance = pow(10, -(is_stated && span_length(digits) == 1 ? *digits.at - '0' : USUAL_DIGITS));
    return terms;
}
