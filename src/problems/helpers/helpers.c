#include "problems/helpers/helpers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/memory.h"
#include "build/kept.h"
#include "build/precompiled.h"
#include "problems/helpers/companions.h"

enum { HELPER_KILOBYTES = 2 << 20 };

// What one helper's build needs only while it is being made.
typedef struct {
    companions companions;
    word_list options;
    file_path folder;
    digest key;
} draft;

// Where a statement leaves something open, testcase.ac's validators say so in a comment. The older
// ones do not, but allow 100000 tests if it gives no number.
static bool admits_to_guessing(span validator) {
    static const char *const marks[] = {"CHECK:",         "100000, \"T\"",  "100000, \"t\"",
                                        "100000, \"TC\"", "100000, \"tc\"", "100000, \"test"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (span_holds(validator, span_of_text(marks[i])))
            return true;
    return false;
}

bool helpers_add_backwards(problem_folder *folder, trouble *why) {
    const helper_file *validator = folder_helper(folder, HELPER_VALIDATOR);
    if (!validator || validator->kattis || !folder_helper(folder, HELPER_REFERENCE))
        return true;
    helper_file model = *validator;
    source source = {language_of_file(model.path), .name = model.path};
    bool good = source_load(&source, why);
    if (good && source_needs_testlib(span_of(&source.text))) {
        helper_file *added = folder_add_helper(folder, HELPER_BACKWARDS, model.path);
        memcpy(added->dialect, model.dialect, sizeof model.dialect);
        added->optional = true;
        added->guesses = admits_to_guessing(span_of(&source.text));
    }
    buffer_free(&source.text);
    return good;
}

static digest digest_sources(const helper_file *file, const source *source,
                             const companions *companions) {
    digest sum = {0};
    digest_add_text(&sum, source->language->id);
    digest_add(&sum, span_of(&source->text));
    digest_add_text(&sum, file->dialect);
    for (const asset *other = companions->files; other < companions->files + companions->count;
         other++) {
        digest_add_text(&sum, other->name);
        digest_add(&sum, (span){other->text, other->text + other->length});
    }
    return sum;
}

static bool is_run_often(helper_role role) {
    return role == HELPER_GENERATOR || role == HELPER_VALIDATOR || role == HELPER_REFERENCE;
}

// Most of a testlib program's time goes into compiling it, and much less without optimisation.
static bool draft_build(helper_set *helpers, size_t number, draft *draft, runner *runner) {
    const helper_file *file = &helpers->folder->helpers[number];
    source *source = &helpers->sources[number];
    source->language = language_of_file(file->path);
    source->name = file->path;
    if (!source_load(source, runner->why) ||
        !companions_gather(&draft->companions, file, source, runner->why))
        return false;
    if (source_needs_testlib(span_of(&source->text)))
        words_split(&draft->options, file->role == HELPER_REFERENCE ? "-I" TESTLIB_FOLDER
                                                                    : "-I" TESTLIB_FOLDER " -O0");
    draft->key = digest_sources(file, source, &draft->companions);
    digest_add_number(&helpers->content, file->role);
    digest_add(&helpers->content,
               (span){(const char *)&draft->key, (const char *)(&draft->key + 1)});
    digest_add(&draft->key, span_of(&draft->options));
    digest_add_number(&draft->key, is_run_often(file->role));
    if (!build_digest_tools(runner, source->language, &draft->key))
        return false;

    char name[24];
    snprintf(name, sizeof name, "%zu", number);
    draft->folder = path_join(helpers->place.text, name);
    helpers->builds[number] = (build){source,
                                      .memory_kb = HELPER_KILOBYTES,
                                      .warm = is_run_often(file->role),
                                      .dialect = *file->dialect ? file->dialect : NULL,
                                      .options = &draft->options,
                                      .files = draft->companions.files,
                                      .file_count = draft->companions.count,
                                      .heavy_header = "testlib.h",
                                      .folder = draft->folder.text};
    // A sandbox may compile as another user. The folder above this one keeps everyone else out.
    return (mkdir(draft->folder.text, 0777) == 0 && chmod(draft->folder.text, 0777) == 0) ||
           trouble_of_system(runner->why);
}

// A compiler starts with lines of context, and an interpreter ends with the error.
static span find_complaint(span messages) {
    span line = {messages.at, messages.at};
    while (messages.at < messages.end && !span_holds(line, span_of_text("rror")))
        line = take_line(&messages);
    return line;
}

static bool complain_of_build(const helper_file *file, const build *build, trouble *why) {
    if (build->hindered)
        return build_complain(build, why);
    span said =
        build->reason ? span_of_text(build->reason) : find_complaint(span_of(&build->messages));
    return trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, "%s does not build: %.*s"),
                       file->path, (int)smaller(span_length(said), 300), said.at);
}

