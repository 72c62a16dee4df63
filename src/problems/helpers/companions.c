#include "problems/helpers/companions.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "problems/folder/finding.h"

extern const asset_folder backwards_assets;

static bool holds_between(span text, const char *before, span name, const char *after) {
    char words[NAME_MAX + 16];
    snprintf(words, sizeof words, "%s%.*s%s", before, (int)span_length(name), name.at, after);
    return span_holds(text, span_of_text(words));
}

bool source_needs_testlib(span text) {
    span name = span_of_text("testlib.h");
    return holds_between(text, "\"", name, "\"") || holds_between(text, "<", name, ">");
}

// Whether the source includes the file, or imports it as a module.
static bool is_named(const source *source, const char *name) {
    span text = span_of(&source->text), stem = {name, name + strcspn(name, ".")};
    if (language_of_file(name) != source->language)
        return holds_between(text, "\"", span_of_text(name), "\"");
    return holds_between(text, "import ", stem, "\n") || holds_between(text, "from ", stem, " ") ||
           holds_between(text, "./", stem, "");
}

static void add(companions *found, const char *folder, const char *name, span content) {
    buffer *text = &found->texts[found->count];
    words_printf(text, "%s%s", folder, name);
    size_t start = text->length;
    buffer_add(text, content.at, span_length(content));
    found->files[found->count++] =
        (asset){text->bytes, span_of(text).at + start, text->length - start};
}

static bool add_file(companions *found, const char *folder, const char *path, trouble *why) {
    enum { MOST_BYTES = 4 << 20 };
    buffer content = {0};
    bool good = file_read(path, MOST_BYTES, &content) ||
                trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), path);
    add(found, folder, path_name(path), span_of(&content));
    buffer_free(&content);
    return good;
}

static bool add_testlib(companions *found, const helper_file *helper, trouble *why) {
    if (helper->role == HELPER_BACKWARDS) {
        const asset *file = backwards_assets.files, *end = file + backwards_assets.count;
        for (; file < end; file++)
            add(found, TESTLIB_FOLDER, file->name, (span){file->text, file->text + file->length});
        return true;
    }
    file_path path;
    if (folder_find_testlib(helper->path, &path))
        return add_file(found, TESTLIB_FOLDER, path.text, why);
    return trouble_say(why, TROUBLE_INPUT, 0,
                       tr(why->locale,
                          "%s needs testlib.h; put that beside it, or a collection that has it in "
                          "TOPPLE_PROBLEMS"),
                       helper->path);
}

bool companions_gather(companions *found, const helper_file *helper, const source *source,
                       trouble *why) {
    bool good = !source_needs_testlib(span_of(&source->text)) || add_testlib(found, helper, why);
    const char *own_name = path_name(helper->path);
    file_path place;
    snprintf(place.text, PATH_MAX, "%.*s.", (int)(own_name - helper->path), helper->path);
    word_list names = {0};
    folder_list(place.text, &names);
    for (const char *name = NULL; good && (name = words_next(&names, name));) {
        file_path path = path_join(place.text, name);
        if (found->count < MOST_COMPANIONS && strcmp(name, own_name) != 0 &&
            strcmp(name, "testlib.h") != 0 && (helper->has_folder || is_named(source, name)) &&
            path_is_file(path.text))
            good = add_file(found, "", path.text, why);
    }
    buffer_free(&names);
    return good;
}

void companions_free(companions *found) {
    for (size_t i = 0; i < found->count; i++)
        buffer_free(&found->texts[i]);
    found->count = 0;
}
