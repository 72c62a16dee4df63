#include "steps/replay/evaluate.h"

#include "steps/replay/calls.h"
#include "steps/replay/library.h"
#include "steps/replay/links.h"
#include "steps/replay/locations.h"
#include "steps/replay/operators.h"
#include "steps/trace/describing.h"

enum { OPERAND_ROOM = 20, LONGEST_COMPARISON = 44 };

static const operand unknown = {.label = 0};

static const node *node_of(const machine *machine, node_id id) {
    return &machine->outline->expressions.nodes[id];
}

static const source_token *token_of(const machine *machine, const node *node) {
    return &machine->outline->tokens.items[node->token];
}

// A container that is handed to an operator, or to anything unknown, is used as a whole.
static operand evaluate_whole(machine *machine, node_id id) {
    operand read = evaluate(machine, id, ROLE_VALUE);
    link_whole(machine, read, false);
    return read;
}

static operand evaluate_maybe(machine *machine, node_id id, access_role role) {
    replay_mode mode = machine->mode;
    machine->mode = mode == MODE_SURE ? MODE_MAYBE : mode;
    operand read = evaluate(machine, id, role);
    machine->mode = mode;
    return read;
}

void read_names(machine *machine, uint32_t first, uint32_t end, bool shown) {
    const source_token *tokens = machine->outline->tokens.items;
    for (uint32_t at = first; at < end && is_recording(machine); at++) {
        if (tokens[at].kind != TOKEN_NAME || (at > 0 && is_mark(&tokens[at - 1], ".")))
            continue;
        location named = locate_name(machine, tokens[at].word);
        named.label = shown ? named.label : 0;
        link_whole(machine, load(machine, named, ROLE_VALUE), false);
    }
}

// The part of a string or a tuple was written with the whole.
static operand evaluate_owner(machine *machine, node_id id) {
    operand owner = evaluate(machine, id, ROLE_PATH);
    const object *held = snapshot_object(&machine->before, owner.value);
    if (owner.access && !(held && can_change(held) && held->kind != OBJECT_OBJECT)) {
        access *read = &machine->facts->accesses[owner.access];
        read->role = read->role == ROLE_PATH ? ROLE_VALUE : read->role;
        read->label = held ? 0 : read->label;
    }
    return owner;
}

static location locate(machine *machine, node_id id) {
    const node *at = node_of(machine, id);
    const source_token *token = token_of(machine, at);
    if (at->kind == NODE_NAME && !token->is_macro)
        return locate_name(machine, token->word);
    if (at->kind == NODE_MEMBER)
        return locate_field(machine, evaluate_owner(machine, at->left), token->word);
    if (at->kind == NODE_UNARY && is_mark(token, "*") && machine->grammar->has_pointers)
        return locate_item(machine, evaluate_owner(machine, at->left), value_integer(0));
    if (at->kind != NODE_INDEX) {
        evaluate(machine, at->kind == NODE_NAME ? 0 : id, ROLE_VALUE);
        return (location){NO_OBJECT, NO_INDEX, SLOT_UNKNOWN, .label = 0};
    }
    operand container = evaluate_owner(machine, at->left);
    access_id first = next_access(machine);
    value key = evaluate(machine, at->right, ROLE_VALUE).value;
    change_roles(machine, first, next_access(machine), ROLE_VALUE, ROLE_INDEX);
    location found = locate_item(machine, container, key);
    if (found.slot == SLOT_UNKNOWN && !found.key.kind) {
        link_whole(machine, container, false);
        change_roles(machine, container.access, container.access + 1, ROLE_PATH, ROLE_INDEX);
    }
    return found;
}

operand assign(machine *machine, node_id target, operand value) {
    const node *to = node_of(machine, target);
    if (machine->has_halted)
        return unknown;
    if (to->kind == NODE_LIST) {
        bool is_lone = to->left && !node_of(machine, to->left)->next &&
                       node_of(machine, to->left)->kind == NODE_DECLARE;
        for (node_id each = to->left; each; each = node_of(machine, each)->next)
            assign(machine, each, is_lone ? value : unknown);
        return unknown;
    }
    if (to->kind != NODE_DECLARE)
        return store(machine, locate(machine, target), value);
    const node *declared = node_of(machine, to->left);
    bool is_list = declared->kind == NODE_LIST;
    for (node_id each = is_list ? declared->left : to->left; each;
         each = node_of(machine, each)->next) {
        if (node_of(machine, each)->kind != NODE_NAME)
            continue;
        location named = locate(machine, each);
        named.is_new = true;
        named.keeps_value = to->keeps_value;
        store(machine, named, is_list ? unknown : value);
    }
    return unknown;
}

