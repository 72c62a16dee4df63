#include "problems/cases/folder_methods.h"

#include <stdlib.h>

#include "base/array.h"
#include "problems/cases/concluding.h"
#include "problems/cases/doubts.h"
#include "problems/cases/function_cases.h"
#include "problems/cases/grading.h"
#include "problems/cases/haste.h"
#include "problems/cases/making.h"
#include "problems/cases/preparing.h"
#include "problems/cases/shrinking.h"
#include "problems/cases/vetting.h"
#include "problems/function/calls.h"

// A spread of those that passed, and the last of them, where arrays are full.
static void list_for_sanitizer(const catalogue *catalogue, entry_list *list) {
    enum { SPREAD = 10, LAST = 4 };
    for (size_t i = 0; i < catalogue->ordered; i++)
        if (catalogue->entries[catalogue->order[i]].state == ENTRY_PASSED)
            entry_list_add(list, catalogue->order[i]);
    size_t all = list->count;
    list->count = smaller(all, SPREAD + LAST);
    for (size_t i = 0; i < list->count && all > list->count; i++)
        list->numbers[i] =
            list->numbers[i < SPREAD ? (i + 1) * (all - LAST) / SPREAD - 1 : all - list->count + i];
}

// The judge has those that passed already. Ours fill up where the folder's own are few.
static void list_evidence(const catalogue *catalogue, entry_list *list) {
    enum { MOST = 80, FEW = 20, MOST_BYTES = 1 << 16 };
    size_t count, *sound = catalogue_sound_entries(catalogue, &count);
    for (size_t i = 0; i < count && list->count < MOST; i++)
        if (catalogue->entries[sound[i]].state != ENTRY_PASSED &&
            catalogue->entries[sound[i]].bytes <= MOST_BYTES)
            entry_list_add(list, sound[i]);
    free(sound);
    entry_range tiny = catalogue->of_kind[FROM_TINY], near = catalogue->of_kind[FROM_NEAR_MISS];
    for (size_t i = 0; count < FEW && i < MOST; i++) {
        if (near.first + i < near.end)
            entry_list_add(list, near.first + i);
        if (i % 2 == 0 && tiny.first + i < tiny.end)
            entry_list_add(list, tiny.first + i);
    }
}

static uint64_t plan(problem *problem, const suite_request *request) {
    folder_problem *self = (folder_problem *)problem;
    catalogue *catalogue = &self->search.catalogue;
    entry_list *list = &self->search.lists[request->kind];
    list->count = 0;
    switch (request->kind) {
    case SUITE_EARLIER:
        self->search.earlier = request->earlier;
        return 1;
    case SUITE_VERDICT:
        for (size_t i = 0; request->passed == 0 && i < catalogue->count; i++)
            if (catalogue->entries[i].state == ENTRY_PASSED)
                catalogue->entries[i].state = ENTRY_USABLE;
        return preparing_count_tests(self, request->passed);
    case SUITE_SMALLER:
        return shrinking_plan(self, request);
    case SUITE_SANITIZED:
        list_for_sanitizer(catalogue, list);
        return list->count;
    default:
        list_evidence(catalogue, list);
        return list->count;
    }
}

// The inputs that we make up are tried only while they take little time, for the references and the
// solution together. An entry that was once let in, or left out, stays so.
static bool has_time_for(folder_problem *self, catalogue_entry *entry) {
    enum { LEAST_LARGE = 6, LEAST_LARGE_CALLS = MIDDLING_CALLS + 1 };
    static const uint64_t budgets_ms[ORIGIN_KINDS] = {[FROM_TINY] = 1500,
                                                      [FROM_RANDOM] = 2500,
                                                      [FROM_CORNER] = 2500,
                                                      [FROM_NEAR_MISS] = 1500,
                                                      [FROM_LARGE] = 3000};
    origin_kind kind = entry->origin.kind;
    bool is_spare =
        budgets_ms[kind] > 0 &&
        (kind != FROM_LARGE ||
         entry->origin.number >= (self->maker.function ? LEAST_LARGE_CALLS : LEAST_LARGE));
    uint64_t budget_ms = budgets_ms[kind] / (self->maker.function && kind == FROM_LARGE ? 2 : 1);
    if (entry->state == ENTRY_UNSEEN && is_spare && self->search.spent_ms[kind] > budget_ms)
        entry->state = ENTRY_LEFT_OUT;
    return entry->state == ENTRY_UNSEEN || entry->state == ENTRY_USABLE ||
           entry->state == ENTRY_PASSED;
}

