// Reads the number of rings, then each ring's size and discs. Line ends may fall anywhere, so they
// never decide what is read, but they help to explain counts that do not add up.
#include "puzzles/flipshift/format.h"

#include <string.h>

#include "base/array.h"
#include "base/blanks.h"
#include "base/cpu.h"
#include "base/token.h"
#include "puzzles/flipshift/fast_tally.h"
#include "puzzles/puzzle.h"

DECLARE_PUZZLE(flipshift);

typedef unsigned long long figure; // what %llu prints

static const char *const expected_disc = N_("expected a disc, 0 for white or 1 for black");

typedef struct {
    scanner *in;
    const ring_receiver *receiver;
    uint64_t declared, finished; // rings
    ring_tally ring;
    buffer discs;
    bool line_is_one_ring; // the last size stood first on its line

    // A 0 or 1 where such a line should have ended. A 1 may be the size of a ring; but if the
    // counts then fail, it was a disc too many. Ring 0 is the line with the number of rings.
    struct {
        text_place place; // line 0 if there is none
        uint64_t ring, size, extra;
    } overrun;
} ring_reader;

static bool is_disc(const token *found) {
    return token_in_range(found, 0, 1) && found->digits == 1;
}

static token next_token(ring_reader *reader) {
    token found = token_next(reader->in);
    if (found.kind != TOKEN_END && found.place.line == reader->overrun.place.line)
        reader->overrun.extra++;
    return found;
}

static token next_size(ring_reader *reader) {
    token found = next_token(reader);
    if (is_disc(&found) && !found.starts_line && reader->line_is_one_ring &&
        !reader->overrun.place.line) {
        reader->overrun.place = found.place;
        reader->overrun.ring = reader->finished;
        reader->overrun.size = reader->ring.discs;
        reader->overrun.extra = 1;
        scanner_keep_line(reader->in, true);
    }
    reader->line_is_one_ring = found.starts_line;
    return found;
}

static bool reject_missing_count(ring_reader *reader, text_place place) {
    if (reader->receiver->withdraw)
        reader->receiver->withdraw(reader->receiver->context);
    return scanner_fail(reader->in, place, "%s",
                        tr(reader->in->locale, "the number of rings looks left out; expected it "
                                               "first, then each ring's size and discs"));
}

// If there was an overrun, fails with it and returns true.
static bool blame_overrun(ring_reader *reader) {
    scanner *in = reader->in;
    text_place place = reader->overrun.place;
    if (!place.line)
        return false;
    while (in->line == place.line && next_token(reader).kind != TOKEN_END)
        continue;
    if (reader->overrun.ring == 0)
        reject_missing_count(reader, place);
    else
        scanner_fail(in, place,
                     tr(in->locale, "the size of ring %llu says %llu, but its line holds %llu "
                                    "discs; expected as many as its size"),
                     (figure)reader->overrun.ring, (figure)reader->overrun.size,
                     (figure)reader->overrun.size + reader->overrun.extra);
    return true;
}

static bool reject_ring_count(ring_reader *reader, text_place place) {
    return !blame_overrun(reader) &&
           scanner_fail(
               reader->in, place,
               trn(reader->in->locale,
                   "the count says %llu, but %llu ring follows; expected as many as the count",
                   "the count says %llu, but %llu rings follow; expected as many as the count",
                   reader->finished),
               (figure)reader->declared, (figure)reader->finished);
}

static bool reject_disc(ring_reader *reader, const token *found, uint64_t size,
                        text_place after_last) {
    if ((found->kind == TOKEN_END || found->kind == TOKEN_WHOLE) && blame_overrun(reader))
        return false;
    // A larger number that starts a line is the size of the next ring, if one is due.
    bool next_ring = found->starts_line && token_in_range(found, 2, UINT64_MAX) &&
                     reader->finished + 1 < reader->declared;
    if (found->kind != TOKEN_END && !next_ring)
        return token_reject(reader->in, found, expected_disc);
    return scanner_fail(
        reader->in, after_last,
        trn(reader->in->locale,
            "the size of ring %llu says %llu, but %llu disc follows; expected as many as its size",
            "the size of ring %llu says %llu, but %llu discs follow; expected as many as its size",
            reader->ring.discs),
        (figure)reader->finished + 1, (figure)size, (figure)reader->ring.discs);
}

