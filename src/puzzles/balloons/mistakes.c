// A deque, a linked list and a list with an index all come to the same thing: the balloons that
// are left, in order, and the rank of the next one among them. So most models only supply a rule
// for that rank.
#include "puzzles/balloons/mistakes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
    unsigned variant;
    int64_t rank, note; // of the balloon that has just popped
    int64_t left, total;
} step;

typedef int64_t (*step_rule)(const step *from);

// What a rule may give instead of a rank.
#define NEVER INT64_MAX
#define STAY (INT64_MAX - 1)

static int64_t modulo(int64_t value, int64_t by) {
    return (value % by + by) % by;
}

// Popping has already moved the next balloon on the right into this rank.
static int64_t rank_after(const step *from, int64_t note) {
    return from->rank + note - (note > 0);
}

static int64_t step_rightly(const step *from) {
    return modulo(rank_after(from, from->note), from->left);
}

static void print(model_run *run, size_t popped, int64_t number) {
    if (popped > 0)
        buffer_add_char(run->out, ' ');
    buffer_add_integer(run->out, number);
}

// Pops by the rule, and leaves the balloons in `order` in the order they went. Those still there
// follow them in that array.
static fate pop_by(step_rule rule, unsigned variant, const instance *item, instance *order) {
    step at = {.variant = variant, .total = (int64_t)item->size};
    int32_t *balloons = order->values;
    for (size_t i = 0; i < item->size; i++)
        balloons[i] = (int32_t)i;
    for (size_t popped = 0; popped < item->size; popped++) {
        at.left = at.total - (int64_t)popped;
        int64_t rank = at.rank < 0 && variant & FROM_THE_BACK ? at.rank + at.left : at.rank;
        if (rank == STAY) {
            for (; popped < item->size; popped++)
                balloons[popped] = balloons[popped - 1];
            break;
        }
        if (rank < 0 || rank >= at.left) {
            order->size = popped;
            return rank == NEVER ? FATE_NEVER_ENDS : FATE_STRAYS;
        }
        int32_t balloon = balloons[popped + (size_t)rank];
        memmove(&balloons[popped + 1], &balloons[popped], (size_t)rank * sizeof *balloons);
        balloons[popped] = balloon;
        at.note = item->values[variant & NOTE_BY_TURN   ? popped
                               : variant & NOTE_BY_RANK ? (size_t)rank
                                                        : (size_t)balloon];
        if (--at.left > 0)
            at.rank = at.left == 1 && variant & LAST_IS_LEFT ? 0 : rule(&at);
    }
    return FATE_ENDS;
}

typedef int64_t (*print_rule)(model_run *run, const instance *item, int32_t balloon);

static int64_t its_number(model_run *run, const instance *item, int32_t balloon) {
    (void)run, (void)item;
    return balloon + 1;
}

// Sets *last to the last balloon that popped.
static fate play_with(model_run *run, const instance *item, step_rule rule, print_rule shown,
                      int32_t *last) {
    instance order = {0};
    instance_resize(&order, item->size);
    fate end = pop_by(rule, run->variant, item, &order);
    for (size_t i = 0; i < order.size; i++) {
        *last = order.values[i];
        print(run, i, shown(run, item, *last));
    }
    instance_free(&order);
    return end;
}

static fate end_line(model_run *run, fate end) {
    if (end == FATE_ENDS)
        buffer_add_char(run->out, '\n');
    return end;
}

static fate play(model_run *run, const instance *item, step_rule rule) {
    int32_t last;
    return end_line(run, play_with(run, item, rule, its_number, &last));
}

static int64_t step_miscounting(const step *from) {
    bool right = from->note > 0;
    int64_t distance = llabs(from->note) + !!(from->variant & (right ? FAR_RIGHT : FAR_LEFT)) -
                       !!(from->variant & (right ? SHORT_RIGHT : SHORT_LEFT));
    if (distance == 0 && from->variant & MAY_STAY)
        return STAY;
    if (distance == 0 && from->variant & AT_LEAST_ONE)
        distance = 1;
    return modulo(from->rank + (right ? distance - 1 : -distance), from->left);
}

fate balloons_miscount(model_run *run, const instance *item) {
    return play(run, item, step_miscounting);
}

static int64_t step_wrapping_badly(const step *from) {
    int64_t rank = rank_after(from, from->note), left = from->left;
    switch (from->variant & ~(unsigned)(FROM_THE_BACK | LAST_IS_LEFT)) {
    case WRAP_ONCE:
        return rank < 0 ? rank + left : rank >= left ? rank - left : rank;
    case WRAP_LEFT_ONLY:
        return rank < 0 ? modulo(rank, left) : rank;
    case WRAP_TO_THE_END:
        return rank < 0 ? left - 1 : rank >= left ? 0 : rank;
    case WRAP_RIGHT_ONLY:
        return rank < 0 ? rank : rank % left;
    case WRAP_IF_POSITIVE:
        return from->note > 0 ? modulo(rank, left) : rank;
    case WRAP_BUT_AT_END:
        return rank > 0 && rank % left == 0 ? left : modulo(rank, left);
    case WRAP_BUT_AT_FIRST:
        return left + 1 == from->total && llabs(from->note) > left ? left : modulo(rank, left);
    case WRAP_C:
        return rank % left;
    case WRAP_C_ONCE:
        return (rank + left) % left;
    case WRAP_SIZE_T:
        return (int64_t)((uint64_t)rank % (uint64_t)left);
    case WRAP_SIZE_T_ONCE:
        return (int64_t)((uint64_t)(rank + left) % (uint64_t)left);
    case WRAP_ABS:
        return llabs(rank) % left;
    default:
        return rank;
    }
}

