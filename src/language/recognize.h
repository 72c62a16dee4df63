// Recognizes the symptoms of mistakes. A ready command may be in any language, so these functions
// ask every one.
#pragma once

#include "language/symptoms.h"

bool errors_show(span errors, error_kind kind);
bool errors_show_string_overrun(span errors, size_t length);

bool token_is_no_value(span token);
bool token_is_null_pointer(span token);

// If the output is a list that was printed only in part, cuts it before the words that say so, and
// returns how many items it shows. Otherwise returns 0.
size_t cut_partial_list(span *output);
