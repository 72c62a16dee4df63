#include "build/precompiled.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "build/precompiled_entry.h"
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
    word_list options = entry_options(build);
    digest_add(key, span_of(&options));
    buffer_free(&options);
    digest_add_number(key, build->splits_header);
    bool brought = strcmp(header, build->source->language->heavy_header) != 0;
    for (size_t i = 0; brought && i < build->file_count; i++)
        digest_add(key,
                   (span){build->files[i].text, build->files[i].text + build->files[i].length});
    return build_digest_tools(runner, build->source->language, key);
}

static void make_entry(runner *runner, const build *model) {
    digest key;
    file_path entry;
    if (!digest_header(runner, model, &key) || cache_find_folder(key, &entry) ||
        !cache_start_folder(&entry))
        return;
    chmod(entry.text, 0755); // for a sandbox, which may compile as another user
    if (entry_fill(runner, model, heavy_header_of(model), entry.text))
        cache_keep_folder(key, &entry);
    else
        folder_remove(entry.text);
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
                make_entry(&runner, build);
    runner_close(&runner);
    folder_remove(place.text);
    _exit(0);
}

static bool maker_is_at_work(void) {
    if (maker > 0 && waitpid(maker, NULL, WNOHANG) != 0)
        maker = 0;
    return maker > 0;
}

bool precompiled_find(runner *runner, build *builds, size_t count) {
    for (build *build = builds; build < builds + count; build++) {
        digest key;
        if (heavy_header_of(build) && !digest_header(runner, build, &key))
            return false;
        if (!heavy_header_of(build) || !cache_find_folder(key, &build->precompiled))
            *build->precompiled.text = '\0';
    }
    return true;
}

void precompiled_make_lacking(machine *machine, const build *builds, size_t count) {
    bool lacking = false;
    for (const build *build = builds; build < builds + count; build++)
        lacking |= build_succeeded(build) && heavy_header_of(build) && !*build->precompiled.text;
    if (lacking && !maker_is_at_work() && (maker = signals_fork(NULL, 0)) == 0)
        be_maker(machine, builds, count);
}

bool build_all_precompiled(runner *runner, build *builds, size_t count) {
    if (!precompiled_find(runner, builds, count) || !build_all(runner, builds, count))
        return false;
    precompiled_make_lacking(runner->machine, builds, count);
    return true;
}

void precompiled_give_up(void) {
    if (maker_is_at_work() && kill(maker, SIGTERM) == 0)
        waitpid(maker, NULL, 0);
    maker = 0;
}
