#include "build/build.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "build/environment.h"
#include "build/layout.h"
#include "language/errors.h"
#include "os/system.h"

extern const asset_folder build_assets;

static const run_limits compiler_limits = {60000, 60000, 2 << 20, 1 << 20};

static const toolchain *toolchain_of(runner *runner, const build *build) {
    return toolchain_for(runner->machine, build->source->language, &runner->pool, runner->why);
}

static bool prepare(runner *runner, build *build, const char *folder) {
    build_free(build);
    build->program = (program){
        .name = build->source->name, .source = build->source, .confined = build->confined};
    build->reason = NULL;
    build->state = BUILD_DUE;
    build->machine_failed = build->laid_out = false;
    // Whoever defines a name builds as on their own machine, and not as a judge does.
    build->has_spares = build->source->defines && *build->source->defines;
    build->dialect_index = 0;
    build->dialect_matters = false;
    if (!build->source->language->interpreter.names &&
        !system_allows_programs(runner->pool.folder.text))
        return trouble_say(
            runner->why, TROUBLE_MACHINE, 0,
            tr(runner->why->locale,
               "programs cannot run in %s, which is mounted noexec; set TMPDIR to another folder"),
            folder_for_temporary());
    file_path made;
    if (!toolchain_of(runner, build) || (!folder && !runner_make_folder(runner, &made)))
        return false;
    layout_choose_folder(build, folder ? folder : made.text);
    return true;
}

// The one to try now. NULL if the language has none left, or if CC or CXX has chosen.
static const char *dialect_of(runner *runner, const build *build) {
    const char *const *dialects = build->source->language->dialects;
    if (build->dialect || !*dialects)
        return build->dialect_index == 0 ? build->dialect : NULL;
    const word_list *compiler = &toolchain_of(runner, build)->compiler;
    for (const char *word = NULL; (word = words_next(compiler, word));)
        if (strncmp(word, *dialects, strcspn(*dialects, "=") + 1) == 0)
            return NULL;
    return build->dialect_index < MOST_DIALECTS ? dialects[build->dialect_index] : NULL;
}

// Until the build is done, its program is the compiler.
static bool start(runner *runner, build *build) {
    const source_facts *facts = &build->source->facts;
    const language *language = build->source->language;
    const recipe *recipe = &language->recipes[build->form];
    const toolchain *toolchain = toolchain_of(runner, build);
    if ((!build->laid_out && !layout_write(build)) ||
        (build->has_spares && !layout_write_spares(build)))
        return trouble_of_system(runner->why);
    build->laid_out = true;
    word_list *command = &build->program.command;
    buffer_append(command, is_script(language) ? &toolchain->interpreter : &toolchain->compiler);
    layout_add_words(build, language->options, command);
    words_split(command, dialect_of(runner, build));
    words_split(command, facts->options[build->form]);
    words_split(command, build->sanitized ? build_sanitizers(build) : language->quiet);
    words_split(command, build->quick_start && !facts->needs_shared_libraries
                             ? language->quick_start
                             : NULL);
    words_split(command, build->quick_link ? language->quick_link.option : NULL);
    if (build->options)
        buffer_append(command, build->options);
    source_add_defines(build->source, language->compiler_define, command);
    words_split(command, build->lists_reads ? language->list_reads : NULL);
    layout_add_words(build, build->compile ? build->compile : recipe->compile, command);
    words_split(command, build->warm && !build->borrows_server ? language->server.sources : NULL);
    build->state = BUILD_RUNNING;
    word_list shown = {0};
    if (*build->precompiled.text)
        words_add(&shown, build->precompiled.text);
    if (build->shown)
        words_add(&shown, build->shown);
    for (size_t i = 0; i < build->source->companion_count; i++)
        if (*build->source->companions[i].path.bytes == '/')
            words_add(&shown, build->source->companions[i].path.bytes);
    build->slot = runner_start(runner, &(run_request){.program = &build->program,
                                                      .also_shown = &shown,
                                                      .limits = compiler_limits,
                                                      .builds = true});
    buffer_free(&shown);
    return build->slot >= 0;
}

static void add_command(const build *build, const word_list *interpreter, const char *words,
                        word_list *command) {
    buffer_append(command, interpreter);
    words_split(command, build->asserts ? build->source->language->assertions : NULL);
    source_add_defines(build->source, build->source->language->interpreter_define, command);
    layout_add_words(build, words, command);
}

