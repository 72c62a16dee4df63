#include "build/precompiled.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/cache.h"
#include "os/signals.h"

static pid_t maker;

// NULL if its first header is not worth it. A compiler takes no precompiled one but the first.
static const char *heavy_header_of(const build *build) {
    const language *language = build->source->language;
    const char *first = language->recipes[build->form].first_header;
    first = first && !source_is_for_programmers(build->source) ? first
                                                               : build->source->facts.first_header;
    bool heavy = language->heavy_header &&
                 (strcmp(first, language->heavy_header) == 0 ||
                  (build->heavy_header && strcmp(first, build->heavy_header) == 0));
    return heavy ? first : NULL;
}

static bool digest_header(runner *runner, const build *build, digest *key) {
    const char *header = heavy_header_of(build);
    const char *texts[] = {header, build->dialect, build->source->facts.options[build->form],
                           build_sanitizers(build)};
    *key = (digest){0};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        digest_add_text(key, texts[i] ? texts[i] : "");
    for (const char *word = NULL; build->options && (word = words_next(build->options, word));)
        if (*word == '-')
            digest_add_text(key, word);
    bool brought = strcmp(header, build->source->language->heavy_header) != 0;
    for (size_t i = 0; brought && i < build->file_count; i++)
        digest_add(key,
                   (span){build->files[i].text, build->files[i].text + build->files[i].length});
    return build_digest_tools(runner, build->source->language, key);
}

// Beside it stands a header that leads on to the real one, for when it is included a second time.
static void fill_entry(const build *header, const char *name, const char *entry) {
    char text[NAME_ROOM + sizeof "#include_next <>\n"];
    int length = snprintf(text, sizeof text, "#include_next <%s>\n", name);
    if (!file_write(entry, name, text, (size_t)length))
        return;
    snprintf(text, sizeof text, "%s.gch", name);
    rename(path_join(header->program.folder.text, "solution").text, path_join(entry, text).text);
}

// A header that does not compile gets an empty entry, so that it is not tried again and again.
static void make_header(runner *runner, const build *model) {
    digest key;
    file_path entry;
    if (!digest_header(runner, model, &key) || cache_find_folder(key, &entry))
        return;
    word_list options = {0}; // without any further sources
    for (const char *word = NULL; model->options && (word = words_next(model->options, word));)
        if (*word == '-')
            words_add(&options, word);
    const char *name = heavy_header_of(model);
    source includer = source_like(model->source);
    includer.facts = model->source->facts;
    buffer_printf(&includer.text, "#include <%s>\n", name);
    build header = {&includer,
                    model->form,
                    .sanitized = model->sanitized,
                    .confined = model->confined,
                    .compile = includer.language->precompile,
                    .dialect = model->dialect,
                    .options = &options,
                    .files = model->files,
                    .file_count = model->file_count};
    if (build_all(runner, &header, 1) && !header.machine_failed && cache_start_folder(&entry)) {
        if (build_succeeded(&header))
            fill_entry(&header, name, entry.text);
        chmod(entry.text, 0755); // for a sandbox, which may compile as another user
        cache_keep_folder(key, &entry);
    }
    build_free(&header);
    source_free(&includer);
    buffer_free(&options);
}

// It works within the cache, so that the command leaves nothing behind in TMPDIR.
static _Noreturn void be_maker(machine *machine, const build *builds, size_t count) {
    enum { LOWEST_PRIORITY = 19 };
    int nothing = open("/dev/null", O_RDWR);
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(nothing, standard);
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
    file_path place;
    if (chdir("/") != 0 || !cache_take_turn() || !cache_start_folder(&place))
        _exit(0);
    setenv("TMPDIR", place.text, 1);
    runner runner;
    if (runner_open(&runner, machine, 1, &(trouble){0}))
        for (const build *build = builds; build < builds + count; build++)
            if (build_succeeded(build) && heavy_header_of(build))
                make_header(&runner, build);
    runner_close(&runner);
    folder_remove(place.text);
    _exit(0);
}

static bool maker_is_at_work(void) {
    if (maker > 0 && waitpid(maker, NULL, WNOHANG) != 0)
        maker = 0;
    return maker > 0;
}

bool build_all_precompiled(runner *runner, build *builds, size_t count) {
    for (build *build = builds; build < builds + count; build++) {
        digest key;
        if (heavy_header_of(build) && !digest_header(runner, build, &key))
            return false;
        if (!heavy_header_of(build) || !cache_find_folder(key, &build->precompiled))
            *build->precompiled.text = '\0';
    }
    if (!build_all(runner, builds, count))
        return false;
    bool lacking = false;
    for (const build *build = builds; build < builds + count; build++)
        lacking |= build_succeeded(build) && heavy_header_of(build) && !*build->precompiled.text;
    if (lacking && !maker_is_at_work() && (maker = signals_fork(NULL, 0)) == 0)
        be_maker(runner->machine, builds, count);
    return true;
}

void precompiled_give_up(void) {
    if (maker_is_at_work() && kill(maker, SIGTERM) == 0)
        waitpid(maker, NULL, 0);
    maker = 0;
}
