#include "base/cpu.h"

static bool portable_forced;

bool topple_cpu_uses_avx2(void) {
#if HAVE_AVX2_PATH
    // Every processor with AVX2 and BMI2 has LZCNT and POPCNT too.
    return !portable_forced && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void topple_cpu_force_portable(bool portable) {
    portable_forced = portable;
}
