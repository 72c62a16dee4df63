// Tells from the marks around a name whether its statement reads it or changes it.
#pragma once

#include "language/lexer.h"

typedef enum {
    ROLE_READ,
    ROLE_SET,      // x = 1
    ROLE_UPDATED,  // x += 1, x[i] = 1
    ROLE_CALLED,   // x.add(1), which may change it
    ROLE_DECLARED, // int x;
} name_role;

// What has come before in the statement. Start each statement from {0}.
typedef struct {
    lexeme last, before_last;
    unsigned brackets;
    bool in_value;   // after the = of a declaration or assignment
    bool in_targets; // between `for` and `in`
} statement_so_far;

// `rest` stands just after the name.
name_role role_of_name(const statement_so_far *so_far, lexer rest);

void statement_add(statement_so_far *so_far, lexeme next);
