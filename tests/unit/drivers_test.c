// Each language's driver calls the same functions, and must write the same answers.
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "build/build.h"
#include "language/declared.h"
#include "os/signals.h"
#include "testing.h"

typedef struct {
    signature function;
    const char *input, *answers;
    const char *lengths; // the input for a function that needs them
    run_ending ending;
} calls;

static const calls all_calls[] = {
    {{.name = "mix",
      {{"nums", {TYPE_INT, 1}},
       {"n", {TYPE_LONG, 0}},
       {"x", {TYPE_FLOAT, 0}},
       {"b", {TYPE_BOOLEAN, 0}},
       {"c", {TYPE_CHARACTER, 0}},
       {"s", {TYPE_STRING, 0}},
       {"grid", {TYPE_CHARACTER, 2}},
       {"words", {TYPE_STRING, 2}}},
      8,
      .result = {TYPE_STRING, 2}},
     "[-1,3]\n5000000000\n1.5\ntrue\n\"\\\"\"\n\"\"\n[[\"a\",\"]\"],[]]\n[[\"x,[y\",\"\"],[]]\n"
     "[]\n-7\n-2.0\nfalse\n\"c\"\n\"가 \\\\\\n\\u0001\\u00ad\"\n[]\n[]\n",
     .answers = "[[\"x,[y\",\"\"],[],[\"5000000002\",\"3\",\"\\\"\"],[\"a]\",\"\"]]\n"
                "[[\"-7\",\"-4\",\"가 \\\\\\n\\u0001\xC2\xAD\"],[]]\n"},
    {{.name = "graft",
      {{"lists", {TYPE_LIST_NODE, 1}}, {"root", {TYPE_TREE_NODE, 0}}},
      2,
      .result = {TYPE_TREE_NODE, 0}},
     "[[7,8],[]]\n[1,-2,3,null,4]\n[]\n[]\n[[-1]]\n[5]\n",
     .answers = "[8,null,7,null,1,-2,3,null,4]\n[]\n[-1,-1,5,-1,5,null,null,-1,5,...]\n"},
    {{.name = "halve", {{"rows", {TYPE_FLOAT, 2}}}, 1, {TYPE_NOTHING, 0}, .answer = ANSWER_CHANGED},
     "[[0.2,-4.0],[]]\n",
     .answers = "[[0.1,-2.0],[]]\n"},
    {{.name = "dropZeros", {{"nums", {TYPE_INT, 1}}}, 1, {TYPE_INT, 0}, .answer = ANSWER_PREFIX},
     "[0,4,0,5]\n[0]\n",
     .answers = "[4,5]\n-1\n"},
    // No call sees what an earlier one did, and the one that crashes is the last.
    {{SITE_PROGRAMMERS,
      "solution",
      {{"sizes", {TYPE_INT, 2}}, {"names", {TYPE_STRING, 1}}},
      2,
      .result = {TYPE_INT, 1}},
     "[[1,2],[4,3]]\n[\"ab\"]\n[[1]]\n[\"\"]\n[[0]]\n[\"\"]\n[[1]]\n[\"\"]\n",
     "[1,2,2]\n[1,6,0]\n",
     "[[1,2],[4,3]]\n[\"ab\"]\n[0,0,0]\n[[1]]\n[\"\"]\n[0,0,0]\n[[0]]\n[\"\"]\n\n[[1]]\n[\"\"]\n\n",
     RUN_CRASHED},
};

static void expect_answers(runner *runner, const char *extension, const calls *calls) {
    enum { MEMORY_KB = 1 << 20 };
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/functions/%s.%s", TOPPLE_SOLUTIONS,
             calls->function.site == SITE_LEETCODE ? "leetcode" : "programmers", extension);
    source source = {language_named(extension), path, calls->function.name,
                     .signature = &calls->function};
    build build = {&source, FORM_FUNCTION, MEMORY_KB, .sanitized = source.language == &c_language};
    assert_true(source_load(&source, runner->why));
    if (!source_fits_signature(&source, LOCALE_EN, &runner->why->text))
        fail_msg("%s", buffer_text(&runner->why->text));
    assert_true(build_all(runner, &build, 1));
    if (!build_succeeded(&build))
        fail_msg("%s", buffer_text(&build.messages));

    const char *input = source_needs_lengths(&source) ? calls->lengths : calls->input;
    run_request request = {&build.program, .input = span_of_text(input),
                           .limits = {20000, 60000, MEMORY_KB, 1 << 20}};
    outcome outcome;
    assert_true(runner_run(runner, &request, &outcome));
    if (outcome.ending != calls->ending)
        fail_msg("%s: %s", calls->function.name, outcome.errors);
    assert_string_equal(outcome.output, calls->answers);
    build_free(&build);
    source_free(&source);
}

static void calls_are_answered(void **extension) {
    machine machine = {0};
    trouble why = {0};
    runner runner;
    assert_true(signals_catch());
    assert_true(runner_open(&runner, &machine, 1, &why));
    for (size_t i = 0; i < COUNT_OF(all_calls); i++)
        expect_answers(&runner, *extension, &all_calls[i]);
    runner_close(&runner);
    signals_release();
    machine_free(&machine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        {"c", calls_are_answered, .initial_state = "c"},
        {"cpp", calls_are_answered, .initial_state = "cpp"},
        {"java", calls_are_answered, .initial_state = "java"},
        {"python", calls_are_answered, .initial_state = "py"},
        {"javascript", calls_are_answered, .initial_state = "js"},
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
