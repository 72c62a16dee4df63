// The main of a function's driver, in C and in C++. It reads each call from descriptor 3, one
// argument a line, and writes each answer as a line to descriptor 4. topple writes the rest of the
// driver for each solution: topple_call, and before this file these macros.
//
//   TOPPLE_LINES   how many lines make one call
//   TOPPLE_BARE    whether a string is a whole line, without quotes
//   TOPPLE_FORKS   whether each call must find the solution's globals as they were at the start
//   TOPPLE_ANSWER  the kind of the answer, or of its innermost items
#include "topple_notation.h"

static char *topple_lines[TOPPLE_LINES];

static void topple_call(void);

static void topple_answer(void) {
    topple_call();
    topple_put('\n');
    fflush(topple_answers);
}

// By their linker names, since their headers declare words that solutions use, such as `link`.
#define TOPPLE_QUOTE(prefix) #prefix
#define TOPPLE_LINKER_NAME(prefix, name) __asm__(TOPPLE_QUOTE(prefix) name)
int topple_fork(void) TOPPLE_LINKER_NAME(__USER_LABEL_PREFIX__, "fork");
int topple_wait(int, int *, int) TOPPLE_LINKER_NAME(__USER_LABEL_PREFIX__, "waitpid");
int topple_raise(int) TOPPLE_LINKER_NAME(__USER_LABEL_PREFIX__, "raise");

// A child that ends without an answer ends its parent in the same way.
static inline void topple_answer_in_child(void) {
    enum { ANSWERED = 113 };
    int child = topple_fork(), status = 0;
    if (child == 0) {
        topple_answer();
        fflush(stdout);
        _Exit(ANSWERED);
    }
    if (child < 0 || topple_wait(child, &status, 0) < 0)
        abort();
    if (WIFSIGNALED(status))
        topple_raise(WTERMSIG(status));
    if (WEXITSTATUS(status) != ANSWERED)
        _Exit(WEXITSTATUS(status));
}

int main(void) {
    FILE *inputs = fdopen(3, "r");
    topple_answers = fdopen(4, "w");
    setvbuf(stdout, NULL, _IOLBF, 0); // so that a crash loses no debug print
    size_t rooms[TOPPLE_LINES] = {0};
    for (;;) {
        for (size_t i = 0; i < TOPPLE_LINES; i++)
            if (getline(&topple_lines[i], &rooms[i], inputs) <= 0)
                return 0;
        if (TOPPLE_FORKS && ungetc(getc(inputs), inputs) != EOF)
            topple_answer_in_child();
        else
            topple_answer();
    }
}

#define main topple_unused_main
