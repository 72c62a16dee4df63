// topple lesson
#include "lesson/lesson.h"

#include "cli/arguments.h"
#include "cli/files/input.h"
#include "cli/files/kept_folder.h"
#include "cli/files/png.h"
#include "cli/terminal/progress.h"

static exit_status read_example(const command_call *call, instance_list *input) {
    const char *path = call->operand_count > 1 ? call->operands[1] : NULL;
    if (path || option_value(call, "example"))
        return input_read_story(call, path, LESSON_INSTANCES, input);
    const char *const *last_sample = call->puzzle->samples;
    while (last_sample[1])
        last_sample++;
    format_read_text(call->puzzle->format, *last_sample, input);
    return EXIT_DONE;
}

static exit_status convert_pictures(bundle *lesson, locale_id locale) {
    exit_status status = EXIT_DONE;
    for (size_t i = 0; status == EXIT_DONE && i + 1 < lesson->count; i++) {
        progress_show(tr(locale, "Drawing"), i, lesson->count - 1);
        status = png_convert(&lesson->files[i].content, locale);
    }
    progress_clear();
    return status;
}

static exit_status run_lesson(const command_call *call) {
    const char *named = option_value(call, "language");
    const language *language = language_argument(call, named ? named : "python");
    bool png = option_value(call, "png") != NULL;
    instance_list input = {0};
    bundle lesson = {0};
    exit_status status = language ? read_example(call, &input) : EXIT_USAGE;
    if (status == EXIT_DONE)
        lesson_write(&(worked_example){call->puzzle, &input, call->locale, png ? "png" : "svg"},
                     language, &lesson);
    if (status == EXIT_DONE && png)
        status = convert_pictures(&lesson, call->locale);
    if (status == EXIT_DONE)
        status = kept_folder_write(call->operands[0], &lesson, true, call->locale);
    bundle_free(&lesson);
    instance_list_free(&input);
    return status;
}

const command lesson_command = {
    .name = "lesson",
    .usage = "PUZZLE DIR [FILE]",
    .summary = N_("write a whole lesson, with pictures, for a blog or a handout"),
    .details =
        N_("Writes DIR/index.md and its pictures: the problem, the idea and why it is right, "
           "your input or else a sample step by step, a model solution, its cost, and the "
           "common mistakes. It never writes over a file that you have edited."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .min_operands = 1,
    .max_operands = 2,
    .options =
        (const option_spec[]){
            OPTION_EXAMPLE,
            {"language", 0, "LANGUAGE", N_("the language of the model solution; by default python"),
             NULL},
            {"png", 0, NULL, N_("draw PNG instead of SVG; needs rsvg-convert"), NULL},
            {0},
        },
    .examples = (const char *const[]){"{puzzle} lesson/",
                                      "{puzzle} post/ -e {instance} --language cpp --png", NULL},
    .run = run_lesson,
};
