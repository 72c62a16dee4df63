#include "problems/folder/layouts.h"

#include <strings.h>

bool find_entry(const char *place, const char *names, file_path *found, trouble *why) {
    word_list entries = {0}, wanted = {0};
    folder_list(place, &entries);
    words_split(&wanted, names);
    bool good = true;
    *found->text = '\0';
    for (const char *entry = NULL; good && (entry = words_next(&entries, entry));) {
        const char *name = words_next(&wanted, NULL);
        while (name && strcasecmp(name, entry) != 0)
            name = words_next(&wanted, name);
        if (name && *found->text)
            good = trouble_say(why, TROUBLE_INPUT, 0,
                               tr(why->locale, "%s and %s are for the same purpose; keep one"),
                               found->text, entry);
        else if (name)
            *found = path_join(place, entry);
    }
    buffer_free(&entries);
    buffer_free(&wanted);
    return good;
}

bool refuse_interactive(const char *path, trouble *why) {
    return trouble_say(why, TROUBLE_INPUT, 0,
                       tr(why->locale, "%s: topple cannot judge an interactive problem"), path);
}
