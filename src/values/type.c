#include "values/type.h"

static bool is_number(base_type base) {
    return base == TYPE_INT || base == TYPE_LONG || base == TYPE_FLOAT;
}

static bool is_text(base_type base) {
    return base == TYPE_CHARACTER || base == TYPE_STRING;
}

static bool is_spelt_out(value_type characters, value_type string) {
    return characters.base == TYPE_CHARACTER && string.base == TYPE_STRING &&
           characters.depth == string.depth + 1;
}

bool types_agree(value_type a, value_type b) {
    if (!type_is_known(a) || !type_is_known(b))
        return (!type_is_known(a) && a.depth <= b.depth) ||
               (!type_is_known(b) && b.depth <= a.depth);
    if (a.depth != b.depth)
        return is_spelt_out(a, b) || is_spelt_out(b, a);
    return a.base == b.base || (is_number(a.base) && is_number(b.base)) ||
           (is_text(a.base) && is_text(b.base));
}

void type_write(buffer *out, value_type type) {
    static const char *const names[] = {
        [TYPE_UNKNOWN] = "?",         [TYPE_NOTHING] = "void",  [TYPE_INT] = "int",
        [TYPE_LONG] = "long",         [TYPE_FLOAT] = "double",  [TYPE_BOOLEAN] = "boolean",
        [TYPE_CHARACTER] = "char",    [TYPE_STRING] = "string", [TYPE_LIST_NODE] = "ListNode",
        [TYPE_TREE_NODE] = "TreeNode"};
    buffer_add_text(out, names[type.base]);
    for (unsigned i = 0; i < type.depth; i++)
        buffer_add_text(out, "[]");
}
