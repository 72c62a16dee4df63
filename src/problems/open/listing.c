#include "problems/open/listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "problems/folder/finding.h"
#include "problems/folder/layouts.h"
#include "problems/folder/text_file.h"
#include "problems/open/open.h"

enum { DEEPEST = 6, MOST_METADATA_BYTES = 1 << 16, MOST_SHOWN = 200 };

// A problem is known here by its metadata, which spares reading thousands of folders.
static file_path metadata_of(const char *folder) {
    file_path path = path_join(folder, "metadata.yaml");
    return path_is_file(path.text) ? path : path_join(folder, "problem.yaml");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST
static void gather_problems(const char *place, int depth, word_list *paths) {
    if (path_is_file(metadata_of(place).text) || leetcode_layout_fits(place)) {
        words_add(paths, place);
        return;
    }
    word_list names = {0};
    if (depth < DEEPEST)
        folder_list(place, &names);
    for (const char *name = NULL; (name = words_next(&names, name));)
        gather_problems(path_join(place, name).text, depth + 1, paths);
    buffer_free(&names);
}

static void gather_collection(const char *top, word_list *paths) {
    file_path own = path_join(top, "testcase");
    gather_problems(path_is_folder(own.text) ? own.text : top, 0, paths);
}

void list_collection_sizes(const problem_task *task) {
    locale_id locale = task->why->locale;
    word_list tops = {0};
    buffer text = {0};
    folder_list_collections(&tops);
    for (const char *top = NULL; (top = words_next(&tops, top));) {
        word_list paths = {0};
        gather_collection(top, &paths);
        size_t count = words_count(&paths);
        if (count > 0)
            buffer_printf(&text, trn(locale, "  %s: %zu problem\n", "  %s: %zu problems\n", count),
                          top, count);
        buffer_free(&paths);
    }
    buffer_printf(
        task->out, "\n%s\n",
        text.length > 0
            ? tr(locale, "Collections, whose titles 'topple list WORD' searches:")
            : tr(locale, "There is no collection of other problems here. This brings one:"));
    if (text.length == 0) {
        buffer_add_text(&text, "  ");
        folder_tell_how_to_get("1000", &text);
    }
    task_write_lines(task, span_of(&text));
    buffer_free(&text);
    buffer_free(&tops);
}

static const char *grounds_of(const problem_folder *folder) {
    bool has_answers = false;
    for (size_t i = 0; i < folder->fixed_count; i++)
        has_answers |= folder->fixed[i].answer != NULL;
    bool has_reference = folder_helper(folder, HELPER_REFERENCE);
    if (folder->needs_checker && !folder_helper(folder, HELPER_CHECKER))
        return N_("cannot be judged: it lacks a checker");
    if (has_reference && !folder->kattis && folder_helper(folder, HELPER_VALIDATOR))
        return N_("judged on generated inputs, up to the limits");
    if (has_reference && folder_helper(folder, HELPER_GENERATOR))
        return N_("judged on generated inputs");
    return has_reference || has_answers ? N_("judged on fixed tests only")
                                        : N_("checked only for crashes, time and memory");
}

// The shortest end of the path that leads back to it: 1158, or koi/2019/1/elem/2.
static const char *name_of(const char *path) {
    for (const char *name = path_name(path); name > path; name--) {
        file_path found;
        if (name[-1] == '/' && folder_find_collected(name, &found) &&
            paths_are_one(path, found.text))
            return name;
    }
    return path;
}

// Only opening it shows whether its function is of a kind that we can call.
static void describe_leetcodes(const char *path, locale_id locale, buffer *line) {
    char *title;
    buffer_printf(line, "leetcode/%lu", strtoul(path_name(path), &title, 10));
    trouble ignored = {0};
    problem *problem = problem_open(buffer_text(line), &(problem_parts){0}, &ignored);
    buffer_printf(line, " %s  (%s)", title + 1,
                  problem ? tr(locale, "a function, judged by its statement")
                          : tr(locale, "cannot be judged"));
    problem_free(problem);
    buffer_free(&ignored.text);
}

static void list_if_it_matches(const char *path, const char *word, size_t *count,
                               const problem_task *task) {
    buffer text = {0};
    if (leetcode_layout_fits(path)) {
        if (strcasestr(path_name(path) + strcspn(path_name(path), "."), word) &&
            ++*count <= MOST_SHOWN) {
            describe_leetcodes(path, task->why->locale, &text);
            task_write_lines(task, span_of(&text));
        }
        buffer_free(&text);
        return;
    }
    problem_folder folder = {0};
    trouble ignored = {0};
    text_file_read(metadata_of(path).text, MOST_METADATA_BYTES, &text);
    bool matches = strcasestr(buffer_text(&text), word) &&
                   folder_read(&folder, "", path, NULL, &ignored) &&
                   strcasestr(folder.title.bytes, word);
    if (matches && ++*count <= MOST_SHOWN) {
        text.length = 0;
        buffer_printf(&text, "%-6s %s  (%s)", name_of(path), folder.title.bytes,
                      tr(task->why->locale, grounds_of(&folder)));
        task_write_lines(task, span_of(&text));
    }
    buffer_free(&text);
    buffer_free(&ignored.text);
    folder_free(&folder);
}

bool list_matches(const char *word, const problem_task *task) {
    word_list tops = {0}, paths = {0};
    buffer composed = {0};
    text_compose_hangul(&composed, word);
    folder_list_collections(&tops);
    for (const char *top = NULL; (top = words_next(&tops, top));)
        gather_collection(top, &paths);
    words_sort(&paths);
    size_t count = 0;
    for (const char *path = NULL; (path = words_next(&paths, path));)
        list_if_it_matches(path, buffer_text(&composed), &count, task);
    if (count > MOST_SHOWN)
        buffer_printf(task->out, tr(task->why->locale, "and %zu more; try a longer word\n"),
                      count - MOST_SHOWN);
    buffer_free(&composed);
    buffer_free(&paths);
    buffer_free(&tops);
    return count > 0;
}
