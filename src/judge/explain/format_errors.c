// Finds a program's format errors, by trying every fix on its outputs.
#include "base/array.h"
#include "judge/explain/explainer.h"

enum {
    MOST_TRIED = 60,
    MOST_TRIED_BYTES = 32 << 10,
    ONE_IN = 8 // a program with another mistake is still right this often
};

// The outputs that have a wrong token, as opposed to those that a crash or a limit only cut short.
typedef struct {
    const kept_output *outputs[MOST_TRIED];
    size_t count;
    buffer fixed; // scratch
} sample;

// What one fix makes of a sample, in numbers of outputs.
typedef struct {
    size_t changed;
    size_t mended; // right once it is applied
    size_t shaped; // right, or at least with as many tokens, and none of them foreign
    size_t ended;  // changed, and whole enough to have a shape
    size_t plain;  // what changed is foreign to any answer
    size_t worded; // and has words, as a prompt does
    size_t unlike; // it is plain, or at least a line of another length than the answer's lines
    bool recased;  // some letter changed into another
    distinct_answers answers; // of those mended
} fix_score;

static void choose_sample(const output_list *outputs, sample *sample) {
    size_t bytes = 0;
    // The latest are the smallest and most varied: they come from the end of shrinking, and after.
    for (size_t i = outputs->count; i-- > 0 && sample->count < MOST_TRIED;) {
        const kept_output *kept = &outputs->items[i];
        span answer = span_of(&kept->answer);
        comparison found = compare_output(span_of(&kept->expected), answer);
        bool departs = kept->verdict == VERDICT_WA ||
                       (kept->verdict != VERDICT_AC && !is_cut_short(&found, answer));
        if (departs && (sample->count == 0 || bytes + span_length(answer) <= MOST_TRIED_BYTES)) {
            sample->outputs[sample->count++] = kept;
            bytes += smaller(span_length(answer), MOST_TRIED_BYTES / 2);
        }
    }
}

// The number of tokens on each of its lines, or 0 if that varies.
static size_t line_length_of(span answer) {
    size_t length = count_tokens(take_line(&answer));
    while (answer.at < answer.end)
        if (count_tokens(take_line(&answer)) != length)
            return 0;
    return length;
}

static bool is_in_word(char byte) {
    return byte & 0x80 || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
}

static void score_change(const format_fix *fix, const kept_output *kept, span answer,
                         fix_score *score) {
    enum { WORD = 3 };
    size_t foreign = 0, letters = 0, usual = line_length_of(span_of(&kept->expected));
    bool unlike = false;
    for (span output = span_of(&kept->answer); output.at < output.end;) {
        span line = take_line(&output), shown = take_line(&answer);
        size_t length = count_tokens(line);
        unlike |= usual > 0 && length > 0 && length != usual && count_tokens(shown) == 0;
        for (; line.at < line.end; line.at++, shown.at++) {
            bool plain = *line.at != *shown.at && is_foreign(&fix->alphabet, *line.at);
            score->recased |= *line.at != *shown.at && *shown.at != ' ';
            foreign += plain;
            letters += plain && is_in_word(*line.at);
        }
    }
    score->plain += foreign > 0;
    score->worded += letters >= WORD;
    score->unlike += foreign > 0 || unlike;
}

static fix_score try_fix(const format_fix *fix, sample *sample) {
    fix_score score = {0};
    for (size_t i = 0; i < sample->count; i++) {
        const kept_output *kept = sample->outputs[i];
        span expected = span_of(&kept->expected), output = span_of(&kept->answer);
        bool stopped = kept->verdict != VERDICT_WA;
        sample->fixed.length = 0;
        bool mended = fix_apply(fix, expected, output, stopped, &sample->fixed);
        span answer = span_of(&sample->fixed);
        if (!mended && same_tokens(output, answer))
            continue;
        score.changed++;
        score.mended += mended;
        score.ended += mended || !stopped;
        score.shaped += mended || (!stopped && count_tokens(answer) == count_tokens(expected) &&
                                   !has_foreign(&fix->alphabet, answer));
        score_change(fix, kept, answer, &score);
        if (mended)
            distinct_answers_add(&score.answers, kept);
    }
    return score;
}

static bool is_most(size_t part, size_t whole) {
    return part > 0 && 4 * part >= 3 * whole;
}

// What it changes can be no part of any answer, and what it leaves looks like one.
static bool is_self_evident(const format_fix *fix, const fix_score *score) {
    enum { ENOUGH = 3 };
    if (score->recased && ONE_IN * score->mended < score->changed)
        return false; // any word can be put in capitals
    bool words_needed = score->mended == 0 && fix_removes_text(fix);
    return fix->place != PLACE_SCATTERED && score->shaped >= ENOUGH &&
           is_most(words_needed ? score->worded : score->plain, score->changed) &&
           is_most(score->shaped, score->ended);
}