// False if there is no such case after all.
static bool choose_case(folder_problem *self, suite_kind kind, uint64_t number,
                        problem_case *made) {
    catalogue *catalogue = &self->search.catalogue;
    if (kind == SUITE_SMALLER) {
        shrinking_choose(self, (size_t)number, made);
    } else if (kind == SUITE_EARLIER) {
        folder_case_start(made, (case_origin){.kind = FROM_EARLIER})->wants_description =
            span_length(self->maker.known.bytes) > 0;
        buffer_add_text(&made->input, self->search.earlier);
    } else if (kind == SUITE_VERDICT && number >= catalogue->ordered) {
        folder_case_start(
            made, catalogue_extra_seed(catalogue, &self->maker, number - catalogue->ordered))
            ->fleeting = true;
    } else {
        size_t entry = kind == SUITE_VERDICT ? catalogue->order[number]
                                             : self->search.lists[kind].numbers[number];
        if (!has_time_for(self, &catalogue->entries[entry]))
            return false;
        folder_choose_entry(self, entry, made);
    }
    ((folder_case *)made->content)->cold = self->choice.cold;
    return true;
}

// A short input may still ask for much work, with one large number.
static bool is_small(span input) {
    enum { SMALL_BYTES = 2000, SMALL_NUMBER = 300 };
    if (span_length(input) > SMALL_BYTES)
        return false;
    int64_t value;
    for (span token; span_length(token = take_item_token(&input)) > 0;)
        if (token_is_number(token, &value) && llabs(value) > SMALL_NUMBER)
            return false;
    return true;
}

static tested_level level_of(const problem_folder *folder, const folder_case *content) {
    case_origin origin = content->origin;
    bool is_fixed = origin.kind == FROM_HELPER
                        ? folder->helpers[origin.number].role == HELPER_FIXED_GENERATOR
                        : !origin_is_made_up(origin);
    return content->facts.answer == ANSWER_NONE ? TESTED_NOTHING
           : content->facts.input.at_limits     ? TESTED_LIMITS
           : is_fixed                           ? TESTED_SAMPLES
                                                : TESTED_SMALL;
}

static void finish_case(const folder_problem *self, problem_case *made) {
    enum { REFERENCE_FACTOR = 2, FUNCTION_FACTOR = 6 };
    const folder_case *content = made->content;
    const case_facts *facts = &content->facts;
    made->instances = 1;
    made->size = made->input.length;
    made->doubtful = doubt_of_input(self, made, NULL);
    made->doubtful_time = doubt_of_time(self, made, NULL);
    made->doubtful_answer = doubt_of_answer(self, made);
    made->small = !facts->too_slow && !made->doubtful_time && is_small(span_of(&made->input));
    made->grace_ms = doubt_grace_ms(self, made, NULL);
    made->sample = content->origin.kind == FROM_FILE;
    made->degenerate = self->maker.function
                           ? call_is_degenerate(self->maker.function, span_of(&made->input))
                           : facts->input.degenerate;
    made->provisional = haste_skips_a_stage(&self->maker, content->origin) ||
                        (self->maker.is_hasty && !content->as_it_is &&
                         folder_count_helpers(&self->folder, HELPER_REFERENCE) > 1);
    made->unanswered = facts->answer == ANSWER_NONE;
    made->tested = level_of(&self->folder, content);
    made->always_graded = folder_helper(&self->folder, HELPER_CHECKER) && !made->unanswered;
    made->rules = origin_group(&self->folder, content->origin)->rules;
    if (made->always_graded || facts->spacing_varies)
        made->rules.spacing = SPACING_FREE;
    // Where the limit is only our guess, it must leave room for the reference's own method.
    bool is_stated = self->choice.limit_is_set || self->folder.milliseconds > 0;
    made->least_limit_ms = is_stated ? 0
                                     : (self->maker.function ? FUNCTION_FACTOR : REFERENCE_FACTOR) *
                                           facts->reference_ms;
}

