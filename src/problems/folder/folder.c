#include "problems/folder/folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/memory.h"
#include "language/language.h"
#include "os/files.h"

const char *const helper_role_names[HELPER_ROLES] = {[HELPER_GENERATOR] = N_("generator"),
                                                     [HELPER_FIXED_GENERATOR] =
                                                         N_("fixed generator"),
                                                     [HELPER_VALIDATOR] = N_("validator"),
                                                     [HELPER_REFERENCE] = N_("reference"),
                                                     [HELPER_CHECKER] = N_("checker")};

// Of several references the quickest goes first, as it gives the expected answer.
static bool goes_after(const helper_file *helper, helper_role role, const language *language) {
    return helper->role > role ||
           (helper->role == role && role == HELPER_REFERENCE &&
            language_of_file(helper->path)->time_factor > language->time_factor);
}

helper_file *folder_add_helper(problem_folder *folder, helper_role role, const char *path) {
    const language *language = language_of_file(path);
    if (!language) {
        words_add(&folder->unusable[role], folder_shorten(folder, path));
        return NULL;
    }
    helper_file *helpers = folder->helpers = array_grow(folder->helpers, &folder->helper_capacity,
                                                        folder->helper_count + 1, sizeof *helpers);
    size_t at = folder->helper_count++;
    for (; at > 0 && goes_after(&helpers[at - 1], role, language); at--)
        helpers[at] = helpers[at - 1];
    helpers[at] = (helper_file){role, .path = memory_copy_text(path)};
    return &helpers[at];
}

fixed_case *folder_add_fixed(problem_folder *folder, const char *input, const char *answer) {
    folder->fixed = array_grow(folder->fixed, &folder->fixed_capacity, folder->fixed_count + 1,
                               sizeof *folder->fixed);
    struct stat found;
    fixed_case *added = &folder->fixed[folder->fixed_count++];
    *added = (fixed_case){memory_copy_text(input), answer ? memory_copy_text(answer) : NULL,
                          .bytes = stat(input, &found) == 0 ? (uint64_t)found.st_size : 0};
    return added;
}

size_t folder_add_group(problem_folder *folder, const test_group *model) {
    test_group copy = {.rules = model->rules};
    buffer_append(&copy.validator_arguments, &model->validator_arguments);
    buffer_append(&copy.checker_arguments, &model->checker_arguments);
    folder->groups = array_grow(folder->groups, &folder->group_capacity, folder->group_count + 1,
                                sizeof *folder->groups);
    folder->groups[folder->group_count] = copy;
    return folder->group_count++;
}

void folder_drop_helpers(problem_folder *folder, helper_role role, size_t kept) {
    size_t count = 0, seen = 0;
    for (size_t i = 0; i < folder->helper_count; i++) {
        helper_file helper = folder->helpers[i];
        if (helper.role != role || seen++ < kept) {
            folder->helpers[count++] = helper;
        } else {
            free(helper.path);
            free(helper.answer);
        }
    }
    folder->helper_count = count;
}

bool rules_take_tolerance(output_rules *rules, const char *text) {
    double tolerance;
    if (!token_is_real(span_of_text(text), &tolerance) || tolerance < 0 || tolerance >= 1)
        return false;
    rules->has_tolerance = rules->exact_integers = true;
    rules->absolute = rules->relative = tolerance;
    return true;
}

bool folder_take_parts(problem_folder *folder, const problem_parts *parts, trouble *why) {
    for (helper_role role = 0; role < HELPER_ROLES; role++) {
        if (!parts->helpers[role])
            continue;
        folder_drop_helpers(folder, role, 0);
        folder->unusable[role].length = 0;
        if (!folder_add_helper(folder, role, parts->helpers[role]))
            return trouble_say(
                why, TROUBLE_INPUT, 0,
                tr(why->locale, "cannot tell the language of %s from its name; expected %s"),
                parts->helpers[role], languages_listed(BY_EXTENSION, NULL, why->locale).text);
        folder->is_verified &= folder->kattis;
    }
    if (parts->helpers[HELPER_REFERENCE])
        folder_drop_helpers(folder, HELPER_SANITIZED_REFERENCE, 0);
    if (parts->statement) {
        folder->statement_path.length = 0;
        buffer_add_text(&folder->statement_path, parts->statement);
        buffer_text(&folder->statement_path);
        folder->is_function = true;
    }
    for (size_t i = 0; parts->tolerance && i < folder->group_count; i++)
        if (!rules_take_tolerance(&folder->groups[i].rules, parts->tolerance))
            return trouble_say(why, TROUBLE_INPUT, 0,
                               tr(why->locale, "--tolerance cannot be '%s'; expected a number "
                                               "from 0 to below 1, such as 1e-6"),
                               parts->tolerance);
    return true;
}

const helper_file *folder_helper(const problem_folder *folder, helper_role role) {
    for (size_t i = 0; i < folder->helper_count; i++)
        if (folder->helpers[i].role == role)
            return &folder->helpers[i];
    return NULL;
}

size_t folder_count_helpers(const problem_folder *folder, helper_role role) {
    size_t count = 0;
    for (size_t i = 0; i < folder->helper_count; i++)
        count += folder->helpers[i].role == role;
    return count;
}

// A package calls a program by its folder, or else by its file, with or without the extension.
static bool is_called(const helper_file *helper, const char *name) {
    file_path program = path_join(".", helper->path);
    if (helper->has_folder)
        *strrchr(program.text, '/') = '\0';
    const char *own = path_name(program.text);
    return strncmp(own, name, strlen(name)) == 0 && strchr(".", own[strlen(name)]);
}

void folder_add_arguments(const word_list *of_group, const helper_file *helper, word_list *out) {
    for (const char *name = NULL; helper->kattis && (name = words_next(of_group, name));) {
        const char *argument = words_next(of_group, name);
        if (!*name || is_called(helper, name))
            words_add(out, argument);
        name = argument;
    }
}

const char *folder_shorten(const problem_folder *folder, const char *path) {
    size_t length = folder->path.length;
    if (length == 0 || strncmp(path, folder->path.bytes, length) != 0 ||
        (path[length] != '/' && path[length - 1] != '/'))
        return path;
    return path + length + (path[length] == '/');
}

void folder_free(problem_folder *folder) {
    for (helper_role role = 0; role < HELPER_ROLES; role++) {
        folder_drop_helpers(folder, role, 0);
        buffer_free(&folder->unusable[role]);
    }
    for (size_t i = 0; i < folder->fixed_count; i++) {
        free(folder->fixed[i].input);
        free(folder->fixed[i].answer);
        free(folder->fixed[i].saved_in);
    }
    for (size_t i = 0; i < folder->group_count; i++) {
        buffer_free(&folder->groups[i].validator_arguments);
        buffer_free(&folder->groups[i].checker_arguments);
    }
    free(folder->helpers);
    free(folder->fixed);
    free(folder->groups);
    buffer *texts[] = {&folder->path,           &folder->name,   &folder->title,
                       &folder->link,           &folder->unused, &folder->settings_paths,
                       &folder->statement_path, &folder->models};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
    *folder = (problem_folder){0};
}
