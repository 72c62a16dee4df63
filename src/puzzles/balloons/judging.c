#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "puzzles/balloons/mistakes.h"

DECLARE_PUZZLE(balloons);

static void tell_step(const instance *item, const departure *where, locale_id locale, buffer *out) {
    uint32_t *order = memory_new(item->size, sizeof *order);
    memory_require_status(topple_balloons_order(item->values, item->size, order));
    uint32_t previous = order[where->index - 1];
    long long note = item->values[previous];
    buffer_printf(
        out,
        note > 0
            ? tr(locale, "Balloon %u holds %lld, so the next is %lld to the right: balloon %s.")
            : tr(locale, "Balloon %u holds %lld, so the next is %lld to the left: balloon %s."),
        (unsigned)previous + 1, note, llabs(note), where->expected);
    free(order);
}

static bool is_balloon(const char *token, const instance *item) {
    char *end;
    return *token >= '1' && *token <= '9' && strtoull(token, &end, 10) <= item->size && !*end;
}

static void tell_departure(const instance *item, const departure *where, locale_id locale,
                           buffer *out) {
    if (where->index == 0)
        buffer_add_text(out, tr(locale, "Balloon 1 always pops first."));
    else
        tell_step(item, where, locale, out);
    buffer_add_char(out, ' ');
    if (!where->actual)
        buffer_add_text(out, tr(locale, "Your output ends before that."));
    else if (is_balloon(where->actual, item))
        buffer_printf(out, tr(locale, "You popped %s."), where->actual);
    else
        buffer_printf(out, tr(locale, "You printed %s."), where->actual);
}

#define IN_EACH_STYLE(slip) slip, (slip) | AT_LEAST_ONE, (slip) | MAY_STAY
#define IN_PYTHON(wrap) (wrap) | FROM_THE_BACK, (wrap) | FROM_THE_BACK | LAST_IS_LEFT
#define IN_EACH_LANGUAGE(wrap) wrap, IN_PYTHON(wrap)

static const mistake mistakes[] = {
    {{"steps-after-last", N_("a step after the last balloon, when there is none to step to. Stop "
                             "as soon as the last one has popped.")},
     balloons_step_after_last,
     VARIANTS(LAST_CRASHES, LAST_CRASHES_UNLESS_ONE, LAST_CRASHES_UNLESS_UNIT,
              LAST_CRASHES_UNLESS_MINUS_ONE, LAST_CRASHES_IF_NEGATIVE, LAST_CRASHES_IF_ALONE,
              LAST_MAY_CRASH, LAST_HANGS_IF_ALONE, LAST_REPEATS_IF_ALONE, LAST_REPEATS,
              LAST_ADDS_ZERO, LAST_ADDS_ONE),
     .signs = (const char *const[]){"pop from an empty deque", "integer modulo by zero",
                                    "ArrayDeque.remove", "LinkedList.remove", "Deque.poll", NULL},
     .hints = (const char *const[]){"SIGFPE", "by zero", "empty", "for length 0", NULL}},
    {{"too-far-right", N_("one step too far after a positive note. If popping closes the gap, as "
                          "in a deque, it has already moved you on by one.")},
     balloons_miscount,
     VARIANTS(FAR_RIGHT)},
    {{"too-far-left",
      N_("one step too far after a negative note. Popping moves you on only when you go right.")},
     balloons_miscount,
     VARIANTS(FAR_LEFT)},
    {{"too-far", N_("one step too far after every note. A note of 1 or -1 means the nearest "
                    "balloon that is left.")},
     balloons_miscount,
     VARIANTS(FAR_RIGHT | FAR_LEFT)},
    {{"too-short-right", N_("one step too few after a positive note. Take off one step if popping "
                            "closes the gap, as in a deque, and otherwise none.")},
     balloons_miscount,
     VARIANTS(IN_EACH_STYLE(SHORT_RIGHT))},
    {{"too-short-left", N_("one step too few after a negative note. Popping does not move you to "
                           "the left, so take every step.")},
     balloons_miscount,
     VARIANTS(IN_EACH_STYLE(SHORT_LEFT))},
    {{"too-short", N_("one step too few after every note. The balloon that has just popped is not "
                      "the first step.")},
     balloons_miscount,
     VARIANTS(IN_EACH_STYLE(SHORT_RIGHT | SHORT_LEFT))},
    {{"off-by-one", N_("one step too far in one direction and one too few in the other. After "
                       "popping index i, the next is i + k - 1 for k > 0, and i + k for k < 0.")},
     balloons_miscount,
     VARIANTS(FAR_RIGHT | SHORT_LEFT, FAR_LEFT | SHORT_RIGHT, FAR_RIGHT | SHORT_LEFT | AT_LEAST_ONE,
              FAR_LEFT | SHORT_RIGHT | AT_LEAST_ONE)},
    {{"wrap-around",
      N_("the wrap-around is missing or incomplete. A step can go round the circle many times, "
         "either way. In a list that now has m items, index i becomes (i % m + m) % m.")},
     balloons_wrap_badly,
     VARIANTS(IN_EACH_LANGUAGE(WRAP_NEVER), IN_EACH_LANGUAGE(WRAP_ONCE),
              IN_EACH_LANGUAGE(WRAP_RIGHT_ONLY), IN_PYTHON(WRAP_IF_POSITIVE), WRAP_LEFT_ONLY,
              WRAP_TO_THE_END, WRAP_BUT_AT_FIRST)},
    {{"stops-past-end", N_("a step can stop just past the end, where an iterator is end(). Go back "
                           "to the start after the last step too.")},
     balloons_wrap_badly,
     VARIANTS(WRAP_BUT_AT_END, WRAP_BUT_AT_END | LAST_IS_LEFT)},
    {{"negative-remainder", N_("the remainder of a negative index. In a list that now has m items, "
                               "write (i % m + m) % m, in signed numbers throughout.")},
     balloons_wrap_badly,
     VARIANTS(IN_EACH_LANGUAGE(WRAP_C), IN_EACH_LANGUAGE(WRAP_C_ONCE), WRAP_SIZE_T,
              WRAP_SIZE_T_ONCE, WRAP_ABS)},
    {{"wraps-to-zero", N_("a remainder by N turns balloon N into 0, since your numbers start at 1. "
                          "Count from 0, and add 1 when you print.")},
     balloons_wrap_to_zero,
     VARIANTS(ZERO_ONCE, ZERO_FROM_THEN_ON)},
    {{"wraps-by-n", N_("wrapping by the original N. The circle shrinks, so wrap by the number of "
                       "balloons left.")},
     balloons_wrap_by_n,
     VARIANTS(BY_N_RIGHT | BY_N_LEFT, BY_N_LEFT, BY_N_RIGHT,
              BY_N_RIGHT | BY_N_LEFT | THEN_BY_THE_REST, BY_N_LEFT | THEN_BY_THE_REST,
              BY_N_RIGHT | THEN_BY_THE_REST)},
    {{"ignores-sign", N_("a negative note does not take you to the left.")},
     balloons_mistake_sign,
     VARIANTS(SIGN_DROPPED, SIGN_NO_TURN)},
    {{"swaps-directions",
      N_("left and right are swapped. A positive note leads towards higher numbers.")},
     balloons_mistake_sign,
     VARIANTS(SIGN_SWAPPED, SIGN_TURN_SWAPPED, SIGN_TURN_BY_NOTE)},
    {{"counts-popped",
      N_("popped balloons are counted as steps. Count only those that are still there.")},
     balloons_count_popped,
     VARIANTS(POPPED_AGAIN, POPPED_SLIDE_ON, POPPED_SLIDE_RIGHT, POPPED_JUST_NOW)},
    {{"note-by-turn", N_("the note is taken by turn, not from the balloon that popped. Keep each "
                         "note with its balloon.")},
     balloons_take_another_note,
     VARIANTS(NOTE_BY_TURN)},
    {{"note-by-place", N_("the note is looked up by the balloon's place among those left, but the "
                          "notes have kept their old places. Keep each note with its balloon.")},
     balloons_take_another_note,
     VARIANTS(NOTE_BY_RANK)},
    {{"finds-by-note", N_("a balloon's number is looked up by its note, but two balloons may hold "
                          "the same note. Keep each number with its note.")},
     balloons_find_by_note,
     VARIANTS(FINDS_FIRST, FINDS_LAST)},
    {{"prints-notes", N_("the notes are printed instead of the balloons' numbers. Keep each number "
                         "with its note.")},
     balloons_misprint,
     VARIANTS(PRINT_NOTES)},
    {{"numbers-from-zero", N_("the balloons are numbered from 0. They start at 1.")},
     balloons_misprint,
     VARIANTS(PRINT_FROM_ZERO)},
    {{"hangs-on-negative",
      N_("the loop for a negative note never ends. Check which way its counter runs.")},
     balloons_hang_on_negative,
     VARIANTS(0, 1, 2)},
};

