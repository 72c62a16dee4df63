// Reads the input box, and answers it.
#include "base/array.h"
#include "base/memory.h"
#include "puzzles/pasted.h"
#include "session.h"

// The bytes of an answer that go on the page; the rest is for download.
enum { SHOWN_ANSWER = 20000 };

static void write_error(json_writer *json, const scanner *in) {
    if (in->state != SCAN_BAD_INPUT) // the solver library leaves this to its caller
        memory_exhausted();
    buffer text = {0};
    scanner_describe_error(in, "input", &text);
    json_open(json_key(json, "error"), '{');
    json_integer(json_key(json, "line"), (int64_t)in->error_place.line);
    json_integer(json_key(json, "column"), (int64_t)in->error_place.column);
    reply_take(json, "text", &text);
    json_close(json, '}');
}

static void forget_input(void) {
    story_close(&session.story);
    session.story = (story){0};
    session.instance = NULL;
    instance_list_free(&session.instances);
    buffer_free(&session.answer);
}

EXPORT(void, read, (size_t puzzle_index, const char *bytes, size_t length)) {
    forget_input();
    session.puzzle = all_puzzles[puzzle_index];
    const puzzle *puzzle = session.puzzle;
    scanner in;
    span text = {bytes, bytes + length};
    bool ambiguous = pasted_open(&in, puzzle->format, text, false, session.locale);
    json_writer json = reply_object();
    if (puzzle->solving->solve(&in, &(solve_request){0}, &session.answer)) {
        scanner_close(&in);
        pasted_open(&in, puzzle->format, text, false, session.locale);
        format_read(puzzle->format, &in, &session.instances);
        size_t shown = smaller(session.answer.length, SHOWN_ANSWER);
        json_bytes(json_key(&json, "answer"), session.answer.bytes, shown);
        json_bool(json_key(&json, "answerIsCut"), shown < session.answer.length);
        json_integer(json_key(&json, "instances"), (int64_t)session.instances.count);
        json_bool(json_key(&json, "ambiguous"), ambiguous);
    } else {
        buffer_free(&session.answer);
        write_error(&json, &in);
    }
    json_close(&json, '}');
    scanner_close(&in);
}

// Replies with the bytes that `topple solve` prints.
EXPORT(void, answer, (void)) {
    buffer_append(reply_bytes(), &session.answer);
}
