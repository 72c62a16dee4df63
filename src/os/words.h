// A command line or an environment: words side by side, each ending in a NUL. Start from {0}.
#pragma once

#include "base/buffer.h"

typedef buffer word_list;

void words_add(word_list *list, const char *word);
void words_printf(word_list *list, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Adds the words of `text`, which spaces separate. `text` may be NULL.
void words_split(word_list *list, const char *text);

// The word after `word`, or the first one after NULL. NULL at the end.
const char *words_next(const word_list *list, const char *word);

// The first word that equals `wanted`, or NULL.
const char *words_find(const word_list *list, const char *wanted);
void words_remove(word_list *list, const char *unwanted);

size_t words_count(const word_list *list);

// Puts them in the order of text_compare_naturally.
void words_sort(word_list *list);

// An array that ends with NULL and points into `list`, as exec takes it. free() it.
char **words_array(const word_list *list);
