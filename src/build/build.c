#include "build/build.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "language/errors.h"
#include "os/encoding.h"
#include "os/system.h"

extern const asset_folder build_assets;

static const run_limits compiler_limits = {60000, 60000, 2 << 20, 1 << 20};

static bool decode(source *source, span bytes, trouble *why) {
    buffer text = {0};
    bool good =
        encoding_to_utf8(bytes, &text) ||
        trouble_say(
            why, TROUBLE_MACHINE, 0,
            tr(why->locale, "this system's iconv cannot read the encoding of %s; save it as UTF-8"),
            source->name);
    if (good)
        source_read(source, buffer_text(&text), text.length);
    buffer_free(&text);
    return good;
}

bool source_load(source *source, trouble *why) {
    enum { MOST_SOURCE_BYTES = 4 << 20 };
    const char *name = source->name;
    locale_id locale = why->locale;
    buffer bytes = {0};
    bool good = file_read(name, MOST_SOURCE_BYTES, &bytes);
    if (!good && (errno == EFBIG || errno == EINVAL))
        trouble_say(
            why, TROUBLE_INPUT, 0,
            tr(locale, "cannot read %s: a source must be an ordinary file of at most %d MB"), name,
            MOST_SOURCE_BYTES >> 20);
    else if (!good)
        trouble_say(why, TROUBLE_INPUT, errno, tr(locale, "cannot read %s"), name);
    else if (source->language)
        good = decode(source, span_of(&bytes), why);
    else
        good = trouble_say(why, TROUBLE_INPUT, 0,
                           tr(locale, "cannot tell the language of %s from its name; expected %s, "
                                      "or else a command after --"),
                           name, languages_listed(BY_EXTENSION, NULL, locale).text);
    buffer_free(&bytes);
    return good;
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
        {"{function}", build->source->function_name},
        {"{characters}", facts->takes_characters ? "1" : ""},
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

static void add_filled(const build *build, const char *text, word_list *out) {
    span rest = span_of_text(text);
    for (span word; span_length(word = take_token(&rest)) > 0;)
        add_filled_word(build, word, out);
}

static bool lay_out(const build *build) {
    const source *source = build->source;
    const char *folder = build->program.folder.text, *wanted = source->language->assets;
    buffer copy = {0};
    if (build->header_only)
        buffer_printf(&copy, "#include <%s>\n", build->header_only);
    else
        source_write_copy(source, build->form, &copy);
    bool good = file_write(folder, source->facts.file_name, copy.bytes, copy.length);
    buffer_free(&copy);
    for (size_t i = 0; good && wanted && i < build_assets.count; i++) {
        const asset *file = &build_assets.files[i];
        if (strncmp(file->name, wanted, strlen(wanted)) == 0)
            good = file_write(folder, file->name + strlen(wanted), file->text, file->length);
    }
    for (size_t i = 0; good && i < build->file_count; i++)
        good =
            file_write(folder, build->files[i].name, build->files[i].text, build->files[i].length);
    // A script that looks for its input file beside itself finds the one where it is run.
    const char *input_file = source_input_file(source);
    if (good && input_file && build->form == FORM_PROGRAM && is_script(source->language)) {
        file_path target = path_join("/proc/self/cwd", input_file);
        file_path link = path_join(folder, path_name(input_file));
        good = symlink(target.text, link.text) == 0 || errno == EEXIST;
    }
    return good;
}

static const toolchain *toolchain_of(runner *runner, const build *build) {
    return toolchain_for(runner->machine, build->source->language, &runner->pool, runner->why);
}

static bool prepare(runner *runner, build *build, const char *folder) {
    build_free(build);
    build->program = (program){.name = build->source->name, .source = build->source};
    build->reason = NULL;
    build->state = BUILD_DUE;
    build->hindered = build->laid_out = false;
    build->dialect_index = 0;
    build->dialect_matters = false;
    snprintf(build->program.folder.text, PATH_MAX, "%s", folder ? folder : "");
    if (!build->source->language->interpreter.names &&
        !system_allows_programs(runner->pool.folder.text))
        return trouble_say(
            runner->why, TROUBLE_MACHINE, 0,
            tr(runner->why->locale,
               "programs cannot run in %s, which is mounted noexec; set TMPDIR to another folder"),
            folder_for_temporary());
    return toolchain_of(runner, build) &&
           (folder || runner_make_folder(runner, &build->program.folder));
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
    if (!build->laid_out && !lay_out(build))
        return trouble_of_system(runner->why);
    build->laid_out = true;
    word_list *command = &build->program.command;
    buffer_append(command, is_script(language) ? &toolchain->interpreter : &toolchain->compiler);
    add_filled(build, language->options ? language->options : "", command);
    words_split(command, dialect_of(runner, build));
    words_split(command, facts->options[build->form]);
    words_split(command, build->sanitized ? recipe->sanitize : language->quiet);
    words_split(command, build->quick_start && !facts->needs_shared_libraries
                             ? language->quick_start
                             : NULL);
    if (build->options)
        buffer_append(command, build->options);
    add_filled(build, build->header_only ? language->precompile : recipe->compile, command);
    words_split(command, build->warm && !build->borrows_server ? language->server.sources : NULL);
    build->state = BUILD_RUNNING;
    build->slot = runner_start(
        runner,
        &(run_request){.program = &build->program,
                       .shown = *build->precompiled.text ? build->precompiled.text : build->shown,
                       .limits = compiler_limits,
                       .builds = true});
    return build->slot >= 0;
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
    buffer_append(&program->command, &toolchain_of(runner, build)->interpreter);
    add_filled(build, language->recipes[build->form].run, &program->command);
    const char *serve = language->recipes[build->form].serve;
    if (build->warm && serve && !build->source->facts.needs_own_process) {
        buffer_append(&program->server, &toolchain_of(runner, build)->interpreter);
        add_filled(build, serve, &program->server);
    }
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
    if (outcome->ending != RUN_EXITED && *build->precompiled.text) { // which may be to blame
        *build->precompiled.text = '\0';
        build->state = BUILD_DUE;
        return;
    }
    file_path folder = path_join(build->program.folder.text, "");
    span output = {outcome->output, outcome->output + outcome->output_length};
    buffer messages = {0};
    errors_retell(build->source, folder.text, output, &messages);
    buffer_add(&messages, outcome->errors, outcome->errors_length);
    bool done = outcome->ending == RUN_EXITED, stopped = !done && outcome->status == 0;
    build->hindered =
        stopped ||
        (!done && span_length(find_compiler_failure(build->source, span_of(&messages))) > 0);
    if (done || build->hindered) {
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

bool build_all(runner *runner, build *builds, size_t count) {
    runner->label = tr(runner->why->locale, "Compiling");
    runner->done = 0;
    runner->total = 1;
    for (size_t i = 0; i < count; i++)
        if (!prepare(runner, &builds[i], builds[i].folder))
            return false;
    for (;;) {
        for (build *build = builds; build < builds + count && runner_has_room(runner); build++)
            if (build->state == BUILD_DUE && !is_given_up(build) && !start(runner, build))
                return false;
        if (runner->busy == 0)
            return true;
        if (!await_one(runner, builds, count))
            return false;
    }
}

bool build_reuse(runner *runner, build *build, const char *folder) {
    if (!prepare(runner, build, folder))
        return false;
    finish(runner, build);
    return true;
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
    digest_add_text(key, language->options ? language->options : "");
    for (const asset *file = build_assets.files; file < build_assets.files + build_assets.count;
         file++)
        digest_add(key, (span){file->text, file->text + file->length});
    return true;
}

void build_free(build *build) {
    buffer_free(&build->program.command);
    buffer_free(&build->program.server);
    buffer_free(&build->messages);
}
