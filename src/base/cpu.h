// The one place that decides between the AVX2 kernels and their portable twins.
#pragma once

#include <stdbool.h>

#if defined(__x86_64__)
#define HAVE_AVX2_PATH 1
#define AVX2_TARGET __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define CPU_CHOICE(avx2, portable) (topple_cpu_uses_avx2() ? (avx2) : (portable))
#else
#define HAVE_AVX2_PATH 0
#define CPU_CHOICE(avx2, portable) (portable)
#endif

bool topple_cpu_uses_avx2(void);

// Call this before other threads use the library.
void topple_cpu_force_portable(bool portable);
