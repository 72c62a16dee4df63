// Balloons in a deque that always pops from the front. Define one name below to put a mistake in.
#include <stdio.h>
#include <stdlib.h>

enum { ROOM = 2048 };
static int number[ROOM], note_of[ROOM], front, size;

static int pop_front(void) {
    int balloon = number[front];
    front = (front + 1) % ROOM;
    size--;
    return balloon;
}

static int pop_back(void) {
    return number[(front + --size) % ROOM];
}

static void push_back(int balloon) {
    number[(front + size++) % ROOM] = balloon;
}

static void push_front(int balloon) {
    front = (front + ROOM - 1) % ROOM;
    number[front] = balloon;
    size++;
}

int main(void) {
    int n;
#if defined(PROMPT)
    printf("How many balloons? ");
#endif
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 1; i <= n; i++) {
        if (scanf("%d", &note_of[i]) != 1)
            return 1;
        push_back(i);
    }
    while (size > 0) {
        int balloon = pop_front(), note = note_of[balloon];
#if defined(PRINTS_NOTES)
        printf("%d ", note);
#elif defined(FROM_ZERO)
        printf("%d ", balloon - 1);
#elif defined(NO_SPACES)
        printf("%d", balloon);
#elif defined(AS_LIST)
        printf("%s%d%s", size == n - 1 ? "[" : "", balloon, size ? ", " : "]\n");
#else
        printf("%d ", balloon);
#endif
        if (size == 0)
            break;
#if defined(IGNORES_SIGN)
        note = abs(note);
#elif defined(SWAPS)
        note = -note;
#elif defined(CAPS_STEPS)
        note = note > size ? size : note;
#endif
        int right = note - 1, left = -note;
#if defined(FAR_RIGHT)
        right++;
#elif defined(SHORT_LEFT)
        left--;
#elif defined(SHORT_RIGHT)
        right--;
#endif
        for (int i = 0; note > 0 && i < right; i++)
            push_back(pop_front());
#if defined(HANGS)
        for (volatile long long i = note; i < 0; i--)
#else
        for (int i = 0; note < 0 && i < left; i++)
#endif
            push_front(pop_back());
    }
#if defined(EXIT_STATUS)
    return 1;
#endif
}
