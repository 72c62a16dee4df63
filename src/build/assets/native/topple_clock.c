// Linked into a generator, as C or as C++, in the place of the library's time(). Hundreds of runs
// start within one second, and srand(time(0)) would give them all one input. So each run's clock
// starts at the second that TOPPLE_CLOCK names.
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

time_t topple_time(time_t *also) __asm__("time") __attribute__((used));

time_t topple_time(time_t *also) {
    static struct timeval start;
    struct timeval now;
    gettimeofday(&now, NULL);
    if (start.tv_sec == 0)
        start = now;
    const char *chosen = getenv("TOPPLE_CLOCK");
    time_t elapsed = now.tv_sec - start.tv_sec - (now.tv_usec < start.tv_usec);
    time_t shown = chosen ? (time_t)strtol(chosen, NULL, 10) + elapsed : now.tv_sec;
    if (also)
        *also = shown;
    return shown;
}
