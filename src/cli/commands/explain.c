// topple explain
#include <string.h>

#include "base/array.h"
#include "cli/files/input.h"
#include "cli/files/png.h"
#include "puzzles/story.h"
#include "puzzles/storyboard.h"

// Reads a step's number, and moves past it. 0 if there is none.
static uint64_t take_step(const char **text) {
    uint64_t step = 0;
    for (; **text >= '0' && **text <= '9' && step < UINT64_MAX / 10 - 1; ++*text)
        step = step * 10 + (uint64_t)(**text - '0');
    return step;
}

// A, A-B, or A- for all from A on.
static exit_status take_steps(const command_call *call, storyboard_request *request) {
    const char *given = option_value(call, "steps"), *text = given;
    if (!given)
        return EXIT_DONE;
    request->first = request->last = take_step(&text);
    if (*text == '-')
        request->last = *++text ? take_step(&text) : UINT64_MAX;
    if (*text || request->first == 0 || request->last < request->first)
        return complain(
            EXIT_USAGE,
            tr(call->locale,
               "--steps cannot be '%s'; expected steps counted from 1, as in 5, 5-9 or 5-"),
            given);
    return EXIT_DONE;
}

// Among several stories, a short one just says where it ends.
static exit_status check_first_step(const command_call *call, const instance_list *list,
                                    uint64_t first) {
    uint64_t most = 1;
    for (size_t i = 0; i < smaller(list->count, STORYBOARD_INSTANCES) && most < first; i++) {
        story story;
        story_open(&story, call->puzzle, &list->items[i], call->locale);
        most = story.steps > most ? story.steps : most;
        story_close(&story);
    }
    if (most >= first)
        return EXIT_DONE;
    return complain(EXIT_USAGE, tr(call->locale, "there is no step %llu; the last is step %llu"),
                    (unsigned long long)first, (unsigned long long)most);
}

static exit_status write_storyboard(const command_call *call, const instance_list *list,
                                    storyboard_request *request) {
    output out;
    exit_status status = output_open(&out, call, option_value(call, "output"));
    if (status != EXIT_DONE)
        return status;
    request->columns = out.columns;
    request->color = out.color;
    if (!option_value(call, "png")) {
        storyboard_write(call->puzzle, list->items, list->count, request, &out.text);
    } else if (out.on_terminal) {
        status = complain(EXIT_USAGE, "%s",
                          tr(call->locale, "a terminal cannot show a PNG; expected -o FILE"));
    } else {
        buffer picture = {0};
        storyboard_write(call->puzzle, list->items, list->count, request, &picture);
        status = png_convert(&picture, call->locale);
        if (status == EXIT_DONE)
            buffer_append(&out.text, &picture);
        buffer_free(&picture);
    }
    return output_close(&out, status);
}

static exit_status run_explain(const command_call *call) {
    storyboard_request request = {.locale = call->locale,
                                  .svg = option_value(call, "svg") || option_value(call, "png"),
                                  .ascii = call->ascii};
    instance_list list = {0};
    exit_status status =
        options_clash(call, "svg", "png") ? EXIT_USAGE : take_steps(call, &request);
    if (status == EXIT_DONE)
        status = input_read_story(call, call->operand_count ? call->operands[0] : NULL,
                                  STORYBOARD_INSTANCES, &list);
    if (status == EXIT_DONE)
        status = check_first_step(call, &list, request.first);
    if (status == EXIT_DONE)
        status = write_storyboard(call, &list, &request);
    instance_list_free(&list);
    return status;
}

const command explain_command = {
    .name = "explain",
    .usage = "PUZZLE [FILE]",
    .summary = N_("show the textbook method at work, step by step"),
    .details = N_("Draws each step of the textbook method on your input, with a sentence. Of a "
                  "long story it shows the first and the last steps, and of a large instance the "
                  "part where something happens."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .max_operands = 1,
    .options =
        (const option_spec[]){
            OPTION_EXAMPLE,
            OPTION_OUTPUT,
            {"svg", 0, NULL, N_("draw a self-contained SVG storyboard"), NULL},
            {"png", 0, NULL, N_("draw PNG instead of SVG; needs rsvg-convert"), NULL},
            {"steps", 0, "A-B",
             N_("show steps A to B; A alone is one step, and A- runs to the end"), NULL},
            {0},
        },
    .examples =
        (const char *const[]){"{puzzle} -e {instance}", "{puzzle} -e {instance} --svg -o story.svg",
                              "{puzzle} input.txt --steps 2-4", NULL},
    .run = run_explain,
};
