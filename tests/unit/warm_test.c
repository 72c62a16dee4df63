// A warm run must come out as a fresh process does, whatever the runs before it have done.
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/array.h"
#include "build/build.h"
#include "os/signals.h"
#include "testing.h"

enum { MEMORY_KB = 192 << 10 };

typedef struct {
    machine machine;
    trouble why;
    runner runner;
    file_path path;
    source source;
    build build;
} fixture;

// Returns all that a verdict could rest on, as text. free() it.
static char *run_habit(fixture *fixture, const char *habit, const char *input, bool warm) {
    word_list arguments = {0};
    words_add(&arguments, habit);
    words_add(&arguments, "two words\n한글");
    words_add(&arguments, "");
    uint64_t cpu_ms = strcmp(habit, "endless") == 0 ? (warm ? 100 : 400) : 20000;
    run_request request = {&fixture->build.program, &arguments, .input = span_of_text(input),
                           .limits = {cpu_ms, 20000, MEMORY_KB, 9999}, .warm = warm};
    outcome outcome;
    assert_true(runner_run(&fixture->runner, &request, &outcome));
    buffer_free(&arguments);
    assert_int_equal(outcome.warm, warm);
    assert_int_not_equal(outcome.status, 99); // no such habit
    buffer text = {0};
    buffer_printf(&text, "%s: ending %d", habit, (int)outcome.ending);
    if (outcome.ending != RUN_OUT_OF_MEMORY)
        buffer_printf(&text, ", status %d, signal %d, fault %s, %zu bytes: %s", outcome.status,
                      outcome.signal, outcome.fault ? outcome.fault : "none", outcome.output_length,
                      outcome.output);
    buffer_text(&text);
    return text.bytes;
}

// The longer input comes first, so that what it leaves behind would show.
static void expect_as_fresh(fixture *fixture, const char *habit) {
    char *fresh = run_habit(fixture, habit, "second\n", false);
    free(run_habit(fixture, habit, "first, and longer\n", true));
    char *warm = run_habit(fixture, habit, "second\n", true);
    assert_string_equal(warm, fresh);
    free(fresh);
    free(warm);
}

static void close_fixture(fixture *fixture) {
    runner_close(&fixture->runner);
    signals_release();
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    build_free(&fixture->build);
    source_free(&fixture->source);
    buffer_free(&fixture->why.text);
    machine_free(&fixture->machine);
}

static void compare_habits(const char *file, bool sandboxed) {
    static const char *const common[] = {
        "arguments",      "static_state", "unread_input", "by_name",     "by_descriptor",
        "closed_streams", "early_exit",   "exit_status",  "abrupt_exit", "exception"};
    static const char *const drastic[] = {"thread", "daemon",  "at_exit", "closed_descriptors",
                                          "signal", "endless", "flood",   "hoard"};
    fixture fixture = {.path = path_join(TOPPLE_SOLUTIONS, file)};
    fixture.source = (source){language_of_file(file), .name = fixture.path.text};
    fixture.build = (build){&fixture.source, .memory_kb = MEMORY_KB, .warm = true};
    assert_true(signals_catch());
    assert_true(runner_open(&fixture.runner, &fixture.machine, 1, &fixture.why));
    fixture.machine.sandboxed = sandboxed;
    if (sandboxed && !sandbox_open(&fixture.machine.sandbox, &fixture.runner.pool, &fixture.why)) {
        close_fixture(&fixture);
        skip();
    }
    assert_true(source_load(&fixture.source, &fixture.why));
    fixture.source.facts.needs_own_process = false; // some habits would keep it from the server
    assert_true(build_all(&fixture.runner, &fixture.build, 1));
    assert_true(build_succeeded(&fixture.build));

    char *before = run_habit(&fixture, "runtime", "", true);
    for (size_t i = 0; i < COUNT_OF(common); i++)
        expect_as_fresh(&fixture, common[i]);
    char *after = run_habit(&fixture, "runtime", "", true);
    assert_string_equal(after, before); // none of those cost a new server
    for (size_t i = 0; i < COUNT_OF(drastic); i++)
        expect_as_fresh(&fixture, drastic[i]);
    expect_as_fresh(&fixture, "arguments");

    free(before);
    free(after);
    close_fixture(&fixture);
}

TEST(python_runs_warm_as_it_does_fresh) {
    compare_habits("warm/habits.py", false);
}

TEST(javascript_runs_warm_as_it_does_fresh) {
    compare_habits("warm/habits.js", false);
}

TEST(java_runs_warm_as_it_does_fresh) {
    compare_habits("warm/habits.java", false);
}

TEST(the_sandbox_changes_none_of_that) {
    compare_habits("warm/habits.py", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(python_runs_warm_as_it_does_fresh),
        cmocka_unit_test(javascript_runs_warm_as_it_does_fresh),
        cmocka_unit_test(java_runs_warm_as_it_does_fresh),
        cmocka_unit_test(the_sandbox_changes_none_of_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