// It brings out the right answer more often than chance would.
static bool mends_enough(const format_fix *fix, const fix_score *score, size_t tried) {
    enum { MANY = 8 };
    bool varied = score->answers.count >= ENOUGH_DISTINCT;
    // A program that prints many lines has the right one among them all too easily.
    if (fix->place == PLACE_SCATTERED)
        return score->mended == tried && (varied || is_most(score->plain, tried));
    if (varied && ONE_IN * score->mended >= tried)
        return true;
    if (!fix_removes_text(fix))
        return is_most(score->mended, tried);
    return score->mended == tried &&
           (is_most(score->plain, tried) || (score->answers.count > 1 && tried >= MANY));
}

static bool is_proved(const format_fix *fix, const fix_score *score, size_t tried,
                      const judge_setup *setup) {
    // A line that could be part of an answer is more likely a wrong answer than a debug print.
    if (score->changed == 0 || (fix_removes_text(fix) && 2 * score->unlike < score->changed))
        return false;
    // Where several answers are right, the expected one says little about the shape of another.
    if (setup->problem->many_answers && fix->place != PLACE_EVERYWHERE && score->mended < tried)
        return false;
    return is_self_evident(fix, score) || mends_enough(fix, score, tried);
}

// A fix that is less simple could mend a few more by taking a debug print for the answer, so it
// must do clearly better; and one that undoes two errors, twice as well.
static bool is_better(const format_fix *fix, const fix_score *next, const fix_score *best) {
    size_t quarters = fix->error && fix_removes_text(fix) ? 8 : 5;
    return 4 * next->mended > quarters * best->mended ||
           (next->mended >= best->mended && 4 * next->shaped > quarters * best->shaped);
}

static void keep_removed_text(const sample *sample, format_fix *fix) {
    buffer fixed = {0};
    for (size_t i = sample->count; i-- > 0 && fix->sample.length == 0; fixed.length = 0) {
        const kept_output *kept = sample->outputs[i];
        fix_apply(fix, span_of(&kept->expected), span_of(&kept->answer),
                  kept->verdict != VERDICT_WA, &fixed);
        span removed = first_removed_text(span_of(&kept->answer), span_of(&fixed));
        buffer_add(&fix->sample, removed.at, span_length(removed));
    }
    buffer_free(&fixed);
}

// The fixes in order of simplicity: one format error, extra text, and then both.
static bool make_fix(size_t number, format_fix *fix) {
    enum { ERRORS = FORMAT_ERROR_COUNT, WAYS = FILTER_COUNT * PLACE_COUNT - 1 };
    size_t way = number < ERRORS ? 0 : (number - ERRORS) % WAYS + 1;
    size_t error = number < ERRORS ? number + 1 : (number - ERRORS) / WAYS;
    fix->filter = (text_filter)(way % FILTER_COUNT);
    fix->place = (answer_place)(way / FILTER_COUNT);
    fix->error = error > 0 && error <= ERRORS ? &format_errors[error - 1] : NULL;
    return error <= ERRORS;
}

static format_fix find_fix(const output_list *outputs, const judge_setup *setup) {
    format_fix found = {0}, fix = {0};
    sample sample = {0};
    choose_sample(outputs, &sample);
    for (size_t i = 0; i < outputs->count; i++)
        alphabet_add(&fix.alphabet, span_of(&outputs->items[i].expected));
    fix_score best = {0};
    for (size_t number = 0; best.mended < sample.count && make_fix(number, &fix); number++) {
        // Whatever a function prints is kept apart from its answers.
        if (setup->form == FORM_FUNCTION && fix_removes_text(&fix))
            break;
        fix_score next = try_fix(&fix, &sample);
        if (is_better(&fix, &next, &best) && is_proved(&fix, &next, sample.count, setup)) {
            found = fix;
            best = next;
        }
    }
    if (fix_removes_text(&found))
        keep_removed_text(&sample, &found);
    buffer_free(&sample.fixed);
    return found;
}

// After a memory error a program may print anything.
static proof conclude(inquiry *inquiry) {
    if (!fix_is_empty(&inquiry->state->fix) || inquiry->failure->asked.rules.as_values ||
        run_shows_memory_error(sanitized_failure(inquiry)))
        return (proof){0};
    return (proof){.fix = find_fix(&inquiry->evidence->outputs, inquiry->setup)};
}

const explainer format_errors_explainer = {.conclude = conclude};
