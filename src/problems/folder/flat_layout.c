#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "language/language.h"
#include "os/files.h"
#include "problems/folder/layouts.h"
#include "problems/folder/settings.h"

// More would only take longer to say the same.
enum { MOST_REFERENCES = 3 };

static bool starts_with(const char *name, const char *start) {
    return strncmp(name, start, strlen(start)) == 0;
}

// Where the name has that extension, even with another after it, as in sample.in.txt. Or NULL.
static const char *find_extension(const char *name, const char *extension) {
    const char *found = strstr(name, extension);
    return found && strchr(".", found[strlen(extension)]) ? found : NULL;
}

static void add_fixed(problem_folder *folder, const char *place, const char *name) {
    const char *extension = find_extension(name, ".in");
    file_path answer = {""};
    for (const char *const *ending = (const char *const[]){".out", ".ans", NULL};
         extension && *ending && !path_is_file(answer.text); ending++) {
        char other[NAME_MAX + 2];
        snprintf(other, sizeof other, "%.*s%s%s", (int)(extension - name), name, *ending,
                 extension + strlen(".in"));
        answer = path_join(place, other);
    }
    folder_add_fixed(folder, path_join(place, name).text,
                     path_is_file(answer.text) ? answer.text : NULL);
}

// A file's tag in `codes` may pin its standard: cpp14, c99.
static void set_dialect(helper_file *helper, const settings *metadata) {
    const char *tag = settings_text(metadata, path_join("codes", path_name(helper->path)).text);
    size_t letters = strcspn(tag, "0123456789");
    bool plus = starts_with(tag, "cpp");
    if (*tag == 'c' && letters == (plus ? 3 : 1) && strlen(tag) == letters + 2 &&
        strcmp(tag, "cpp23") != 0)
        snprintf(helper->dialect, sizeof helper->dialect, "-std=gnu%s%.2s", plus ? "++" : "",
                 tag + letters);
}

static void add_helper(problem_folder *folder, helper_role role, const char *path,
                       const settings *metadata) {
    helper_file *helper = folder_add_helper(folder, role, path);
    if (!helper)
        return;
    set_dialect(helper, metadata);
    char answer[PATH_MAX + sizeof ".out"];
    snprintf(answer, sizeof answer, "%s.out", path);
    if (role == HELPER_FIXED_GENERATOR && path_is_file(answer))
        helper->answer = memory_copy_text(answer);
}

static void add_file(problem_folder *folder, const char *place, const char *name,
                     const settings *metadata) {
    static const struct {
        const char *start;
        helper_role role;
    } helpers[] = {{"correct", HELPER_REFERENCE},
                   {"generator", HELPER_GENERATOR},
                   {"singlegen", HELPER_FIXED_GENERATOR},
                   {"validator.", HELPER_VALIDATOR},
                   {"checker.", HELPER_CHECKER}};
    file_path path = path_join(place, name);
    if (!path_is_file(path.text) || name[strlen(name) - 1] == '~' || find_extension(name, ".out") ||
        find_extension(name, ".ans"))
        return;
    if (!language_of_file(name) && (find_extension(name, ".in") || starts_with(name, "testcase"))) {
        add_fixed(folder, place, name);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(helpers); i++) {
        if (!starts_with(name, helpers[i].start) || !strchr(name, '.'))
            continue;
        folder->many_answers |= helpers[i].role == HELPER_CHECKER;
        add_helper(folder, helpers[i].role, path.text, metadata);
    }
}

static bool add_files(problem_folder *folder, const char *place, const settings *metadata) {
    word_list names = {0};
    bool good = folder_list(place, &names);
    for (const char *name = NULL; (name = words_next(&names, name));)
        add_file(folder, place, name, metadata);
    buffer_free(&names);
    return good;
}

bool flat_layout_read(problem_folder *folder, trouble *why) {
    const char *path = buffer_text(&folder->path);
    file_path metadata_path = path_join(path, "metadata.yaml");
    settings metadata = {.path = metadata_path.text};
    bool good = settings_read(&metadata, why) &&
                settings_number(&metadata, "timeLimitMs", 1, &folder->milliseconds, why) &&
                settings_number(&metadata, "memoryLimitMb", 1, &folder->megabytes, why);
    buffer_add_text(&folder->title, settings_text(&metadata, "title"));
    buffer_add_text(&folder->link, settings_text(&metadata, "externalLink"));
    folder->without_input = settings_is_true(&metadata, "outputOnly");
    folder->many_answers = settings_is_true(&metadata, "isSpecialJudge");
    if (good && !add_files(folder, path, &metadata))
        good = trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), path);
    if (good && folder->fixed_count == 0) // where `oj download` puts them
        add_files(folder, path_join(path, "test").text, &metadata);
    folder_drop_helpers(folder, HELPER_REFERENCE, MOST_REFERENCES);
    file_path statement = path_join(path, "description.md");
    buffer_add_text(&folder->statement_path, path_is_file(statement.text) ? statement.text : "");
    buffer_free(&metadata.pairs);
    return good;
}
