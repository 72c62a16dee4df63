#include "language/language.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define ADDRESS_OF_LANGUAGE(id) &id##_language,
const language *const all_languages[LANGUAGE_COUNT] = {EACH_LANGUAGE(ADDRESS_OF_LANGUAGE)};

static const language *language_of_extension(const char *extension) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        span rest = span_of_text(all_languages[i]->extensions);
        for (span known; span_length(known = take_token(&rest)) > 0;)
            if (span_length(known) == strlen(extension) &&
                strncasecmp(known.at, extension, span_length(known)) == 0)
                return all_languages[i];
    }
    return NULL;
}

const language *language_named(const char *name) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        if (strcasecmp(name, all_languages[i]->id) == 0)
            return all_languages[i];
    return language_of_extension(name);
}

const language *language_of_file(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? language_of_extension(dot + 1) : NULL;
}

language_list languages_listed(language_naming naming, bool (*wanted)(const language *language),
                               locale_id locale) {
    const char *names[LANGUAGE_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const language *each = all_languages[i];
        if (!wanted || wanted(each))
            names[count++] = naming == BY_TITLE ? each->title
                             : naming == BY_ID  ? each->id
                                                : each->extensions;
    }
    language_list list = {""};
    for (size_t i = 0; i < count; i++) {
        const char *separator = i == 0 ? "" : i + 1 < count ? ", " : tr(locale, " or ");
        size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s%.*s", separator,
                 naming == BY_EXTENSION ? "." : "", (int)strcspn(names[i], " "), names[i]);
    }
    return list;
}
