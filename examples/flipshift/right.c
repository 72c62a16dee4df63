// An odd ring can always be separated; an even one, if its lanes' black counts differ by at most 1.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int rings, count, disc;
    scanf("%d", &rings);
    while (rings-- > 0) {
        int black[2] = {0, 0};
        scanf("%d", &count);
        for (int i = 0; i < count; i++) {
            scanf("%d", &disc);
            black[i % 2] += disc;
        }
        puts(count % 2 == 1 || abs(black[0] - black[1]) <= 1 ? "YES" : "NO");
    }
    return 0;
}
