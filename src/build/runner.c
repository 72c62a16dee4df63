#include "build/runner.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "build/endings.h"
#include "build/environment.h"
#include "language/errors.h"

void program_free(program *program) {
    buffer_free(&program->command);
    buffer_free(&program->server);
}

file_path program_top_folder(const program *program) {
    file_path top = program->folder;
    while (strcmp(path_name(top.text), INNER_FOLDER) == 0)
        *strrchr(top.text, '/') = '\0';
    return top;
}

bool runner_open(runner *out, machine *machine, size_t jobs, trouble *why) {
    *out = (runner){.machine = machine, .why = why};
    return pool_open(&out->pool, jobs) || trouble_of_system(why);
}

void runner_close(runner *runner) {
    pool_close(&runner->pool);
    buffer_free(&runner->errors);
    buffer_free(&runner->fault);
}

bool runner_make_folder(runner *runner, file_path *made) {
    char name[32];
    snprintf(name, sizeof name, "build-%u", runner->folders_made++);
    *made = path_join(runner->pool.folder.text, name);
    return folder_make_open(made->text) || trouble_of_system(runner->why);
}

static void add_environment(const run_request *request, bool sandboxed, const char *scratch,
                            word_list *list) {
    const program *program = request->program;
    if (request->environment)
        buffer_append(list, request->environment);
    const char *temporary = request->builds ? program->folder.text : sandboxed ? "/tmp" : scratch;
    words_printf(list, "TMPDIR=%s", temporary);
    const language *language = program->source ? program->source->language : NULL;
    if (language && !request->builds && !language->compiler_define && !language->interpreter_define)
        source_add_defines(program->source, "", list);
    if (language && program->sanitized)
        words_split(list, language->sanitizer_environment[request->finds_line]);
    if (program->source || sandboxed)
        environment_add_known(list, sandboxed);
    else
        environment_add_users(list);
    if (!sandboxed)
        return;
    const char *tool = program->command.bytes;
    words_add(list, "HOME=/tmp");
    words_printf(list, "PATH=%.*s:/usr/local/bin:/usr/bin:/bin", (int)(path_name(tool) - tool - 1),
                 tool);
}

// Adds the name of each file that it writes to `names`.
static bool place_files(const run_request *request, const char *scratch, word_list *names) {
    for (size_t i = 0; i < request->file_count; i++) {
        const asset *file = &request->files[i];
        words_add(names, file->name);
        if (!file_write(scratch, file->name, file->text, file->length))
            return false;
    }
    const source *source = request->program->source;
    if (request->builds || !source || !source->facts.drops_slash)
        return true;
    words_add(names, "dev/stdin");
    return file_write(scratch, "dev/stdin", request->input.at, span_length(request->input));
}

// A server keeps its first environment, and in the sandbox the files that it first saw.
static bool can_be_warm(const run_request *request, bool sandboxed) {
    const program *program = request->program;
    // Such a program starts so quickly that a long input leaves nothing to gain.
    enum { LONG_INPUT_BYTES = 16 << 10 };
    if (program->forks && span_length(request->input) > LONG_INPUT_BYTES)
        return false;
    size_t most_bytes = program->forks ? 0 : MOST_WARM_ARGUMENT_BYTES;
    return program->server.length > 0 && !request->environment && !request->shown &&
           !request->message_file && !(sandboxed && request->file_count > 0) &&
           (!request->arguments || request->arguments->length <= most_bytes);
}

// What the pool is given for one run.
typedef struct {
    const run_request *request;
    const sandbox *sandbox; // or NULL
    bool warm;
    pid_t owner;
    file_path scratch;
    word_list command, environment, files;
} launch;

static void add_own_sandbox(launch *launch) {
    const run_request *request = launch->request;
    const program *program = request->program;
    file_path top = program_top_folder(program);
    word_list shown = {0};
    if (request->shown)
        words_add(&shown, request->shown);
    if (request->also_shown)
        buffer_append(&shown, request->also_shown);
    sandbox_visit visit = {.folder = *top.text ? top.text : NULL,
                           .works_in = request->builds ? program->folder.text : NULL,
                           .shown = &shown,
                           .scratch = launch->scratch.text,
                           .files = launch->warm ? NULL : &launch->files,
                           .links_input = launch->warm && program->source->facts.drops_slash,
                           .lasts = launch->warm,
                           .owner = launch->owner};
    sandbox_wrap(launch->sandbox, &visit, &launch->command);
    buffer_free(&shown);
}

