// Reads a count and that many notes, or a list in brackets.
#include "puzzles/balloons/format.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/decimal.h"
#include "base/memory.h"
#include "base/pages.h"
#include "base/token.h"
#include "puzzles/puzzle.h"

DECLARE_PUZZLE(balloons);

static const char *const expected_note =
    N_("expected a note, a whole number other than 0 from -2147483648 to 2147483647");

// Memory follows the notes that have arrived: the declared count only caps it.
static void make_room(instance *notes, size_t most) {
    enum { FIRST_ROOM = 1 << 14, GROWTH = 4 };
    if (notes->size < notes->capacity)
        return;
    size_t capacity = smaller(notes->size ? (uint64_t)notes->size * GROWTH : FIRST_ROOM, most);
    int32_t *values = memory_require(topple_pages_allocate(capacity, sizeof *values));
    if (notes->size > 0)
        memcpy(values, notes->values, notes->size * sizeof *values);
    free(notes->values);
    notes->values = values;
    notes->capacity = capacity;
}

static bool is_plain_separator(char byte) {
    return byte == ' ' || byte == '\n' || byte == ',' || byte == '\r' || byte == '\t';
}

// Passes ", " or a tab or one line end, and says whether it was a line end.
static const char *pass_separator(const char *at, bool *new_line) {
    at += *at == ',';
    at += at[0] == '\r' && at[1] == '\n';
    *new_line = *at == '\n';
    return at + (*at == '\n' || *at == ' ' || *at == '\t');
}

// The fast path: takes notes of up to eight digits, a word at a time, while the text is plain and
// there is room. Whatever it stops at is for token_next to accept or explain.
static void take_plain_notes(scanner *in, instance *notes) {
    const char *at = in->at;
    int32_t *note = notes->values + notes->size;
    for (; note < notes->values + notes->capacity; note++) {
        bool new_line = false;
        const char *start = *at == ' ' ? at + 1 : pass_separator(at, &new_line);
        int32_t negative = *start == '-';
        uint64_t digits = load_word(start + negative) ^ EACH_BYTE('0');
        uint64_t others = ((digits + EACH_BYTE(0x80 - 10)) | digits) & EACH_BYTE(0x80);
        unsigned length = others ? lowest_bit(others) / 8 : 8;
        const char *after = start + negative + length;
        if (length == 0 || (*after != ' ' && !is_plain_separator(*after)))
            break;
        int32_t size = (int32_t)decimal_value(digits << (64 - 8 * length));
        if (size == 0)
            break;
        *note = (size ^ -negative) + negative;
        if (new_line)
            scanner_count_lines(in, 1, start);
        at = after;
    }
    in->at = at;
    notes->size = (size_t)(note - notes->values);
}

static bool add_note(scanner *in, token *found, instance *notes, size_t most) {
    if (found->kind == TOKEN_WHOLE && found->magnitude > (uint64_t)INT32_MAX + found->negative)
        found->kind = TOKEN_HUGE;
    if (found->kind != TOKEN_WHOLE)
        return token_reject(in, found, expected_note);
    if (found->magnitude == 0)
        return scanner_fail(
            in, found->place,
            tr(in->locale, "balloon %llu has a note of 0; expected a whole number other than 0"),
            (unsigned long long)notes->size + 1);
    make_room(notes, most);
    int64_t size = (int64_t)found->magnitude;
    notes->values[notes->size++] = (int32_t)(found->negative ? -size : size);
    return true;
}

static bool ends_notes(const token *found) {
    return found->kind == TOKEN_END || token_is(found, ']');
}

// Fails at `found`, where the notes end too soon or go on too long.
static bool reject_count(scanner *in, token found, uint64_t count, uint64_t notes, bool left_out) {
    text_place place = found.place;
    if (!ends_notes(&found))
        scanner_keep_line(in, true);
    for (; !ends_notes(&found); found = token_next(in), notes++)
        if (found.kind != TOKEN_WHOLE)
            return token_reject(in, &found, N_("expected nothing after the last note"));
    const char *format =
        left_out
            ? trn(in->locale,
                  "the count says %llu, but %llu note follows; the count looks left out, and is "
                  "expected before the notes",
                  "the count says %llu, but %llu notes follow; the count looks left out, and is "
                  "expected before the notes",
                  notes)
            : trn(in->locale,
                  "the count says %llu, but %llu note follows; expected one note for each balloon",
                  "the count says %llu, but %llu notes follow; expected one note for each balloon",
                  notes);
    return scanner_fail(in, place, format, (unsigned long long)count, (unsigned long long)notes);
}

// `found` is the first token of the list, and `count` is 0 if none was given.
static bool read_notes(scanner *in, token found, size_t count, instance *notes) {
    bool bracketed = token_is(&found, '[');
    bool shares_line = !bracketed && !found.starts_line && found.kind != TOKEN_END;
    size_t most = count ? count : INT32_MAX;
    if (bracketed)
        found = token_next(in);
    for (; !ends_notes(&found) && notes->size < most; found = token_next(in)) {
        if (!add_note(in, &found, notes, most))
            return false;
        take_plain_notes(in, notes);
    }
    if (!count && !ends_notes(&found))
        return token_reject(in, &found, N_("expected at most 2147483647 balloons"));
    if (count && (notes->size < count || !ends_notes(&found)))
        return reject_count(in, found, count, notes->size, shares_line);
    if (notes->size == 0)
        return token_reject(in, &found, expected_note);
    if (bracketed && !token_is(&found, ']'))
        return token_reject(in, &found, N_("expected ']' to close the list"));
    if (bracketed)
        found = token_next(in);
    if (found.kind != TOKEN_END)
        return token_reject(in, &found, N_("expected nothing after the last note"));
    return in->state == SCAN_OK;
}

bool balloons_read(scanner *in, instance *notes) {
    token first = token_next(in);
    if (in->layout == INPUT_BARE || token_is(&first, '['))
        return read_notes(in, first, 0, notes);
    if (first.kind == TOKEN_WHOLE && first.negative)
        return token_reject(in, &first,
                            N_("the count looks left out, and is expected before the notes"));
    if (!token_in_range(&first, 1, INT32_MAX))
        return token_reject(in, &first,
                            N_("expected the number of balloons, from 1 to 2147483647"));
    return read_notes(in, token_next(in), (size_t)first.magnitude, notes);
}

static bool read_instances(scanner *in, instance_list *list) {
    return balloons_read(in, instance_list_add(list));
}

const puzzle_format balloons_format = {
    .after_size = "\n",
    .bare_separator = " ",
    .largest_size = INT32_MAX,
    .within_size = true,
    .value_rule = N_("a note from -N to N, other than 0"),
    .tuned_read = read_instances,
};
