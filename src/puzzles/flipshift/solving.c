// Answers an input, or one instance, with YES or NO, and the flips if they are asked for.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "puzzles/flipshift/format.h"
#include "puzzles/flipshift/textbook.h"
#include "puzzles/puzzle.h"

DECLARE_PUZZLE(flipshift);

enum { FEWEST, MOVES };

static const puzzle_question questions[] = {
    [FEWEST] = {"fewest", NULL, N_("flipshift: also the fewest flips that separate the ring"),
                NULL},
    [MOVES] = {"moves", NULL, N_("flipshift: that number, then the centre of each flip in order"),
               NULL},
};

typedef struct {
    const solve_request *request;
    buffer *out;
} answer_writer;

static bool write_answers(void *context, const bool *separable, size_t count) {
    const answer_writer *writer = context;
    buffer *out = writer->out;
    if (writer->request->json) {
        for (size_t i = 0; i < count; i++)
            buffer_add_text(out,
                            separable[i] ? "{\"separable\":true}\n" : "{\"separable\":false}\n");
        return !out->failed;
    }
    // Four bytes are copied for either, so that which one comes next is no branch.
    static const char lines[2][4] = {{'N', 'O', '\n'}, {'Y', 'E', 'S', '\n'}};
    char *at = buffer_reserve(out, count * sizeof *lines);
    if (!at)
        return false;
    for (size_t i = 0; i < count; i++) {
        size_t yes = separable[i];
        memcpy(at, lines[yes], sizeof *lines);
        at += strlen("NO\n") + yes;
    }
    out->length = (size_t)(at - out->bytes);
    return true;
}

static bool decide_by_textbook(void *writer, const uint8_t *discs, size_t count) {
    return write_answers(writer, &(bool){flipshift_textbook(discs, count)}, 1);
}

static void write_moves(const answer_writer *writer, topple_flipshift_moves *moves,
                        uint64_t flips) {
    enum { MOVES_BETWEEN_REPORTS = 1 << 16 };
    bool json = writer->request->json;
    buffer *out = writer->out;
    buffer_add_text(out, json ? ",\"moves\":[" : "");
    size_t centre;
    for (uint64_t done = 0; !out->failed && topple_flipshift_moves_next(moves, &centre); done++) {
        if (!json || done > 0)
            buffer_add_char(out, json ? ',' : ' ');
        buffer_add_integer(out, (int64_t)centre + 1);
        if ((done + 1) % MOVES_BETWEEN_REPORTS == 0)
            watcher_report(writer->request->watcher, done, flips);
    }
    buffer_add_text(out, json ? "]" : "");
}

static bool write_flips(void *context, const uint8_t *discs, size_t count) {
    const answer_writer *writer = context;
    bool json = writer->request->json, wants_moves = writer->request->question == &questions[MOVES];
    buffer *out = writer->out;
    uint64_t flips;
    topple_flipshift_moves *moves = NULL;
    if (memory_require_status(topple_flipshift_fewest(discs, count, &flips)) == TOPPLE_OK) {
        if (wants_moves)
            memory_require_status(topple_flipshift_moves_new(discs, count, &moves));
        buffer_add_text(out, json ? "{\"separable\":true,\"fewest_flips\":" : "YES ");
        buffer_add_integer(out, (int64_t)flips);
        if (moves)
            write_moves(writer, moves, flips);
        buffer_add_text(out, json ? "}\n" : "\n");
    } else {
        write_answers(context, &(bool){false}, 1);
    }
    topple_flipshift_moves_free(moves);
    return !out->failed;
}

static void withdraw_answers(void *context) {
    const answer_writer *writer = context;
    writer->out->length = 0;
}

static bool solve(scanner *in, const solve_request *request, buffer *out) {
    ring_receiver receiver = {.context = &(answer_writer){request, out},
                              .bounded = request->question != NULL,
                              .withdraw = withdraw_answers};
    if (request->question)
        receiver.take_ring = write_flips;
    else if (request->textbook)
        receiver.take_ring = decide_by_textbook;
    else
        receiver.take_answers = write_answers;
    return flipshift_read(in, &receiver);
}

static void answer(const instance *instance, buffer *out) {
    uint8_t *discs = instance_bytes(instance);
    bool separable = false;
    topple_flipshift_separable(discs, instance->size, &separable);
    write_answers(&(answer_writer){&(solve_request){0}, out}, &separable, 1);
    free(discs);
}

const puzzle_solving flipshift_solving = {solve, answer, questions, COUNT_OF(questions)};
