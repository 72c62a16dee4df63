// Runs a group of tests on the best path that this CPU has, and again on the portable one.
#pragma once

#include "testing.h"

#include "base/array.h"
#include "base/cpu.h"

static inline int run_on_both_paths(const struct CMUnitTest *tests, size_t count) {
    int failed = _cmocka_run_group_tests("best path", tests, count, NULL, NULL);
    topple_cpu_force_portable(true);
    return failed + _cmocka_run_group_tests("portable path", tests, count, NULL, NULL);
}
