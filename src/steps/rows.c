#include "steps/rows.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "steps/trace/describing.h"

enum { VALUE_ROOM = 36, PRINTED_ROOM = 200, LONGEST_SCALAR = 24, FEW_VALUES = 2 };

void rows_tell_test(const traced_run *run, step_id id, buffer *out) {
    locale_id locale = run->question->locale;
    const step_facts *facts = &run->facts.steps[id];
    const statement *own = statement_on(&run->outline, run->trace.steps[id].line);
    truth holds = own->kind == STATEMENT_RETURN ? facts_outcome(&run->facts, id) : facts->truth;
    if (is_loop(own) && holds == TRUTH_FALSE && facts->turn == 1)
        buffer_add_text(out, tr(locale, "no turn"));
    else if (is_loop(own) && own->kind >= STATEMENT_FOR && holds == TRUTH_TRUE)
        buffer_add_text(out, facts->is_last_turn ? tr(locale, "last turn") : "");
    else if (holds && own->kind != STATEMENT_FOR_EACH)
        buffer_add_text(out, holds == TRUTH_TRUE ? tr(locale, "true") : tr(locale, "false"));
    if (out->length > 0 && facts->comparison)
        buffer_printf(out, ": %s", facts_text(&run->facts, facts->comparison));
    if (out->length > 0 && facts->compares_identity)
        buffer_printf(out, " (%s)", tr(locale, "two different objects"));
}

// Whether the row above shows this value, or one above that in the same turn.
static bool repeats(const shown_steps *found, const shown_value *value) {
    for (size_t i = found->count - 1;
         i > 0 && !found->shown[i].after_gap && found->count - i < MOST_CHOSEN; i--) {
        const shown_step *above = &found->shown[i - 1];
        for (const shown_value *each = above->values; each < above->values + above->value_count;
             each++)
            if (strcmp(shown_text(found, each->name), shown_text(found, value->name)) == 0)
                return strcmp(shown_text(found, each->after), shown_text(found, value->after)) == 0;
    }
    return false;
}

// The lower, the sooner it is shown; what is not shown has none.
enum {
    RANK_WRITTEN,
    RANK_CHANGED,
    RANK_DECIDING_ITEM,
    RANK_DECIDING,
    RANK_READ,
    RANK_INDEX,
    RANK_CONTAINER,
    RANK_NONE
};

static bool is_stored_result(const traced_run *run, const access *read) {
    const access *last = accesses_of(&run->facts, read->step + 1) - 1;
    return !read->root.at && last->role == ROLE_WRITES &&
           &run->facts.accesses[last->source] == read;
}

static int rank_of(const traced_run *run, const access *each) {
    const char *label = facts_text(&run->facts, each->label);
    if (!each->label || !each->value.kind || strcmp(label, run->outline.grammar->self) == 0)
        return RANK_NONE;
    // What lies outside its container was never written.
    access_id outside = run->facts.steps[each->step].outside;
    if (outside && !strcmp(label, facts_text(&run->facts, run->facts.accesses[outside].label)))
        return RANK_NONE;
    if (each->role == ROLE_WRITES || each->is_changed)
        return each->is_changed ? RANK_CHANGED : RANK_WRITTEN;
    // A container that a call returns is shown under the name that it gets.
    if (each->role <= ROLE_PATH ||
        (each->value.kind == VALUE_OBJECT && is_stored_result(run, each)))
        return RANK_NONE;
    if (each->value.kind == VALUE_OBJECT ||
        (each->value.kind == VALUE_STRING && span_length(each->value.text) > LONGEST_SCALAR))
        return RANK_CONTAINER;
    if (each->role == ROLE_DECIDES)
        return strpbrk(label, "[.(") ? RANK_DECIDING_ITEM : RANK_DECIDING;
    return each->role == ROLE_VALUE ? RANK_READ : RANK_INDEX;
}

// Whether the old value matters: that of an item, or of a variable that the step also reads.
static bool is_update(const traced_run *run, const access *written) {
    bool reads = written->is_item;
    for (const access *each = accesses_of(&run->facts, written->step); each < written; each++)
        reads |=
            each->role != ROLE_WRITES && each->label &&
            !strcmp(facts_text(&run->facts, each->label), facts_text(&run->facts, written->label));
    return reads;
}

