#include "problems/cases/remarks.h"

#include <stdlib.h>
#include <string.h>

#include "language/advice.h"
#include "problems/cases/vetting.h"

// One report in the making.
typedef struct {
    const folder_problem *self;
    const problem_folder *folder;
    const catalogue *catalogue;
    locale_id locale;
    judge_result *result;
} remarking;

static buffer *next_note(const remarking *at) {
    return next_sentence(&at->result->problem_note);
}

// The size up to which every tiny input that is legal has passed.
static uint32_t proven_size(const catalogue *catalogue) {
    uint32_t size = catalogue->coverage.size;
    for (size_t i = catalogue->of_kind[FROM_TINY].first; i < catalogue->of_kind[FROM_TINY].end;
         i++) {
        const catalogue_entry *tiny = &catalogue->entries[i];
        if (tiny->size <= size && tiny->state != ENTRY_ILLEGAL &&
            !catalogue_has_passed(catalogue, tiny))
            size = tiny->size - (tiny->size > 0);
    }
    return size;
}

static bool covers_everything(const catalogue *catalogue) {
    return catalogue->coverage.is_all && proven_size(catalogue) == catalogue->coverage.size;
}

// It is, if no legal input is of a lesser size, or if all those have passed.
static bool is_smallest(const catalogue *catalogue, span input) {
    entry_range tiny = catalogue->of_kind[FROM_TINY];
    for (size_t i = tiny.first; i < tiny.end && catalogue->coverage.size > 0; i++) {
        const catalogue_entry *entry = &catalogue->entries[i];
        if (span_equal(span_of(&entry->text), input))
            return entry->size == catalogue->entries[tiny.first].size ||
                   (catalogue->coverage.width == 0 && entry->size <= proven_size(catalogue) + 1);
    }
    return false;
}

// Returns where the reason goes.
static buffer *make_unsure(const remarking *at) {
    at->result->doubted = result_failure(at->result);
    at->result->verdict = VERDICT_UNSURE;
    return next_sentence(&at->result->doubt);
}

// Such a file is for the checker, and the steps that lead to a difference from it mean nothing.
static void hide_hint(const remarking *at) {
    judge_result *result = at->result;
    result->unanswered = true;
    result->expected.length = 0;
    if (result->verdict != VERDICT_WA)
        return;
    shown_steps_free(&result->steps);
    buffer_add_text(next_note(at),
                    tr(at->locale, "The package's output validator refuses this output. Its answer "
                                   "files are only hints, so no right output can be shown."));
}

static void tell_of_failure(const remarking *at) {
    judge_result *result = at->result;
    const case_maker *maker = &at->self->maker;
    result->smallest = !result->given &&
                       result->causes[result->format_error_count] != &cause_nondeterministic &&
                       is_smallest(at->catalogue, span_of(&result->input));
    if (result_failure(result) == VERDICT_TLE && at->folder->milliseconds == 0 &&
        !at->self->choice.limit_is_set)
        buffer_add_text(next_note(at),
                        tr(at->locale, "The problem states no time limit; --time-limit sets one."));
    if (maker->answers_are_hints)
        hide_hint(at);
    if (at->self->is_guessed && !result->given && at->catalogue->round_ends[0] > 0 &&
        !catalogue_has_passed_a_sample(at->catalogue))
        buffer_printf(make_unsure(at),
                      tr(at->locale, "It passes none of the samples, so it may be for another "
                                     "problem. If this is the one, name it: topple check %s FILE"),
                      at->folder->name.bytes);
    bool was_offered = at->self->search.shrinking.failure;
    if (!was_offered || maker->function || result->sources.shrunk || at->folder->without_input ||
        count_filled_lines(span_of(&result->input)) <= 1)
        return;
    bool has_reference = staff_has(maker, HELPER_REFERENCE);
    if (!staff_has(maker, HELPER_VALIDATOR) || (!has_reference && result->verdict == VERDICT_WA))
        buffer_add_text(
            next_note(at),
            has_reference
                ? tr(at->locale, "This is the shortest input that failed. It was not shrunk, since "
                                 "that takes a validator.")
                : tr(at->locale, "This is the shortest input that failed. It was not shrunk, since "
                                 "that takes a validator and a reference."));
}

static void add_size(uint64_t bytes, locale_id locale, buffer *out) {
    if (bytes < 10000)
        buffer_printf(out, trn(locale, "%llu byte", "%llu bytes", bytes),
                      (unsigned long long)bytes);
    else if (bytes < 1000000)
        buffer_printf(out, "%llu KB", (unsigned long long)(bytes + 500) / 1000);
    else
        buffer_printf(out, "%.1f MB", (double)bytes / 1e6);
}

