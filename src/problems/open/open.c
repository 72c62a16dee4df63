#include "problems/open/open.h"

#include "base/memory.h"
#include "build/loading.h"
#include "problems/cases/folder_commands.h"
#include "problems/cases/folder_methods.h"
#include "problems/folder/finding.h"
#include "problems/folder/layouts.h"
#include "problems/folder/text_file.h"
#include "problems/home.h"
#include "problems/open/leetcode_titles.h"
#include "problems/open/puzzle_commands.h"
#include "problems/open/site.h"

static void list_files_in(const char *folder, word_list *paths) {
    word_list names = {0};
    folder_list_files(folder, &names);
    for (const char *name = NULL; (name = words_next(&names, name));)
        words_add(paths, path_join(folder, name).text);
    buffer_free(&names);
}

static void list_files(const problem_folder *folder, word_list *paths) {
    buffer_append(paths, &folder->settings_paths);
    buffer_append(paths, &folder->models);
    words_add(paths, folder->statement_path.length > 0 ? folder->statement_path.bytes : "");
    for (size_t i = 0; i < folder->helper_count; i++) {
        const helper_file *helper = &folder->helpers[i];
        words_add(paths, helper->path);
        words_add(paths, helper->answer ? helper->answer : "");
        if (helper->has_folder)
            list_files_in(path_folder(helper->path).text, paths);
    }
    if (folder->kattis)
        list_files_in(path_join(folder->path.bytes, "include").text, paths);
    for (size_t i = 0; i < folder->fixed_count; i++) {
        const fixed_case *test = &folder->fixed[i];
        words_add(paths, test->saved_in ? "" : test->input);
        words_add(paths, test->saved_in || !test->answer ? "" : test->answer);
    }
}

// Without a name, it is made of the parts alone.
static problem *open_folder(const char *name, const char *path, const problem_parts *parts,
                            trouble *why) {
    folder_problem *self = memory_new(1, sizeof *self);
    problem_folder *folder = &self->folder;
    word_list files = {0};
    bool good = folder_read(folder, name, path, parts->solution, why);
    list_files(folder, &files);
    good = good && folder_take_parts(folder, parts, why);
    self->maker = (case_maker){&self->problem, folder, .locale = why->locale};
    good = good && function_open(folder, parts, &self->maker.function, why);
    words_add(&files, parts->statement ? parts->statement : "");
    self->given_test = NOT_LISTED;
    buffer_append(&self->title, &folder->name);
    if (folder->title.length > 0)
        buffer_printf(&self->title, name ? " (%s)" : "%s", folder->title.bytes);
    self->problem = (problem){&folder_methods,
                              &folder_commands,
                              folder->home,
                              name ? folder->name.bytes : NULL,
                              buffer_text(&self->title),
                              folder->milliseconds ? folder->milliseconds : folder->home->usual_ms,
                              folder->megabytes ? folder->megabytes : folder->home->usual_megabytes,
                              .sample = "",
                              .largest_size = UINT64_MAX,
                              .files = files,
                              .many_answers = folder_helper(folder, HELPER_CHECKER),
                              .most_instances = 1};
    for (size_t i = 0; i < folder_count_helpers(folder, HELPER_GENERATOR); i++)
        words_add(&self->problem.shapes, path_name(folder->helpers[i].path));
    if (good && self->maker.function) {
        self->problem.signature = function_signature(self->maker.function);
        self->problem.function_name = self->problem.signature->name;
        self->problem.sample = folder->fixed[folder->fixed_count - 1].input;
        self->problem.many_answers |= self->maker.function->reading.answers.several;
    }
    if (good)
        return &self->problem;
    problem_free(&self->problem);
    return NULL;
}

problem *problem_open(const char *name, const problem_parts *parts, trouble *why) {
    const puzzle *puzzle = name ? puzzle_find(name) : NULL;
    if (puzzle)
        return puzzle_open(puzzle, parts, why);
    file_path path = {""};
    return !name || folder_find(name, &path) ? open_folder(name, path.text, parts, why) : NULL;
}

// LeetCode fixes the function's name, so that shows whether a guess is right.
static bool confirm_guess(const problem *problem, const char *solution, trouble *why) {
    buffer text = {0};
    bool fits = !leetcode_number(problem->name) || !problem->function_name ||
                !text_file_read(solution, MOST_SOURCE_BYTES, &text) ||
                span_holds(span_of(&text), span_of_text(problem->function_name));
    buffer_free(&text);
    return fits || trouble_say(why, TROUBLE_INPUT, 0,
                               tr(why->locale, "%s has no function %s, so it may not be for %s; "
                                               "name the problem: topple check PROBLEM FILE"),
                               path_name(solution), problem->function_name, problem->name);
}

problem *problem_open_guessed(const problem_guess *guess, const problem_parts *given,
                              trouble *why) {
    const char *name = guess->name.bytes;
    problem_parts parts = *given;
    parts.statement = guess->statement.bytes;
    file_path path;
    problem *problem = !puzzle_find(name) && folder_find_collected(name, &path)
                           ? open_folder(name, path.text, &parts, why)
                           : problem_open(name, &parts, why);
    if (problem && !confirm_guess(problem, parts.solution, why)) {
        problem_free(problem);
        return NULL;
    }
    if (problem && !problem->puzzle_name && !guess->is_sure)
        ((folder_problem *)problem)->is_guessed = true;
    if (problem)
        problem->found_by = guess->reason.bytes;
    return problem;
}

void problem_name_add(const char *name, buffer *out) {
    span rest = span_of_text(name);
    site_mark address = site_take_address(&rest);
    if (address.site == FOR_BAEKJOON && !path_is_folder(name))
        buffer_printf(out, "%u", address.number);
    else if (leetcode_by_title(address.title))
        buffer_printf(out, "leetcode/%u", leetcode_by_title(address.title));
    else
        buffer_add_text(out, name);
}
