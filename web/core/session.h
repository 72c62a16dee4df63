// What the page's calls into WebAssembly share.
//
// Arguments lie in memory from web_allocate. A call leaves its result, JSON unless it says
// otherwise, in session.reply, where the page collects it with web_reply.
#pragma once

#include "base/json.h"
#include "puzzles/story.h"

// Declares and begins a function that JavaScript calls as NAME.
#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(#name)))
#else
#define EXPORTED(name)
#endif
#define EXPORT(type, name, parameters)                                                             \
    EXPORTED(name) type web_##name parameters;                                                     \
    type web_##name parameters

typedef struct {
    locale_id locale;
    buffer reply;

    // The input that was last read.
    const puzzle *puzzle;
    instance_list instances;
    buffer answer;

    // The instance that is on show. Its story is open unless it is too large for one.
    const instance *instance;
    story story;
} web_session;

extern web_session session;

// Both empty the reply and begin a new one.
buffer *reply_bytes(void);
json_writer reply_object(void);

// Adds a gathered text as a member, and frees it.
void reply_take(json_writer *json, const char *key, buffer *text);

// Adds the texts of the page itself as an object, by key.
void write_page_texts(json_writer *json);