static work_state make(problem *problem, suite_kind kind, uint64_t number, problem_case *made,
                       work *work) {
    folder_problem *self = (folder_problem *)problem;
    if (kind == SUITE_PREVIEW)
        return preparing_advance(self, number, made, work);
    if (!made->content && !choose_case(self, kind, number, made))
        return WORK_SET_ASIDE;
    work_state state = making_advance(&self->maker, made, work);
    if (state == WORK_WAITS || state == WORK_FAULT)
        return state;
    folder_case *content = made->content;
    case_facts *facts = &content->facts;
    // A reference that falls silent has met an input that the statement must have ruled out.
    if (state == WORK_DONE && origin_is_ours(content->origin) && self->maker.always_prints &&
        facts->answer != ANSWER_NONE && count_tokens(span_of(&made->expected)) == 0)
        facts->standing = CASE_UNSURE;
    if (self->maker.function)
        function_vet_answer(self, made);
    if (content->entry != NOT_LISTED &&
        catalogue_note_case(&self->search.catalogue, made, &work->remark))
        self->search.spent_ms[content->origin.kind] += facts->helpers_ms;
    if (content->entry != NOT_LISTED &&
        self->search.catalogue.entries[content->entry].state == ENTRY_LEFT_OUT &&
        content->origin.kind == FROM_LARGE)
        return WORK_SET_ASIDE;
    if (!vet_case(self, made, work))
        return WORK_FAULT;
    doubt_note_case(self, made);
    finish_case(self, made);
    return facts->standing == CASE_USABLE && (kind != SUITE_SMALLER || shrinking_allows(self, made))
               ? WORK_DONE
               : WORK_SET_ASIDE;
}

static void note_pass(problem *problem, const problem_case *passed, uint32_t cpu_ms) {
    folder_problem *self = (folder_problem *)problem;
    folder_search *search = &self->search;
    const folder_case *content = passed->content;
    search->largest_bytes = larger((size_t)search->largest_bytes, passed->input.length);
    bool is_first_large = content->origin.kind == FROM_LARGE && content->origin.number == 0;
    if (content->facts.input.at_limits && (is_first_large || !search->at_limits.at_limits))
        search->at_limits = content->facts.input;
    if (content->entry == NOT_LISTED ||
        search->catalogue.entries[content->entry].state == ENTRY_PASSED)
        return;
    search->catalogue.entries[content->entry].state = ENTRY_PASSED;
    search->spent_ms[content->origin.kind] += cpu_ms + self->choice.start_ms;
}

static void copy(const problem *problem, const problem_case *from, size_t first, size_t count,
                 problem_case *to) {
    (void)first, (void)count; // a case has one instance
    const folder_case *model = from->content;
    folder_case *content = folder_case_start(to, model->origin);
    content->entry = model->entry;
    content->as_it_is = model->as_it_is;
    content->facts = model->facts;
    buffer_append(&to->input, &from->input);
    buffer_append(&to->expected, &from->expected);
    finish_case((const folder_problem *)problem, to);
}

static work_state ask_checker(folder_problem *self, const problem_case *asked, span actual,
                              bool *right, work *work) {
    if (!work->outcome && grading_is_needless(&self->maker, asked, actual)) {
        *right = true;
        return WORK_DONE;
    }
    // Whatever it says, these are needed next, and can be built meanwhile.
    unsigned next = self->maker.is_hasty ? ROLE(HELPER_REFERENCE) | ROLE(HELPER_VALIDATOR) : 0;
    if (staff_is_due(&self->maker, ROLE(HELPER_CHECKER)))
        return ask_for_build(ROLE(HELPER_CHECKER) | next, work);
    if (work->wanted.builds)
        work->outcome = NULL;
    work_state state = grading_advance(&self->maker, asked, actual, right, work);
    if (state != WORK_FAULT)
        return state;
    return origin_is_ours(((const folder_case *)asked->content)->origin)
               ? WORK_SET_ASIDE
               : making_blame(&self->maker, asked, work);
}

static work_state grade(problem *problem, const problem_case *asked, span actual, bool *right,
                        work *work) {
    folder_problem *self = (folder_problem *)problem;
    folder_case *content = asked->content;
    *right = false;
    content->is_refused &= work->outcome != NULL;
    if (!content->is_refused) {
        work_state state =
            asked->always_graded ? ask_checker(self, asked, actual, right, work) : WORK_DONE;
        if (state != WORK_DONE || *right)
            return state;
        content->is_refused = true;
        work->outcome = NULL;
    }
    if (asked->provisional)
        return WORK_DONE;
    bool is_too_much;
    work_state state =
        doubt_ask_sanitizer(self, content->origin, span_of(&asked->input), &is_too_much, work);
    if (is_too_much && content->entry != NOT_LISTED)
        self->search.catalogue.entries[content->entry].state = ENTRY_LEFT_OUT;
    return is_too_much ? WORK_SET_ASIDE : state;
}

