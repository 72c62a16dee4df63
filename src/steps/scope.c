#include "steps/scope.h"

#include <stdlib.h>

#include "base/array.h"

// Any more are left out.
enum { MOST_VARIABLES = 200000, MOST_IN_SCOPE = 500 };

static variable *find_variable(const variable_list *list, size_t first, span name) {
    for (size_t i = first; i < list->count; i++)
        if (span_equal(list->items[i].name, name))
            return &list->items[i];
    return NULL;
}

void scope_note(scope *scope, bool local, span record) {
    variable_list *list = local ? &scope->locals : &scope->globals;
    size_t first = local ? scope->first_local : 0;
    span name = take_token(&record);
    record.at += record.at < record.end;
    variable *found = find_variable(list, first, name);
    if (!found && list->count - first < MOST_IN_SCOPE && list->count < MOST_VARIABLES) {
        list->items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *found);
        *(found = &list->items[list->count++]) =
            (variable){.name = name, .value = span_of_text("")};
    }
    if (found)
        found->news = record;
}

// After a gap, the last step of a muted line stands for the turns that were not recorded.
static step_id find_muted_writer(const trace *trace, span name) {
    enum { FARTHEST = 2000 };
    for (step_id id = trace->last; id > 0 && trace->last - id < FARTHEST; id--) {
        uint32_t line = trace->steps[id].line;
        if (trace->muted[line] && outline_may_change(trace->outline, line, name))
            return id;
    }
    return 0;
}

// Whether the muted line could have run between this step and the next that was recorded.
static bool may_run_after(const step *step, size_t line) {
    return line > step->line && (step->next_line <= step->line || line < step->next_line);
}

// Whether a step can be what changed a variable that it does not name. If not, another variable of
// that name has come into sight, or library code that called the step has made the change.
static bool reaches_unnamed(const outline *outline, const step *step, span value) {
    const source_line *line = &outline->lines[step->line];
    for (size_t i = 0; i < line->mention_count; i++)
        if (outline->mentions[line->first_mention + i].role == ROLE_UPDATED)
            return true;
    return step->resumes || (value_has_parts(value) && !(line->traits & LINE_RETURNS));
}

static void settle_variable(trace *trace, variable *variable, bool hidden) {
    const step *step = &trace->steps[trace->last];
    unsigned roles = hidden ? 0 : outline_roles(trace->outline, step->line, variable->name);
    variable_use use = {variable->name, variable->value, variable->value,
                        .writer = variable->writer};
    unsigned traits = trace->outline->lines[step->line].traits;
    // A return in C++ moves or destroys what it has read.
    bool spent = trace->outline->leaves_unset && (traits & LINE_RETURNS) && !step->resumes &&
                 roles && !(roles & (1 << ROLE_SET | 1 << ROLE_UPDATED)) && !step->next_line;
    if (variable->news.at && !(spent && span_length(use.before) > 0))
        use.after = variable->news;
    bool known = span_length(use.before) > 0, changed = !span_equal(use.before, use.after);
    // A branch or loop may hold an assignment that did not run.
    bool leaves_loop =
        (traits & LINE_LOOPS) && !outline_governs(trace->outline, step->line, step->next_line);
    bool sure = !step->calls && !leaves_loop && !(traits & LINE_BRANCHES);
    bool assigned = sure && (roles & (1 << ROLE_SET | 1 << ROLE_UPDATED));
    // A loop's own variable is gone by the time that its last value could be seen.
    if (leaves_loop && !changed && (roles & 1 << ROLE_SET))
        roles = 0;
    step_id unseen =
        changed && trace->first_gap && !trace->wakes ? find_muted_writer(trace, use.name) : 0;
    if (unseen && outline_may_change(trace->outline, step->line, use.name) &&
        !may_run_after(step, trace->steps[unseen].line))
        unseen = 0;
    if (changed && !roles && !unseen && !reaches_unnamed(trace->outline, step, use.after)) {
        bool by_library = value_has_parts(use.after) && step->caller;
        *variable = (struct variable){use.name, use.after,
                                      .writer = by_library ? step->caller : use.writer};
        return;
    }
    span latest = use.after;
    use.after = unseen ? use.before : use.after;
    use.writes = !unseen && (assigned || (changed && (known || roles & ~(1U << ROLE_DECLARED))));
    use.reads = (roles & ~(1U << ROLE_SET | 1U << ROLE_DECLARED)) || (!roles && use.writes);
    use.in_part = !(roles & 1 << ROLE_SET);
    if ((use.reads || use.writes) && span_length(use.after) > 0)
        trace_add_use(trace, use);
    *variable = (struct variable){use.name, latest, .writer = use.writer};
    if (use.writes || unseen)
        variable->writer = use.writes ? trace->last : unseen;
}

void scope_settle(scope *scope) {
    for (size_t i = scope->first_local; i < scope->locals.count; i++)
        settle_variable(scope->trace, &scope->locals.items[i], false);
    for (size_t i = 0; i < scope->globals.count; i++) {
        variable *global = &scope->globals.items[i];
        settle_variable(scope->trace, global,
                        find_variable(&scope->locals, scope->first_local, global->name));
    }
}

// A variable that an inner function shares, or that is handed on as it is, keeps its writer.
static step_id find_outer_writer(const variable_list *list, size_t first, const variable *inner) {
    for (size_t i = first; i > 0 && first - i < MOST_IN_SCOPE; i--)
        if (span_equal(list->items[i - 1].name, inner->name))
            return span_equal(list->items[i - 1].value, inner->news) ? list->items[i - 1].writer
                                                                     : 0;
    return 0;
}

// Values that no step is seen to make: arguments, or whatever a variable holds at first.
static void accept_news(variable_list *list, size_t first, step_id writer) {
    for (size_t i = first; i < list->count; i++) {
        variable *each = &list->items[i];
        if (!each->news.at || span_equal(each->news, each->value))
            continue;
        step_id outer = find_outer_writer(list, first, each);
        *each = (variable){each->name, each->news, .writer = outer ? outer : writer};
    }
}

void scope_accept(scope *scope, step_id caller) {
    accept_news(&scope->locals, scope->first_local, caller);
    accept_news(&scope->globals, 0, 0);
}

void scope_declare(scope *scope, step next) {
    trace *trace = scope->trace;
    const outline *outline = trace->outline;
    const source_line *line = &outline->lines[next.line];
    for (size_t i = 0; outline->leaves_unset && !trace->first_gap && i < line->mention_count; i++) {
        span name = outline->mentions[line->first_mention + i].name;
        variable *local = find_variable(&scope->locals, scope->first_local, name);
        variable *unset = local ? local : find_variable(&scope->globals, 0, name);
        if (!unset || unset->writer || (outline_roles(outline, next.line, name) & 1 << ROLE_SET))
            continue;
        step declaration = next;
        declaration.line = (uint32_t)outline_find_declaration(outline, next.line, name, !local);
        if (!declaration.line)
            continue;
        if (trace->last == 0 || trace->steps[trace->last].line != declaration.line)
            trace_add_step(trace, declaration);
        trace_add_use(trace, (variable_use){name, span_of_text(""), unset->value, .writes = true});
        unset->writer = trace->last;
    }
}

void scope_free(scope *scope) {
    free(scope->locals.items);
    free(scope->globals.items);
}
