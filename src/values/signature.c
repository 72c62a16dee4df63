#include "values/signature.h"

bool signature_is_complete(const signature *signature) {
    bool complete = type_is_known(signature->result);
    for (size_t i = 0; i < signature->count; i++)
        complete &= type_is_known(signature->parameters[i].type);
    return complete;
}

// Of two types that agree, the one that says more.
static value_type more_exact(value_type a, value_type b) {
    if (!type_is_known(a) || !type_is_known(b))
        return type_is_known(a) || (!type_is_known(b) && a.depth > b.depth) ? a : b;
    if (a.depth != b.depth)
        return a;
    bool wider = (b.base == TYPE_LONG && a.base == TYPE_INT) || b.base == TYPE_FLOAT;
    return wider || b.base == TYPE_CHARACTER ? b : a;
}

bool signature_merge(signature *known, const signature *other) {
    bool agree = known->count == other->count && types_agree(known->result, other->result);
    for (size_t i = 0; agree && i < known->count; i++)
        agree = types_agree(known->parameters[i].type, other->parameters[i].type);
    if (!agree)
        return false;
    known->result = more_exact(known->result, other->result);
    for (size_t i = 0; i < known->count; i++)
        known->parameters[i].type =
            more_exact(known->parameters[i].type, other->parameters[i].type);
    return true;
}

bool signature_choose_changed(signature *signature) {
    if (signature->result.base != TYPE_NOTHING)
        return true;
    for (size_t i = 0; i < signature->count; i++) {
        value_type type = signature->parameters[i].type;
        if (type.depth > 0 || !type_is_known(type) || type.base == TYPE_LIST_NODE ||
            type.base == TYPE_TREE_NODE) {
            signature->answer = ANSWER_CHANGED;
            signature->changed = i;
            return true;
        }
    }
    return false;
}

void signature_write(buffer *out, const signature *signature) {
    type_write(out, signature->result);
    buffer_printf(out, " %s(", signature->name);
    for (size_t i = 0; i < signature->count; i++) {
        buffer_add_text(out, i > 0 ? ", " : "");
        type_write(out, signature->parameters[i].type);
        buffer_printf(out, " %s", signature->parameters[i].name);
    }
    buffer_add_char(out, ')');
}
