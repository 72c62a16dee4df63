#include "statement/phrases.h"

#include <stdlib.h>
#include <string.h>

#include "rules/check.h"
#include "rules/clause.h"
#include "rules/expression.h"
#include "rules/implied.h"
#include "statement/plain.h"

enum {
    MOST_LINE_BYTES = 600,
    MOST_DEPTH = 7,
    STEPS_A_LINE = 1500000,
    MOST_STEPS_USED = 60000000,
    STEPS_A_CLAUSE = 200
};

static bool is_of_kind(const rule_set *set, unsigned argument, span kind) {
    value_type type = rules_type(set, argument);
    size_t arrays = 0, tables = 0;
    for (unsigned i = 0; i < set->signature.count; i++) {
        arrays += rules_type(set, i).depth > 0;
        tables += rules_type(set, i).depth == 2;
    }
    if (span_skip(&kind, "nodes"))
        return type.base >= TYPE_LIST_NODE && type.depth == 0;
    if (span_skip(&kind, "strings"))
        return type.base == TYPE_STRING;
    if (span_skip(&kind, "edges"))
        return type.depth == 2 &&
               (tables == 1 ||
                pattern_matches("{edges|roads|connections}",
                                span_of_text(set->signature.parameters[argument].name), NULL));
    return span_skip(&kind, "array") ? type.depth > 0 && arrays == 1
                                     : rules_levels(set, argument) == 0;
}

// Adds the arguments that @kind stands for, each with what is attached. Returns what follows that.
static const char *add_arguments(const rule_set *set, const char *kind, buffer *out) {
    const char *attached = kind, *end = kind + strcspn(kind, " ,;)는");
    while (is_word_byte(*attached))
        attached++;
    size_t count = 0;
    for (unsigned i = 0; i < set->signature.count; i++)
        if (is_of_kind(set, i, (span){kind, attached}))
            buffer_printf(out, "%s%s%.*s", count++ > 0 ? ", " : "",
                          set->signature.parameters[i].name, (int)(end - attached), attached);
    buffer_add_text(out, count > 0 ? "" : "@");
    return end;
}

static void replace_words(phrase_reader *in, const phrase *table, span text, buffer *out);

static void add_meaning(phrase_reader *in, span meaning, const captures *found, buffer *out) {
    while (meaning.at < meaning.end) {
        char next = *meaning.at++;
        span part = next == '$' ? span_trimmed(captured(found, *meaning.at++)) : (span){0};
        if (next == '@')
            meaning.at = add_arguments(&in->reading->rules, meaning.at, out);
        else if (next != '$')
            buffer_add_char(out, next);
        else if (meaning.at[-1] == 'l')
            replace_words(in, in->wording->lists, part, out);
        else if (part.at)
            buffer_add(out, part.at, span_length(part));
    }
}

// Whether "NAME.length" or the like is in the notation, with a name that is known.
static bool knows(rule_set *set, span name, const char *attached) {
    buffer clause = {0};
    buffer_printf(&clause, "%.*s%s <= 0", (int)span_length(name), name.at, attached);
    rule_mark mark = rules_mark(set);
    bool is_known = rules_read_clause(set, span_of(&clause));
    rules_return_to(set, mark);
    buffer_free(&clause);
    return is_known;
}

static bool captures_fit(void *context, const captures *found) {
    phrase_reader *in = context;
    for (const phrase *each = in->wording->descriptions; each->pattern; each++)
        if (captured(found, *each->meaning).at &&
            pattern_is_in(each->pattern, captured(found, *each->meaning)))
            return false;
    return !captured(found, 'w').at || knows(&in->reading->rules, captured(found, 'w'), ".length");
}

// A pattern may end with the quote that opens a text, and its meaning then does too.
static const char *replace_match(phrase_reader *in, const phrase *word, span text,
                                 const captures *found, buffer *out) {
    while (*word->meaning == ',' && out->length > 0 && is_blank(out->bytes[out->length - 1]))
        out->length--;
    add_meaning(in, span_of_text(word->meaning), found, out);
    const char *end = skip_quoted(text, found->end - 1);
    if (end <= found->end || !strchr(word->meaning, found->end[-1]))
        return found->end;
    buffer_add(out, found->end, (size_t)(end - found->end));
    return end;
}

