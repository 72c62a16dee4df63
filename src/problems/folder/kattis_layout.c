#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "language/language.h"
#include "problems/folder/kattis_tests.h"
#include "problems/folder/layouts.h"
#include "problems/folder/text_file.h"

#define PROBLEM_KEYS                                                                               \
    "problem_format_version type name validation validator_flags credits source grading "          \
    "constants limits/time_limit limits/memory limits/output limits/code limits/time_multiplier "  \
    "limits/time_multipliers limits/time_safety_margin limits/time_resolution "                    \
    "limits/compilation_time limits/compilation_memory limits/validation_time "                    \
    "limits/validation_memory limits/validation_output limits/validation_passes"

bool kattis_layout_fits(const char *path) {
    file_path settings;
    trouble ignored = {0};
    find_entry(path, "problem.yaml problem.yml", &settings, &ignored);
    buffer_free(&ignored.text);
    return path_is_folder(path_join(path, *settings.text ? "data" : "data/secret").text);
}

// A program may be a folder. We can build it if it holds one source, or a __main__.py. Otherwise
// this gives the folder itself.
static file_path find_main_source(const char *program) {
    word_list names = {0};
    file_path found = {""};
    size_t count = 0;
    folder_list(program, &names);
    for (const char *name = NULL; (name = words_next(&names, name));) {
        bool is_main = strncmp(name, "__main__.", strlen("__main__.")) == 0;
        if (language_of_file(name) && (count++ == 0 || is_main))
            found = path_join(program, name);
        count = is_main ? 1 : count;
        if (is_main)
            break;
    }
    buffer_free(&names);
    return count == 1 ? found : path_join(program, "");
}

static void add_program(problem_folder *folder, helper_role role, const char *path) {
    bool has_folder = path_is_folder(path);
    file_path source = has_folder ? find_main_source(path) : (file_path){""};
    path = has_folder ? source.text : path;
    if (role == HELPER_REFERENCE && !language_of_file(path))
        return; // it is only an example
    helper_file *helper = folder_add_helper(folder, role, path);
    if (helper)
        *helper = (helper_file){role, helper->path, .kattis = true, .has_folder = has_folder};
}

static void add_programs(problem_folder *folder, const char *subfolder, helper_role role) {
    file_path place = path_join(folder->path.bytes, subfolder);
    word_list names = {0};
    folder_list(place.text, &names);
    for (const char *name = NULL; (name = words_next(&names, name));) {
        const char *extension = strrchr(name, '.') ? strrchr(name, '.') : "";
        if (strcmp(extension, ".h") != 0 && strcmp(extension, ".hpp") != 0 &&
            strcmp(extension, ".md") != 0)
            add_program(folder, role, path_join(place.text, name).text);
    }
    buffer_free(&names);
}

// The answers are there, so a validator and a reference serve only for shrinking. That takes every
// validator.
static bool add_helpers(problem_folder *folder, bool is_legacy, trouble *why) {
    add_programs(folder, "input_validators", HELPER_VALIDATOR);
    add_programs(folder, "input_format_validators", HELPER_VALIDATOR);
    if (folder->unusable[HELPER_VALIDATOR].length > 0)
        folder_drop_helpers(folder, HELPER_VALIDATOR, 0);
    add_programs(folder, "submissions/accepted", HELPER_REFERENCE);
    file_path single = path_join(folder->path.bytes, "output_validator");
    if (path_is_folder(single.text))
        add_program(folder, HELPER_CHECKER, single.text);
    add_programs(folder, "output_validators", HELPER_CHECKER);
    bool has_checker =
        folder_helper(folder, HELPER_CHECKER) || folder->unusable[HELPER_CHECKER].length > 0;
    if (is_legacy && has_checker && !folder->needs_checker)
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale,
                              "%s has an output validator, which problem.yaml does not "
                              "ask for; add 'validation: custom', or move it away"),
                           folder->path.bytes);
    folder->needs_checker |= has_checker;
    return true;
}

