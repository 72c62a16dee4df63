#include "language/rewriting.h"

#include <string.h>

static bool is_in_name(char byte) {
    return byte == '_' || (byte >= '0' && byte <= '9') ||
           ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
}

static bool stands_at(span text, const char *at, const char *part) {
    size_t length = strlen(part);
    return length <= (size_t)(text.end - at) && memcmp(at, part, length) == 0 &&
           !(at > text.at && is_in_name(at[-1]) && is_in_name(*part)) &&
           !(at + length < text.end && is_in_name(at[length]) && is_in_name(part[length - 1]));
}

void source_rewrite(const source *from, remedy remedy, source *to) {
    const rewriting local_file = {
        .swaps = (const char *const[]){from->facts.input_file, source_input_file(from), NULL}};
    const rewriting *rewriting =
        remedy == REMEDY_LOCAL_FILE ? &local_file : from->language->remedies[remedy];
    buffer out = {0};
    span text = span_of(&from->text);
    buffer_add_text(&out, rewriting->before ? rewriting->before : "");
    for (const char *at = text.at; at < text.end;) {
        const char *const *swap = rewriting->swaps;
        while (swap && *swap && !stands_at(text, at, *swap))
            swap += 2;
        if (swap && *swap) {
            buffer_add_text(&out, swap[1]);
            at += strlen(*swap);
        } else {
            buffer_add_char(&out, *at++);
        }
    }
    buffer_add_text(&out, rewriting->after ? rewriting->after : "");
    *to = source_like(from);
    source_read(to, span_of(&out).at, out.length);
    buffer_free(&out);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): `from` is never NULL
    for (size_t i = 0; i < from->companion_count; i++) {
        const companion *each = &from->companions[i];
        source_add_companion(to, each->path.bytes, span_of(&each->content), each->kind)->is_spare =
            each->is_spare;
    }
}

const char *language_widener(const language *language) {
    const rewriting *wide = language->remedies[REMEDY_WIDE_INTEGERS];
    return wide ? wide->rewriter : NULL;
}
