#include "session.h"

#include <stdlib.h>

#include "base/array.h"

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
    reply_requires(!text->failed);
    json_bytes(json_key(json, key), text->bytes, text->length);
    buffer_free(text);
}

bool reply_requires(bool had_memory) {
    session.reply.failed = session.reply.failed || !had_memory;
    return had_memory;
}

EXPORT(void *, allocate, (size_t size)) {
    return malloc(larger(size, 1));
}

EXPORT(void, release, (void *memory)) {
    free(memory);
}

// NULL if memory ran out during the last call.
EXPORT(const char *, reply, (void)) {
    const char *bytes = buffer_text(&session.reply);
    return session.reply.failed ? NULL : bytes;
}

EXPORT(size_t, reply_length, (void)) {
    return session.reply.length;
}