static operand evaluate_assignment(machine *machine, const node *at) {
    span operator= token_of(machine, at)->word;
    bool is_plain = is_among(operator, "= :=");
    if (is_plain &&
        (machine->outline->expressions.indents || node_of(machine, at->left)->kind == NODE_LIST))
        return assign(machine, at->left, evaluate(machine, at->right, ROLE_VALUE));
    location target = locate(machine, at->left);
    operand old = is_plain ? unknown : load(machine, target, ROLE_VALUE);
    operand written = at->kind == NODE_COUNT ? (operand){value_integer(1), .label = 0}
                                             : evaluate_whole(machine, at->right);
    if (machine->has_halted)
        return unknown;
    operator.end--;
    if (!is_plain)
        written = (operand){apply_binary(machine->grammar, operator, old.value, written.value),
                            .label = 0};
    machine->has_effects |= old.value.kind == VALUE_OBJECT;
    written = store(machine, target, written);
    return at->kind == NODE_COUNT && at->token > at->first ? old : written;
}

static size_t describe_comparison(machine *machine, size_t start, const value *left, span operator,
                                  value right) {
    buffer text = {0};
    bool is_known =
        is_recording(machine) && right.kind && (left ? left->kind != VALUE_UNKNOWN : start);
    if (is_known && left)
        describe_value(&machine->before, *left, OPERAND_ROOM, &text);
    if (is_known) {
        buffer_printf(&text, "%s %.*s ", facts_text(machine->facts, start),
                      (int)span_length(operator), operator.at);
        describe_value(&machine->before, right, OPERAND_ROOM, &text);
    }
    return keep_text(machine, &text);
}

// For Python's a < b < c, it leaves `b` in `right`, and the first of its accesses in `middle`.
static operand evaluate_comparison(machine *machine, const node *at, operand *right,
                                   access_id *middle) {
    const source_token *mark = token_of(machine, at);
    const node *first = node_of(machine, at->left);
    operand left, chain = {value_boolean(true), .first_decider = next_access(machine)};
    access_id start = chain.first_decider;
    bool is_chained =
        machine->outline->expressions.indents && first->kind == NODE_COMPARE && !first->is_grouped;
    if (is_chained)
        chain = evaluate_comparison(machine, first, &left, &start);
    else
        left = evaluate_whole(machine, at->left);
    if (chain.value.kind && !chain.value.number)
        return chain;
    *middle = next_access(machine);
    *right = chain.value.kind ? evaluate(machine, at->right, ROLE_VALUE)
                              : evaluate_maybe(machine, at->right, ROLE_VALUE);
    operand result = {.first_decider = start, .end_decider = next_access(machine)};
    if (mark->kind == TOKEN_KEYWORD) {
        bool negates = mark->keyword == KEYWORD_NOT || mark[1].keyword == KEYWORD_NOT;
        truth holds = mark->keyword != KEYWORD_IS ? container_has(machine, *right, left.value)
                      : right->value.kind == VALUE_NULL
                          ? values_equal(&machine->before, left.value, right->value)
                          : TRUTH_UNKNOWN;
        result.value =
            is_chained ? unknown.value : value_of_truth(negates ? truth_negated(holds) : holds);
        return result;
    }
    link_whole(machine, *right, false);
    bool is_stale = machine->has_effects &&
                    (left.value.kind == VALUE_OBJECT || right->value.kind == VALUE_OBJECT);
    truth holds = is_stale ? TRUTH_UNKNOWN
                           : compare_values(&machine->before, mark->word, left.value, right->value);
    bool goes_on = is_chained && holds != TRUTH_FALSE;
    if (is_stale || (goes_on && !chain.value.kind))
        return (operand){.first_decider = chain.first_decider, .end_decider = result.end_decider};
    result.value = value_of_truth(holds);
    result.first_decider = goes_on ? chain.first_decider : start;
    result.comparison = describe_comparison(machine, goes_on ? chain.comparison : 0,
                                            goes_on ? NULL : &left.value, mark->word, right->value);
    bool are_equal = values_equal(&machine->before, left.value, right->value) == TRUTH_TRUE;
    result.compares_identity =
        are_equal && !holds && machine->grammar->compares_identity && is_mark(mark, "== !=");
    result.is_borderline = are_equal && is_mark(mark, "< <= > >=");
    return result;
}

