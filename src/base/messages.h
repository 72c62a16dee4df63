// English and Korean. The English text is the key; the Korean stands in po/ko/*.po.
#pragma once

#include <stdint.h>

typedef enum { LOCALE_EN, LOCALE_KO } locale_id;

// Marks a text in a table for translation; pass it through tr() where it is shown.
#define N_(english) english

// The result may serve as a printf format: the Korean can reorder its arguments with %2$s.
const char *tr(locale_id locale, const char *english) __attribute__((format_arg(2)));

// Chooses the singular or the plural in English. Korean has one form for both.
const char *trn(locale_id locale, const char *one, const char *many, uint64_t count)
    __attribute__((format_arg(2), format_arg(3)));

// Generated from the .po files: each English text, then its Korean, each ending in a NUL, and last
// an empty text. It is one string because a table of pointers would slow every start.
extern const char korean_messages[];
