#include "steps/replay/refusals.h"

#include "base/array.h"
#include "base/memory.h"

enum { BUCKETS = 1 << 14, FARTHEST = 300 };

static size_t bucket_of(uint32_t object, int64_t slot) {
    return (size_t)(((uint64_t)slot * 40503 + (uint64_t)object * 2654435761U) % BUCKETS);
}

void refusals_add(run_facts *facts, refusal made, uint32_t object, int64_t slot) {
    facts->buckets = facts->buckets ? facts->buckets : memory_new(BUCKETS, sizeof(size_t));
    size_t *bucket = &facts->buckets[bucket_of(object, slot)];
    const refusal *last = *bucket ? &facts->refusals[*bucket - 1] : NULL;
    if (last && last->step == made.step && last->object == object && last->slot == slot)
        return;
    facts->refusals = array_grow(facts->refusals, &facts->refusal_capacity,
                                 facts->refusal_count + 1, sizeof made);
    facts->refusals[facts->refusal_count] =
        (refusal){object, slot, made.step, made.line, made.closeness, *bucket};
    *bucket = ++facts->refusal_count;
}

size_t refusals_find(const run_facts *facts, const trace *trace, refusal wanted, step_id end,
                     step_link found[MOST_REFUSERS]) {
    link_kind kind =
        wanted.slot == SLOT_UNKNOWN || wanted.slot == SLOT_ANY ? LINK_VAGUE_REFUSAL : LINK_REFUSAL;
    int closeness[MOST_REFUSERS];
    size_t count = 0,
           at = facts->buckets ? facts->buckets[bucket_of(wanted.object, wanted.slot)] : 0;
    for (int seen = 0; at && seen < FARTHEST && facts->refusals[at - 1].step >= wanted.step;) {
        const refusal *each = &facts->refusals[at - 1];
        at = each->earlier;
        seen += each->step < end;
        size_t same = 0;
        while (same < count && trace->steps[found[same].to].line != trace->steps[each->step].line)
            same++;
        if (each->object != wanted.object || each->slot != wanted.slot || each->step >= end ||
            same == MOST_REFUSERS || (same < count && each->closeness <= closeness[same]))
            continue;
        found[same] = (step_link){kind, each->step, 0, each->line};
        closeness[same] = each->closeness;
        count += same == count;
    }
    return count;
}