// As a test, with the accesses that decide it.
static operand evaluate_test(machine *machine, node_id id, bool is_sure) {
    access_id first = next_access(machine);
    operand test =
        is_sure ? evaluate(machine, id, ROLE_VALUE) : evaluate_maybe(machine, id, ROLE_VALUE);
    link_whole(machine, test, true);
    if (!test.first_decider) {
        test.first_decider = first;
        test.end_decider = next_access(machine);
    }
    return test;
}

static truth truth_of_test(const machine *machine, operand test) {
    bool is_stale = test.value.kind == VALUE_OBJECT && !is_intact(machine, test.value);
    return is_stale ? TRUTH_UNKNOWN : truth_of(&machine->before, test.value);
}

static operand evaluate_logic(machine *machine, const node *at) {
    truth decisive = at->kind == NODE_OR ? TRUTH_TRUE : TRUTH_FALSE;
    bool gives_truth = machine->grammar->has_types;
    operand left = evaluate_test(machine, at->left, true);
    truth first = truth_of_test(machine, left);
    if (first == decisive) {
        left.value = gives_truth ? value_of_truth(first) : left.value;
        return left;
    }
    operand right = evaluate_test(machine, at->right, first != TRUTH_UNKNOWN);
    truth second = truth_of_test(machine, right);
    right.value = !first ? unknown.value : gives_truth ? value_of_truth(second) : right.value;
    if (first && second == decisive)
        return right;
    buffer both = {0};
    span mark = token_of(machine, at)->word;
    if (first && second && left.comparison && right.comparison)
        buffer_printf(&both, "%s %.*s %s", facts_text(machine->facts, left.comparison),
                      (int)span_length(mark), mark.at,
                      facts_text(machine->facts, right.comparison));
    both.length = both.length > LONGEST_COMPARISON ? 0 : both.length;
    return (operand){right.value, .comparison = keep_text(machine, &both),
                     .first_decider = left.first_decider, .end_decider = next_access(machine)};
}

static operand evaluate_choice(machine *machine, const node *at, access_role role) {
    access_id first = next_access(machine);
    truth holds = truth_of_test(machine, evaluate_test(machine, at->left, true));
    node_id otherwise = node_of(machine, at->right)->next;
    change_roles(machine, first, next_access(machine), ROLE_VALUE, ROLE_DECIDES);
    if (!holds) {
        evaluate_maybe(machine, at->right, role);
        evaluate_maybe(machine, otherwise, role);
        return unknown;
    }
    operand chosen = evaluate(machine, holds == TRUTH_TRUE ? at->right : otherwise, role);
    return (operand){chosen.value, chosen.label, chosen.root, .access = chosen.access};
}

// As in cin >> a >> b.
static bool is_input_stream(const machine *machine, const node *at) {
    while (at->kind == NODE_BINARY && is_mark(token_of(machine, at), ">>"))
        at = node_of(machine, at->left);
    return machine->grammar->has_pointers && at->kind != NODE_CALL &&
           token_of(machine, at)->call == CALL_INPUT;
}

static operand evaluate_binary(machine *machine, const node *at) {
    span operator= token_of(machine, at)->word;
    operand left = evaluate_whole(machine, at->left);
    if (is_among(operator, ">>") && is_input_stream(machine, at)) {
        assign(machine, at->right, unknown);
        machine->has_effects = true;
        return unknown;
    }
    operand right = evaluate_whole(machine, at->right);
    bool points = machine->grammar->has_pointers && left.value.kind == VALUE_OBJECT;
    return (operand){apply_binary(machine->grammar, operator, left.value, right.value),
                     .within = points ? left.value : left.within};
}

static void add_operand(machine *machine, operand_list *operands, operand added) {
    operands->has_more |= operands->count == MOST_OPERANDS;
    if (operands->has_more)
        return;
    operands->items[operands->count++] = added;
    operands->starts[operands->count] = next_access(machine);
}

