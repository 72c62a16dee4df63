#include "values/varying.h"

typedef enum { DROP, REPEAT, SWAP, COPY, CHANGES } change;

// The positions of the old items that make up the new ones.
typedef struct {
    change change;
    size_t at, other, count;
} rearrangement;

static rearrangement draw_rearrangement(size_t count, random_source *random) {
    rearrangement drawn = {.change = (change)random_below(random, CHANGES)};
    drawn.at = (size_t)random_below(random, count);
    drawn.other = (size_t)random_below(random, count);
    drawn.count = count + (drawn.change == REPEAT) - (drawn.change == DROP);
    return drawn;
}

static size_t source_of(const rearrangement *drawn, size_t position) {
    if (drawn->change == DROP)
        return position + (position >= drawn->at);
    if (position == drawn->at)
        return drawn->other;
    if (drawn->change == REPEAT)
        return position - (position > drawn->at);
    return drawn->change == SWAP && position == drawn->other ? drawn->at : position;
}

static void rearrange(value *changed, random_source *random) {
    rearrangement drawn = draw_rearrangement(changed->count, random);
    value made = value_array();
    buffer text = {0};
    for (size_t i = 0; i < drawn.count; i++)
        if (changed->kind == VALUE_ARRAY)
            value_append(&made, value_copy(&changed->items[source_of(&drawn, i)]));
        else
            buffer_add_char(&text, changed->text[source_of(&drawn, i)]);
    if (changed->kind == VALUE_STRING)
        made = value_string(span_of(&text));
    buffer_free(&text);
    value_free(changed);
    *changed = made;
}

void value_vary(value *changed, random_source *random) {
    while (changed->kind == VALUE_ARRAY && changed->count > 0 && random_below(random, 2) == 0)
        changed = &changed->items[random_below(random, changed->count)];
    int step = random_below(random, 2) == 0 ? -1 : 1;
    if (changed->kind == VALUE_INTEGER && changed->integer != (step < 0 ? INT64_MIN : INT64_MAX))
        changed->integer += step;
    else if (changed->kind == VALUE_FLOAT)
        changed->real += step;
    else if (changed->kind == VALUE_BOOLEAN)
        changed->truth = !changed->truth;
    else if ((changed->kind == VALUE_ARRAY || changed->kind == VALUE_STRING) && changed->count > 0)
        rearrange(changed, random);
}
