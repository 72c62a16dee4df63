#include "session.h"

#include <stdlib.h>

#include "base/memory.h"

web_session session;

buffer *reply_bytes(void) {
    buffer_free(&session.reply);
    return &session.reply;
}

json_writer reply_object(void) {
    json_writer json = {.out = reply_bytes()};
    json_open(&json, '{');
    return json;
}

void reply_take(json_writer *json, const char *key, buffer *text) {
    json_bytes(json_key(json, key), text->bytes, text->length);
    buffer_free(text);
}

EXPORT(void *, allocate, (size_t size)) {
    return memory_new(size, 1);
}

EXPORT(void, release, (void *memory)) {
    free(memory);
}

EXPORT(const char *, reply, (void)) {
    return buffer_text(&session.reply);
}

EXPORT(size_t, reply_length, (void)) {
    return session.reply.length;
}

static bool exhausted;

static void note_exhaustion(void) {
    exhausted = true;
}

EXPORT(void, start, (void)) {
    memory_on_exhaustion(note_exhaustion);
}

// Tells the page why a call has trapped.
EXPORT(bool, ran_out_of_memory, (void)) {
    return exhausted;
}
