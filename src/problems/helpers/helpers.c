#include "problems/helpers/helpers.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/memory.h"
#include "build/cached.h"
#include "build/companions.h"
#include "build/precompiled.h"
#include "build/rewriter.h"
#include "language/declared.h"
#include "language/rewriting.h"
#include "os/cache.h"
#include "problems/helpers/testlib.h"

typedef struct helper_state {
    testlib_parts testlib;
    file_path folder; // of its build
    bool tried;
    trouble complaint;
} helper_state;

static bool can_be_called(const source *source, trouble *why) {
    buffer said = {0};
    if (source_fits_signature(source, why->locale, &said) && source_needs_lengths(source))
        buffer_printf(&said,
                      tr(why->locale, "%s cannot be a reference, since it returns an array without "
                                      "its length; use one in another language"),
                      source->name);
    bool good = said.length == 0 || trouble_say(why, TROUBLE_INPUT, 0, "%s", buffer_text(&said));
    buffer_free(&said);
    return good;
}

// Our own testlib.h takes the place of one beside the source, since that can be precompiled.
static bool read_source(const helper_file *file, source *source, trouble *why) {
    *source = (struct source){language_of_file(file->path), .name = file->path,
                              .function_name = file->signature ? file->signature->name : NULL,
                              .signature = file->signature};
    if (!source_load(source, why) || (file->signature && !can_be_called(source, why)))
        return false;
    companions_gather(source, NULL);
    bool good =
        !file->has_folder || companions_add_folder(source, path_folder(file->path).text, why);
    source_remove_companion(source, "testlib.h");
    return good;
}

static void read_helper(helper_set *helpers, size_t number, bool confined) {
    const helper_file *file = &helpers->folder->helpers[number];
    helper_state *state = &helpers->states[number];
    source *source = &helpers->sources[number];
    bool good = read_source(file, source, &state->complaint);
    bool generates = file->role == HELPER_GENERATOR || file->role == HELPER_FIXED_GENERATOR;
    build *build = &helpers->builds[number];
    *build =
        (struct build){source,
                       file->signature ? FORM_FUNCTION : FORM_PROGRAM,
                       .memory_kb = HELPER_KILOBYTES,
                       .sanitized = file->role == HELPER_SANITIZED_REFERENCE,
                       .warm = file->role == HELPER_GENERATOR || file->role == HELPER_VALIDATOR ||
                               (file->role == HELPER_REFERENCE && file->signature),
                       .forks = true,
                       .confined = confined,
                       .asserts = true,
                       .shifts_clock = generates && source->facts.reads_clock,
                       .dialect = *file->dialect ? file->dialect : NULL,
                       .folder = state->folder.text};
    if (good && source_needs_testlib(source))
        good = testlib_supply(&state->testlib, file, build, &state->complaint);
    state->tried = !good;
    digest sum = build_digest_sources(build);
    digest_add_number(&helpers->content, file->role);
    digest_add(&helpers->content, (span){(const char *)&sum, (const char *)(&sum + 1)});
}

static bool can_confine(runner *runner) {
    trouble ignored = {.locale = runner->why->locale};
    bool opened = !runner->machine->sandbox_declined &&
                  machine_open_sandbox(runner->machine, &runner->pool, &ignored);
    buffer_free(&ignored.text);
    return opened;
}

bool helpers_open(helper_set *helpers, const problem_folder *folder, runner *runner) {
    size_t count = folder->helper_count;
    *helpers =
        (helper_set){folder, memory_new(count, sizeof(source)), memory_new(count, sizeof(build)),
                     .states = memory_new(count, sizeof(helper_state))};
    if (!folder_make_temporary(&helpers->place)) {
        *helpers->place.text = '\0';
        return trouble_of_system(runner->why);
    }
    // They share a sandbox, which may run as another user, and must then see all their builds.
    helpers->top = helpers->place;
    helpers->place = path_join(helpers->top.text, "helpers");
    if (!folder_make_open(helpers->place.text))
        return trouble_of_system(runner->why);
    bool confined = count > 0 && folder->in_collection && can_confine(runner);
    for (size_t i = 0; i < count; i++) {
        helpers->states[i].complaint.locale = runner->why->locale;
        read_helper(helpers, i, confined);
    }
    return true;
}

void helpers_close(helper_set *helpers) {
    for (size_t i = 0; helpers->folder && i < helpers->folder->helper_count; i++) {
        build_free(&helpers->builds[i]);
        source_free(&helpers->sources[i]);
        testlib_parts_free(&helpers->states[i].testlib);
        buffer_free(&helpers->states[i].complaint.text);
    }
    free(helpers->sources);
    free(helpers->builds);
    free(helpers->states);
    if (*helpers->top.text)
        folder_remove(helpers->top.text);
    *helpers = (helper_set){0};
}

