#include "lesson/steps.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "lesson/markdown.h"
#include "puzzles/story.h"
#include "scene/svg_board.h"

enum {
    MOST_STEPS = 20, // of a longer story, only these are shown:
    OPENING_STEPS = 6,
    CLOSING_STEPS = 4,
    MOST_LINES = 8,
    LONGEST_LINE = 160
};

// Adds an input or an answer under its label, and says so if it is too long to show whole.
static void add_data(const char *label, const buffer *data, locale_id locale, buffer *out) {
    buffer shown = {0};
    span rest = span_of(data);
    bool cut = false;
    for (size_t lines = 0; rest.at < rest.end && lines < MOST_LINES; lines++) {
        span line = take_line(&rest);
        size_t length = span_length(line);
        if (length > LONGEST_LINE) { // half a number would pass for a whole one
            const char *space = memchr(line.at + LONGEST_LINE / 2, ' ', LONGEST_LINE / 2);
            length = space ? (size_t)(space - line.at) : LONGEST_LINE / 2;
        }
        cut |= length < span_length(line);
        buffer_printf(&shown, "%.*s%s\n", (int)length, line.at,
                      length < span_length(line) ? " [...]" : "");
    }
    buffer_add_text(&shown, rest.at < rest.end ? "[...]\n" : "");
    buffer_printf(out, "\n**%s**%s\n", tr(locale, label),
                  cut || rest.at < rest.end ? tr(locale, " (shortened at `[...]`)") : "");
    markdown_add_block(span_of(&shown), "", out);
    buffer_free(&shown);
}

// The sentence goes into the text, where it can be edited, and so the picture is without it.
static void add_step(const worked_example *example, story *story, uint64_t index, bundle *pictures,
                     buffer *out) {
    scene scene;
    story_step(story, index, &scene);
    char label[SCENE_PHRASE], name[64];
    snprintf(label, sizeof label, tr(example->locale, "Step %llu of %llu"),
             (unsigned long long)index + 1, (unsigned long long)story->steps);
    snprintf(name, sizeof name, "step-%02zu.%s", pictures->count + 1, example->picture_extension);
    buffer_printf(out, "\n**%s** · ", label);
    span sentence = span_of_text(scene.sentence); // a second line gives the answer
    markdown_add_text(example->input->count > 1 ? sentence : take_line(&sentence), out);
    buffer_printf(out, "\n\n![%s](%s)\n", label, name);

    scene.sentence[0] = '\0';
    svg_board board = {0};
    svg_board_add_card(&board, &scene, "");
    svg_board_finish(&board, label, example->locale, bundle_add(pictures, "%s", name));
}

static void add_story(const worked_example *example, const instance *instance, bundle *pictures,
                      buffer *out) {
    story story;
    story_open(&story, example->puzzle, instance, example->locale);
    for (uint64_t index = 0; index < story.steps; index++) {
        if (story.steps > MOST_STEPS && index == OPENING_STEPS) {
            index = story.steps - CLOSING_STEPS;
            buffer_add_text(out, "\n> ");
            buffer_printf(
                out,
                tr(example->locale, "Steps %d to %llu are left out. They go on in the same way."),
                OPENING_STEPS + 1, (unsigned long long)index);
            buffer_add_char(out, '\n');
        }
        add_step(example, &story, index, pictures, out);
    }
    story_close(&story);
}

void lesson_add_steps(const worked_example *example, bundle *pictures, buffer *out) {
    const instance_list *input = example->input;
    locale_id locale = example->locale;
    buffer data = {0};
    format_write(example->puzzle->format, input->items, input->count, &data);
    add_data(N_("Input"), &data, locale, out);

    for (size_t i = 0; i < smaller(input->count, LESSON_INSTANCES); i++) {
        if (input->count > 1) {
            buffer_add_text(out, "\n### ");
            buffer_printf(out, tr(locale, "Case %zu of %zu"), i + 1, input->count);
            buffer_add_char(out, '\n');
        }
        add_story(example, &input->items[i], pictures, out);
    }
    if (input->count > LESSON_INSTANCES)
        buffer_printf(out, "\n> %s\n", tr(locale, "The other cases are left out here."));

    data.length = 0;
    for (size_t i = 0; i < input->count; i++)
        example->puzzle->solving->answer(&input->items[i], &data);
    add_data(N_("Answer"), &data, locale, out);
    buffer_free(&data);
}
