// Reading numbers as a quick contest solution does.
#pragma once

#include <stdio.h>

static inline int read_number(void) {
    int next = getchar_unlocked(), sign = 1, value = 0;
    while (next != EOF && next <= ' ')
        next = getchar_unlocked();
    if (next == '-') {
        sign = -1;
        next = getchar_unlocked();
    }
    for (; next >= '0'; next = getchar_unlocked())
        value = value * 10 + next - '0';
    return sign * value;
}
