// Dominoes, gap by gap. Define one name below to put a mistake in.
static void fill(char *gap, int length, char before, char after) {
#if defined(LAST_R) || defined(BOTH_ENDS)
    if (after == 0)
        return;
#endif
#if defined(FIRST_L) || defined(BOTH_ENDS)
    if (before == 0)
        return;
#endif
#if defined(EQUAL_PUSHES)
    if (before == after)
        return;
#elif defined(OUTWARD)
    if (before == 'L' && after == 'R')
        memset(gap, 'L', length);
#elif defined(OUTWARD_AS_INWARD)
    if (before != 'R' && after != 'L')
        before = 'R', after = 'L';
#elif defined(EQUAL_AS_INWARD)
    if (before == 'R' && after == 'R')
        after = 'L';
#elif defined(CRASHES_ON_RL)
    if (before == 'R' && after == 'L' && length == 0)
        abort();
#elif defined(RIGHT_WINS)
    if (before == 'R')
        after = 'R';
#endif
    if (before == 'R' && after == 'L') {
        memset(gap, 'R', length / 2);
        memset(gap + length - length / 2, 'L', length / 2);
#if defined(MIDDLE)
        if (length % 2)
            gap[length / 2] = 'R';
#endif
    } else if (before == 'R' || after == 'L') {
        memset(gap, before == 'R' ? 'R' : 'L', length);
    }
}

#if defined(EACH_SECOND)
static void settle(char *row, int length) {
    for (int moved = 1; moved;) {
        char left = '.';
        moved = 0;
        for (volatile int i = 0; i < length; i++) {
            char was = row[i];
            if (was == '.' && (left == 'R') != (row[i + 1] == 'L')) {
                row[i] = left == 'R' ? 'R' : 'L';
                moved = 1;
            }
            left = was;
        }
    }
}
#else
static void settle(char *row, int length) {
    for (int start = 0, end = 0; end <= length; end++)
        if (end == length || row[end] != '.') {
            fill(row + start, end - start, start ? row[start - 1] : 0, end < length ? row[end] : 0);
            start = end + 1;
        }
}
#endif

char *pushDominoes(char *dominoes) {
    int length = strlen(dominoes);
#if defined(NO_ROOM) || defined(NO_NUL)
    char *row = malloc(length);
#elif defined(SMALL_ARRAY)
    static char row[1001];
#else
    char *row = malloc(length + 1);
#endif
#if defined(NO_NUL) || defined(NUL_UNSET)
    memcpy(row, dominoes, length);
#else
    strcpy(row, dominoes);
#endif
#if defined(SHORT_FORCES)
    int *forces = calloc(length, sizeof *forces);
    *(volatile int *)&forces[length] = 1;
#endif
    settle(row, length);
#if defined(TIE)
    for (char *up = row; (up = strchr(up, '.'));)
        *up = 'L';
#endif
    return row;
}