static void add_quoted(const word_list *words, buffer *script) {
    for (const char *word = NULL; (word = words_next(words, word));) {
        buffer_add_char(script, ' ');
        text_shell_quote(script, word);
    }
}

// Moves the command into a script, and puts in its place a server (os/server.h) that runs that
// script for each line that it is sent. The shell's own remarks on a crash are thrown away.
static bool move_to_shared_sandbox(launch *launch) {
    buffer script = {0};
    buffer_add_text(&script, "export");
    add_quoted(&launch->environment, &script);
    buffer_add_text(&script, "\nexec");
    add_quoted(&launch->command, &script);
    bool good = file_write(launch->scratch.text, ".topple-run", script.bytes, script.length);
    buffer_free(&script);

    word_list shown = {0};
    words_add(&shown, launch->request->shared_sandbox);
    launch->command.length = launch->environment.length = 0;
    sandbox_wrap(launch->sandbox,
                 &(sandbox_visit){launch->scratch.text, launch->scratch.text, &shown, .lasts = true,
                                  .owner = launch->owner},
                 &launch->command);
    words_split(&launch->command, "/bin/sh -c");
    words_add(&launch->command, "exec 7>&2 2>/dev/null; echo 0 0 >&6; while read -r line <&5; do "
                                "(exec 2>&7 5<&- 6>&- 7>&-; . ./.topple-run); echo $? 0 >&6; done");
    buffer_free(&shown);
    return good;
}

static uint64_t stack_of(const run_request *request) {
    const program *program = request->program;
    bool has_own =
        program->sanitized || (program->source && program->source->language->managed_memory);
    return has_own ? larger(request->stack_kb, USUAL_STACK_KB) : request->stack_kb;
}

static bool start_launch(const pool *pool, pool_slot *slot, launch *launch) {
    static const word_list one_line = {.bytes = "\n", .length = sizeof "\n"};
    const run_request *request = launch->request;
    const program *program = request->program;
    bool sandboxed = launch->sandbox, warm = launch->warm;
    bool shares = sandboxed && !warm && request->shared_sandbox;
    folder_clear(launch->scratch.text);
    if (!place_files(request, launch->scratch.text, &launch->files))
        return false;
    if (sandboxed && !shares)
        add_own_sandbox(launch);
    buffer_append(&launch->command, warm ? &program->server : &program->command);
    if (request->arguments && !warm)
        buffer_append(&launch->command, request->arguments);
    add_environment(request, sandboxed, launch->scratch.text, &launch->environment);
    if (warm && program->forks)
        words_add(&launch->environment, "TOPPLE_FORKS=1");
    if (shares && !move_to_shared_sandbox(launch))
        return false;
    const char *folder = program->folder.text;
    pool_run run = {.command = &launch->command,
                    .environment = &launch->environment,
                    .folder = request->builds ? folder
                              : *folder       ? launch->scratch.text
                                              : ".",
                    .input = request->input,
                    .request = {.limits = request->limits,
                                .most_idle_ms = request->most_idle_ms,
                                .stack_kb = stack_of(request),
                                .wrappers = sandboxed ? SANDBOX_WRAPPERS + shares : 0,
                                .side_channel = program->side_channel,
                                .builds = request->builds,
                                .seals_input = sandboxed && !warm && !shares,
                                .warm = warm || shares},
                    .arguments = shares ? &one_line
                                 : warm ? request->arguments
                                        : NULL};
    run.request.limits.output_bytes = smaller(request->limits.output_bytes, MOST_FILE_BYTES);
    return pool_start(pool, slot, &run);
}

