#include "check/fingerprint.h"

#include "base/array.h"
#include "build/environment.h"
#include "build/loading.h"
#include "problems/folder/finding.h"

static void add_stamp(const char *path, digest *key) {
    digest_add_text(key, path);
    digest_add_number(key, file_stamp(path));
}

void fingerprint_machine(const check *check, digest *key) {
    digest_add_text(key, topple_version());
    add_stamp("/proc/self/exe", key);
    digest_add_number(key, check->machine.sandboxed);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const toolchain *tools = &check->machine.toolchains[i];
        const word_list *commands[] = {&tools->compiler, &tools->interpreter,
                                       &tools->faster_interpreter};
        for (size_t k = 0; k < COUNT_OF(commands); k++)
            for (const char *word = NULL; (word = words_next(commands[k], word));)
                add_stamp(word, key);
        environment_digest(all_languages[i], key);
    }
}

// By content, since changing branches and back gives every source a new time.
static void add_sources(const solution *solution, const char *function_name, digest *key) {
    word_list paths = {0};
    buffer text = {0};
    solution_list_files(solution, function_name, &paths);
    for (const char *path = NULL; (path = words_next(&paths, path));) {
        text.length = 0;
        file_read(path, MOST_SOURCE_BYTES, &text);
        digest_add_text(key, path);
        digest_add(key, span_of(&text));
    }
    buffer_free(&paths);
    buffer_free(&text);
}

void fingerprint_solution(const solution *solution, const problem *problem, digest *key) {
    add_sources(solution, problem->function_name, key);
    digest_add_text(key, problem->name ? problem->name : "");
    digest_add_text(key, problem->found_by ? problem->found_by : "");
    for (const char *path = NULL; (path = words_next(&problem->files, path));) {
        file_path testlib;
        add_stamp(path, key);
        if (!language_of_file(path))
            continue;
        add_sources(&(struct solution){.name = path}, NULL, key);
        if (folder_find_testlib(path, &testlib))
            add_stamp(testlib.text, key);
    }
}

bool fingerprint_covers(const solution *solution, const judge_result *result) {
    const char *mark = solution_language(solution)->missing_library_mark;
    return !mark || !span_holds(span_of(&result->errors), span_of_text(mark));
}
