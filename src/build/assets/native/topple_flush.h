// When a program crashes or runs out of time (SIGVTALRM), what it had printed is still in its
// buffers. That often shows the mistake, so write it out first.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __GLIBCXX__
// By their linker names, since including <iostream> would cost more time than all the rest.
extern char topple_cout __asm__("_ZSt4cout") __attribute__((weak));
void topple_flush(void *stream) __asm__("_ZNSo5flushEv") __attribute__((weak));
#endif

#ifdef TOPPLE_VOID_MAIN
// The exit status would be whatever a register holds, which differs from one compiler to the next.
void run_main(int count, char **arguments) __asm__("__real_main");
int wrap_main(int count, char **arguments) __asm__("__wrap_main");

int wrap_main(int count, char **arguments) {
    run_main(count, arguments);
    fputs("main ended without an exit status\n", stderr);
    return EXIT_FAILURE;
}
#endif

#ifdef TOPPLE_SANITIZED // a sanitizer has handlers of its own
// To learn whether the sanitizer can start here, without running the solution.
__attribute__((constructor(101))) static void leave_if_asked(void) {
    if (getenv("TOPPLE_START_ONLY"))
        _exit(0);
}
#else
static void flush_and_die(int number) {
    fflush(stdout);
#ifdef __GLIBCXX__
    if (&topple_cout && topple_flush)
        topple_flush(&topple_cout);
#endif
    raise(number);
}

__attribute__((constructor)) static void catch_endings(void) {
    static const int endings[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGVTALRM};
    static struct sigaction action;
    action.sa_handler = flush_and_die;
    action.sa_flags = SA_RESETHAND | SA_NODEFER;
    for (unsigned i = 0; i < sizeof endings / sizeof *endings; i++)
        sigaction(endings[i], &action, NULL);
}
#endif
