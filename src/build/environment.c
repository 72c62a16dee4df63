#include "build/environment.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifndef __linux__
extern char **environ;
#endif

// `patterns` are names, which spaces separate and in which * is any text. It may be NULL.
static bool is_among(const char *setting, const char *patterns) {
    span rest = span_of_text(patterns ? patterns : "");
    for (span name; span_length(name = take_token(&rest)) > 0;) {
        if (*name.at != *setting && *name.at != '*') // as most do not, before each of many runs
            continue;
        char pattern[64];
        snprintf(pattern, sizeof pattern, "%.*s=*", (int)span_length(name), name.at);
        if (fnmatch(pattern, setting, 0) == 0)
            return true;
    }
    return false;
}

static bool is_needed(const char *setting) {
    bool needed = is_among(setting, "PATH HOME LD_LIBRARY_PATH CONDA_PREFIX");
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        needed |= is_among(setting, all_languages[i]->needed_variables);
    return needed;
}

static bool is_harmless(const char *setting) {
    bool disturbs = is_among(setting, "FORCE_COLOR CLICOLOR_FORCE");
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        disturbs |= is_among(setting, all_languages[i]->disturbing_variables);
    return !disturbs;
}

static void add_unless_set(word_list *list, span setting) {
    size_t name_length = strcspn(setting.at, "=") + 1;
    for (const char *word = NULL; (word = words_next(list, word));)
        if (strncmp(word, setting.at, name_length) == 0)
            return;
    words_printf(list, "%.*s", (int)span_length(setting), setting.at);
}

static void add(word_list *list, bool (*inherits)(const char *setting)) {
    add_unless_set(list, span_of_text("LC_ALL=C.UTF-8"));
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const char *settings = all_languages[i]->environment;
        span rest = span_of_text(settings ? settings : "");
        for (span setting; span_length(setting = take_token(&rest)) > 0;)
            add_unless_set(list, setting);
    }
    for (char **setting = environ; inherits && *setting; setting++)
        if (inherits(*setting))
            add_unless_set(list, span_of_text(*setting));
}

void environment_add_known(word_list *list, bool sandboxed) {
    add(list, sandboxed ? NULL : is_needed);
}

void environment_add_users(word_list *list) {
    add(list, is_harmless);
}

void environment_digest(const language *language, digest *key) {
    for (char **setting = environ; *setting; setting++)
        if (is_among(*setting, language->needed_variables))
            digest_add_text(key, *setting);
}
