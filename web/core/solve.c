// Reads the input box, and answers it.
#include "base/array.h"
#include "base/text.h"
#include "session.h"

#include <string.h>

// The bytes of an answer that go on the page; the rest is for download.
enum { SHOWN_ANSWER = 20000 };

typedef struct {
    const char *bytes;
    size_t length;
} input_text;

// One way of taking the input: as a file, or as the text after -e.
typedef struct {
    bool bare, good;
    scanner in;
    buffer answer;
} reading;

static void open_scanner(scanner *in, input_text text, bool bare) {
    scanner_open_text(in, text.bytes, text.length, session.locale);
    in->bare = bare;
}

static void try_reading(reading *way, input_text text) {
    open_scanner(&way->in, text, way->bare);
    way->good = session.puzzle->solving->solve(&way->in, &(solve_request){0}, &way->answer);
}

// A file's reading comes first. Only a single line may be an instance without counts, or a wrong
// count above the values would pass as one more value. If both ways fail, the error is the bare
// one, unless it is about the very start, where a file has its count.
static reading *choose_reading(reading *file, reading *bare, input_text text) {
    try_reading(file, text);
    bool has_counts = session.puzzle->format->after_size != NULL;
    if (!text_is_one_line(text.bytes, text.length) || (file->good && !has_counts))
        return file;
    try_reading(bare, text);
    if (file->good)
        return file;
    return bare->good || bare->in.error_place.column > 1 ? bare : file;
}

static void write_error(json_writer *json, const scanner *in) {
    if (!reply_requires(in->state == SCAN_BAD_INPUT))
        return;
    buffer text = {0};
    scanner_describe_error(in, "input", &text);
    json_open(json_key(json, "error"), '{');
    json_integer(json_key(json, "line"), (int64_t)in->error_place.line);
    json_integer(json_key(json, "column"), (int64_t)in->error_place.column);
    reply_take(json, "text", &text);
    json_close(json, '}');
}

static void keep_reading(reading *way, input_text text) {
    scanner in;
    open_scanner(&in, text, way->bare);
    reply_requires(session.puzzle->format->read(&in, &session.instances));
    scanner_close(&in);
    session.answer = way->answer;
    way->answer = (buffer){0};
}

static void forget_input(void) {
    story_close(&session.tale);
    session.tale = (story){0};
    session.item = NULL;
    instance_list_free(&session.instances);
    buffer_free(&session.answer);
}

EXPORT(void, read, (size_t puzzle_index, const char *bytes, size_t length)) {
    forget_input();
    session.puzzle = all_puzzles[puzzle_index];
    input_text text = {bytes, length};
    reading ways[] = {{.bare = false}, {.bare = true}};
    reading *way = choose_reading(&ways[0], &ways[1], text);

    json_writer json = reply_object();
    if (way->good) {
        keep_reading(way, text);
        size_t shown = smaller(session.answer.length, SHOWN_ANSWER);
        json_bytes(json_key(&json, "answer"), session.answer.bytes, shown);
        json_bool(json_key(&json, "answerIsCut"), shown < session.answer.length);
        json_integer(json_key(&json, "instances"), (int64_t)session.instances.count);
        // Brackets leave no doubt about which numbers are values.
        bool ambiguous = ways[0].good && ways[1].good && !memchr(bytes, '[', length);
        json_bool(json_key(&json, "ambiguous"), ambiguous);
    } else {
        write_error(&json, &way->in);
    }
    json_close(&json, '}');
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        scanner_close(&ways[i].in);
        buffer_free(&ways[i].answer);
    }
}

// Replies with the bytes that `topple solve` prints.
EXPORT(void, answer, (void)) {
    buffer_append(reply_bytes(), &session.answer);
}
