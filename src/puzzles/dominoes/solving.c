// Answers an input, or one instance, with the rows as they end up.
#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "puzzles/dominoes/fast.h"
#include "puzzles/dominoes/format.h"
#include "puzzles/dominoes/textbook.h"
#include "puzzles/puzzle.h"

DECLARE_PUZZLE(dominoes);

static const puzzle_question questions[] = {
    {"at", "SECONDS", N_("dominoes: the row as it stands after that many seconds"), "1"},
};

typedef struct {
    buffer *out;
    bool json;
    uint64_t unfinished; // bytes written of the current answer
    topple_dominoes_stream *stream;
} row_writer;

static bool write_cells(void *context, const char *cells, size_t length) {
    static const char opening[] = "{\"row\":\"";
    row_writer *writer = context;
    if (writer->json && writer->unfinished == 0) {
        buffer_add_text(writer->out, opening);
        writer->unfinished = sizeof opening - 1;
    }
    buffer_add(writer->out, cells, length);
    writer->unfinished += length;
    return !writer->out->failed;
}

static bool write_last_cells(row_writer *writer, const char *cells, size_t length) {
    write_cells(writer, cells, length);
    buffer_add_text(writer->out, writer->json ? "\"}\n" : "\n");
    writer->unfinished = 0;
    return !writer->out->failed;
}

static bool settle_by_textbook(void *context, char *row, size_t length) {
    dominoes_textbook(row, length);
    return write_last_cells(context, row, length);
}

static size_t stream_cells(void *context, const char *bytes, size_t length) {
    return topple_dominoes_stream_take(((row_writer *)context)->stream, bytes, length);
}

static bool finish_streamed_row(void *context) {
    row_writer *writer = context;
    topple_dominoes_stream_finish(writer->stream);
    return write_last_cells(writer, NULL, 0);
}

static bool solve(scanner *in, const solve_request *request, buffer *out) {
    row_writer writer = {.out = out, .json = request->json};
    if (request->textbook)
        return dominoes_read_whole(in, settle_by_textbook, &writer);
    memory_require_status(topple_dominoes_stream_new(write_cells, &writer, &writer.stream));
    if (request->question)
        topple_dominoes_stream_stop_at(writer.stream, request->question_value);
    bool solved = dominoes_read(
        in, &(row_receiver){stream_cells, finish_streamed_row, &out->failed, &writer});
    // Half an answer to a faulty row would mislead: take back what has not left yet.
    out->length -= smaller(writer.unfinished, out->length);
    topple_dominoes_stream_free(writer.stream);
    return solved;
}

static void answer(const instance *instance, buffer *out) {
    char *row = instance_bytes(instance);
    topple_dominoes_settle(row, instance->size, row);
    write_last_cells(&(row_writer){.out = out}, row, instance->size);
    free(row);
}

const puzzle_solving dominoes_solving = {solve, answer, questions, COUNT_OF(questions)};