static void tell_wrong_item(const problem_case *asked, const departure *where, locale_id locale,
                            buffer *out) {
    enum { EASY_TO_READ = 40 };
    if (asked->rules.leeway.any_order)
        buffer_add_text(out, tr(locale, "The items may come in any order, but these are others."));
    else if (where->actual && asked->expected.length > EASY_TO_READ &&
             *asked->expected.bytes == '[')
        buffer_printf(out, tr(locale, "The first difference: expected %s, got %s."),
                      where->expected, where->actual);
}

static void tell_departure(const problem *problem, const problem_case *asked,
                           const departure *where, locale_id locale, buffer *out) {
    (void)problem;
    if (asked->rules.as_values) {
        tell_wrong_item(asked, where, locale, out);
        return;
    }
    span rest = span_of(&asked->expected);
    take_token(&rest);
    if (where->actual && span_length(take_token(&rest)) == 0)
        return; // the two rows above say it all
    if (where->actual)
        buffer_printf(out, tr(locale, "Output line %zu, word %zu: expected %s, got %s."),
                      where->line + 1, where->index + 1, where->expected, where->actual);
    else
        buffer_printf(
            out,
            tr(locale, "Output line %zu, word %zu: expected %s, but your output ends before that."),
            where->line + 1, where->index + 1, where->expected);
}

static void tell_origin(const problem *problem, const problem_case *asked, case_sources *out) {
    const folder_problem *self = (const folder_problem *)problem;
    const folder_case *content = asked->content;
    origin_tell(&self->folder, content->origin, self->maker.locale, &out->input);
    out->shrunk = content->origin.shrunk;
    buffer_add_text(&out->expected,
                    folder_shorten(&self->folder, making_answer_source(&self->folder, content)));
    if (doubt_of_input(self, asked, &out->doubt) || doubt_of_time(self, asked, &out->doubt))
        return;
    out->doubts_answer = asked->doubtful_answer;
    if (out->doubts_answer)
        doubt_tell_of_answer(self, &out->doubt);
    else
        doubt_grace_ms(self, asked, &out->doubt);
}

static void end_search(folder_problem *self) {
    folder_search *search = &self->search;
    catalogue_free(&search->catalogue);
    buffer_free(&search->request);
    buffer_free(&search->knowledge);
    buffer_free(&search->trial.output);
    folder_case_discard(&search->trial.asked);
    folder_case_discard(&search->confirmed);
    reducer_free(&search->shrinking.reducer);
    shrinker_free(&search->shrinking.of_call);
    for (size_t i = 0; i < SUITE_COUNT; i++)
        free(search->lists[i].numbers);
    *search = (folder_search){0};
    self->maker.known = (backwards_knowledge){0};
}

void folder_begin_search(problem *problem, search_choice choice) {
    folder_problem *self = (folder_problem *)problem;
    end_search(self);
    self->choice = choice;
    // In anyone else's folder, references that disagree are a fault to be told of.
    const problem_folder *folder = &self->folder;
    self->maker.is_hasty =
        folder->is_verified && !folder->kattis && !folder->is_function && !problem->given;
    case_origin given = {self->given_test == NOT_LISTED ? FROM_USER : FROM_FILE,
                         .number = self->given_test};
    if (problem->given)
        catalogue_start_with(&self->search.catalogue, &self->folder, given, span_of(&self->given));
    else
        catalogue_start(&self->search.catalogue, &self->folder, choice.seed, choice.extra_cases);
}

static void free_problem(problem *problem) {
    folder_problem *self = (folder_problem *)problem;
    end_search(self);
    folder_free(&self->folder);
    function_free(self->maker.function);
    buffer_free(&self->title);
    buffer_free(&self->given);
    buffer_free(&self->maker.pack.bytes);
    free(self->maker.crashes);
    free(self);
}

const problem_methods folder_methods = {plan,
                                        make,
                                        copy,
                                        folder_case_free,
                                        free_problem,
                                        .prepare = preparing_plan,
                                        .grade = grade,
                                        .note_pass = note_pass,
                                        .tell_departure = tell_departure,
                                        .tell_origin = tell_origin,
                                        .conclude = folder_conclude};