// The legacy format has no place for it, so DOMjudge has two of its own. `key` comes before the
// seconds.
static bool read_time_limit(problem_folder *folder, const char *name, const char *key,
                            trouble *why) {
    enum { MOST_BYTES = 1 << 16 };
    file_path path = path_join(folder->path.bytes, name);
    buffer text = {0};
    const char *found =
        text_file_read(path.text, MOST_BYTES, &text) ? strstr(buffer_text(&text), key) : NULL;
    bool good = true;
    if (found) {
        char *end;
        double seconds = strtod(found + strlen(key) + strspn(found + strlen(key), " \t='\""), &end);
        good = (seconds >= 0.001 && seconds <= 3600 && strchr("\n", end[strspn(end, " \t'\"")])) ||
               trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "%s: expected a time limit in seconds, such as 2.5"),
                           path.text);
        folder->milliseconds = good ? (uint32_t)(seconds * 1000 + 0.5) : 0;
    }
    buffer_free(&text);
    return good;
}

static void find_statement(problem_folder *folder) {
    static const char *const names[] = {"statement/problem.en.md",
                                        "problem_statement/problem.en.md",
                                        "problem.txt",
                                        "statement/problem.en.tex",
                                        "problem_statement/problem.en.tex",
                                        "problem_statement/problem.tex"};
    for (size_t i = 0; i < COUNT_OF(names) && folder->statement_path.length == 0; i++) {
        file_path path = path_join(folder->path.bytes, names[i]);
        buffer_add_text(&folder->statement_path, path_is_file(path.text) ? path.text : "");
    }
}

// Whether the problem's type, or in the legacy format its validation, has that word.
static bool is_of_kind(const settings *settings, const char *word) {
    for (size_t i = 0; i < settings->count; i++) {
        const setting *item = &settings->items[i];
        if ((setting_within(item, "type") || setting_within(item, "validation")) &&
            strstr(item->value, word))
            return true;
    }
    return false;
}

static bool take_settings(problem_folder *folder, const settings *settings, trouble *why) {
    const char *version = settings_text(settings, "problem_format_version");
    bool is_legacy = !*version || strncmp(version, "legacy", strlen("legacy")) == 0;
    if (!is_legacy && strncmp(version, "2025-09", strlen("2025-09")) != 0 &&
        strncmp(version, "2023-07", strlen("2023-07")) != 0) // its draft
        return setting_refuse(settings, settings_find(settings, "problem_format_version"),
                              tr(why->locale, "legacy or 2025-09"), why);
    if (is_of_kind(settings, "interactive") || is_of_kind(settings, "multi-pass") ||
        is_of_kind(settings, "submit-answer"))
        return refuse_interactive(settings->path, why);
    const char *title = settings_text(settings, "name/en");
    buffer_add_text(&folder->title, *title ? title : settings_text(settings, "name"));
    folder->needs_checker = is_of_kind(settings, "custom");
    if (!settings_refuse_unknown(settings, PROBLEM_KEYS, why) ||
        !settings_number(settings, "limits/memory", 1, &folder->megabytes, why) ||
        !settings_number(settings, "limits/time_limit", 1000, &folder->milliseconds, why) ||
        !add_helpers(folder, is_legacy, why))
        return false;
    // Where tests are only passed or failed, passing them all is the full score.
    return !folder->needs_checker || !is_of_kind(settings, "scor") ||
           trouble_say(why, TROUBLE_INPUT, 0,
                       tr(why->locale, "%s: topple cannot judge a problem that gives scores"),
                       settings->path);
}

bool kattis_layout_read(problem_folder *folder, trouble *why) {
    file_path found;
    settings settings = {0};
    folder->kattis = folder->is_verified = true;
    bool good = find_entry(folder->path.bytes, "problem.yaml problem.yml", &found, why) &&
                settings_read(&settings, folder, found.text, why) &&
                take_settings(folder, &settings, why) &&
                read_time_limit(folder, "domjudge-problem.ini", "timelimit", why) &&
                read_time_limit(folder, ".timelimit", "", why) &&
                kattis_tests_add(folder, &settings, why);
    settings_free(&settings);
    find_statement(folder);
    return good;
}