static void replace_word(phrase_reader *in, const phrase *word, span text, buffer *out) {
    const pattern_search search = {text, false, captures_fit, in, &in->steps_left};
    captures found = {0};
    for (const char *at = text.at, *end; at < text.end; at = end) {
        if (!is_blank(*at) && pattern_match_at(word->pattern, &search, at, &found) &&
            found.end > at) {
            end = replace_match(in, word, text, &found, out);
            found = (captures){0};
        } else {
            end = skip_quoted(text, at);
            end += end == at;
            buffer_add(out, at, (size_t)(end - at));
        }
    }
}

static void replace_words(phrase_reader *in, const phrase *table, span text, buffer *out) {
    buffer turns[2] = {{0}};
    for (size_t i = 0; table[i].pattern; i++) {
        turns[i % 2].length = 0;
        replace_word(in, &table[i], text, &turns[i % 2]);
        text = span_trimmed(span_of(&turns[i % 2]));
    }
    buffer_add(out, text.at, span_length(text));
    buffer_free(&turns[0]);
    buffer_free(&turns[1]);
}

// The number of the first example that breaks a rule from `first` on, or 0.
static size_t find_disobedient(phrase_reader *in, size_t first) {
    const statement_reading *reading = in->reading;
    for (const example *each = reading->examples; each < reading->examples + reading->example_count;
         each++)
        for (size_t i = first; i < reading->rules.rule_count; i++)
            if (!rule_holds(&reading->rules, &reading->rules.rules[i], &each->cells))
                return each->number;
    return 0;
}

reading_mark phrases_mark(const phrase_reader *in) {
    return (reading_mark){rules_mark(&in->reading->rules),
                          in->reading->lines[in->line].notation.length};
}

void phrases_return_to(phrase_reader *in, reading_mark mark) {
    rules_return_to(&in->reading->rules, mark.rules);
    in->reading->lines[in->line].notation.length = mark.notation;
}

// Only bounds are told to contradict each other: an equation may be a phrase that was cut wrongly.
static void note_disobedience(phrase_reader *in, size_t example) {
    rule_set *set = &in->reading->rules;
    statement_line *line = &in->reading->lines[in->line];
    if (line->broken_example > 0 || line->source != LINE_CONSTRAINT)
        return;
    line->broken_example = example;
    contradiction found = rules_find_bounds(set);
    if (found.one &&
        (in->depth == 0 || set->terms[set->rules[set->rule_count - 1].term].kind != TERM_EQUAL))
        in->contradicted = 1 + (found.one->line == in->line ? found.other : found.one)->line;
}

typedef enum { NOT_A_CLAUSE, CLAUSE_DISOBEYED, CLAUSE_TAKEN } clause_fate;

static clause_fate take_clause(phrase_reader *in, span text) {
    rule_set *set = &in->reading->rules;
    statement_line *line = &in->reading->lines[in->line];
    rule_mark mark = rules_mark(set);
    in->steps_left -= STEPS_A_CLAUSE;
    if (!rules_read_clause(set, text))
        return NOT_A_CLAUSE;
    for (size_t i = mark.rules; i < set->rule_count; i++) {
        set->rules[i].line = in->line;
        set->rules[i].is_guess = in->is_guess;
    }
    size_t disobedient = find_disobedient(in, mark.rules);
    if (disobedient > 0)
        note_disobedience(in, disobedient);
    if (disobedient > 0 || (line->source != LINE_CONSTRAINT && set->alias_count == mark.aliases &&
                            rules_are_implied(set, mark.rules)))
        rules_return_to(set, mark);
    else
        buffer_printf(&line->notation, "%s%.*s", line->notation.length > 0 ? "; " : "",
                      (int)span_length(text), text.at);
    return disobedient > 0 ? CLAUSE_DISOBEYED : CLAUSE_TAKEN;
}

typedef struct {
    phrase_reader *in;
    span meaning;
} phrase_trial;

static bool read_text(phrase_reader *in, span text);

