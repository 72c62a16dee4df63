#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "language/language.h"
#include "os/files.h"
#include "problems/folder/layouts.h"
#include "problems/folder/settings.h"

enum { DEEPEST_GROUP = 8, MOST_SMALL_FILE_BYTES = 1 << 16 };

bool kattis_layout_fits(const char *path) {
    return path_is_file(path_join(path, "problem.yaml").text) ||
           path_is_folder(path_join(path, "data/secret").text);
}

static bool ends_with(const char *name, const char *end) {
    return strlen(name) >= strlen(end) && strcmp(name + strlen(name) - strlen(end), end) == 0;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_GROUP
static void add_tests(problem_folder *folder, const char *group, int depth) {
    word_list names = {0};
    folder_list(group, &names);
    for (const char *name = NULL; (name = words_next(&names, name));) {
        file_path path = path_join(group, name), answer = path;
        size_t length = strlen(path.text);
        if (path_is_folder(path.text) && depth < DEEPEST_GROUP) {
            add_tests(folder, path.text, depth + 1);
        } else if (ends_with(path.text, ".in") && length + 1 < PATH_MAX) {
            memcpy(answer.text + length - strlen("in"), "ans", sizeof "ans");
            folder_add_fixed(folder, path.text, path_is_file(answer.text) ? answer.text : NULL);
        }
    }
    buffer_free(&names);
}

// A program may be a folder. We can build it if it holds one source, beside any headers.
static file_path find_only_source(const char *program) {
    word_list names = {0};
    file_path found = {""};
    size_t count = 0;
    folder_list(program, &names);
    for (const char *name = NULL; (name = words_next(&names, name));)
        if (language_of_file(name) && count++ == 0)
            found = path_join(program, name);
    buffer_free(&names);
    return count == 1 ? found : path_join(program, "");
}

// Returns how many there are, in any language.
static size_t add_programs(problem_folder *folder, const char *subfolder, helper_role role) {
    file_path place = path_join(buffer_text(&folder->path), subfolder);
    word_list names = {0};
    size_t count = 0;
    folder_list(place.text, &names);
    for (const char *name = NULL; (name = words_next(&names, name));) {
        file_path path = path_join(place.text, name);
        bool has_folder = path_is_folder(path.text);
        if (ends_with(name, ".h") || ends_with(name, ".hpp") || ends_with(name, ".md"))
            continue;
        count++;
        path = has_folder ? find_only_source(path.text) : path;
        if (role == HELPER_REFERENCE && !language_of_file(path.text))
            continue;
        helper_file *helper = folder_add_helper(folder, role, path.text);
        if (helper)
            *helper = (helper_file){role, helper->path, .kattis = true, .has_folder = has_folder,
                                    .optional = role != HELPER_CHECKER};
    }
    buffer_free(&names);
    return count;
}

// The answers are there, so these serve only for shrinking. That takes every validator.
static void add_helpers(problem_folder *folder) {
    size_t validators = add_programs(folder, "input_validators", HELPER_VALIDATOR) +
                        add_programs(folder, "input_format_validators", HELPER_VALIDATOR);
    if (folder_count_helpers(folder, HELPER_VALIDATOR) < validators)
        folder_drop_helpers(folder, HELPER_VALIDATOR, 0);
    add_programs(folder, "submissions/accepted", HELPER_REFERENCE);
    folder_drop_helpers(folder, HELPER_REFERENCE, 1);
    if (folder->many_answers)
        add_programs(folder, "output_validators", HELPER_CHECKER);
}

static bool add_group_flags(problem_folder *folder, const char *name, trouble *why) {
    file_path path = path_join(buffer_text(&folder->path), name);
    settings group = {.path = path.text};
    bool good = settings_read(&group, why);
    words_split(&folder->checker_flags, settings_text(&group, "output_validator_flags"));
    buffer_free(&group.pairs);
    return good;
}

static tolerance read_tolerance(const word_list *flags) {
    tolerance allowed = {.letter_case = true};
    for (const char *flag = NULL; (flag = words_next(flags, flag));) {
        const char *next = words_next(flags, flag);
        bool both = strcmp(flag, "float_tolerance") == 0;
        allowed.letter_case &= strcmp(flag, "case_sensitive") != 0;
        if (next && (both || strcmp(flag, "float_absolute_tolerance") == 0))
            allowed.absolute = strtod(next, NULL);
        if (next && (both || strcmp(flag, "float_relative_tolerance") == 0))
            allowed.relative = strtod(next, NULL);
    }
    return allowed;
}

// The format has no place for it, so DOMjudge has two of its own. `key` comes before the seconds.
static void read_time_limit(problem_folder *folder, const char *name, const char *key) {
    buffer text = {0};
    file_read(path_join(buffer_text(&folder->path), name).text, MOST_SMALL_FILE_BYTES, &text);
    const char *found = strstr(buffer_text(&text), key);
    found = found ? found + strlen(key) : "";
    double seconds = strtod(found + strspn(found, " \t='\""), NULL);
    if (seconds >= 0.001 && seconds <= 3600)
        folder->milliseconds = (uint32_t)(seconds * 1000 + 0.5);
    buffer_free(&text);
}

static void find_statement(problem_folder *folder) {
    static const char *const names[] = {"problem_statement/problem.en.md", "problem.txt",
                                        "problem_statement/problem.en.tex",
                                        "problem_statement/problem.tex"};
    for (size_t i = 0; i < COUNT_OF(names) && folder->statement_path.length == 0; i++) {
        file_path path = path_join(buffer_text(&folder->path), names[i]);
        buffer_add_text(&folder->statement_path, path_is_file(path.text) ? path.text : "");
    }
}

static bool take_settings(problem_folder *folder, const settings *settings, trouble *why) {
    const char *validation = settings_text(settings, "validation");
    const char *version = settings_text(settings, "problem_format_version");
    if (*version && strncmp(version, "legacy", strlen("legacy")) != 0)
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "%s: the format is '%s'; expected the legacy format"),
                           settings->path, version);
    if (strstr(validation, "interactive") || strstr(validation, "multi-pass"))
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "%s: topple cannot judge an interactive problem"),
                           settings->path);
    const char *title = settings_text(settings, "name");
    buffer_add_text(&folder->title, *title ? title : settings_text(settings, "name/en"));
    folder->many_answers = strstr(validation, "custom");
    words_split(&folder->checker_flags, settings_text(settings, "validator_flags"));
    return settings_number(settings, "limits/memory", 1, &folder->megabytes, why) &&
           settings_number(settings, "limits/time_limit", 1000, &folder->milliseconds, why);
}

bool kattis_layout_read(problem_folder *folder, trouble *why) {
    const char *path = buffer_text(&folder->path);
    file_path settings_path = path_join(path, "problem.yaml");
    settings settings = {.path = settings_path.text};
    bool good = settings_read(&settings, why) && take_settings(folder, &settings, why) &&
                add_group_flags(folder, "data/testdata.yaml", why) &&
                add_group_flags(folder, "data/secret/testdata.yaml", why);
    buffer_free(&settings.pairs);
    folder->kattis = true;
    folder->tolerance = read_tolerance(&folder->checker_flags);
    read_time_limit(folder, "domjudge-problem.ini", "timelimit");
    read_time_limit(folder, ".timelimit", "");
    add_tests(folder, path_join(path, "data/sample").text, 0);
    add_tests(folder, path_join(path, "data/secret").text, 0);
    add_helpers(folder);
    find_statement(folder);
    return good;
}
