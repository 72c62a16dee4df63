// Answers an input, or one instance, with the popping order.
#include <stdlib.h>

#include "base/array.h"
#include "base/decimal.h"
#include "base/memory.h"
#include "base/pages.h"
#include "puzzles/balloons/fast.h"
#include "puzzles/balloons/format.h"
#include "puzzles/balloons/textbook.h"
#include "puzzles/puzzle.h"

DECLARE_PUZZLE(balloons);

static void write_order(const uint32_t *order, size_t count, const solve_request *request,
                        buffer *out) {
    enum { BATCH = 1024, LONGEST = sizeof "2147483647" };
    char separator = request->json ? ',' : ' ';
    buffer_add_text(out, request->json ? "{\"order\":[" : "");
    for (size_t done = 0; done < count;) {
        size_t end = done + smaller(count - done, BATCH);
        char *at = buffer_reserve(out, (end - done) * LONGEST + DECIMAL_ROOM);
        if (!at)
            return;
        for (; done < end; done++) {
            at = decimal_write(at, order[done] + 1);
            *at++ = separator;
        }
        out->length = (size_t)(at - out->bytes) - (done == count);
    }
    buffer_add_text(out, request->json ? "]}\n" : "\n");
}

static void write_answer(const instance *notes, const solve_request *request, buffer *out) {
    uint32_t *order = memory_require(topple_pages_allocate(notes->size, sizeof *order));
    if (request->textbook)
        balloons_textbook(notes->values, notes->size, order, request->watcher);
    else
        memory_require_status(
            topple_balloons_order_watched(notes->values, notes->size, order, request->watcher));
    write_order(order, notes->size, request, out);
    free(order);
}

static bool solve(scanner *in, const solve_request *request, buffer *out) {
    instance notes = {0};
    bool read = balloons_read(in, &notes);
    if (read)
        write_answer(&notes, request, out);
    instance_free(&notes);
    return read && !out->failed;
}

static void answer(const instance *notes, buffer *out) {
    write_answer(notes, &(solve_request){0}, out);
}

const puzzle_solving balloons_solving = {.solve = solve, .answer = answer};