static bool read_clauses(phrase_reader *in, span meaning, const captures *found) {
    buffer text = {0};
    bool good = true;
    while (good && meaning.at < meaning.end) {
        span clause = take_part(&meaning, ';');
        bool is_test = span_skip(&clause, "?");
        reading_mark mark = phrases_mark(in);

        text.length = 0;
        add_meaning(in, clause, found, &text);
        good = read_text(in, span_of(&text));
        if (is_test)
            phrases_return_to(in, mark);
    }
    buffer_free(&text);
    return good;
}

// Takes one subject off a list such as "a, b and c".
static span take_subject(span *list) {
    int64_t steps = STEPS_A_LINE;
    const pattern_search search = {*list, .steps_left = &steps};
    captures found;
    int depth = 0;
    for (const char *at = list->at; at < list->end; at++) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (depth == 0 && pattern_match_at("{, and |,|and |와|과}", &search, at, &found)) {
            span subject = {list->at, at};
            list->at = found.end;
            return span_trimmed(subject);
        }
    }
    span subject = *list;
    list->at = list->end;
    return span_trimmed(subject);
}

static bool take_phrase(void *context, const captures *found) {
    const phrase_trial *trial = context;
    phrase_reader *in = trial->in;
    if (!captures_fit(in, found))
        return false;
    reading_mark mark = phrases_mark(in);
    captures each = *found;
    span subjects = captured(found, 'x');
    bool good = true;
    do {
        if (subjects.at) {
            span subject = each.of['x' - 'a'] = take_subject(&subjects);
            good = pattern_matches("{$n|sum($n)}", subject, NULL) ||
                   (subject.at < subject.end && is_korean_byte(*subject.at) &&
                    knows(&in->reading->rules, subject, ""));
        }
        good = good && read_clauses(in, trial->meaning, &each);
    } while (good && subjects.at < subjects.end);
    if (!good)
        phrases_return_to(in, mark);
    return good;
}

static bool read_text(phrase_reader *in, span text) {
    text = span_trimmed(text);
    if (text.at == text.end)
        return true;
    uint64_t key = key_mix(key_of_text(text), in->reading->rules.alias_count);
    if (in->steps_left < 0 || span_length(text) > MOST_LINE_BYTES || key_set_has(&in->unread, key))
        return false;
    clause_fate fate = take_clause(in, text);
    if (fate != NOT_A_CLAUSE || in->depth == MOST_DEPTH)
        return fate == CLAUSE_TAKEN;
    in->depth++;
    bool good = false;
    for (const phrase *each = in->wording->sentences; !good && each->pattern; each++) {
        captures found = {0};
        phrase_trial trial = {in, span_of_text(each->meaning)};
        good = pattern_match_at(each->pattern,
                                &(pattern_search){text, true, take_phrase, &trial, &in->steps_left},
                                text.at, &found);
    }
    in->depth--;
    if (!good)
        key_set_add(&in->unread, key);
    return good;
}

static void begin(phrase_reader *in) {
    in->steps_left = in->steps_used < MOST_STEPS_USED ? STEPS_A_LINE : 0;
}

static bool end(phrase_reader *in, bool good) {
    in->steps_used += STEPS_A_LINE - in->steps_left;
    free(in->unread.slots);
    in->unread = (key_set){0};
    if (good)
        in->reading->lines[in->line].broken_example = in->contradicted = 0;
    return good;
}

void phrases_replace(phrase_reader *in, const phrase *table, span text, buffer *out) {
    begin(in);
    replace_words(in, table, text, out);
    end(in, false);
}

bool phrases_read_sentence(phrase_reader *in, span text) {
    if (span_length(text) > MOST_LINE_BYTES)
        return false;
    begin(in);
    buffer plainer = {0};
    replace_words(in, in->wording->words, text, &plainer);
    bool good = read_text(in, span_of(&plainer));
    buffer_free(&plainer);
    return end(in, good);
}

bool phrases_read_meaning(phrase_reader *in, span meaning, const captures *found) {
    begin(in);
    in->depth = MOST_DEPTH; // it is in the notation already
    bool good = take_phrase(&(phrase_trial){in, meaning}, found);
    in->depth = 0;
    return end(in, good);
}