static void tell_reach(const remarking *at) {
    const folder_search *search = &at->self->search;
    bool compares = staff_has(&at->self->maker, HELPER_REFERENCE);
    tiny_coverage coverage = at->catalogue->coverage;
    coverage.is_all = covers_everything(at->catalogue);
    coverage.size = proven_size(at->catalogue);
    entry_range tiny = at->catalogue->of_kind[FROM_TINY];
    if (compares && tiny.first < tiny.end &&
        coverage.size >= at->catalogue->entries[tiny.first].size)
        backwards_tell_coverage(coverage, at->locale, next_note(at));
    buffer size = {0};
    add_size(search->largest_bytes, at->locale, &size);
    buffer_printf(next_note(at), tr(at->locale, "The largest input had %s."), buffer_text(&size));
    buffer_free(&size);
    if (*search->at_limits.names)
        buffer_printf(next_note(at), tr(at->locale, "Some were at the limits (%s)."),
                      search->at_limits.names);
    else if (search->at_limits.at_limits)
        buffer_add_text(next_note(at), tr(at->locale, "Some were at the limits."));
    else if (at->result->tested == TESTED_SMALL &&
             !folder_helper(at->folder, HELPER_FIXED_GENERATOR))
        buffer_add_text(
            next_note(at),
            tr(at->locale,
               "None is known to be near the limits, so a slow solution may have passed."));
    if (at->folder->kattis && at->folder->milliseconds == 0 && !at->self->choice.limit_is_set &&
        at->result->cpu_ms > 1000)
        buffer_add_text(next_note(at),
                        tr(at->locale, "The problem states no time limit; --time-limit sets one."));
}

static void tell_of_answers(const remarking *at) {
    enum { MANY = 20 };
    size_t compared = 0, uncompared = 0, like_the_first = 0;
    const catalogue_entry *first = NULL, *end = at->catalogue->entries + at->catalogue->count;
    for (const catalogue_entry *entry = at->catalogue->entries; entry < end; entry++) {
        if (entry->state != ENTRY_PASSED)
            continue;
        first = first || !entry->has_answer ? first : entry;
        *(entry->has_answer ? &compared : &uncompared) += 1;
        like_the_first +=
            entry->has_answer && memcmp(&entry->answer, &first->answer, sizeof entry->answer) == 0;
    }
    if (compared == 0)
        buffer_add_text(make_unsure(at),
                        tr(at->locale,
                           "It ran without a crash and within the limits, but no answer was "
                           "compared: there is no reference, and no right output for any input "
                           "tried. Name a right solution with --reference FILE."));
    else if (uncompared > 0)
        buffer_printf(
            next_note(at),
            trn(at->locale,
                "There is no reference, so on %zu input the answer was not compared, and only "
                "crashes, time and memory were checked. --reference FILE adds one.",
                "There is no reference, so on %zu inputs the answer was not compared, and only "
                "crashes, time and memory were checked. --reference FILE adds one.",
                uncompared),
            uncompared);
    else if (at->result->given && !first->prints && !at->folder->is_verified &&
             staff_has(&at->self->maker, HELPER_REFERENCE))
        buffer_add_text(make_unsure(at),
                        tr(at->locale,
                           "The reference prints nothing for this input. It must be a whole "
                           "program, which reads standard input and prints the answer."));
    else if (!at->folder->kattis && !at->result->given &&
             !folder_helper(at->folder, HELPER_REFERENCE))
        buffer_add_text(next_note(at),
                        tr(at->locale, "Without a reference, only the inputs that come with an "
                                       "answer were tried; --reference and --generator add more."));
    if (compared >= MANY && like_the_first == compared && !at->self->problem.many_answers &&
        !covers_everything(at->catalogue))
        buffer_printf(
            at->folder->is_verified || at->folder->is_function ? next_note(at) : make_unsure(at),
            tr(at->locale, "All %zu inputs have the same answer, so a solution that always prints "
                           "it would pass. Add inputs that have another, or mend the reference."),
            compared);
}

// Returns whether it gave so little that an acceptance cannot rest on it.
static bool tell_of_generator(const remarking *at, size_t helper, buffer *out) {
    enum { FEW_SEEDS = 10 };
    generator_yield yield = vet_generator(at->catalogue, helper);
    const char *name = folder_shorten(at->folder, at->folder->helpers[helper].path);
    if (yield.seeds < FEW_SEEDS)
        return false;
    if (yield.legal == 0)
        buffer_printf(next_sentence(out),
                      tr(at->locale, "%s gave no legal input. Mend it, or the validator."), name);
    else if (yield.different == 1 && yield.legal >= FEW_SEEDS)
        buffer_printf(next_sentence(out),
                      tr(at->locale, "%s gave the same input for every seed. It must seed its "
                                     "random numbers with its first argument."),
                      name);
    else if (yield.different <= yield.seeds / 4)
        buffer_printf(next_sentence(out),
                      tr(at->locale,
                         "%s gave only %zu different inputs for %zu seeds. It must seed its "
                         "random numbers with its first argument, and not with the clock."),
                      name, yield.different, yield.seeds);
    return yield.different <= 1 + yield.seeds / 25;
}

