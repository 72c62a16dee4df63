#include "steps/shorten.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

static bool starts_item(span inside, const char *at) {
    return at == inside.at || at == inside.end ||
           (at - inside.at >= 2 && at[-2] == ',' && at[-1] == ' ');
}

// The first place from `at` to `limit`, which may lie either way, where an item starts that is not
// within another; failing that, where any item starts; failing that, where a character does.
static const char *find_cut(span inside, const char *at, const char *limit) {
    ptrdiff_t way = limit < at ? -1 : 1;
    const char *inner = NULL;
    for (const char *cut = at; cut != limit + way; cut += way) {
        int depth = 0;
        for (const char *each = inside.at; starts_item(inside, cut) && each < cut; each++)
            depth += (strchr("[({", *each) != NULL) - (strchr("])}", *each) != NULL);
        if (starts_item(inside, cut) && depth == 0)
            return cut;
        inner = !inner && starts_item(inside, cut) ? cut : inner;
    }
    return inner
               ? inner
               : inside.at + utf8_fitting(inside.at, span_length(inside), (size_t)(at - inside.at));
}

void shorten_value(span value, span before, size_t room, buffer *out) {
    size_t length = span_length(value), same = 0;
    if (length <= room + strlen("...") || room < 2) {
        buffer_add(out, value.at, length);
        return;
    }
    while (same < smaller(length, span_length(before)) && value.at[same] == before.at[same])
        same++;
    size_t rim = strchr("[({'\"", *value.at) && strchr("])}'\"", value.end[-1]);
    span inside = {value.at + rim, value.end - rim};
    size_t size = span_length(inside),
           change = same == length ? 0 : smaller(same - smaller(same, rim), size - 1);
    size_t start = smaller(change - smaller(change, room / 2), size - room);
    const char *from = find_cut(inside, inside.at + start, inside.at + larger(start, change));
    const char *to = from + smaller(room, (size_t)(inside.end - from));
    to = find_cut(inside, to, inside.at + smaller(change + 1, (size_t)(to - inside.at)));
    buffer_add(out, value.at, rim);
    if (from > inside.at)
        buffer_add_text(out, starts_item(inside, from) ? "..., " : "...");
    buffer_add(out, from, (size_t)(to - from));
    if (to < inside.end)
        buffer_add_text(out, "...");
    buffer_add(out, inside.end, rim);
}