static void finish(runner *runner, build *build) {
    const language *language = build->source->language;
    if (language->no_main_message && build->form == FORM_PROGRAM &&
        !*build->source->facts.main_class) {
        build->state = BUILD_FAILED;
        build->reason = tr(runner->why->locale, language->no_main_message);
        build->messages.length = 0;
        return;
    }
    program *program = &build->program;
    build->state = BUILD_DONE;
    program->sanitized = build->sanitized;
    program->side_channel = build->form == FORM_FUNCTION;
    const word_list *interpreter = &toolchain_of(runner, build)->interpreter;
    const recipe *recipe = &language->recipes[build->form];
    add_command(build, interpreter, recipe->run, &program->command);
    if (build->warm && recipe->serve && !build->source->facts.needs_own_process)
        add_command(build, interpreter, recipe->serve, &program->server);
    program->forks = (build->warm || build->forks) && language->support_source &&
                     build->form == FORM_PROGRAM && !build->source->facts.needs_own_process;
    if (program->forks)
        buffer_append(&program->server, &program->command);
}

static bool is_given_up(const build *build) {
    const struct build *needed = build->needs;
    while (needed && needed->state != BUILD_FAILED)
        needed = needed->needs;
    return needed != NULL;
}

// The line in which a compiler tells of a trouble of its own, if it does.
static span find_compiler_failure(const source *source, span messages) {
    static const char *const any_tool[] = {"No space left on device",
                                           "Disk quota exceeded",
                                           "File size limit exceeded",
                                           "File too large",
                                           "Cannot allocate memory",
                                           "Resource temporarily unavailable",
                                           NULL};
    const char *const *const kinds[] = {any_tool, source->language->compiler_failure_marks};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        for (const char *const *mark = kinds[i]; mark && *mark; mark++) {
            span wanted = span_of_text(*mark), rest = messages, line = take_line(&rest);
            while (rest.at < rest.end && !span_holds(line, wanted))
                line = take_line(&rest);
            if (span_holds(line, wanted) && !span_holds(span_of(&source->text), wanted))
                return line;
        }
    }
    return (span){messages.end, messages.end};
}

// The library whose absence stopped the compiler, or NULL.
static const library *find_missing_library(const source *source, span messages) {
    static const char *const misses[] = {"No such file or directory", "file not found", NULL};
    while (messages.at < messages.end) {
        span line = take_line(&messages);
        for (const library *each = source->language->libraries; each && each->mark; each++)
            if (line_holds_any(line, misses) && span_holds(line, span_of_text(each->mark)))
                return each;
    }
    return NULL;
}

static span first_error(span messages) {
    while (messages.at < messages.end) {
        span line = take_line(&messages);
        if (span_holds(line, span_of_text("error")))
            return line;
    }
    return messages;
}

// The dialect that says least is the likeliest to be the source's own. When the usual one and the
// newest agree on the first error, that is no matter of dialect.
static void take_refusal(runner *runner, build *build, buffer *messages) {
    const char *dialect = dialect_of(runner, build);
    bool first = build->dialect_index++ == 0;
    bool unknown = !first && span_holds(first_error(span_of(messages)), span_of_text(dialect));
    build->dialect_matters |=
        !first && !unknown &&
        !span_equal(first_error(span_of(messages)), first_error(span_of(&build->messages)));
    bool hopeful = first || unknown || build->dialect_matters;
    if (first || (!unknown && messages->length < build->messages.length)) {
        build->messages.length = 0;
        buffer_append(&build->messages, messages);
    }
    build->state = hopeful && dialect_of(runner, build) ? BUILD_DUE : BUILD_FAILED;
}

static void take_outcome(runner *runner, build *build, const outcome *outcome) {
    build->program.command.length = 0;
    if (outcome->ending != RUN_EXITED && !build->has_spares && layout_has_spares(build)) {
        build->has_spares = true;
        build->state = BUILD_DUE;
        return;
    }
    bool link_failed = strstr(outcome->errors, "ld returned") || strstr(outcome->errors, "linker");
    if (outcome->ending != RUN_EXITED &&
        (*build->precompiled.text || (build->quick_link && link_failed))) {
        *build->precompiled.text = '\0'; // either may be to blame
        build->quick_link = false;
        build->state = BUILD_DUE;
        return;
    }
    file_path folder = path_join(build->program.folder.text, "");
    span output = {outcome->output, outcome->output + outcome->output_length};
    buffer messages = {0};
    build->reads.length = 0;
    if (build->lists_reads && build->source->language->list_reads)
        buffer_add(&build->reads, output.at, span_length(output));
    else
        errors_retell(build->source, folder.text, output, &messages);
    buffer_add(&messages, outcome->errors, outcome->errors_length);
    bool done = outcome->ending == RUN_EXITED, stopped = !done && outcome->status == 0;
    build->machine_failed =
        stopped ||
        (!done && (span_length(find_compiler_failure(build->source, span_of(&messages))) > 0 ||
                   find_missing_library(build->source, span_of(&messages))));
    if (done || build->machine_failed) {
        build->state = BUILD_FAILED;
        build->messages.length = 0;
        buffer_append(&build->messages, &messages);
    } else {
        take_refusal(runner, build, &messages);
    }
    if (stopped)
        build->reason = tr(runner->why->locale,
                           "The compiler was stopped for using too much time, memory or output.");
    buffer_free(&messages);
    if (done)
        finish(runner, build);
}