// build_all takes its builds side by side, so those that are due are gathered first.
static bool build_the_rest(helper_set *helpers, const draft *drafts, runner *runner) {
    const problem_folder *folder = helpers->folder;
    build *due = memory_new(folder->helper_count, sizeof *due);
    size_t count = 0;
    for (size_t i = 0; i < folder->helper_count; i++)
        if (!helper_works(helpers, i))
            due[count++] = helpers->builds[i];
    bool built = build_all_precompiled(runner, due, count), good = built;
    for (size_t i = 0, next = 0; i < folder->helper_count; i++) {
        if (helper_works(helpers, i))
            continue;
        helpers->builds[i] = due[next++];
        if (built && helper_works(helpers, i))
            build_keep(&helpers->builds[i], drafts[i].key);
        else if (built && !folder->helpers[i].optional)
            good = complain_of_build(&folder->helpers[i], &helpers->builds[i], runner->why);
    }
    free(due);
    return good;
}

bool helpers_open(helper_set *helpers, const problem_folder *folder, runner *runner) {
    size_t count = folder->helper_count;
    draft *drafts = memory_new(count, sizeof *drafts);
    helpers->folder = folder;
    helpers->sources = memory_new(count, sizeof *helpers->sources);
    helpers->builds = memory_new(count, sizeof *helpers->builds);
    bool good = folder_make_temporary(&helpers->place) || trouble_of_system(runner->why);
    for (size_t i = 0; good && i < count; i++)
        good = draft_build(helpers, i, &drafts[i], runner) &&
               build_take_kept(runner, &helpers->builds[i], drafts[i].key);
    good = good && build_the_rest(helpers, drafts, runner);
    for (size_t i = 0; i < count; i++) {
        companions_free(&drafts[i].companions);
        buffer_free(&drafts[i].options);
    }
    free(drafts);
    return good;
}

void helpers_close(helper_set *helpers) {
    for (size_t i = 0; helpers->folder && i < helpers->folder->helper_count; i++) {
        build_free(&helpers->builds[i]);
        buffer_free(&helpers->sources[i].text);
    }
    free(helpers->sources);
    free(helpers->builds);
    if (*helpers->place.text)
        folder_remove(helpers->place.text);
    *helpers = (helper_set){0};
}

uint32_t helpers_time_limit(const problem_folder *folder) {
    enum { LEAST_MS = 10000, FACTOR = 5 };
    return (uint32_t)larger(LEAST_MS, FACTOR * (size_t)folder->milliseconds);
}

static asset file_of(const char *name, span text) {
    return (asset){name, text.at, span_length(text)};
}

int helpers_start(const helper_set *helpers, runner *runner, const helper_run *run) {
    const helper_file *file = &helpers->folder->helpers[run->number];
    uint64_t ms = run->time_limit_ms ? run->time_limit_ms : helpers_time_limit(helpers->folder);
    const asset files[] = {file_of("input.txt", run->input), file_of("answer.txt", run->expected),
                           file_of("output.txt", run->actual)};
    word_list arguments = {0};
    run_request request = {&helpers->builds[run->number].program,
                           &arguments,
                           .input = run->input,
                           .files = files,
                           .warm = run->warm,
                           .limits = {ms, 2 * ms, HELPER_KILOBYTES, MOST_FILE_BYTES}};
    words_split(&arguments, run->argument);
    if (file->role == HELPER_CHECKER && file->kattis) {
        words_split(&arguments, "input.txt answer.txt ./");
        buffer_append(&arguments, &helpers->folder->checker_flags);
        request.input = run->actual;
        request.file_count = 2;
    } else if (file->role == HELPER_CHECKER) {
        words_split(&arguments, "input.txt output.txt answer.txt");
        request.input = span_of_text("");
        request.file_count = COUNT_OF(files);
    }
    int slot = runner_start(runner, &request);
    buffer_free(&arguments);
    return slot;
}
