#include "judge/diagnosis.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"

void diagnosis_start(diagnosis *inquiry, const judge_setup *setup) {
    const puzzle *which = setup->puzzle;
    diagnosis_free(inquiry);
    inquiry->telling_ms = (uint32_t)larger(setup->time_limit_ms / 20, 20);
    size_t capacity = 0;
    for (size_t i = 0; i < which->judging->mistake_count; i++) {
        const mistake *known = &which->judging->mistakes[i];
        suspect *suspects = array_grow(inquiry->suspects, &capacity,
                                       inquiry->count + known->variant_count, sizeof *suspects);
        if (!suspects) {
            inquiry->failed = true;
            return;
        }
        inquiry->suspects = suspects;
        for (size_t variant = 0; variant < known->variant_count; variant++)
            suspects[inquiry->count++] = (suspect){.mistake = known, .variant = variant};
    }
}

fate diagnosis_predict(diagnosis *inquiry, const suspect *who, const attempt *run) {
    inquiry->predicted.length = 0;
    fate end = mistake_predict(who->mistake, who->variant, run->cases.items, run->cases.count,
                               &inquiry->predicted);
    inquiry->failed |= inquiry->predicted.failed;
    return end;
}

static bool mentions(const attempt *run, const char *const *words) {
    for (; words && *words; words++) {
        span word = span_of_text(*words);
        if (span_holds(span_of(&run->fault), word) || span_holds(span_of(&run->errors), word))
            return true;
    }
    return false;
}

static bool overran_block(const attempt *run, size_t size) {
    char older[64], newer[64]; // AddressSanitizer has changed its wording
    snprintf(older, sizeof older, " 0 bytes to the right of %zu-byte region", size);
    snprintf(newer, sizeof newer, " 0 bytes after %zu-byte region", size);
    return mentions(run, (const char *const[]){older, newer, NULL});
}

// Either the NUL was written just past the string, or a search for it ran on past the block.
static bool overran_string(const attempt *run) {
    size_t length = run->cases.items[run->passed].size;
    for (size_t block = length; block <= length + 1; block++) {
        char whole[48];
        snprintf(whole, sizeof whole, " of size %zu at", block + 1);
        const char *const accesses[] = {whole, block == length ? "WRITE of size 1 at" : NULL, NULL};
        if (overran_block(run, block) && mentions(run, accesses))
            return true;
    }
    return false;
}

static void note_pace(const diagnosis *inquiry, suspect *who, const attempt *run, bool slow) {
    size_t size = attempt_largest_size(run);
    double pace = (double)run->cpu_ms / (double)size;
    if (run->cases.count > 1)
        return;
    if (slow && run->cpu_ms >= inquiry->telling_ms && pace > who->slow_pace)
        who->slow_pace = pace;
    if (!slow && size > who->quick_size) {
        who->quick_size = size;
        who->quick_pace = pace;
    }
}

// Whether the solution printed more right tokens than the model did before it strayed.
static bool is_right_beyond(const attempt *run, span predicted) {
    span expected = span_of(&run->expected), actual = span_of(&run->output);
    do {
        span token = take_token(&actual);
        if (span_length(token) == 0 || !span_equal(token, take_token(&expected)))
            return false;
    } while (span_length(take_token(&predicted)) > 0);
    return true;
}

// Output that was still in a buffer is lost when a program is stopped, so less of it than the
// model printed is no contradiction.
static bool behaves_as(diagnosis *inquiry, suspect *who, const attempt *run) {
    fate end = diagnosis_predict(inquiry, who, run);
    span predicted = span_of(&inquiry->predicted), actual = span_of(&run->output);
    comparison found = compare_output(predicted, actual);
    bool ended = run->ending == RUN_EXITED && run->verdict <= VERDICT_WA;
    bool same = found.likeness == OUTPUT_SAME, so_far = is_cut_short(&found, actual);
    switch (end) {
    case FATE_IS_SLOW:
    case FATE_ENDS:
        if (end == FATE_IS_SLOW && run->verdict == VERDICT_TLE) {
            who->timed_out = true;
            return so_far;
        }
        who->exact++;
        note_pace(inquiry, who, run, end == FATE_IS_SLOW);
        return ended && same;
    case FATE_CRASHES:
        who->unmarked |=
            !mentions(run, who->mistake->signs) && !(same && mentions(run, who->mistake->hints));
        return run->verdict == VERDICT_RE && so_far;
    case FATE_MAY_CRASH:
        who->undefined = true;
        return (ended && same) || (run->verdict == VERDICT_RE && so_far);
    case FATE_NEVER_ENDS:
        who->unmarked = true;
        return run->verdict == VERDICT_TLE && so_far;
    case FATE_STRAYS:
        who->unmarked = true;
        who->strays++;
        who->strays_unlike += !same;
        who->strays_seen += run->verdict != VERDICT_AC && !is_right_beyond(run, predicted);
        return same || found.likeness == OUTPUT_GOES_ON || (!ended && so_far);
    case FATE_OVERRUNS:
        return run->verdict == VERDICT_RE && overran_string(run);
    }
    return false;
}

