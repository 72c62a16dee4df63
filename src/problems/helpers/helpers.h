// A problem's own programs. Each is built when it is first needed.
#pragma once

#include "build/build.h"
#include "judge/problem.h"
#include "problems/folder/folder.h"

enum { HELPER_KILOBYTES = 2 << 20 };

// Starts from {0}. Each array has an item for each of the folder's helpers.
typedef struct {
    const problem_folder *folder;
    source *sources;
    build *builds;
    digest content; // of all that they are built from

    // The rest is this module's own.
    file_path top, place, engine; // a temporary folder, that of the builds in it, and one of those
    struct helper_state *states;
} helper_set;

// Reads their sources, and builds nothing. For a collection's helpers it opens the sandbox, if that
// can start and has not been declined. The runner must be idle. Close the set even after a failure.
bool helpers_open(helper_set *helpers, const problem_folder *folder, runner *runner);
void helpers_close(helper_set *helpers);

// Takes from the cache, or builds, those of these helpers that have not been tried; all of them, if
// `numbers` is NULL. The runner must be idle. One that cannot be built is no trouble, but has its
// complaint.
bool helpers_build(helper_set *helpers, runner *runner, const size_t *numbers, size_t count);

bool helper_is_tried(const helper_set *helpers, size_t number);

static inline bool helper_works(const helper_set *helpers, size_t number) {
    return build_succeeded(&helpers->builds[number]);
}

// Why one that has been tried does not work. It is the machine's trouble if a tool or a library is
// missing.
const trouble *helper_complaint(const helper_set *helpers, size_t number);

// How long a helper may take before it is said to hang.
uint32_t helpers_time_limit(const problem_folder *folder);

// Like runner_start, for one that works. A Kattis checker's judgemessage.txt joins its errors.
int helpers_start(const helper_set *helpers, runner *runner, const helper_run *run);