// `text` is the value, worded while the run was at the right step for it.
static void add_value(const traced_run *run, const access *each, buffer *text, shown_steps *found) {
    shown_step *shown = &found->shown[found->count - 1];
    buffer name = {0}, before = {0};
    buffer_add_text(&name, facts_text(&run->facts, each->label));
    // An index is in the item's name already.
    size_t most = rank_of(run, each) == RANK_INDEX ? FEW_VALUES : MOST_SHOWN_VALUES;
    bool is_new = shown->value_count < most && text->length > 0;
    for (size_t i = 0; i < shown->value_count; i++)
        is_new &= strcmp(shown_text(found, shown->values[i].name), buffer_text(&name)) != 0;
    if (is_new && each->role == ROLE_WRITES && each->before.kind == each->value.kind &&
        each->value.kind <= VALUE_REAL && is_update(run, each))
        describe_value(&run->snapshot, each->before, VALUE_ROOM, &before);
    before.length = span_equal(span_of(&before), span_of(text)) ? 0 : before.length;
    if (is_new) {
        shown_value *value = &shown->values[shown->value_count++];
        *value = (shown_value){shown_steps_keep(found, &name),
                               .written = each->role == ROLE_WRITES || each->is_changed};
        value->before = shown_steps_keep(found, &before);
        value->after = shown_steps_keep(found, text);
        value->repeats = !value->written && !shown->goes_wrong &&
                         (each->role != ROLE_DECIDES || run->facts.steps[each->step].comparison) &&
                         repeats(found, value);
    }
    buffer_free(&name);
    buffer_free(&before);
}

static void add_values(traced_run *run, step_id id, shown_steps *found) {
    enum { MOST_ACCESSES = 48 };
    const access *all = accesses_of(&run->facts, id);
    size_t count = smaller((size_t)(accesses_of(&run->facts, id + 1) - all), MOST_ACCESSES);
    buffer texts[MOST_ACCESSES] = {{0}};
    for (step_id after = 0; after <= 1; after++) {
        snapshot_seek(&run->snapshot, id + after);
        for (size_t i = 0; i < count; i++)
            if (rank_of(run, &all[i]) != RANK_NONE &&
                (rank_of(run, &all[i]) <= RANK_CHANGED) == after)
                describe_value(&run->snapshot, all[i].value, VALUE_ROOM, &texts[i]);
    }
    for (int rank = RANK_WRITTEN; rank < RANK_NONE; rank++)
        for (size_t i = 0; i < count; i++)
            if (rank_of(run, &all[i]) == rank)
                add_value(run, &all[i], &texts[i], found);
    for (size_t i = 0; i < count; i++)
        buffer_free(&texts[i]);
}

// Lines that are left out on the way straight down make no gap: their numbers show it.
static bool follows_gap(const trace *trace, step_id above, step_id id) {
    for (step_id at = above + 1; above && at <= id && id > above + 1; at++)
        if (trace->steps[at].call != trace->steps[above].call ||
            trace->steps[at].line < trace->steps[at - 1].line ||
            (trace->steps[at].line == trace->steps[at - 1].line && !trace->steps[at].resumes))
            return true;
    return false;
}

static void tell_remark(const traced_run *run, const place *place, step_id id, buffer *out) {
    locale_id locale = run->question->locale;
    const step_facts *facts = &run->facts.steps[id];
    rows_tell_test(run, id, out);
    if (id == place->remarked)
        buffer_printf(out, "%s%.*s", out->length ? "; " : "", (int)place->remark.length,
                      span_of(&place->remark).at);
    if (!facts->outside)
        return;
    buffer_add_text(out, out->length ? "; " : "");
    buffer_printf(out, tr(locale, "there is no %s, as the length is %zu"),
                  facts_text(&run->facts, run->facts.accesses[facts->outside].label),
                  facts->outside_length);
}

void rows_add(traced_run *run, const place *place, chosen_step chosen, shown_steps *found) {
    step_id above = 0;
    for (size_t i = found->count; i > 0 && !above; i--)
        above = found->shown[i - 1].step;
    shown_step *shown = &found->shown[found->count++];
    *shown = (shown_step){chosen.other_line, .is_skipped = chosen.other_line && chosen.id};
    buffer text = {0};
    if (!chosen.other_line)
        *shown = (shown_step){run->trace.steps[chosen.id].line, .step = chosen.id,
                              .goes_wrong = chosen.id == place->remarked,
                              .after_gap = follows_gap(&run->trace, above, chosen.id)};
    shown->last_line = outline_add_source(&run->outline, shown->line, &text);
    shown->source = shown_steps_keep(found, &text);
    if (shown->is_skipped)
        buffer_add_text(&text, tr(run->question->locale, "not reached"));
    else if (shown->step)
        tell_remark(run, place, chosen.id, &text);
    shown->remark = shown_steps_keep(found, &text);
    if (!shown->step)
        return;
    // What it prints may turn up only after a gap.
    bool is_late = shown->goes_wrong && chosen.id < run->trace.last &&
                   !run->trace.steps[chosen.id + 1].line && run->question->fate == TRACED_WRONG;
    span printed = trace_printed(&run->trace, chosen.id);
    printed.end = is_late ? trace_printed(&run->trace, chosen.id + 1).end : printed.end;
    buffer_add(&text, printed.at, utf8_fitting(printed.at, span_length(printed), PRINTED_ROOM));
    shown->printed = shown_steps_keep(found, &text);
    add_values(run, chosen.id, found);
}