static bool has_note_within(const instance *item, int64_t low, int64_t high) {
    for (size_t i = 0; i < item->size; i++)
        if (item->values[i] >= low && item->values[i] <= high)
            return true;
    return false;
}

static bool has_negative(const instance *item) {
    return has_note_within(item, INT32_MIN, -1);
}

static bool has_positive(const instance *item) {
    return has_note_within(item, 1, INT32_MAX);
}

static bool starts_negative(const instance *item) {
    return item->values[0] < 0;
}

static bool has_long_step(const instance *item) {
    return has_note_within(item, INT32_MIN, -2) || has_note_within(item, 2, INT32_MAX);
}

static bool has_full_turn(const instance *item) {
    int64_t size = (int64_t)item->size;
    return has_note_within(item, INT32_MIN, -size) || has_note_within(item, size, INT32_MAX);
}

static bool overflows_a_byte(const instance *item) {
    return has_note_within(item, INT32_MIN, INT8_MIN - 1) ||
           has_note_within(item, INT8_MAX + 1, INT32_MAX);
}

static bool has_equal_notes(const instance *item) {
    for (size_t i = 0; i < item->size; i++)
        for (size_t other = 0; other < i; other++)
            if (item->values[i] == item->values[other])
                return true;
    return false;
}

static const trait traits[] = {
    {N_("It fails only when two balloons hold the same note."), has_equal_notes},
    {N_("It fails only when a note is negative."), has_negative},
    {N_("It fails only when a note is positive."), has_positive},
    {N_("It fails only when the first note is negative."), starts_negative},
    {N_("It fails only when a note is other than 1 or -1."), has_long_step},
    {N_("It fails only when a note is N or -N."), has_full_turn},
    {N_("It fails only when a note does not fit in a signed byte."), overflows_a_byte},
};

const puzzle_judging balloons_judging = {
    .tell_departure = tell_departure,
    .mistakes = mistakes,
    .mistake_count = COUNT_OF(mistakes),
    .traits = traits,
    .trait_count = COUNT_OF(traits),
    .size_name = N_("N"),
};
