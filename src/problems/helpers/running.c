#include "problems/helpers/helpers.h"

#include "base/array.h"

enum { HELPER_STACK_KB = 1 << 20 }; // no less than any judge gives a reference

uint32_t helpers_time_limit(const problem_folder *folder) {
    enum { LEAST_MS = 10000, FACTOR = 5 };
    return (uint32_t)larger(LEAST_MS, FACTOR * (size_t)folder->milliseconds);
}

static asset file_of(const char *name, span text) {
    return (asset){name, text.at, span_length(text)};
}

// A generator that seeds itself from the clock then depends on its arguments alone.
static unsigned clock_start(const word_list *arguments) {
    enum { BILLION = 1000000000 };
    digest sum = {0};
    digest_add(&sum, span_of(arguments));
    return BILLION + (unsigned)(sum.halves[0] % BILLION);
}

int helpers_start(const helper_set *helpers, runner *runner, const helper_run *run) {
    const helper_file *file = &helpers->folder->helpers[run->number];
    uint64_t ms = run->time_limit_ms ? run->time_limit_ms : helpers_time_limit(helpers->folder);
    const asset files[] = {file_of("input.txt", run->input), file_of("answer.txt", run->expected),
                           file_of("output.txt", run->actual)};
    word_list arguments = {0};
    run_request request = {&helpers->builds[run->number].program,
                           &arguments,
                           .input = run->input,
                           .files = files,
                           .shared_sandbox = helpers->place.text,
                           .stack_kb = HELPER_STACK_KB,
                           .warm = run->warm,
                           .limits = {ms, 2 * ms, HELPER_KILOBYTES, MOST_FILE_BYTES}};
    if (file->role == HELPER_CHECKER && file->kattis) {
        words_split(&arguments, "input.txt answer.txt ./");
        request.input = run->actual;
        request.file_count = 2;
        request.message_file = "judgemessage.txt";
    } else if (file->role == HELPER_CHECKER) {
        words_split(&arguments, "input.txt output.txt answer.txt");
        request.input = span_of_text("");
        request.file_count = COUNT_OF(files);
    }
    buffer_add(&arguments, run->arguments.at, span_length(run->arguments));
    word_list environment = {0};
    if (helpers->builds[run->number].shifts_clock) {
        words_printf(&environment, "TOPPLE_CLOCK=%u", clock_start(&arguments));
        request.environment = &environment;
    }
    int slot = runner_start(runner, &request);
    buffer_free(&environment);
    buffer_free(&arguments);
    return slot;
}
