#include "build/precompiled_entry.h"

#include <stdio.h>
#include <string.h>

#include "build/header_split.h"

typedef struct {
    runner *runner;
    const build *model;
    const char *name, *folder;
    bool machine_failed;
} entry;

// Further sources are left out. So are the linker's options, which would make it link, and
// -fwhole-program, which would hide the definitions.
word_list entry_options(const build *build) {
    word_list options = {0};
    for (const char *word = NULL; build->options && (word = words_next(build->options, word));)
        if (*word == '-' && strncmp(word, "-Wl,", strlen("-Wl,")) != 0 &&
            strcmp(word, "-fwhole-program") != 0)
            words_add(&options, word);
    return options;
}

// Compiles a text as the model is compiled, with what the entry has so far. The product goes into
// the entry, if it is given a name.
static bool compile(entry *entry, const char *text, const char *how, const char *product) {
    const build *model = entry->model;
    word_list options = entry_options(model);
    source source = source_like(model->source);
    source.facts = model->source->facts;
    buffer_add_text(&source.text, text);
    build made = {&source,
                  model->form,
                  .sanitized = model->sanitized,
                  .confined = model->confined,
                  .compile = how,
                  .dialect = model->dialect,
                  .options = &options,
                  .files = model->files,
                  .file_count = model->file_count,
                  .precompiled = path_join(entry->folder, "")};
    entry->machine_failed |= !build_all(entry->runner, &made, 1) || made.machine_failed;
    // A build that fails with the entry is tried without it.
    bool good = build_succeeded(&made) && *made.precompiled.text &&
                (!product || rename(path_join(made.program.folder.text, "solution").text,
                                    path_join(entry->folder, product).text) == 0);
    build_free(&made);
    source_free(&source);
    buffer_free(&options);
    return good;
}

// `header` stands beside its precompiled form, for when that cannot be used. `ahead` is compiled
// along with the support file.
static bool fill(entry *entry, span header, const char *ahead) {
    const language *language = entry->model->source->language;
    buffer support = {0}, includer = {0}, product = {0};
    buffer_printf(&support, "%s\n#include \"%s\"\n", ahead, language->support_source);
    buffer_printf(&includer, "#include <%s>\n", entry->name);
    buffer_printf(&product, "%s.gch", entry->name);
    bool good =
        compile(entry, buffer_text(&support), language->compile_support, COMPILED_SUPPORT) &&
        file_write(entry->folder, entry->name, header.at, span_length(header)) &&
        compile(entry, buffer_text(&includer), language->precompile, buffer_text(&product));
    buffer_free(&support);
    buffer_free(&includer);
    buffer_free(&product);
    return good;
}

// The header is the model's first file. An empty program shows whether the two halves fit.
static bool fill_split(entry *entry) {
    const language *language = entry->model->source->language;
    const asset *whole = entry->model->files;
    header_halves halves = {0};
    header_split(language->syntax, (span){whole->text, whole->text + whole->length}, &halves);
    buffer program = {0};
    buffer_printf(&program, "#include <%s>\n%s", entry->name, language->empty_program);
    bool good = fill(entry, span_of(&halves.declarations), buffer_text(&halves.definitions)) &&
                compile(entry, buffer_text(&program), NULL, NULL);
    buffer_free(&halves.declarations);
    buffer_free(&halves.definitions);
    buffer_free(&program);
    return good;
}

static bool fill_whole(entry *entry) {
    buffer leader = {0}; // to the real header
    buffer_printf(&leader, "#include_next <%s>\n", entry->name);
    bool good = fill(entry, span_of(&leader), "");
    buffer_free(&leader);
    return good;
}

bool entry_fill(runner *runner, const build *model, const char *name, const char *folder) {
    entry entry = {runner, model, name, .folder = folder};
    if (model->splits_header && strcmp(name, model->heavy_header) == 0 && fill_split(&entry))
        return true;
    folder_clear(folder);
    if (!fill_whole(&entry))
        folder_clear(folder);
    return !entry.machine_failed;
}