int runner_start(runner *runner, const run_request *request) {
    pool_slot *slot = pool_free_slot(&runner->pool);
    int index = (int)(slot - runner->pool.slots);
    bool sandboxed = runner->machine->sandboxed || request->program->confined;
    launch launch = {request, sandboxed ? &runner->machine->sandbox : NULL,
                     request->warm && can_be_warm(request, sandboxed), slot->cold.id,
                     .scratch = pool_scratch(&runner->pool, slot)};
    runner->runs[index] =
        (started_run){request->program, request->message_file, sandboxed, launch.warm};
    bool good = start_launch(&runner->pool, slot, &launch) || trouble_of_system(runner->why);
    buffer_free(&launch.command);
    buffer_free(&launch.environment);
    buffer_free(&launch.files);
    runner->busy += good;
    return good ? index : -1;
}

void runner_cancel(runner *runner, int slot) {
    pool_cancel(&runner->pool.slots[slot]);
}

// Bubblewrap passes on a death by signal as a shell does.
static void recover_signal(launcher_reply *reply) {
    enum { SIGNALLED = 128, HIGHEST_SIGNAL = 31 };
    if (reply->code > SIGNALLED && reply->code <= SIGNALLED + HIGHEST_SIGNAL) {
        reply->signal = reply->code - SIGNALLED;
        reply->code = 0;
    }
}

static void add_message_file(runner *runner, pool_slot *slot, const char *name) {
    enum { MOST_BYTES = 1 << 20 };
    file_path scratch = pool_scratch(&runner->pool, slot), path = path_join(scratch.text, name);
    if (path_lies_in(path.text, scratch.text))
        file_read(path.text, MOST_BYTES, &slot->errors);
}

static void read_outcome(runner *runner, const program *program, pool_slot *slot, outcome *out) {
    const launcher_reply *reply = &slot->reply;
    file_path folder = path_join(program->folder.text, "");
    runner->errors.length = runner->fault.length = 0;
    errors_retell(program->source, folder.text, span_of(&slot->errors), &runner->errors);
    uint32_t line = ending_describe(program->source, program->sanitized, slot, runner->why->locale,
                                    &runner->fault);
    uint32_t cpu_ms = (uint32_t)(reply->microseconds / 1000);
    *out = (outcome){.ending = ending_of(program->source, slot),
                     .status = reply->ending == ENDED_BY_ITSELF ? reply->code : 0,
                     .signal = reply->signal,
                     .output = buffer_text(&slot->output),
                     .output_length = slot->output.length,
                     .errors = buffer_text(&runner->errors),
                     .errors_length = runner->errors.length,
                     .fault = runner->fault.length ? buffer_text(&runner->fault) : NULL,
                     .fault_line = line,
                     .cpu_ms = cpu_ms,
                     .wall_ms = cpu_ms + (uint32_t)reply->idle_ms,
                     .memory_kb = reply->kilobytes,
                     .warm = runner->runs[slot - runner->pool.slots].warm};
}

int runner_wait(runner *runner, outcome *outcome) {
    enum { REDRAW_MS = 200 };
    pool_slot *slot;
    do {
        if (runner->show_progress && runner->label)
            runner->show_progress(runner->label, runner->done, runner->total);
        slot = pool_wait(&runner->pool, REDRAW_MS);
    } while (!slot && errno == ETIMEDOUT);
    if (!slot) {
        trouble_of_system(runner->why);
        return -1;
    }
    runner->busy--;
    int index = (int)(slot - runner->pool.slots);
    const program *program = runner->runs[index].program;
    if (slot->reply.ending == ENDED_UNSTARTED) {
        trouble_say(runner->why, program->source ? TROUBLE_MACHINE : TROUBLE_INPUT,
                    slot->reply.code, tr(runner->why->locale, "cannot start %s"), program->name);
        return -1;
    }
    if (runner->runs[index].sandboxed)
        recover_signal(&slot->reply);
    if (runner->runs[index].message_file)
        add_message_file(runner, slot, runner->runs[index].message_file);
    read_outcome(runner, program, slot, outcome);
    return index;
}

bool runner_run(runner *runner, const run_request *request, outcome *outcome) {
    return runner_start(runner, request) >= 0 && runner_wait(runner, outcome) >= 0;
}
