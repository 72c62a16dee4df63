#include "os/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

void words_add(word_list *list, const char *word) {
    buffer_add(list, word, strlen(word) + 1);
}

void words_printf(word_list *list, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(list, format, arguments);
    va_end(arguments);
    buffer_add_char(list, '\0');
}

void words_split(word_list *list, const char *text) {
    while (text && *(text += strspn(text, " "))) {
        size_t length = strcspn(text, " ");
        words_printf(list, "%.*s", (int)length, text);
        text += length;
    }
}

const char *words_next(const word_list *list, const char *word) {
    size_t at = word ? (size_t)(word - list->bytes) + strlen(word) + 1 : 0;
    return at < list->length ? list->bytes + at : NULL;
}

const char *words_find(const word_list *list, const char *wanted) {
    const char *word = words_next(list, NULL);
    while (word && strcmp(word, wanted) != 0)
        word = words_next(list, word);
    return word;
}

void words_remove(word_list *list, const char *unwanted) {
    char *word = (char *)words_find(list, unwanted);
    if (!word)
        return;
    size_t size = strlen(word) + 1;
    list->length -= size;
    memmove(word, word + size, list->length - (size_t)(word - list->bytes));
}

char **words_array(const word_list *list) {
    size_t count = 0;
    for (const char *word = NULL; (word = words_next(list, word));)
        count++;
    char **array = memory_new(count + 1, sizeof *array);
    for (size_t i = 0; i < count; i++)
        array[i] = (char *)words_next(list, i > 0 ? array[i - 1] : NULL);
    return array;
}

size_t words_count(const word_list *list) {
    size_t count = 0;
    for (const char *word = NULL; (word = words_next(list, word));)
        count++;
    return count;
}

static int compare_words(const void *a, const void *b) {
    return text_compare_naturally(*(char *const *)a, *(char *const *)b);
}

void words_sort(word_list *list) {
    char **array = words_array(list);
    word_list sorted = {0};
    qsort(array, words_count(list), sizeof *array, compare_words);
    for (char **word = array; *word; word++)
        words_add(&sorted, *word);
    free(array);
    buffer_free(list);
    *list = sorted;
}
