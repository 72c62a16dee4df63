// Calls of the library's functions and methods, as far as language/grammar.h tells what they do.
#pragma once

#include "steps/replay/machine.h"

// The object whose method it is comes first, if there is one; then the arguments.
typedef struct {
    operand items[MOST_OPERANDS + 1];
    access_id starts[MOST_OPERANDS + 2]; // of each one's accesses, and where the last one's end
    size_t count;
    bool has_more;
} operand_list;

operand call_library(machine *machine, library_call call, const operand_list *operands);

// As Python's `in`.
truth container_has(machine *machine, operand container, value wanted);
