#include "statement/statement.h"

#include "base/text.h"
#include "rules/evaluate.h"
#include "statement/examples.h"
#include "statement/gaps.h"
#include "statement/guesses.h"
#include "statement/prose.h"

// A line may use a name or a bound that a later one gives. False at a contradiction.
static bool read_constraints(phrase_reader *in, size_t first, size_t count) {
    for (size_t turn = 0, turns_left = count; turns_left > 0; turn++, turns_left--) {
        statement_line *line = &in->reading->lines[in->line = first + turn % count];
        if (!line->is_in_doubt)
            continue;
        line->broken_example = 0;
        line->is_in_doubt = !phrases_read_sentence(in, span_of(&line->text));
        if (in->contradicted)
            return false;
        turns_left = line->is_in_doubt ? turns_left : count;
    }
    return true;
}

// The prose may give the names that the constraints use.
static bool read_with_definitions(phrase_reader *in, const statement_sections *sections) {
    statement_reading *reading = in->reading;
    size_t first = reading->line_count;
    for (span rest = span_of(&sections->constraints); rest.at < rest.end;) {
        size_t line = reading_add_line(reading, LINE_CONSTRAINT, take_line(&rest));
        reading->lines[line].is_in_doubt = true;
    }
    size_t count = reading->line_count - first;
    if (!read_constraints(in, first, count))
        return false;
    prose_read_definitions(in, span_of(&sections->prose));
    return reading->line_count == first + count || read_constraints(in, first, count);
}

static void quote_line(const statement_reading *reading, size_t number, buffer *out) {
    text_escape(out, reading->lines[number].text.bytes, reading->lines[number].text.length);
    buffer_text(out);
}

static void tell_contradiction(const phrase_reader *in, locale_id locale, buffer *why) {
    buffer one = {0}, other = {0};
    quote_line(in->reading, in->line, &one);
    quote_line(in->reading, in->contradicted - 1, &other);
    if (in->contradicted - 1 == in->line)
        buffer_printf(why, tr(locale, "no input can obey '%s'; mend that line"), one.bytes);
    else
        buffer_printf(why, tr(locale, "'%s' contradicts '%s'; mend one of those lines"), one.bytes,
                      other.bytes);
    buffer_free(&one);
    buffer_free(&other);
}

static void widen_integers(rule_set *set) {
    for (const term *each = set->terms; each < set->terms + set->term_count; each++) {
        interval bounds = each->bounds;
        bool is_wide = (bounds.high > INT32_MAX && bounds.high < UNBOUNDED) ||
                       (bounds.low < INT32_MIN && bounds.low > -UNBOUNDED);
        if (each->kind != TERM_PLACE || each->place.is_length ||
            each->place.argument == set->signature.count || !is_wide)
            continue;
        base_type *base = &set->signature.parameters[each->place.argument].type.base;
        *base = *base == TYPE_INT ? TYPE_LONG : *base;
    }
}

bool statement_understand(const statement_sections *sections, const signature *declared,
                          bool is_typed, statement_reading *reading, locale_id locale,
                          buffer *why) {
    *reading = (statement_reading){rules_new(declared), .states_limits = true};
    if (!examples_read(sections, reading, locale, why))
        return false;
    phrase_reader in = {reading, sections->is_korean ? &korean_wording : &english_wording,
                        .line = 0};
    if (!read_with_definitions(&in, sections)) {
        tell_contradiction(&in, locale, why);
        return false;
    }
    prose_read_promises(&in, span_of(&sections->prose));
    reading->answers = prose_read_answers(in.wording, sections, reading);
    if (!is_typed && !rules_find_bounds(&reading->rules).one)
        widen_integers(&reading->rules);
    reading->makes_inputs = gaps_fill(&in);
    if (reading->makes_inputs)
        guess_what_is_shared(&in);
    rules_find_bounds(&reading->rules);
    return true;
}
