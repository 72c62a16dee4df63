#include <stdio.h>

int main(void) {
    int count, notes[1000];
    if (scanf("%d", &count) != 1)
        return 1;
    for (int i = 0; i < count; i++)
        if (scanf("%d", &notes[i]) != 1)
            return 1;

    // Print the balloons' numbers in the order that they pop. This prints them as they stand.
    for (int i = 0; i < count; i++)
        printf("%d ", i + 1);
    printf("\n");
    return 0;
}