// Debug prints that are seen on small inputs may grow into a flood on large ones.
static bool is_slip(const diagnosis *inquiry, const slip *kind, const attempt *run) {
    if (run->verdict == VERDICT_OLE)
        return kind->may_flood && inquiry->saw_wrong_answer;
    return run->verdict == VERDICT_WA &&
           kind->explains(span_of(&run->expected), span_of(&run->output));
}

void diagnosis_observe(diagnosis *inquiry, const attempt *run) {
    inquiry->cases += run->ending == RUN_EXITED ? run->cases.count : run->passed + 1;
    for (size_t i = 0; i < SLIP_COUNT; i++)
        if (!inquiry->slip_cleared[i] && run->verdict != VERDICT_AC)
            inquiry->slip_cleared[i] = !is_slip(inquiry, &format_slips[i], run);
    inquiry->saw_wrong_answer |= run->verdict == VERDICT_WA;
    inquiry->saw_flood |= run->verdict == VERDICT_OLE;
    for (size_t i = 0; i < inquiry->count; i++) {
        suspect *who = &inquiry->suspects[i];
        if (who->cleared)
            continue;
        who->cleared = !behaves_as(inquiry, who, run);
        who->explained += run->verdict != VERDICT_AC;
    }
}

const suspect *diagnosis_first_suspect(const diagnosis *inquiry) {
    for (size_t i = 0; i < inquiry->count; i++)
        if (!inquiry->suspects[i].cleared)
            return &inquiry->suspects[i];
    return NULL;
}

static const cause *first_slip(const diagnosis *inquiry) {
    for (size_t i = 0; i < SLIP_COUNT; i++)
        if (!inquiry->slip_cleared[i])
            return &format_slips[i].cause;
    return NULL;
}

bool diagnosis_is_open(const diagnosis *inquiry) {
    return diagnosis_first_suspect(inquiry) || first_slip(inquiry);
}

// Not being cleared is too little where a model leaves much open: it must also have foretold
// something that another fault would hardly do.
static bool is_convincing(const suspect *who, const attempt *finding) {
    enum { ENOUGH_EXACT = 5, SLOWER = 8 };
    if (who->cleared || who->explained == 0 || (who->unmarked && who->exact < ENOUGH_EXACT))
        return false;
    if (who->undefined && !mentions(finding, who->mistake->hints))
        return false;
    if (who->timed_out && !(who->quick_size > 0 && who->slow_pace > SLOWER * who->quick_pace))
        return false;
    // Now and then, what lies beyond an array happens to be the right value.
    return 3 * who->strays_seen >= 2 * who->strays;
}

// 0 if it foretold everything; otherwise the more it left to luck, the higher.
static uint64_t vagueness(const suspect *who) {
    return who->strays > 0 ? 1 + who->strays - who->strays_seen + who->strays_unlike : 0;
}

const cause *diagnosis_cause(const diagnosis *inquiry, const attempt *finding, bool *exact) {
    enum { ENOUGH_CASES = 20 };
    const cause *best = NULL;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < inquiry->count; i++) {
        const suspect *who = &inquiry->suspects[i];
        if (!is_convincing(who, finding) || vagueness(who) > least)
            continue;
        // Between two different mistakes that fit equally well, there is no telling.
        bool tie = vagueness(who) == least && best != &who->mistake->cause;
        best = tie ? NULL : &who->mistake->cause;
        least = vagueness(who);
    }
    *exact = least == 0 || (first_slip(inquiry) && !inquiry->saw_flood);
    if (least > 0 && first_slip(inquiry))
        best = first_slip(inquiry);
    return inquiry->cases >= ENOUGH_CASES ? best : NULL;
}

void diagnosis_free(diagnosis *inquiry) {
    free(inquiry->suspects);
    buffer_free(&inquiry->predicted);
    *inquiry = (diagnosis){0};
}
