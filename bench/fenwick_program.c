// A whole balloons solution: a Fenwick tree, with unlocked character I/O. Any argument selects
// the masked descent.
#include <stdlib.h>

#include "base/pages.h"
#include "contenders.h"
#include "quick_input.h"

static void write_number(uint32_t value, char after) {
    char digits[10];
    int length = 0;
    for (; value > 0; value /= 10)
        digits[length++] = (char)('0' + value % 10);
    while (length > 0)
        putchar_unlocked(digits[--length]);
    putchar_unlocked(after);
}

int main(int count, char **words) {
    (void)words;
    size_t size = (size_t)read_number();
    int32_t *notes = topple_pages_allocate(size, sizeof *notes);
    uint32_t *order = topple_pages_allocate(size, sizeof *order);
    for (size_t i = 0; i < size; i++)
        notes[i] = read_number();
    (count > 1 ? balloons_masked_fenwick : balloons_fenwick)(notes, size, order);
    for (size_t i = 0; i < size; i++)
        write_number(order[i] + 1, i + 1 < size ? ' ' : '\n');
    free(notes);
    free(order);
    return 0;
}
