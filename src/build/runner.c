#include "build/runner.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "build/environment.h"
#include "language/errors.h"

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
    // A sandbox may compile as another user. The folder above this one keeps everyone else out.
    return (mkdir(made->text, 0777) == 0 && chmod(made->text, 0777) == 0) ||
           trouble_of_system(runner->why);
}

static void add_environment(const run_request *request, bool sandboxed, const char *scratch,
                            word_list *list) {
    const program *program = request->program;
    if (request->environment)
        buffer_append(list, request->environment);
    const char *temporary = request->builds ? program->folder.text : sandboxed ? "/tmp" : scratch;
    words_printf(list, "TMPDIR=%s", temporary);
    if (program->source && program->sanitized)
        words_split(list, program->source->language->sanitizer_environment[request->finds_line]);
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
    return program->server.length > 0 && !request->environment && !request->shown &&
           !(sandboxed && request->file_count > 0) &&
           (!request->arguments || request->arguments->length <= MOST_WARM_ARGUMENT_BYTES);
}

int runner_start(runner *runner, const run_request *request) {
    const program *program = request->program;
    pool_slot *slot = pool_free_slot(&runner->pool);
    int index = (int)(slot - runner->pool.slots);
    bool sandboxed = runner->machine->sandboxed && !request->unsandboxed;
    runner->runs[index].program = program;
    runner->runs[index].sandboxed = sandboxed;
    bool warm = runner->runs[index].warm = request->warm && can_be_warm(request, sandboxed);

    file_path scratch = pool_scratch(&runner->pool, slot);
    const char *folder = program->folder.text;
    word_list command = {0}, environment = {0}, files = {0};
    bool good = place_files(request, scratch.text, &files);
    if (sandboxed) {
        sandbox_visit visit = {*folder ? folder : NULL,
                               request->builds,
                               request->shown,
                               scratch.text,
                               warm ? NULL : &files,
                               warm && program->source->facts.drops_slash,
                               warm,
                               slot->cold.id};
        sandbox_wrap(&runner->machine->sandbox, &visit, &command);
    }
    buffer_append(&command, warm ? &program->server : &program->command);
    if (request->arguments && !warm)
        buffer_append(&command, request->arguments);
    add_environment(request, sandboxed, scratch.text, &environment);
    pool_run run = {.command = &command,
                    .environment = &environment,
                    .folder = request->builds ? folder
                              : *folder       ? scratch.text
                                              : ".",
                    .input = request->input,
                    .request = {.limits = request->limits,
                                .most_idle_ms = request->most_idle_ms,
                                .wrappers = sandboxed ? SANDBOX_WRAPPERS : 0,
                                .side_channel = program->side_channel,
                                .builds = request->builds,
                                .seals_input = sandboxed && !warm,
                                .warm = warm},
                    .arguments = warm ? request->arguments : NULL};
    run.request.limits.output_bytes = smaller(request->limits.output_bytes, MOST_FILE_BYTES);
    good = (good && pool_start(&runner->pool, slot, &run)) || trouble_of_system(runner->why);
    buffer_free(&command);
    buffer_free(&environment);
    buffer_free(&files);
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

static run_ending ending_of(const program *program, const pool_slot *slot) {
    switch (slot->reply.ending) {
    case ENDED_TIME:
        return RUN_TIMED_OUT;
    case ENDED_MEMORY:
        return RUN_OUT_OF_MEMORY;
    case ENDED_OUTPUT:
        return RUN_FLOODED;
    default:
        break;
    }
    if (slot_succeeded(slot))
        return RUN_EXITED;
    const char *sign = program->source ? program->source->language->out_of_memory : NULL;
    bool starved = sign && span_holds(span_of(&slot->errors), span_of_text(sign));
    return starved ? RUN_OUT_OF_MEMORY : RUN_CRASHED;
}

static void describe_exit(const launcher_reply *reply, locale_id locale, buffer *out) {
    static const struct {
        int number;
        const char *text;
    } signals[] = {
        {SIGSEGV, N_("segmentation fault (SIGSEGV)")},
        {SIGBUS, N_("bad memory access (SIGBUS)")},
        {SIGFPE, N_("division or remainder by zero (SIGFPE)")},
        {SIGABRT, N_("aborted (SIGABRT)")},
        {SIGILL, N_("illegal instruction (SIGILL)")},
        {SIGXFSZ, N_("wrote too large a file (SIGXFSZ)")},
    };
    size_t i = 0;
    while (i < COUNT_OF(signals) && signals[i].number != reply->signal)
        i++;
    if (i < COUNT_OF(signals))
        buffer_add_text(out, tr(locale, signals[i].text));
    else if (reply->signal)
        buffer_printf(out, tr(locale, "killed by signal %d"), reply->signal);
    else
        buffer_printf(out, tr(locale, "exit status %d"), reply->code);
}

// Returns the line at fault, or 0.
static uint32_t describe_fault(const program *program, pool_slot *slot, locale_id locale,
                               buffer *out) {
    if (slot->reply.ending == ENDED_PROCESSES && !program->sanitized)
        buffer_printf(out, tr(locale, "started more than %d processes"), MOST_PROCESSES);
    const char *mark = program->source ? program->source->language->thread_crash_mark : NULL;
    bool lost_thread = mark && span_holds(span_of(&slot->errors), span_of_text(mark));
    if (slot->reply.ending != ENDED_BY_ITSELF || (slot_succeeded(slot) && !lost_thread))
        return 0;
    uint32_t line = errors_describe_crash(program->source, program->sanitized,
                                          buffer_text(&slot->errors), locale, out);
    if (out->length == 0 && !program->sanitized && !slot_succeeded(slot))
        describe_exit(&slot->reply, locale, out);
    return line;
}

static void read_outcome(runner *runner, const program *program, pool_slot *slot, outcome *out) {
    const launcher_reply *reply = &slot->reply;
    file_path folder = path_join(program->folder.text, "");
    runner->errors.length = runner->fault.length = 0;
    errors_retell(program->source, folder.text, span_of(&slot->errors), &runner->errors);
    uint32_t line = describe_fault(program, slot, runner->why->locale, &runner->fault);
    uint32_t cpu_ms = (uint32_t)(reply->microseconds / 1000);
    *out = (outcome){.ending = ending_of(program, slot),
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
    read_outcome(runner, program, slot, outcome);
    return index;
}

bool runner_run(runner *runner, const run_request *request, outcome *outcome) {
    return runner_start(runner, request) >= 0 && runner_wait(runner, outcome) >= 0;
}