static void add_disc(ring_reader *reader, int disc) {
    tally_add(&reader->ring, 1, disc);
    if (reader->receiver->take_ring)
        buffer_add_char(&reader->discs, (char)disc);
}

static void take_plain_discs(ring_reader *reader, uint64_t most) {
    scanner *in = reader->in;
    size_t taken = RING_KERNEL->tally_text(in->at, smaller(most, (size_t)(in->end - in->at) / 2),
                                           &reader->ring);
    char *kept = reader->receiver->take_ring ? buffer_reserve(&reader->discs, taken) : NULL;
    if (kept) {
        for (size_t i = 0; i < taken; i++)
            kept[i] = (char)(in->at[2 * i + 1] - '0');
        reader->discs.length += taken;
    }
    in->at += 2 * taken;
}

static bool read_discs(ring_reader *reader, const token *size) {
    scanner *in = reader->in;
    if (size->kind == TOKEN_WHOLE && size->magnitude == 0 && blame_overrun(reader))
        return false;
    if (!token_in_range(size, 1, UINT64_MAX))
        return token_reject(in, size, N_("expected the size of a ring, 1 or more"));
    if (reader->receiver->bounded && size->magnitude > INT32_MAX)
        return token_reject(in, size, N_("expected at most 2147483647 discs for this question"));
    reader->ring = (ring_tally){0};
    reader->discs.length = 0;
    for (;;) {
        if (in->line != reader->overrun.place.line)
            take_plain_discs(reader, size->magnitude - reader->ring.discs);
        if (reader->ring.discs == size->magnitude)
            break;
        text_place after_last = scanner_place(in);
        token found = next_token(reader);
        if (!is_disc(&found))
            return reject_disc(reader, &found, size->magnitude, after_last);
        add_disc(reader, (int)found.magnitude);
    }
    return in->state == SCAN_OK;
}

static bool hand_over(ring_reader *reader) {
    const ring_receiver *receiver = reader->receiver;
    if (receiver->take_ring)
        return receiver->take_ring(receiver->context, (uint8_t *)reader->discs.bytes,
                                   reader->discs.length);
    return receiver->take_answers(receiver->context, &(bool){tally_is_separable(reader->ring)}, 1);
}

static bool take_plain_rings(ring_reader *reader) {
    bool separable[1024];
    while (reader->receiver->take_answers) {
        size_t most = smaller(reader->declared - reader->finished, COUNT_OF(separable));
        plain_rings taken = RING_KERNEL->decide_lines(reader->in->at, most, separable);
        if (taken.rings == 0)
            break;
        reader->in->at = taken.end;
        const char *last_line = taken.end;
        while (last_line[-1] != '\n')
            last_line--;
        scanner_count_lines(reader->in, taken.rings, last_line);
        reader->finished += taken.rings;
        if (!reader->receiver->take_answers(reader->receiver->context, separable, taken.rings))
            return false;
    }
    return true;
}

// Anything more is an error; further rings are read only to say how many there are.
static bool read_end(ring_reader *reader) {
    token found = next_size(reader);
    if (found.kind == TOKEN_END)
        return reader->in->state == SCAN_OK;
    if (found.kind != TOKEN_WHOLE)
        return token_reject(reader->in, &found, N_("expected nothing after the last ring"));
    if (blame_overrun(reader))
        return false;
    text_place place = found.place;
    scanner_keep_line(reader->in, true);
    for (; found.kind != TOKEN_END; found = next_size(reader), reader->finished++)
        if (!read_discs(reader, &found))
            return false;
    return reject_ring_count(reader, place);
}

static bool looks_like_discs(const token *found) {
    return found->digits > 3 && strspn(found->text, "01") >= smaller(found->digits, TOKEN_SHOWN);
}

