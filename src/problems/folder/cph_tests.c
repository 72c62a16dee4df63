// CPH keeps a source's tests in .cph/.SOURCE_HASH.prob, as JSON. The hash is of a path that may
// have changed since, so only the source's name is matched.
#include <glob.h>
#include <string.h>

#include "base/memory.h"
#include "problems/folder/layouts.h"
#include "problems/folder/settings.h"

static bool take_tests(problem_folder *folder, const settings *saved, trouble *why) {
    bool interactive = false;
    if (!settings_flag(saved, "interactive", &interactive, why) ||
        (!folder->milliseconds &&
         !settings_number(saved, "timeLimit", 1, &folder->milliseconds, why)) ||
        (!folder->megabytes && !settings_number(saved, "memoryLimit", 1, &folder->megabytes, why)))
        return false;
    if (interactive)
        return refuse_interactive(saved->path, why);
    buffer_add_text(&folder->title, folder->title.length ? "" : settings_text(saved, "name"));
    buffer_add_text(&folder->link, folder->link.length ? "" : settings_text(saved, "url"));
    const char *input = NULL, *answer = NULL;
    for (size_t i = 0; i < saved->count; i++) {
        const setting *item = &saved->items[i];
        input = setting_within(item, "tests/input") ? item->value : input;
        answer = setting_within(item, "tests/output") ? item->value : answer;
        if (!input || !answer)
            continue;
        if (*input || *answer) { // a test that was added and never filled in has neither
            fixed_case *test = folder_add_fixed(folder, input, *answer ? answer : NULL);
            test->saved_in = memory_copy_text(saved->path);
            test->bytes = strlen(input);
        }
        input = answer = NULL;
    }
    return true;
}

static bool is_for(const char *path, const char *solution) {
    const char *name = path_name(path) + 1, *source = solution ? path_name(solution) : "";
    return strncmp(name, source, strlen(source)) == 0 &&
           name + strlen(source) == strrchr(name, '_');
}

bool cph_tests_read(problem_folder *folder, const char *solution, trouble *why) {
    buffer pattern = {0};
    for (const char *at = folder->path.bytes; *at; at++)
        buffer_printf(&pattern, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
    buffer_add_text(&pattern, "/.cph/.*.prob");
    glob_t found = {0};
    glob(buffer_text(&pattern), 0, NULL, &found);
    bool good = true;
    size_t taken = 0;
    bool is_beside = solution && path_lies_in(solution, folder->path.bytes);
    for (size_t i = 0; good && i < found.gl_pathc; i++) {
        if ((found.gl_pathc > 1 || is_beside) && !is_for(found.gl_pathv[i], solution))
            continue;
        settings saved = {0};
        good = settings_read(&saved, folder, found.gl_pathv[i], why) &&
               take_tests(folder, &saved, why);
        settings_free(&saved);
        taken++;
    }
    if (found.gl_pathc > 0 && taken == 0)
        words_add(&folder->unused, ".cph");
    globfree(&found);
    buffer_free(&pattern);
    return good;
}
