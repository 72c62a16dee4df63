/* Wrong: a last R does not fell the dominoes after it. */
#include <stdio.h>
#include <string.h>

char row[100003];

int main(void) {
    int n, last = 0, next, i;
    if (scanf("%100000s", row + 1) != 1)
        return 1;
    n = (int)strlen(row + 1);
    row[0] = 'L';
    for (next = 1; next <= n; next++) {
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
