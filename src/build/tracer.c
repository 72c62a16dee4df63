#include "build/tracer.h"

#include <string.h>

#include "base/array.h"
#include "os/cache.h"
#include "os/tools.h"

extern const asset_folder build_assets;

enum { MOST_IDLE_MS = 1500 }; // a tracer may need much time to work, but none to sleep

bool tracer_is_at_hand(const language *language) {
    const tool *tool = &language->tracer.tool;
    file_path path;
    return language->tracer.run && (!tool->names || tool_find(tool->names, &path));
}

static void gather_files(tracing *tracing) {
    const char *prefix = tracing->tracer->assets;
    for (size_t i = 0; i < build_assets.count && tracing->file_count < MOST_TRACER_FILES; i++) {
        asset file = build_assets.files[i];
        if (strncmp(file.name, prefix, strlen(prefix)) == 0) {
            file.name += strlen(prefix);
            tracing->files[tracing->file_count++] = file;
        }
    }
}

static bool write_files(runner *runner, tracing *tracing) {
    bool good = runner_make_folder(runner, &tracing->folder);
    for (const asset *file = tracing->files; good && file < tracing->files + tracing->file_count;
         file++)
        good = file_write(tracing->folder.text, file->name, file->text, file->length) ||
               trouble_of_system(runner->why);
    return good;
}

// The solution is built again, with the tracer's files beside it.
static bool start_rebuilding(runner *runner, tracing *tracing) {
    const build *like = tracing->like;
    words_split(&tracing->options, tracing->tracer->options);
    tracing->rebuilt = (build){
        like->source,
        like->form,
        like->memory_kb,
        like->sanitized,
        .quick_link = toolchain_entry(runner->machine, like->source->language)->has_quick_link,
        .options = &tracing->options,
        .files = tracing->files,
        .file_count = tracing->file_count};
    bool good = aside_start(&tracing->aside, runner, &tracing->rebuilt);
    tracing->folder = tracing->rebuilt.program.folder;
    return good;
}

bool tracer_prepare(runner *runner, const build *like, tracing *tracing) {
    if (tracing->like == like)
        return true;
    tracing_free(tracing);
    *tracing = (struct tracing){like, .tracer = &like->source->language->tracer};
    gather_files(tracing);
    return tracing->tracer->options ? start_rebuilding(runner, tracing)
                                    : write_files(runner, tracing);
}

void tracing_free(tracing *tracing) {
    aside_give_up(&tracing->aside);
    build_free(&tracing->rebuilt);
    buffer_free(&tracing->options);
}

// Copies the files that the tracer compiles to from the cache, or to it. False if one is missing.
static bool exchange_products(const tracing *tracing, digest key, bool keeping) {
    word_list names = {0};
    words_split(&names, tracing->tracer->products);
    bool whole = true;
    for (const char *name = NULL; whole && (name = words_next(&names, name));) {
        buffer bytes = {0};
        digest_add_text(&key, name);
        whole = keeping
                    ? file_read(path_join(tracing->folder.text, name).text, MOST_FILE_BYTES, &bytes)
                    : cache_read(key, &bytes) &&
                          file_write(tracing->folder.text, name, bytes.bytes, bytes.length);
        if (whole && keeping)
            cache_write(key, (span[]){span_of(&bytes)}, 1);
        buffer_free(&bytes);
    }
    buffer_free(&names);
    return whole;
}

static bool compile_tracer(runner *runner, const build *like, const toolchain *toolchain,
                           const tracing *tracing) {
    program compiler = {like->program.name, .folder = tracing->folder};
    buffer_append(&compiler.command, &toolchain->compiler);
    words_split(&compiler.command, like->source->language->options);
    digest key = {0};
    bool good = build_digest_tools(runner, like->source->language, &key);
    for (size_t i = 0; i < tracing->file_count; i++) {
        digest_add_text(&key, tracing->files[i].text);
        words_add(&compiler.command, tracing->files[i].name);
    }
    run_request request = {&compiler, .limits = {60000, 60000, 2 << 20, 1 << 20}, .builds = true};
    outcome outcome;
    bool cached = good && exchange_products(tracing, key, false);
    good = good && (cached || runner_run(runner, &request, &outcome));
    if (good && !cached && outcome.ending == RUN_EXITED)
        exchange_products(tracing, key, true);
    buffer_free(&compiler.command);
    return good;
}

// The tracer's words go between the interpreter, if there is one, and the rest of the command.
static void wrap_command(runner *runner, const toolchain *toolchain, const tracing *tracing,
                         const word_list *usual, word_list *command) {
    static const char blank[] = "{tracer}";
    file_path tool;
    if (tracing->tracer->tool.names && tool_find(tracing->tracer->tool.names, &tool)) {
        words_add(command, tool.text);
        if (runner->machine->sandboxed)
            sandbox_show_program(&runner->machine->sandbox, tool.text);
    }
    buffer_append(command, &toolchain->interpreter);
    span rest = span_of_text(tracing->tracer->run);
    for (span word; span_length(word = take_token(&rest)) > 0;) {
        bool in_folder = strncmp(word.at, blank, strlen(blank)) == 0;
        word.at += in_folder ? strlen(blank) : 0;
        words_printf(command, "%s%.*s", in_folder ? tracing->folder.text : "",
                     (int)span_length(word), word.at);
    }
    buffer_add(command, usual->bytes + toolchain->interpreter.length,
               usual->length - toolchain->interpreter.length);
}

bool tracer_run(runner *runner, tracing *tracing, run_request request, const char *terms,
                outcome *outcome) {
    const build *like = tracing->like;
    const language *language = like->source->language;
    const toolchain *toolchain =
        toolchain_for(runner->machine, language, &runner->pool, runner->why);
    bool good = toolchain && aside_finish(&tracing->aside, runner) &&
                (!tracing->tracer->products || compile_tracer(runner, like, toolchain, tracing));
    const build *built = tracing->tracer->options ? &tracing->rebuilt : like;
    const program *usual = &built->program;
    program traced = {usual->name, usual->source, usual->folder, .sanitized = usual->sanitized,
                      .side_channel = usual->side_channel};
    word_list environment = {0};
    memset(outcome, 0, sizeof *outcome);
    if (good && build_succeeded(built)) {
        wrap_command(runner, toolchain, tracing, &usual->command, &traced.command);
        words_printf(&environment, "TOPPLE_TRACE=%s", terms);
        words_split(&environment, "SHELL=/bin/sh DEBUGINFOD_URLS="); // for gdb
        request.warm = false;
        request.most_idle_ms = MOST_IDLE_MS;
        request.program = &traced;
        request.environment = &environment;
        request.shown = built == like ? tracing->folder.text : NULL;
        good = runner_run(runner, &request, outcome);
    }
    buffer_free(&environment);
    buffer_free(&traced.command);
    return good;
}