static operand evaluate_call(machine *machine, const node *at) {
    const node *callee = node_of(machine, at->left);
    const source_token *name = token_of(machine, callee);
    bool is_named = (callee->kind == NODE_NAME || callee->kind == NODE_MEMBER) && !name->is_macro;
    library_call call = is_named                       ? name->call
                        : callee->kind == NODE_LITERAL ? CALL_PURE
                                                       : CALL_UNKNOWN;
    operand_list operands = {.starts = {next_access(machine)}};
    operand owner = evaluate(machine,
                             callee->kind == NODE_MEMBER ? callee->left
                             : is_named                  ? 0
                                                         : at->left,
                             ROLE_PATH);
    if (callee->kind == NODE_MEMBER && !owner.is_module)
        add_operand(machine, &operands, owner);
    const object *held = snapshot_object(&machine->before, owner.value);
    bool is_own =
        is_named && outline_function_named(machine->outline, name->word) &&
        (held ? held->kind <= OBJECT_RECORD : callee->kind == NODE_NAME || call == CALL_UNKNOWN);
    size_t first_argument = operands.count;
    for (node_id each = at->right; each; each = node_of(machine, each)->next) {
        const node *argument = node_of(machine, each);
        bool receives = call == CALL_INPUT && argument->kind == NODE_UNARY &&
                        is_mark(token_of(machine, argument), "&");
        add_operand(machine, &operands,
                    receives ? assign(machine, argument->left, unknown)
                             : evaluate(machine, each, ROLE_VALUE));
    }
    if (machine->has_halted)
        return unknown;
    if (is_own)
        return call_own(machine, name->word, &operands, first_argument);
    // A name alone is a function, though a method may have that name; and a key changes the order.
    bool is_bare = callee->kind == NODE_NAME && call >= CALL_EMPTY && call <= CALL_HAS;
    bool has_key =
        find_mark(machine->outline->tokens.items, at->token + 1, at->end - 1, "=") < at->end - 1;
    return call_library(machine, is_bare || (has_key && call >= CALL_MIN) ? CALL_PURE : call,
                        &operands);
}

// As a.length is.
static operand evaluate_member(machine *machine, const node *at, access_role role) {
    span name = token_of(machine, at)->word;
    operand_list owner = {{evaluate_owner(machine, at->left)}, .count = 1};
    location field = locate_field(machine, owner.items[0], name);
    if (field.index == NO_INDEX && token_of(machine, at)->call == CALL_LENGTH &&
        !machine->outline->expressions.indents)
        return call_library(machine, CALL_LENGTH, &owner);
    operand read = load(machine, field, role);
    read.is_module = owner.items[0].is_module;
    return read;
}

operand evaluate(machine *machine, node_id id, access_role role) {
    const node *at = node_of(machine, id);
    const source_token *token = token_of(machine, at);
    operand inner;
    access_id middle;
    if (!id || machine->has_halted)
        return unknown;
    switch (at->kind) {
    case NODE_LITERAL:
        return (operand){literal_value(machine->grammar, token), .label = 0};
    case NODE_NAME:
    case NODE_INDEX:
        return load(machine, locate(machine, id), role);
    case NODE_MEMBER:
        return evaluate_member(machine, at, role);
    case NODE_CALL:
        return evaluate_call(machine, at);
    case NODE_UNARY:
        if (is_mark(token, "*") && machine->grammar->has_pointers)
            return load(machine, locate(machine, id), role);
        if (is_mark(token, "&") && node_of(machine, at->left)->kind == NODE_INDEX) {
            locate(machine, at->left); // to take an item's address does not read it
            return unknown;
        }
        inner = evaluate_whole(machine, at->left);
        return (operand){apply_unary(machine->grammar, token->word, inner.value), .label = 0};
    case NODE_NOT:
        inner = evaluate_test(machine, at->left, true);
        return (operand){value_of_truth(truth_negated(truth_of_test(machine, inner))),
                         .first_decider = inner.first_decider, .end_decider = inner.end_decider};
    case NODE_BINARY:
        return evaluate_binary(machine, at);
    case NODE_COMPARE:
        return evaluate_comparison(machine, at, &inner, &middle);
    case NODE_AND:
    case NODE_OR:
        return evaluate_logic(machine, at);
    case NODE_CHOICE:
        return evaluate_choice(machine, at, role);
    case NODE_ASSIGN:
    case NODE_COUNT:
        return evaluate_assignment(machine, at);
    case NODE_DECLARE:
        return at->right ? assign(machine, id, evaluate(machine, at->right, ROLE_VALUE)) : unknown;
    case NODE_DEFERRED:
        read_names(machine, at->first, at->end, false);
        machine->has_effects = true;
        return unknown;
    default:
        for (node_id each = at->left; each; each = node_of(machine, each)->next)
            evaluate_whole(machine, each);
        return unknown;
    }
}

int count_parts(machine *machine, node_id test, truth wanted) {
    const node *at = node_of(machine, test);
    if (at->kind == NODE_AND || at->kind == NODE_OR)
        return count_parts(machine, at->left, wanted) + count_parts(machine, at->right, wanted);
    if (at->kind == NODE_NOT)
        return count_parts(machine, at->left, truth_negated(wanted));
    return truth_of_test(machine, evaluate(machine, test, ROLE_VALUE)) != truth_negated(wanted);
}
