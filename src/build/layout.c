#include "build/layout.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "language/declared.h"

extern const asset_folder build_assets;

void layout_choose_folder(build *build, const char *top) {
    size_t depth = 0;
    for (size_t i = 0; i < build->source->companion_count; i++) {
        const char *path = build->source->companions[i].path.bytes;
        for (size_t level = 1; text_skip(&path, "../"); level++)
            depth = larger(depth, level);
    }
    file_path *folder = &build->program.folder;
    snprintf(folder->text, PATH_MAX, "%s", top);
    for (; depth > 0; depth--) {
        *folder = path_join(folder->text, INNER_FOLDER);
        folder_make_open(folder->text);
    }
}

// Of two files with one name the first stays, and ours are written first.
static bool write_file(const build *build, const char *name, span content) {
    return file_write(build->program.folder.text, name, content.at, span_length(content)) ||
           errno == EEXIST;
}

static bool write_assets(const build *build, const asset *files, size_t count, const char *prefix) {
    bool good = true;
    for (size_t i = 0; good && prefix && i < count; i++) {
        const char *name = files[i].name;
        if (text_skip(&name, prefix))
            good = write_file(build, name, (span){files[i].text, files[i].text + files[i].length});
    }
    return good;
}

// One that is named by its whole path is read where it is.
static bool write_companions(const build *build, bool spares) {
    bool good = true;
    for (size_t i = 0; good && i < build->source->companion_count; i++) {
        const companion *each = &build->source->companions[i];
        if (*each->path.bytes != '/' && each->is_spare == spares)
            good = write_file(build, each->path.bytes, span_of(&each->content));
    }
    return good;
}

// A script that looks for its input file beside itself finds the one where it is run.
static bool link_input_file(const build *build) {
    const char *input_file = source_input_file(build->source);
    if (!input_file || build->form != FORM_PROGRAM || !is_script(build->source->language))
        return true;
    file_path target = path_join("/proc/self/cwd", input_file);
    file_path link = path_join(build->program.folder.text, path_name(input_file));
    return symlink(target.text, link.text) == 0 || errno == EEXIST;
}

bool layout_write(const build *build) {
    const source *source = build->source;
    buffer copy = {0};
    source_write_copy(source, build->form, &copy);
    bool good = write_file(build, source->facts.file_name, span_of(&copy));
    copy.length = 0;
    const char *driver = build->form == FORM_FUNCTION ? source_write_driver(source, &copy) : NULL;
    good = good && (!driver || write_file(build, driver, span_of(&copy)));
    buffer_free(&copy);
    return good &&
           write_assets(build, build_assets.files, build_assets.count, source->language->assets) &&
           write_assets(build, build->files, build->file_count, "") &&
           write_companions(build, false) && link_input_file(build);
}

bool layout_has_spares(const build *build) {
    for (size_t i = 0; i < build->source->companion_count; i++)
        if (build->source->companions[i].is_spare)
            return true;
    return false;
}

bool layout_write_spares(const build *build) {
    return write_companions(build, true);
}

static void add_linked(const build *build, word_list *out) {
    for (size_t i = 0; i < build->source->companion_count; i++) {
        const companion *each = &build->source->companions[i];
        if (each->kind == USE_LINKED && (!each->is_spare || build->has_spares))
            words_printf(out, "%s%s", *each->path.bytes == '/' ? "" : "./", each->path.bytes);
    }
    if (build->shifts_clock)
        words_split(out, build->source->language->clock_source);
}

static void add_support(const build *build, word_list *out) {
    file_path compiled = path_join(build->precompiled.text, COMPILED_SUPPORT);
    bool is_compiled = *build->precompiled.text && path_is_file(compiled.text);
    words_add(out, is_compiled ? compiled.text : build->source->language->support_source);
}

static void add_call(const build *build, word_list *out) {
    source_describe_call(build->source, out);
    buffer_add_char(out, '\0');
}

static void add_filled_word(const build *build, span word, word_list *out) {
    enum { HEAP_MARGIN_MB = 32 }; // so that our limit is met before the runtime's own
    const source_facts *facts = &build->source->facts;
    char megabytes[24];
    snprintf(megabytes, sizeof megabytes, "%llu",
             (unsigned long long)build->memory_kb / 1024 + HEAP_MARGIN_MB);
    const char *const blanks[][2] = {
        {"{folder}", build->program.folder.text},
        {"{source}", facts->file_name},
        {"{class}", build->form == FORM_FUNCTION ? facts->function_class : facts->main_class},
        {"{megabytes}", megabytes},
        {"{precompiled}", build->precompiled.text},
    };
    size_t start = out->length;
    while (word.at < word.end) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && strncmp(word.at, blanks[i][0], strlen(blanks[i][0])) != 0)
            i++;
        if (i == COUNT_OF(blanks)) {
            buffer_add_char(out, *word.at++);
        } else if (*blanks[i][1]) {
            buffer_add_text(out, blanks[i][1]);
            word.at += strlen(blanks[i][0]);
        } else {
            out->length = start;
            return;
        }
    }
    buffer_add_char(out, '\0');
}

void layout_add_words(const build *build, const char *text, word_list *out) {
    span rest = span_of_text(text ? text : "");
    for (span word; span_length(word = take_token(&rest)) > 0;) {
        if (span_equal(word, span_of_text("{linked}")))
            add_linked(build, out);
        else if (span_equal(word, span_of_text("{support}")))
            add_support(build, out);
        else if (span_equal(word, span_of_text("{call}")))
            add_call(build, out);
        else
            add_filled_word(build, word, out);
    }
}
