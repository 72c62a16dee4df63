// Wrong: a string needs one byte more than its length. Only a sanitizer shows it.
#include <stdlib.h>
#include <string.h>

char *pushDominoes(char *dominoes) {
    int length = (int)strlen(dominoes);
    char *row = malloc(length);
    memcpy(row, dominoes, length);
    row[length] = '\0';
    for (int left = -1, right = 0; right <= length; right++) {
        if (right < length && dominoes[right] == '.')
            continue;
        int before = left < 0 ? 'L' : dominoes[left];
        int after = right == length ? 'R' : dominoes[right];
        if (before == after)
            memset(row + left + 1, before, right - left - 1);
        for (int i = left + 1, j = right - 1; before == 'R' && after == 'L' && i < j; i++, j--) {
            row[i] = 'R';
            row[j] = 'L';
        }
        left = right;
    }
    return row;
}
