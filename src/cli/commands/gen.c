// topple gen
#include <string.h>

#include "cli/files/output.h"
#include "cli/folder_job.h"
#include "cli/terminal/progress.h"
#include "puzzles/cases.h"

typedef struct {
    const shape *shape;
    uint64_t size, count, seed;
} gen_request;

static exit_status refuse_shape(const command_call *call, const char *name) {
    const puzzle_cases *cases = call->puzzle->cases;
    near_miss nearest = {.typed = name};
    for (size_t i = 0; i < cases->shape_count; i++)
        near_miss_consider(&nearest, cases->shapes[i].name);
    if (nearest.best)
        return complain(EXIT_USAGE, tr(call->locale, "%s has no shape '%s'; did you mean '%s'?"),
                        call->puzzle->name, name, nearest.best);
    return complain(EXIT_USAGE,
                    tr(call->locale, "%s has no shape '%s'; 'topple list' names its shapes"),
                    call->puzzle->name, name);
}

static exit_status read_request(const command_call *call, gen_request *request) {
    const puzzle *puzzle = call->puzzle;
    const char *name = option_value(call, "shape");
    name = name ? name : puzzle->cases->shapes[0].name;
    *request = (gen_request){
        .shape = shape_find(puzzle, name), .size = puzzle->limits.max_size, .count = 1};
    if (!request->shape)
        return refuse_shape(call, name);
    if (!option_number(call, "size", 1, puzzle->format->largest_size, &request->size) ||
        !option_number(call, "count", 1, INT64_MAX, &request->count) ||
        !option_number(call, "seed", 0, UINT64_MAX, &request->seed))
        return EXIT_USAGE;
    if (request->count > 1 && !puzzle->format->many_instances)
        return complain(
            EXIT_USAGE,
            tr(call->locale,
               "an input of %s holds one instance, so --count can only be 1; use --size"),
            puzzle->name);
    return EXIT_DONE;
}

static void generate(const command_call *call, const gen_request *request, output *out) {
    enum { VALUES_A_REPORT = 1 << 16 };
    const puzzle_format *format = call->puzzle->format;
    uint64_t done = 0, total;
    if (__builtin_mul_overflow(request->size, request->count, &total))
        total = UINT64_MAX;
    random_source random = {request->seed};
    format_write_count(format, request->count, &out->text);
    for (uint64_t i = 0; i < request->count && !out->text.failed; i++) {
        shape_cursor at = {.size = request->size, .random = random};
        format_write_size(format, at.size, &out->text);
        for (; at.index < at.size && !out->text.failed; at.index++) {
            format_write_value(format, at.index, request->shape->next(&at), &out->text);
            if (++done % VALUES_A_REPORT == 0 && !out->on_terminal)
                progress_show(tr(call->locale, "Generating"), done, total);
        }
        buffer_add_char(&out->text, '\n');
        random = at.random;
    }
}

static exit_status run_gen(const command_call *call) {
    gen_request request;
    output out;
    exit_status status = read_request(call, &request);
    if (status == EXIT_DONE)
        status = output_open(&out, call, option_value(call, "output"));
    if (status != EXIT_DONE)
        return status;
    generate(call, &request, &out);
    return output_close(&out, EXIT_DONE);
}

// A folder's shapes are its generators, which stand first among its helpers.
static exit_status find_generator(const command_call *call, folder_job *job) {
    const char *name = option_value(call, "shape");
    size_t count = folder_count_helpers(&job->folder, HELPER_GENERATOR);
    size_t *number = &job->content.origin.number;
    while (name && *number < count &&
           strcmp(path_name(job->folder.helpers[*number].path), name) != 0)
        ++*number;
    return *number < count
               ? EXIT_DONE
               : complain(EXIT_USAGE,
                          tr(call->locale, "%s has no generator '%s'; 'topple list %s' names them"),
                          call->folder_name, name, call->folder_name);
}

static exit_status gen_folder(const command_call *call) {
    folder_job job = {.content = {.origin.kind = FROM_HELPER, .input_only = true}};
    exit_status status =
        option_number(call, "seed", 0, UINT64_MAX, &job.content.origin.seed)
            ? refuse_other_options(call, (const char *const[]){"seed", "shape", NULL})
            : EXIT_USAGE;
    if (status == EXIT_DONE)
        status = folder_job_open(&job, call, HELPER_GENERATOR);
    if (status == EXIT_DONE)
        status = find_generator(call, &job);
    if (status == EXIT_DONE)
        status = folder_job_run(&job, call);
    if (status == EXIT_WRONG)
        status = complain(EXIT_USAGE, tr(call->locale, "that seed gives an illegal input; %s"),
                          buffer_text(&job.refusal));
    if (status == EXIT_DONE)
        status = folder_job_print(call, &job.made.input);
    folder_job_free(&job);
    return status;
}

const command gen_command = {
    .name = "gen",
    .usage = "PROBLEM",
    .summary = N_("print an input of any size and shape"),
    .details = N_("Prints an input in the judge's exact format, in one of the shapes that 'topple "
                  "check' tries. The size may go far past the judge's limit. Within one release, a "
                  "seed gives the same bytes on every machine."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .options =
        (const option_spec[]){
            {"size", 0, "N", N_("the size of one instance; by default the judge's largest"), NULL},
            {"count", 0, "N", N_("how many instances, where an input holds several; by default 1"),
             NULL},
            {"seed", 0, "S", N_("which random input to print; by default 0"), NULL},
            {"shape", 0, "NAME",
             N_("one of the shapes that 'topple list' names; by default random"), NULL},
            OPTION_OUTPUT,
            {0},
        },
    .examples = (const char *const[]){"{puzzle} --size 10", "{puzzle} --size 12 --seed 7",
                                      "{puzzle} --size 1000000 --shape random -o large.txt", NULL},
    .run = run_gen,
    .run_folder = gen_folder,
};