// A problem may have only a few inputs. In a verified folder, that is the likelier reason.
static void tell_of_generators(const remarking *at) {
    const case_maker *maker = &at->self->maker;
    if (at->folder->is_verified || covers_everything(at->catalogue))
        return;
    buffer told = {0};
    bool all_weak = true;
    for (size_t i = 0; (i = staff_next(maker, HELPER_GENERATOR, i)) < at->folder->helper_count; i++)
        all_weak &= tell_of_generator(at, i, &told);
    if (told.length > 0)
        buffer_append(
            all_weak && at->result->verdict == VERDICT_AC ? make_unsure(at) : next_note(at), &told);
    buffer_free(&told);
}

static void tell_names(const remarking *at, const char *format, word_list *names) {
    buffer text = {0};
    add_names(names, &text);
    if (text.length > 0)
        buffer_printf(next_note(at), format, buffer_text(&text));
    buffer_free(&text);
}

static void tell_of_reading(const remarking *at) {
    const statement_reading *reading = &at->self->maker.function->reading;
    if (!reading->makes_inputs)
        buffer_add_text(next_note(at),
                        tr(at->locale, "No input could be made from the statement; 'topple list' "
                                       "shows how it was read, and --generator FILE adds inputs."));
}

static void tell_left_out(const remarking *at) {
    const problem_folder *folder = at->folder;
    const case_maker *maker = &at->self->maker;
    size_t illegal = 0;
    for (size_t i = 0; i < at->catalogue->count; i++)
        illegal += at->catalogue->entries[i].state == ENTRY_ILLEGAL &&
                   !origin_is_ours(at->catalogue->entries[i].origin);
    if (illegal > 0)
        buffer_printf(next_note(at),
                      trn(at->locale, "%zu illegal input was set aside (%s).",
                          "%zu illegal inputs were set aside (%s).", illegal),
                      illegal, at->catalogue->refusal);
    word_list names = {0};
    for (helper_role role = 0; role < HELPER_ROLES; role++)
        buffer_append(&names, &folder->unusable[role]);
    tell_names(at, tr(at->locale, "Passed over, as topple cannot build it: %s."), &names);
    for (size_t i = 0; i < folder->helper_count; i++) {
        if (!helper_role_names[folder->helpers[i].role] || !helper_is_tried(&maker->helpers, i))
            continue;
        const buffer *complaint =
            helper_works(&maker->helpers, i) ? NULL : &helper_complaint(&maker->helpers, i)->text;
        span words = complaint ? span_of(complaint) : span_of_text("");
        const char *path = folder->helpers[i].path;
        if (span_length(words) >= strlen(path) && strncmp(words.at, path, strlen(path)) == 0)
            words.at += folder_shorten(folder, path) - path;
        if (complaint)
            buffer_printf(next_note(at), tr(at->locale, "Passed over: %.*s."),
                          (int)span_length(words), words.at);
        else if (maker->crashes[i])
            buffer_printf(next_note(at), tr(at->locale, "Passed over, as it crashes here: %s."),
                          folder_shorten(folder, folder->helpers[i].path));
    }
    names.length = 0;
    buffer_append(&names, &folder->unused);
    tell_names(at, tr(at->locale, "Not used: %s."), &names);
    buffer_free(&names);
}

bool remarks_add(const folder_problem *self, judge_result *result, buffer *fault) {
    const remarking at = {self, &self->folder, &self->search.catalogue, self->maker.locale, result};
    if (result->cases == 0 && !result->has_case) {
        buffer_printf(fault,
                      *at.catalogue->refusal ? tr(at.locale, "not one input is legal; %s")
                                             : tr(at.locale, "no input could be given an answer"),
                      at.catalogue->refusal);
        return false;
    }
    bool passed = result->verdict == VERDICT_AC;
    if (!passed)
        tell_of_failure(&at);
    else if (!result->given && !at.folder->without_input)
        tell_reach(&at);
    tell_of_generators(&at);
    if (passed)
        tell_of_answers(&at);
    if (passed && self->maker.function && !result->given)
        tell_of_reading(&at);
    tell_left_out(&at);
    return true;
}