// A compiler starts with lines of context, and an interpreter ends with the error.
static span find_error(span messages) {
    span line = {messages.at, messages.at};
    while (messages.at < messages.end && !span_holds(line, span_of_text("rror")))
        line = take_line(&messages);
    return line;
}

// An interpreter's version is named, since the helper may have been written for a later one.
static void complain_of_build(const build *build, const toolchain *tools, trouble *why) {
    enum { LONGEST = 300 };
    const source *source = build->source;
    span said = build->reason ? span_of_text(build->reason) : find_error(span_of(&build->messages));
    int length = (int)smaller(span_length(said), LONGEST);
    if (build->machine_failed)
        build_complain(build, why);
    else if (*tools->version)
        trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, "%s does not build with %s %s: %.*s"),
                    source->name, source->language->title, tools->version, length, said.at);
    else
        trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, "%s does not build: %.*s"), source->name,
                    length, said.at);
}

static const toolchain *tools_of(helper_set *helpers, size_t number, runner *runner) {
    return toolchain_for(runner->machine, helpers->sources[number].language, &runner->pool,
                         &helpers->states[number].complaint);
}

// Afterwards it works, or has a complaint, or is ready to be compiled.
static bool prepare_helper(helper_set *helpers, size_t number, runner *runner) {
    build *build = &helpers->builds[number];
    if (!tools_of(helpers, number, runner))
        return true;
    // The processes that mark a class share the place, and several may come to build one helper.
    if (!folder_make_in(helpers->place.text, "XXXXXX", &helpers->states[number].folder) ||
        chmod(build->folder, 0777) != 0)
        return trouble_of_system(runner->why);
    // A helper runs hundreds of times, and on a short input its start is most of what it costs.
    if (!build_choose_quick_ways(runner, build) || !build_take_cached(runner, build))
        return false;
    if (build_succeeded(build) || helpers->folder->helpers[number].role != HELPER_BACKWARDS)
        return true;
    helpers->engine = path_join(helpers->place.text, TESTLIB_ENGINE_FOLDER);
    build->shown = helpers->engine.text;
    return !folder_make_open(build->shown) || testlib_build_engine(runner, build, build->shown);
}

// Without sanitizers, a copy that computes in 64 bits can still tell of an overflow.
static bool widen_helper(helper_set *helpers, size_t number, runner *runner) {
    source *own = &helpers->sources[number], wide;
    const char *rewriter = language_widener(own->language);
    if (!helpers->builds[number].sanitized || !rewriter)
        return true;
    bool good = rewriter_run(runner, own, rewriter, &wide);
    helpers->builds[number].sanitized = false;
    if (wide.text.length > 0) {
        source_free(own);
        *own = wide;
    }
    return good;
}

// The longest builds start first, so that the last ones end together. Those with testlib are short.
static int by_cost(const void *first, const void *second) {
    const build *a = first, *b = second;
    if (!a->heavy_header != !b->heavy_header)
        return a->heavy_header ? 1 : -1;
    return a->source < b->source ? -1 : a->source > b->source;
}

bool helpers_build(helper_set *helpers, runner *runner, const size_t *numbers, size_t count) {
    count = numbers ? count : helpers->folder->helper_count;
    // build_all takes its builds side by side, so those that are due are gathered first.
    build *due = memory_new(count, sizeof *due);
    size_t due_count = 0;
    bool good = true;
    for (size_t i = 0; good && i < count; i++) {
        size_t number = numbers ? numbers[i] : i;
        helper_state *state = &helpers->states[number];
        if (state->tried)
            continue;
        state->tried = true;
        good = widen_helper(helpers, number, runner) && prepare_helper(helpers, number, runner);
        if (!helper_works(helpers, number) && state->complaint.kind == TROUBLE_NONE)
            due[due_count++] = helpers->builds[number];
    }
    qsort(due, due_count, sizeof *due, by_cost);
    good = good && (due_count == 0 || build_all_precompiled(runner, due, due_count));
    for (const build *each = due; each < due + due_count; each++) {
        size_t number = (size_t)(each->source - helpers->sources);
        helpers->builds[number] = *each;
        if (good && build_succeeded(each))
            build_keep(runner, each);
        else if (good)
            complain_of_build(each, tools_of(helpers, number, runner),
                              &helpers->states[number].complaint);
    }
    if (due_count > 0)
        cache_trim();
    free(due);
    return good;
}

bool helper_is_tried(const helper_set *helpers, size_t number) {
    return helpers->states[number].tried;
}

const trouble *helper_complaint(const helper_set *helpers, size_t number) {
    return &helpers->states[number].complaint;
}
