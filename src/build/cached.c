#include "build/cached.h"

#include <string.h>

#include "language/declared.h"
#include "os/cache.h"
#include "os/tools.h"

static digest digest_given(const build *build) {
    const source *source = build->source;
    digest sum = {0};
    digest_add_text(&sum, source->language->id);
    digest_add(&sum, span_of(&source->text));
    digest_add_text(&sum, source->facts.file_name);
    if (build->form == FORM_FUNCTION) {
        buffer call = {0};
        source_describe_call(source, &call);
        source_write_driver(source, &call);
        digest_add(&sum, span_of(&call));
        buffer_free(&call);
    }
    digest_add_text(&sum, build->dialect ? build->dialect : "");
    for (size_t i = 0; i < source->companion_count; i++) {
        digest_add(&sum, span_of(&source->companions[i].path));
        digest_add(&sum, span_of(&source->companions[i].content));
        digest_add_number(&sum, source->companions[i].kind);
        digest_add_number(&sum, source->companions[i].is_spare);
    }
    for (size_t i = 0; i < build->file_count; i++) {
        const asset *file = &build->files[i];
        digest_add_text(&sum, file->name);
        digest_add(&sum, (span){file->text, file->text + file->length});
    }
    return sum;
}

// The whole paths in a rule for make, in which a backslash keeps a space within a name. What lies
// in the build's own folder has a relative path, and what lies in the cache is keyed already.
static void list_outside_files(span rule, word_list *paths) {
    buffer path = {0};
    for (const char *at = rule.at; at < rule.end; at++) {
        bool escaped = at + 1 < rule.end &&
                       ((*at == '\\' && strchr(" #", at[1])) || (*at == '$' && at[1] == '$'));
        if (escaped || !is_blank(*at)) {
            buffer_add_char(&path, *(at += escaped));
            continue;
        }
        const char *text = buffer_text(&path);
        if (*text == '/' && path_is_file(text) && !words_find(paths, text) &&
            !path_lies_in(text, cache_root()))
            words_add(paths, text);
        path.length = 0;
    }
    buffer_free(&path);
}

// The cache holds the list of those files from the last build of the same sources.
static void add_outside_files(digest *sum, bool with_system) {
    word_list paths = {0};
    cache_read(*sum, &paths);
    for (const char *path = NULL; (path = words_next(&paths, path));)
        if (with_system || !(strstr(path, "/usr/include/") || strstr(path, "/lib/")))
            digest_add_number(sum, file_stamp(path));
    buffer_free(&paths);
}

digest build_digest_sources(const build *build) {
    digest sum = digest_given(build);
    add_outside_files(&sum, false);
    return sum;
}

static bool find_key(runner *runner, const build *build, digest *key) {
    *key = digest_given(build);
    add_outside_files(key, true);
    const bool choices[] = {build->form == FORM_FUNCTION, build->sanitized, build->warm,
                            build->quick_start, build->shifts_clock};
    digest_add(key, (span){(const char *)choices, (const char *)choices + sizeof choices});
    digest_add(key, build->options ? span_of(build->options) : span_of_text(""));
    const recipe *recipe = &build->source->language->recipes[build->form];
    digest_add_text(key, build->compile ? build->compile : recipe->compile);
    digest_add_text(key, build_sanitizers(build));
    return build_digest_tools(runner, build->source->language, key);
}

// The build is copied out, since the cache may vanish, and no sandbox is shown it.
bool build_take_cached(runner *runner, build *build) {
    build->lists_reads = true;
    digest key;
    file_path made;
    if (!find_key(runner, build, &key) || (!build->folder && !runner_make_folder(runner, &made)))
        return false;
    const char *folder = build->folder ? build->folder : made.text;
    buffer packed = {0};
    bool found = cache_read(key, &packed) && folder_unpack(&packed, folder);
    buffer_free(&packed);
    if (!found)
        folder_clear(folder);
    return !found || build_reuse(runner, build, folder);
}

void build_keep(runner *runner, const build *build) {
    word_list paths = {0};
    list_outside_files(span_of(&build->reads), &paths);
    cache_write(digest_given(build), (span[]){span_of(&paths)}, 1);
    digest key;
    buffer packed = {0};
    if (find_key(runner, build, &key) &&
        folder_pack(program_top_folder(&build->program).text, &packed))
        cache_write(key, (span[]){span_of(&packed)}, 1);
    buffer_free(&packed);
    buffer_free(&paths);
}

bool build_through_cache(runner *runner, build *build) {
    if (!build_take_cached(runner, build))
        return false;
    if (build_succeeded(build))
        return true;
    bool good = build_all(runner, build, 1);
    if (good && build_succeeded(build))
        build_keep(runner, build);
    return good;
}

// Whether an empty program with the quick start and these options builds, and runs.
static bool try_quick_start(runner *runner, const language *language, const char *also,
                            bool *works) {
    source empty = {language, .name = language->file_name};
    source_read(&empty, language->empty_program, strlen(language->empty_program));
    word_list options = {0};
    words_split(&options, also);
    build trial = {&empty, .quick_start = true, .options = &options};
    run_request request = {&trial.program, .limits = {5000, 5000, 2 << 20, 1 << 20}};
    outcome ran = {.ending = RUN_CRASHED};
    bool good = build_through_cache(runner, &trial) &&
                (!build_succeeded(&trial) || runner_run(runner, &request, &ran));
    *works = ran.ending == RUN_EXITED;
    build_free(&trial);
    buffer_free(&options);
    source_free(&empty);
    return good;
}

static bool try_quick_ways(runner *runner, const language *language, toolchain *tools) {
    file_path linker;
    if (tool_find(language->quick_link.linker, &linker) &&
        !try_quick_start(runner, language, language->quick_link.option, &tools->has_quick_link))
        return false;
    tools->has_quick_start = tools->has_quick_link;
    return tools->has_quick_start ||
           try_quick_start(runner, language, NULL, &tools->has_quick_start);
}

bool build_choose_quick_ways(runner *runner, build *build) {
    const language *language = build->source->language;
    toolchain *tools = toolchain_entry(runner->machine, language);
    if (language->quick_start && !tools->has_tried_quick_ways &&
        !try_quick_ways(runner, language, tools))
        return false;
    tools->has_tried_quick_ways = true;
    build->quick_start = tools->has_quick_start && !build->sanitized && !build->shifts_clock;
    build->quick_link = tools->has_quick_link;
    return true;
}
