#include "statement/phrases.h"

#include <string.h>

#include "rules/check.h"
#include "rules/clause.h"
#include "statement/plain.h"

enum { MOST_LINE_BYTES = 600, MOST_DEPTH = 7, STEPS_A_LINE = 1500000, MOST_STEPS_USED = 60000000, STEPS_A_CLAUSE = 200 };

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
        return type.depth == 2 && (tables == 1 || pattern_matches("{edges|roads|connections}", span_of_text(set->signature.parameters[argument].name), NULL));
    return span_skip(&kind, "array") ? type.depth > 0 && arrays == 1 : rules_levels(set, argument) == 0;
}

// Adds the arguments that @kind stands for, each with what is attached. Returns what follows that.
static const char *add_arguments(const rule_set *set, const char *kind, buffer *out) {
    const char *attached = kind, *end = kind + strcspn(kind, " ,;)는");
    while (is_word_byte(*attached))
        attached++;
    size_t count = 0;
    for (unsigned i = 0; i < set->signature.count; i++)
        if (is_of_kind(set, i, (span){kind, attached}))
            buffer_printf(out, "%s%s%.*s", count++ > 0 ? ", " : "", set->signature.parameters[i].name, (int)(end - attached), attached);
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

static void replace_word(phrase_reader *in, const phrase *word, span text, buffer *out) {
    const pattern_search search = {text, .steps_left = &in->steps_left};
    captures found = {0};
    for (const char *at = text.at, *end; at < text.end; at = end) {
        if (!is_blank(*at) && pattern_match_at(word->pattern, &search, at, &found) && found.end > at) {
            add_meaning(in, span_of_text(word->meaning), &found, out);
            end = found.end;
            // A pattern may end with the quote that opens a text.
            if (skip_quoted(text, end - 1) > end && strchr(word->meaning, end[-1])) {
                out->length--;
                at = end - 1;
                end = skip_quoted(text, at);
                buffer_add(out, at, (size_t)(end - at));
            }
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
    for (const example *each = reading->examples; each < reading->examples + reading->example_count; each++)
        for (size_t i = first; i < reading->rules.rule_count; i++)
            if (!rule_holds(&reading->rules, &reading->rules.rules[i], &each->cells))
                return each->number;
    return 0;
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
    if (disobedient == 0) {
        buffer_printf(&line->notation, "%s%.*s", line->notation.length > 0 ? "; " : "", (int)span_length(text), text.at);
        return CLAUSE_TAKEN;
    }
    contradiction found;
    if (line->broken_example == 0 && line->source == LINE_CONSTRAINT && !rules_find_bounds(set, &found))
        in->contradicted = 1 + (found.one->line == in->line ? found.other : found.one)->line;
    line->broken_example = line->broken_example ? line->broken_example : disobedient;
    rules_return_to(set, mark);
    return CLAUSE_DISOBEYED;
}

typedef struct {
    phrase_reader *in;
    const char *meaning;
} phrase_trial;

static bool read_text(phrase_reader *in, span text);

static bool read_clauses(phrase_reader *in, const char *meaning, const captures *found) {
    buffer text = {0};
    bool good = true;
    while (good && *meaning) {
        span clause = {meaning, meaning + strcspn(meaning, ";")};
        meaning = clause.end + (*clause.end == ';');
        text.length = 0;
        add_meaning(in, clause, found, &text);
        good = read_text(in, span_of(&text));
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
    if (captured(found, 's').at && pattern_is_in(in->wording->limiting, captured(found, 's')))
        return false;
    buffer *notation = &in->reading->lines[in->line].notation;
    size_t length = notation->length;
    rule_mark mark = rules_mark(&in->reading->rules);
    captures each = *found;
    span subjects = captured(found, 'x');
    bool good = true;
    do {
        if (subjects.at) {
            span subject = each.of['x' - 'a'] = take_subject(&subjects);
            good = pattern_matches("{$n|sum($n)|@}", subject, NULL);
        }
        good = good && read_clauses(in, trial->meaning, &each);
    } while (good && subjects.at < subjects.end);
    if (!good) {
        rules_return_to(&in->reading->rules, mark);
        notation->length = length;
    }
    return good;
}

static bool read_text(phrase_reader *in, span text) {
    text = span_trimmed(text);
    if (in->steps_left < 0 || span_length(text) > MOST_LINE_BYTES)
        return false;
    clause_fate fate = take_clause(in, text);
    if (fate != NOT_A_CLAUSE || in->depth == MOST_DEPTH)
        return fate == CLAUSE_TAKEN;
    in->depth++;
    bool good = false;
    for (const phrase *each = in->wording->sentences; !good && each->pattern; each++) {
        captures found = {0};
        phrase_trial trial = {in, each->meaning};
        good = pattern_match_at(each->pattern, &(pattern_search){text, true, take_phrase, &trial, &in->steps_left}, text.at, &found);
    }
    in->depth--;
    return good;
}

static void begin(phrase_reader *in) {
    in->steps_left = in->steps_used < MOST_STEPS_USED ? STEPS_A_LINE : 0;
}

static bool end(phrase_reader *in, bool good) {
    in->steps_used += STEPS_A_LINE - in->steps_left;
    if (good)
        in->reading->lines[in->line].broken_example = in->contradicted = 0;
    return good;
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

bool phrases_read_meaning(phrase_reader *in, const char *meaning, const captures *found) {
    begin(in);
    in->depth = MOST_DEPTH; // it is in the notation already
    bool good = take_phrase(&(phrase_trial){in, meaning}, found);
    in->depth = 0;
    return end(in, good);
}
