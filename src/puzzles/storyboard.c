#include "puzzles/storyboard.h"

#include <stdio.h>

#include "base/array.h"
#include "puzzles/story.h"
#include "scene/console.h"
#include "scene/svg_board.h"

// Where steps are left out, this many are shown before and after them.
enum { OPENING_STEPS = 6, CLOSING_STEPS = 4 };

typedef struct {
    const storyboard_request *request;
    console_style style;
    svg_board board;
    buffer *out;
    bool begun;
} writer;

typedef enum { HEADING, NOTE } text_kind;

static void start_paragraph(writer *writer) {
    if (writer->begun)
        buffer_add_char(writer->out, '\n');
    writer->begun = true;
}

SCENE_PRINTF(3) static void add_text(writer *writer, text_kind kind, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (writer->request->svg) {
        (kind == HEADING ? svg_board_add_heading : svg_board_add_note)(&writer->board,
                                                                       buffer_text(&text));
    } else {
        start_paragraph(writer);
        console_write_text(&writer->style, kind == HEADING, buffer_text(&text), writer->out);
    }
    buffer_free(&text);
}

// Steps are counted from 1 here.
static void add_steps(writer *writer, story *story, uint64_t first, uint64_t last) {
    for (uint64_t step = first; step <= last && !writer->out->failed; step++) {
        scene scene;
        char label[SCENE_PHRASE];
        snprintf(label, sizeof label, tr(story->locale, "Step %llu of %llu"),
                 (unsigned long long)step, (unsigned long long)story->steps);
        story_step(story, step - 1, &scene);
        if (writer->request->svg) {
            svg_board_add_card(&writer->board, &scene, label);
        } else {
            add_text(writer, HEADING, "%s", label);
            console_write_scene(&writer->style, &scene, writer->out);
        }
    }
}

static void add_story(writer *writer, story *story) {
    bool chosen = writer->request->first > 0;
    uint64_t first = chosen ? writer->request->first : 1;
    uint64_t last =
        chosen && writer->request->last < story->steps ? writer->request->last : story->steps;
    if (first > last) {
        add_text(writer, NOTE, tr(story->locale, "The story ends at step %llu."),
                 (unsigned long long)story->steps);
    } else if (last - first < (chosen ? STORYBOARD_MOST_STEPS : STORYBOARD_STEPS)) {
        add_steps(writer, story, first, last);
    } else {
        uint64_t from = first + (chosen ? STORYBOARD_MOST_STEPS - CLOSING_STEPS : OPENING_STEPS);
        uint64_t until = last - CLOSING_STEPS;
        add_steps(writer, story, first, from - 1);
        add_text(
            writer, NOTE,
            tr(story->locale, "Left out: steps %llu-%llu. To see some, add --steps %llu-%llu."),
            (unsigned long long)from, (unsigned long long)until, (unsigned long long)from,
            (unsigned long long)smaller(from + 9, until));
        add_steps(writer, story, until + 1, last);
    }
}

void storyboard_write(const puzzle *puzzle, const instance *instances, size_t count,
                      const storyboard_request *request, buffer *out) {
    writer writer = {request, {request->columns, request->color, request->ascii}, .out = out};
    locale_id locale = request->locale;
    const char *title = tr(locale, puzzle->title);

    for (size_t i = 0; i < smaller(count, STORYBOARD_INSTANCES) && !out->failed; i++) {
        if (count > 1)
            add_text(&writer, HEADING, tr(locale, "%s: instance %zu of %zu"), title, i + 1, count);
        story story;
        story_open(&story, puzzle, &instances[i], locale);
        add_story(&writer, &story);
        story_close(&story);
    }
    if (count > STORYBOARD_INSTANCES)
        add_text(&writer, NOTE,
                 trn(locale, "Left out: %zu more instance. To see it, give it with -e.",
                     "Left out: %zu more instances. To see one, give it with -e.",
                     count - STORYBOARD_INSTANCES),
                 count - STORYBOARD_INSTANCES);
    if (request->svg)
        svg_board_finish(&writer.board, title, locale, out);
}
