#include "problems/folder/folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/memory.h"
#include "language/language.h"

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
        words_add(&folder->passed_over, folder_shorten(folder, path));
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

void folder_add_fixed(problem_folder *folder, const char *input, const char *answer) {
    folder->fixed = array_grow(folder->fixed, &folder->fixed_capacity, folder->fixed_count + 1,
                               sizeof *folder->fixed);
    struct stat found;
    uint64_t bytes = stat(input, &found) == 0 ? (uint64_t)found.st_size : 0;
    folder->fixed[folder->fixed_count++] =
        (fixed_case){memory_copy_text(input), answer ? memory_copy_text(answer) : NULL, bytes};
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

bool folder_replace_helpers(problem_folder *folder, helper_role role, const char *path,
                            trouble *why) {
    if (!language_of_file(path))
        return trouble_say(
            why, TROUBLE_INPUT, 0,
            tr(why->locale, "cannot tell the language of %s from its name; expected %s"), path,
            languages_listed(BY_EXTENSION, NULL, why->locale).text);
    folder_drop_helpers(folder, role, 0);
    return folder_add_helper(folder, role, path);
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

const char *folder_shorten(const problem_folder *folder, const char *path) {
    size_t length = folder->path.length;
    if (length == 0 || strncmp(path, folder->path.bytes, length) != 0 ||
        (path[length] != '/' && path[length - 1] != '/'))
        return path;
    return path + length + (path[length] == '/');
}

void folder_free(problem_folder *folder) {
    for (size_t i = 0; i < folder->helper_count; i++) {
        free(folder->helpers[i].path);
        free(folder->helpers[i].answer);
    }
    for (size_t i = 0; i < folder->fixed_count; i++) {
        free(folder->fixed[i].input);
        free(folder->fixed[i].answer);
    }
    free(folder->helpers);
    free(folder->fixed);
    buffer *texts[] = {&folder->path,          &folder->name,        &folder->title,
                       &folder->link,          &folder->passed_over, &folder->checker_flags,
                       &folder->statement_path};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
    *folder = (problem_folder){0};
}