static bool read_rings(ring_reader *reader, uint64_t count) {
    reader->declared = count;
    reader->line_is_one_ring = true;
    while (take_plain_rings(reader)) {
        if (reader->finished == reader->declared)
            return read_end(reader);
        token size = next_size(reader);
        if (size.kind == TOKEN_END)
            return reject_ring_count(reader, size.place);
        if (!read_discs(reader, &size) || !hand_over(reader))
            return false;
        reader->finished++;
    }
    return false;
}

static bool read_counted_rings(ring_reader *reader) {
    scanner *in = reader->in;
    token count = next_token(reader);
    if (is_disc(&count) && count.magnitude == 0 && !is_line_end(skip_spaces(in)))
        return reject_missing_count(reader, count.place);
    if (token_in_range(&count, 1, UINT64_MAX)
            ? read_rings(reader, count.magnitude)
            : token_reject(in, &count, N_("expected the number of rings, 1 or more")))
        return true;
    if (in->state != SCAN_BAD_INPUT || !looks_like_discs(&count) || reader->ring.discs > 0 ||
        reader->finished > 0)
        return false;
    // Not one disc made sense, so what passed for the count was itself a ring.
    in->state = SCAN_OK;
    in->error.length = 0;
    return reject_missing_count(reader, count.place);
}

// In "10 0 1 ..." or "1 10 0101000000", the counts could pass for more discs.
typedef struct {
    text_place place;       // line 0 if there is none
    uint64_t value;         // read as a decimal number
    uint64_t discs, groups; // up to its end
} possible_size;

static bool is_size(possible_size size, uint64_t discs, uint64_t groups) {
    discs -= size.discs;
    return size.place.line && discs > 1 && (discs == size.value || discs == groups - size.groups);
}

// One ring without counts, its discs side by side or apart.
static bool read_bare_ring(ring_reader *reader) {
    scanner *in = reader->in;
    token first = {.kind = TOKEN_END, .place = scanner_place(in)};
    possible_size size = {0};
    uint64_t groups = 0;
    while (skip_blanks(in, SKIP_COMMAS | (groups == 0 ? SKIP_HEADINGS : 0)) != SCAN_END) {
        text_place place = scanner_place(in);
        bool starts_with_one = scanner_peek(in) == '1';
        uint64_t before = reader->ring.discs, value = 0;
        for (int32_t next; (next = scanner_peek(in)) == '0' || next == '1'; scanner_advance(in)) {
            add_disc(reader, next - '0');
            value = value * 10 + (uint64_t)(next - '0');
        }
        if (reader->ring.discs == before) {
            token found = token_take_character(in);
            return token_reject(
                in, &found, N_("expected just the discs, each 0 or 1, with no size before them"));
        }
        groups++;
        if (before <= 1 && reader->ring.discs - before > 1)
            size = (possible_size){place, starts_with_one ? value : UINT64_MAX, reader->ring.discs,
                                   groups};
    }
    if (groups == 0)
        return token_reject(in, &first, expected_disc);
    if (is_size(size, reader->ring.discs, groups))
        return scanner_fail(
            in, size.place, "%s",
            tr(in->locale, "this number looks like a size; expected just the discs"));
    return in->state == SCAN_OK && hand_over(reader);
}

bool flipshift_read(scanner *in, const ring_receiver *receiver) {
    ring_reader reader = {.in = in, .receiver = receiver};
    bool read = in->layout == INPUT_BARE    ? read_bare_ring(&reader)
                : in->layout == INPUT_SIZED ? read_rings(&reader, 1)
                                            : read_counted_rings(&reader);
    buffer_free(&reader.discs);
    return read;
}

static bool add_ring(void *list, const uint8_t *discs, size_t count) {
    instance_list_add_bytes(list, discs, count);
    return true;
}

static bool read_instances(scanner *in, instance_list *list) {
    return flipshift_read(in, &(ring_receiver){.take_ring = add_ring, .context = list});
}

const puzzle_format flipshift_format = {
    .many_instances = true,
    .counts_instances = true,
    .after_size = " ",
    .bare_separator = "",
    .largest_size = INT64_MAX,
    .least = 0,
    .most = 1,
    .value_rule = N_("a disc, 0 or 1"),
    .tuned_read = read_instances,
};