bool build_complain(const build *build, trouble *why) {
    const library *missing = find_missing_library(build->source, span_of(&build->messages));
    if (missing)
        return trouble_say(
            why, TROUBLE_MACHINE, 0,
            tr(why->locale,
               "%s needs the library %s; on Debian or Ubuntu, run: sudo apt install %s"),
            build->source->name, missing->title, missing->package);
    span line = find_compiler_failure(build->source, span_of(&build->messages));
    if (span_length(line) == 0)
        line = span_of_text(build->reason);
    return trouble_say(why, TROUBLE_MACHINE, 0,
                       tr(why->locale, "the compiler could not finish %s in %s, with its %d s, %d "
                                       "GB of memory and %d GB for one file: %.*s"),
                       build->source->name, folder_for_temporary(),
                       (int)(compiler_limits.cpu_ms / 1000), (int)(compiler_limits.memory_kb >> 20),
                       MOST_BUILT_BYTES >> 30, (int)span_length(line), line.at);
}

static bool await_one(runner *runner, build *builds, size_t count) {
    outcome outcome;
    int slot = runner_wait(runner, &outcome);
    for (build *build = builds; slot >= 0 && build < builds + count; build++) {
        if (build->state == BUILD_RUNNING && build->slot == slot)
            take_outcome(runner, build, &outcome);
        else if (build->state == BUILD_RUNNING && is_given_up(build))
            runner_cancel(runner, build->slot);
    }
    return slot >= 0;
}

static bool start_those_due(runner *runner, build *builds, size_t count) {
    for (build *build = builds; build < builds + count && runner_has_room(runner); build++)
        if (build->state == BUILD_DUE && !is_given_up(build) && !start(runner, build))
            return false;
    return true;
}

bool build_start(runner *runner, build *builds, size_t count) {
    runner->label = runner->keeps_label ? runner->label : tr(runner->why->locale, "Compiling");
    runner->done = 0;
    runner->total = 1;
    for (size_t i = 0; i < count; i++)
        if (!prepare(runner, &builds[i], builds[i].folder))
            return false;
    return start_those_due(runner, builds, count);
}

bool build_finish(runner *runner, build *builds, size_t count) {
    while (runner->busy > 0)
        if (!await_one(runner, builds, count) || !start_those_due(runner, builds, count))
            return false;
    return true;
}

bool build_all(runner *runner, build *builds, size_t count) {
    return build_start(runner, builds, count) && build_finish(runner, builds, count);
}

bool build_reuse(runner *runner, build *build, const char *folder) {
    if (!prepare(runner, build, folder))
        return false;
    finish(runner, build);
    return true;
}

bool build_with_faster_runtime(runner *runner, const build *built, program *out) {
    const language *language = built->source->language;
    const word_list *interpreter =
        toolchain_faster_interpreter(runner->machine, language, &runner->pool);
    *out = built->program;
    out->command = out->server = (word_list){0};
    if (interpreter)
        add_command(built, interpreter, language->recipes[built->form].run, &out->command);
    return interpreter != NULL;
}

// A tool is known by its words, and by the size and age of its file.
bool build_digest_tools(runner *runner, const language *language, digest *key) {
    const toolchain *toolchain =
        toolchain_for(runner->machine, language, &runner->pool, runner->why);
    if (!toolchain)
        return false;
    const word_list *tools[] = {&toolchain->compiler, &toolchain->interpreter};
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        struct stat found = {0};
        if (tools[i]->length > 0)
            stat(tools[i]->bytes, &found);
        digest_add(key, span_of(tools[i]));
        digest_add_number(key, (uint64_t)found.st_size);
        digest_add_number(key, (uint64_t)found.st_mtime);
    }
    digest_add_text(key, topple_version());
    environment_digest(language, key);
    digest_add_text(key, language->options ? language->options : "");
    for (const asset *file = build_assets.files; file < build_assets.files + build_assets.count;
         file++)
        digest_add(key, (span){file->text, file->text + file->length});
    return true;
}

void build_free(build *build) {
    program_free(&build->program);
    buffer_free(&build->reads);
    buffer_free(&build->messages);
}
