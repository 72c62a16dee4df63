#include "problems/cases/case_pack.h"

#include <string.h>

#include "os/cache.h"

// A pack that has grown too large, with the shrinking of many solutions, is started afresh.
enum { MOST_CASE_BYTES = 4 << 10, MOST_PACK_BYTES = 4 << 20 };

typedef struct {
    digest key;
    size_t length;
} case_head;

bool case_pack_read(case_pack *pack, digest problem, digest key, buffer *out) {
    if (!pack->is_loaded) {
        pack->key = problem;
        digest_add_text(&pack->key, "cases");
        if (!cache_read(pack->key, &pack->bytes) || pack->bytes.length > MOST_PACK_BYTES)
            pack->bytes.length = 0;
    }
    pack->is_loaded = true;
    case_head head;
    for (size_t at = 0; at + sizeof head <= pack->bytes.length; at += head.length) {
        memcpy(&head, pack->bytes.bytes + at, sizeof head);
        at += sizeof head;
        if (memcmp(&head.key, &key, sizeof key) == 0 && head.length <= pack->bytes.length - at) {
            buffer_add(out, pack->bytes.bytes + at, head.length);
            return true;
        }
    }
    return cache_read(key, out);
}

void case_pack_write(case_pack *pack, digest key, const span *parts, size_t count) {
    case_head head = {key, 0};
    for (size_t i = 0; i < count; i++)
        head.length += span_length(parts[i]);
    if (head.length > MOST_CASE_BYTES) {
        cache_write(key, parts, count);
        return;
    }
    buffer_add(&pack->bytes, (const char *)&head, sizeof head);
    for (size_t i = 0; i < count; i++)
        buffer_add(&pack->bytes, parts[i].at, span_length(parts[i]));
    pack->has_grown = true;
}

void case_pack_save(case_pack *pack) {
    if (pack->has_grown)
        cache_write(pack->key, (span[]){span_of(&pack->bytes)}, 1);
    pack->has_grown = false;
}