fate balloons_wrap_badly(model_run *run, const instance *item) {
    return play(run, item, step_wrapping_badly);
}

static int64_t its_remainder(model_run *run, const instance *item, int32_t balloon) {
    int64_t *stuck = &run->kept[0];
    bool wrapped = balloon > 0 && (size_t)balloon + 1 == item->size;
    *stuck |= wrapped && run->variant == ZERO_FROM_THEN_ON;
    return wrapped || *stuck ? 0 : balloon + 1;
}

fate balloons_wrap_to_zero(model_run *run, const instance *item) {
    int32_t last;
    return end_line(run, play_with(run, item, step_rightly, its_remainder, &last));
}

static int64_t step_wrapping_by_n(const step *from) {
    if (!(from->variant & (from->note > 0 ? BY_N_RIGHT : BY_N_LEFT)))
        return step_rightly(from);
    int64_t rank = modulo(rank_after(from, from->note), from->total);
    return from->variant & THEN_BY_THE_REST ? rank % from->left : rank;
}

fate balloons_wrap_by_n(model_run *run, const instance *item) {
    return play(run, item, step_wrapping_by_n);
}

static int64_t step_mistaking_sign(const step *from) {
    int64_t note = from->note;
    const int64_t ranks[] = {
        [SIGN_DROPPED] = rank_after(from, llabs(note)),
        [SIGN_NO_TURN] = rank_after(from, note < 0 ? 1 : note),
        [SIGN_SWAPPED] = rank_after(from, -note),
        [SIGN_TURN_SWAPPED] = from->rank - (note - (note > 0)),
        [SIGN_TURN_BY_NOTE] = from->rank - note,
    };
    return modulo(ranks[from->variant], from->left);
}

fate balloons_mistake_sign(model_run *run, const instance *item) {
    return play(run, item, step_mistaking_sign);
}

// Finds the next balloon first, and only then takes the popped one out.
static int64_t step_before_popping(const step *from) {
    int64_t rank = modulo(from->rank + from->note, from->left + 1);
    return (rank - (rank > from->rank)) % from->left;
}

fate balloons_count_popped(model_run *run, const instance *item) {
    if (run->variant == POPPED_JUST_NOW)
        return play(run, item, step_before_popping);
    bool *gone = memory_new(item->size, sizeof *gone);
    int64_t at = 0, total = (int64_t)item->size, slide = 0;
    for (size_t popped = 0; popped < item->size; popped++) {
        while (gone[at] && run->variant != POPPED_AGAIN)
            at = modulo(at + slide, total);
        print(run, popped, at + 1);
        gone[at] = true;
        slide = item->values[at] < 0 && run->variant == POPPED_SLIDE_ON ? -1 : 1;
        at = modulo(at + item->values[at], total);
    }
    free(gone);
    return end_line(run, FATE_ENDS);
}

fate balloons_take_another_note(model_run *run, const instance *item) {
    return play(run, item, step_rightly);
}

static int64_t number_by_note(model_run *run, const instance *item, int32_t balloon) {
    size_t found = run->variant == FINDS_FIRST ? 0 : item->size - 1;
    while (item->values[found] != item->values[balloon])
        found = run->variant == FINDS_FIRST ? found + 1 : found - 1;
    return (int64_t)found + 1;
}

fate balloons_find_by_note(model_run *run, const instance *item) {
    int32_t last;
    return end_line(run, play_with(run, item, step_rightly, number_by_note, &last));
}

static int64_t something_else(model_run *run, const instance *item, int32_t balloon) {
    return run->variant == PRINT_NOTES ? item->values[balloon] : balloon;
}

fate balloons_misprint(model_run *run, const instance *item) {
    int32_t last;
    return end_line(run, play_with(run, item, step_rightly, something_else, &last));
}

static int64_t step_unless_negative(const step *from) {
    return from->note < 0 && from->left >= from->variant ? NEVER : step_rightly(from);
}

fate balloons_hang_on_negative(model_run *run, const instance *item) {
    int32_t last = 0;
    fate end = play_with(run, item, step_unless_negative, its_number, &last);
    return end_line(run, run->variant == 0 && item->values[last] < 0 ? FATE_NEVER_ENDS : end);
}

fate balloons_step_after_last(model_run *run, const instance *item) {
    int32_t last = 0;
    play_with(run, item, step_rightly, its_number, &last);
    int32_t note = item->values[last];
    unsigned how = run->variant;
    bool alone = item->size == 1;
    if (how == LAST_CRASHES || (how == LAST_CRASHES_UNLESS_ONE && note != 1) ||
        (how == LAST_CRASHES_UNLESS_MINUS_ONE && note != -1) ||
        (how == LAST_CRASHES_UNLESS_UNIT && abs(note) != 1) ||
        (how == LAST_CRASHES_IF_NEGATIVE && note < 0) || (how == LAST_CRASHES_IF_ALONE && alone))
        return FATE_CRASHES;
    if (how == LAST_MAY_CRASH && note != 1)
        return FATE_MAY_CRASH;
    if (how == LAST_HANGS_IF_ALONE && alone)
        return FATE_NEVER_ENDS;
    if (how == LAST_REPEATS || (how == LAST_REPEATS_IF_ALONE && alone))
        print(run, item->size, last + 1);
    if (how == LAST_ADDS_ZERO || how == LAST_ADDS_ONE)
        print(run, item->size, how == LAST_ADDS_ONE);
    return end_line(run, FATE_ENDS);
}
