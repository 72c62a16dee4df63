/* Fills each gap from the two pushes around it. O(n). */
#include <stdio.h>
#include <string.h>

char row[100003];

int main(void) {
    int n, last = 0, next, i;
    if (scanf("%100000s", row + 1) != 1)
        return 1;
    n = (int)strlen(row + 1);
    /* Pushes beyond the ends, pointing away, make the end gaps like any other. */
    row[0] = 'L';
    row[n + 1] = 'R';
    for (next = 1; next <= n + 1; next++) {
        if (row[next] == '.')
            continue;
        for (i = last + 1; i < next; i++) {
            if (row[last] == row[next])
                row[i] = row[next];
            else if (row[last] == 'R' && i - last != next - i)
                row[i] = i - last < next - i ? 'R' : 'L';
        }
        last = next;
    }
    printf("%.*s\n", n, row + 1);
    return 0;
}
