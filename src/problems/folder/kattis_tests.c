#include "problems/folder/kattis_tests.h"

#include <stdio.h>
#include <string.h>

#include "problems/folder/layouts.h"
#include "problems/folder/test_files.h"

enum { DEEPEST_GROUP = 8 };

#define GROUP_KEYS                                                                                 \
    "output_validator_flags output_validator_args input_validator_flags input_validator_args "     \
    "args grader_flags static_validator_args static_validation_score input_visualizer_args "       \
    "output_visualizer_args"

typedef struct {
    problem_folder *folder;
    word_list common; // problem.yaml's arguments for the checker, which come before a group's
    trouble *why;
} reading;

// The legacy format has one text, or a map of `name` and `flags`.
static void add_flags(const settings *settings, const char *key, word_list *out) {
    const char *name = settings_text(settings, path_join(key, "name").text);
    const setting *flags = settings_find(settings, *name ? path_join(key, "flags").text : key);
    span rest = span_of_text(flags ? flags->value : "");
    for (span word; span_length(word = take_token(&rest)) > 0;) {
        words_add(out, name);
        words_printf(out, "%.*s", (int)span_length(word), word.at);
    }
}

// The newer one has a list, or a map from programs' names to lists.
static void add_arguments(const settings *settings, const char *key, word_list *out) {
    for (size_t i = 0; i < settings->count; i++) {
        const char *name = setting_within(&settings->items[i], key);
        if (name && *settings->items[i].value) {
            words_add(out, name);
            words_add(out, settings->items[i].value);
        }
    }
}

// Replaces `arguments` with `common` and the file's own, if the file sets them in either way.
static void override(const settings *settings, const char *flags_key, const char *arguments_key,
                     const word_list *common, word_list *arguments) {
    if (!settings_find(settings, flags_key) && !settings_find(settings, arguments_key))
        return;
    arguments->length = 0;
    buffer_append(arguments, common);
    add_flags(settings, flags_key, arguments);
    add_arguments(settings, arguments_key, arguments);
}

// Without a checker, the arguments are for the format's default validator, whose work we do.
static bool read_rules(const reading *reading, const char *path, test_group *group) {
    word_list flags = {0};
    folder_add_arguments(&group->checker_arguments, &(helper_file){.path = "", .kattis = true},
                         &flags);
    output_rules *rules = &group->rules;
    *rules = (output_rules){.ignores_case = !reading->folder->needs_checker};
    bool good = true;
    for (const char *flag = NULL;
         good && !reading->folder->needs_checker && (flag = words_next(&flags, flag));) {
        bool both = strcmp(flag, "float_tolerance") == 0;
        bool absolute = both || strcmp(flag, "float_absolute_tolerance") == 0;
        bool relative = both || strcmp(flag, "float_relative_tolerance") == 0;
        const char *next = words_next(&flags, flag);
        double tolerance;
        if (strcmp(flag, "case_sensitive") == 0) {
            rules->ignores_case = false;
        } else if (strcmp(flag, "space_change_sensitive") == 0) {
            rules->spacing = SPACING_EXACT;
        } else if ((absolute || relative) && next &&
                   token_is_real(span_of_text(next), &tolerance)) {
            rules->has_tolerance = true;
            rules->absolute = absolute ? tolerance : rules->absolute;
            rules->relative = relative ? tolerance : rules->relative;
            flag = next;
        } else {
            good = trouble_say(reading->why, TROUBLE_INPUT, 0,
                               tr(reading->why->locale,
                                  "%s: the default output validator cannot take '%s'; expected "
                                  "case_sensitive, space_change_sensitive, or a tolerance and its "
                                  "number, as in float_tolerance 1e-6"),
                               path, flag);
        }
    }
    buffer_free(&flags);
    return good;
}

static bool refuse_extras(const reading *reading, const char *path) {
    return trouble_say(reading->why, TROUBLE_INPUT, 0,
                       tr(reading->why->locale, "%s: topple gives a solution only standard input, "
                                                "and no arguments or files"),
                       path);
}

// If there is such a file, *group becomes a new one that inherits from it.
static bool read_group(const reading *reading, const char *path, size_t *group) {
    problem_folder *folder = reading->folder;
    if (!path_is_file(path))
        return true;
    settings settings = {0};
    bool good = settings_read(&settings, folder, path, reading->why) &&
                settings_refuse_unknown(&settings, GROUP_KEYS, reading->why) &&
                (!*settings_text(&settings, "args") || refuse_extras(reading, path));
    *group = folder_add_group(folder, &folder->groups[*group]);
    test_group *own = &folder->groups[*group];
    override(&settings, "input_validator_flags", "input_validator_args", &(word_list){0},
             &own->validator_arguments);
    override(&settings, "output_validator_flags", "output_validator_args", &reading->common,
             &own->checker_arguments);
    settings_free(&settings);
    return good && read_rules(reading, path, own);
}

static bool add_own_tests(const reading *reading, const word_list *paths, size_t group) {
    problem_folder *folder = reading->folder;
    size_t first = folder->fixed_count;
    bool good = test_files_add(folder, paths, NULL, reading->why);
    for (size_t i = first; good && i < folder->fixed_count; i++) {
        const char *input = folder->fixed[i].input, *dot = strrchr(path_name(input), '.');
        file_path own;
        snprintf(own.text, PATH_MAX, "%.*s.yaml", dot ? (int)(dot - input) : 0, input);
        folder->fixed[i].group = group;
        good = read_group(reading, own.text, &folder->fixed[i].group);
    }
    return good;
}

// The others test the package's own programs.
static bool holds_tests_for_solutions(const char *name) {
    return strncmp(name, "invalid_", strlen("invalid_")) != 0 &&
           strncmp(name, "valid_output", strlen("valid_output")) != 0 &&
           strcmp(name, "testing_tool_test") != 0 && strcmp(name, "bad") != 0;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_GROUP
static bool add_tests(const reading *reading, const char *place, size_t group, int depth) {
    trouble *why = reading->why;
    file_path path;
    bool good = find_entry(place, "testdata.yaml testdata.yml test_group.yaml test_group.yml",
                           &path, why) &&
                read_group(reading, path.text, &group);
    word_list names = {0}, files = {0};
    folder_list(place, &names);
    for (const char *name = NULL; good && (name = words_next(&names, name));) {
        path = path_join(place, name);
        if (!path_is_folder(path.text))
            words_add(&files, path.text);
        else if (strrchr(name, '.') && strcmp(strrchr(name, '.'), ".files") == 0)
            good = refuse_extras(reading, path.text);
        else if (depth == DEEPEST_GROUP)
            good = trouble_say(why, TROUBLE_INPUT, 0,
                               tr(why->locale, "%s lies more than %d folders deep"), path.text,
                               DEEPEST_GROUP);
        else if (depth > 0 || holds_tests_for_solutions(name))
            good = add_tests(reading, path.text, group, depth + 1);
    }
    good = good && add_own_tests(reading, &files, group);
    buffer_free(&names);
    buffer_free(&files);
    return good;
}

bool kattis_tests_add(problem_folder *folder, const settings *problem, trouble *why) {
    reading reading = {folder, .why = why};
    add_flags(problem, "validator_flags", &reading.common);
    buffer_append(&folder->groups->checker_arguments, &reading.common);
    bool good = read_rules(&reading, problem->path, folder->groups) &&
                add_tests(&reading, path_join(folder->path.bytes, "data").text, 0, 0);
    buffer_free(&reading.common);
    return good;
}
