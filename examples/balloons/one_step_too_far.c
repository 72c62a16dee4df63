// Wrong: taking a balloon out has already moved `at` on to its right-hand neighbour.
#include <stdio.h>
#include <string.h>

int main(void) {
    int left, notes[1001] = {0}, numbers[1000] = {0};
    scanf("%d", &left);
    for (int i = 0; i < left; i++) {
        numbers[i] = i + 1;
        scanf("%d", &notes[i + 1]);
    }
    for (int at = 0;;) {
        int note = notes[numbers[at]];
        printf("%d ", numbers[at]);
        if (--left == 0)
            break;
        memmove(numbers + at, numbers + at + 1, (left - at) * sizeof *numbers);
        at = ((at + note) % left + left) % left;
    }
    printf("\n");
    return 0;
}
