#include "problems/cases/preparing.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "os/cache.h"
#include "problems/cases/function_cases.h"
#include "problems/cases/making.h"
#include "problems/cases/vetting.h"

// In their order.
typedef enum {
    STEP_BUILD,
    STEP_ANSWERING, // has no work of its own
    STEP_AUDITION,
    STEP_FIXED,
    STEP_SEEDS,
    STEP_VET,
    STEP_TRY_CHECKER,
    STEP_LEARN,
    STEP_CORNERS,
    STEP_TINY,
    STEP_NEAR_MISSES,
    STEP_LONG_TESTS, // has no work of its own
    STEP_COUNT
} step;

#define STEP(step) (1u << (step))

enum { MOST_TINY = 120, MOST_CORNERS = 120 };

static uint64_t just_once(folder_problem *self) {
    (void)self;
    return 1;
}

static work_state build_due(folder_problem *self, uint64_t number, problem_case *made, work *work) {
    (void)number, (void)made;
    return work->outcome ? WORK_SET_ASIDE : ask_for_build(self->search.roles_due, work);
}

// A reference that joins late may not run on this machine. The folder's own inputs show that.
static uint64_t begin_audition(folder_problem *self) {
    enum { MOST = 3 };
    size_t count, *sound = catalogue_sound_entries(&self->search.catalogue, &count);
    entry_list *list = &self->search.lists[SUITE_PREVIEW];
    list->count = 0;
    for (size_t i = 0; i < smaller(count, MOST); i++)
        entry_list_add(list, sound[i]);
    free(sound);
    return list->count;
}

static work_state audition(folder_problem *self, uint64_t number, problem_case *made, work *work) {
    if (!made->content) {
        folder_choose_entry(self, self->search.lists[SUITE_PREVIEW].numbers[number], made);
        folder_case *content = made->content;
        content->as_it_is = false;
        content->fleeting = true;
    }
    work_state state = making_advance(&self->maker, made, work);
    return state == WORK_DONE ? WORK_SET_ASIDE : state;
}

static uint64_t begin_fixed(folder_problem *self) {
    return self->search.catalogue.of_kind[FROM_FILE].end;
}

// What was learnt of the tests alone must be learnt again, of the seeds too.
static uint64_t begin_seeds(folder_problem *self) {
    catalogue *catalogue = &self->search.catalogue;
    catalogue_list_seeds(catalogue, &self->maker);
    uint64_t count = catalogue->of_kind[FROM_HELPER].end - catalogue->of_kind[FROM_HELPER].first;
    if (count > 0)
        self->search.steps_done &= STEP(STEP_VET) - 1;
    return count;
}

static work_state preview(folder_problem *self, uint64_t number, problem_case *made, work *work) {
    catalogue *catalogue = &self->search.catalogue;
    size_t entry =
        number + (self->search.step == STEP_SEEDS ? catalogue->of_kind[FROM_HELPER].first : 0);
    if (!made->content) {
        if (!catalogue_previews(catalogue, entry))
            return WORK_SET_ASIDE;
        folder_choose_entry(self, entry, made);
        folder_case *content = made->content;
        content->wants_description = false;
        content->as_it_is &= self->folder.kattis; // a sample shows whether a reference works here
    }
    work_state state = making_advance(&self->maker, made, work);
    if (state == WORK_WAITS || state == WORK_FAULT)
        return state;
    if (self->maker.function)
        function_vet_answer(self, made);
    catalogue_note_preview(catalogue, made, &work->remark);
    return vet_case(self, made, work) ? WORK_SET_ASIDE : WORK_FAULT;
}

static work_state vet(folder_problem *self, uint64_t number, problem_case *made, work *work) {
    (void)number, (void)made;
    bool saw_seeds = self->search.steps_done & STEP(STEP_SEEDS);
    return vet_previews(self, saw_seeds, &work->remark) ? WORK_SET_ASIDE : WORK_FAULT;
}

static uint64_t begin_trial(folder_problem *self) {
    return staff_has(&self->maker, HELPER_CHECKER);
}

static work_state try_checker(folder_problem *self, uint64_t number, problem_case *made,
                              work *work) {
    (void)number, (void)made;
    return vet_checker(self, work);
}

// Gives the case's input, which is a request, to the validator run backwards. If that fails, the
// reply is empty, and we do without.
static work_state ask_backwards(folder_problem *self, const problem_case *request, work *work,
                                buffer *reply) {
    digest key = self->maker.helpers.content;
    digest_add(&key, span_of(&request->input));
    if (work->outcome) {
        buffer_add(reply, work->outcome->output,
                   work->outcome->ending == RUN_EXITED ? work->outcome->output_length : 0);
        cache_write(key, (span[]){span_of(reply)}, 1);
    } else if (!cache_read(key, reply)) {
        work->wanted = (helper_run){staff_next(&self->maker, HELPER_BACKWARDS, 0),
                                    .input = span_of(&request->input), .warm = true};
        return WORK_WAITS;
    }
    return WORK_SET_ASIDE;
}

static uint64_t begin_learning(folder_problem *self) {
    return staff_has(&self->maker, HELPER_BACKWARDS);
}

static void ask_to_learn(const folder_problem *self, buffer *request) {
    const catalogue *catalogue = &self->search.catalogue;
    span *inputs = memory_new(catalogue->count, sizeof *inputs);
    size_t count = 0, all, *sound = catalogue_sound_entries(catalogue, &all);
    for (origin_kind kind = FROM_FILE; kind <= FROM_HELPER; kind++)
        for (size_t i = 0; i < all; i++)
            if (catalogue->entries[sound[i]].origin.kind == kind &&
                catalogue->entries[sound[i]].text.length > 0)
                inputs[count++] = span_of(&catalogue->entries[sound[i]].text);
    const source *validator =
        &self->maker.helpers.sources[staff_next(&self->maker, HELPER_BACKWARDS, 0)];
    backwards_ask_learn(request, span_of(&validator->text), inputs, count);
    free(inputs);
    free(sound);
}

static work_state learn(folder_problem *self, uint64_t number, problem_case *made, work *work) {
    (void)number;
    case_maker *maker = &self->maker;
    buffer *knowledge = &self->search.knowledge;
    if (!work->outcome)
        ask_to_learn(self, &made->input);
    knowledge->length = 0;
    work_state state = ask_backwards(self, made, work, knowledge);
    maker->known_digest = (digest){0};
    digest_add(&maker->known_digest, span_of(knowledge));
    if (!backwards_read_knowledge(span_of(knowledge), &maker->known))
        maker->known = (backwards_knowledge){0};
    return state;
}

static bool has_learnt(const folder_problem *self) {
    return span_length(self->maker.known.bytes) > 0;
}

static uint64_t begin_tiny(folder_problem *self) {
    if (self->maker.function)
        function_list_inputs(self);
    return has_learnt(self);
}

// Either search may take a second, so the tiny inputs are listed beside the corners.
static uint64_t begin_corners(folder_problem *self) {
    if (!(self->search.steps_done & STEP(STEP_TINY)))
        begin_tiny(self);
    self->search.steps_done |= STEP(STEP_TINY);
    return has_learnt(self) ? 2 : 0;
}

static work_state list_inputs(folder_problem *self, uint64_t number, problem_case *made,
                              work *work) {
    bool is_for_shrinking = self->search.step == STEP_TINY,
         is_tiny = is_for_shrinking || number > 0;
    if (!work->outcome && is_tiny)
        backwards_ask_tiny(&made->input, &self->maker.known, MOST_TINY, is_for_shrinking);
    else if (!work->outcome)
        backwards_ask_corners(&made->input, &self->maker.known, MOST_CORNERS);
    buffer reply = {0};
    backwards_reply listed;
    work_state state = ask_backwards(self, made, work, &reply);
    if (backwards_read_reply(span_of(&reply), &listed)) {
        catalogue_list_reply(&self->search.catalogue, is_tiny ? FROM_TINY : FROM_CORNER, &listed);
        backwards_reply_free(&listed);
    }
    buffer_free(&reply);
    return state;
}

static uint64_t list_near_misses(folder_problem *self) {
    const case_maker *maker = &self->maker;
    bool can_validate = staff_has(maker, HELPER_VALIDATOR) ||
                        (maker->function && reading_is_complete(&maker->function->reading));
    if (!self->folder.kattis && can_validate && staff_has(maker, HELPER_REFERENCE))
        catalogue_list_near_misses(&self->search.catalogue, maker);
    return 0;
}

static const struct {
    unsigned roles;                          // that must be built for it
    uint64_t (*begin)(folder_problem *self); // returns how many pieces of work it has
    work_state (*advance)(folder_problem *self, uint64_t number, problem_case *made, work *work);
} steps[STEP_COUNT] = {
    [STEP_BUILD] = {.advance = build_due},
    [STEP_ANSWERING] = {.roles =
                            ROLE(HELPER_VALIDATOR) | ROLE(HELPER_REFERENCE) | ROLE(HELPER_CHECKER)},
    [STEP_AUDITION] = {0, begin_audition, audition},
    [STEP_FIXED] = {0, begin_fixed, preview},
    // Whether a seed fails or all pass, the validator run backwards is next. So it is built now.
    [STEP_SEEDS] = {ROLE(HELPER_GENERATOR) | ROLE(HELPER_BACKWARDS), begin_seeds, preview},
    [STEP_VET] = {0, just_once, vet},
    [STEP_TRY_CHECKER] = {ROLE(HELPER_CHECKER), begin_trial, try_checker},
    [STEP_LEARN] = {ROLE(HELPER_BACKWARDS), begin_learning, learn},
    [STEP_CORNERS] = {0, begin_corners, list_inputs},
    [STEP_TINY] = {0, begin_tiny, list_inputs},
    [STEP_NEAR_MISSES] = {.begin = list_near_misses},
    [STEP_LONG_TESTS] = {.roles = ROLE(HELPER_FIXED_GENERATOR)}};

enum {
    FOR_TESTS = STEP(STEP_ANSWERING) | STEP(STEP_AUDITION) | STEP(STEP_FIXED) | STEP(STEP_VET),
    FOR_SEEDS = FOR_TESTS | STEP(STEP_SEEDS) | STEP(STEP_TRY_CHECKER),
    FOR_ALL = STEP(STEP_COUNT) - STEP(STEP_ANSWERING)
};

static bool has_unanswered_test(const problem_folder *folder) {
    bool found = false;
    for (size_t i = 0; i < folder->fixed_count; i++)
        found |= !folder->fixed[i].answer;
    return found;
}

static unsigned steps_for_round(const folder_problem *self, size_t round) {
    const problem_folder *folder = &self->folder;
    if (self->problem.given)
        return FOR_TESTS | STEP(STEP_TRY_CHECKER);
    // A package's own tests have been through its helpers already.
    if (folder->kattis && !has_unanswered_test(folder) && !folder_helper(folder, HELPER_GENERATOR))
        return STEP(STEP_FIXED) | STEP(STEP_TRY_CHECKER);
    if (round == 0)
        return folder->kattis        ? FOR_TESTS | STEP(STEP_TRY_CHECKER)
               : folder->is_verified ? 0
                                     : FOR_TESTS;
    return round == 1 ? FOR_SEEDS : FOR_ALL;
}

static uint64_t end_of_round(const catalogue *catalogue, size_t round) {
    return catalogue->round_ends[round] + (round == ROUNDS - 1 ? catalogue->extra_seeds : 0);
}

// The first that goes beyond `passed`, or else the next to be put in order, or else the last.
static size_t find_round(const catalogue *catalogue, uint64_t passed) {
    size_t round = 0;
    while (round < catalogue->rounds && end_of_round(catalogue, round) <= passed)
        round++;
    return smaller(round, ROUNDS - 1);
}

uint64_t preparing_count_tests(const folder_problem *self, uint64_t passed) {
    return end_of_round(&self->search.catalogue, find_round(&self->search.catalogue, passed));
}

// After a failure on a sample, a validator gives us inputs enough without the generators.
static unsigned steps_for(const folder_problem *self, const suite_request *request) {
    unsigned after_failure = FOR_TESTS | STEP(STEP_LEARN) | STEP(STEP_TINY);
    if (!folder_helper(&self->folder, HELPER_VALIDATOR) && !self->maker.function)
        after_failure |= STEP(STEP_SEEDS);
    switch (self->problem.given ? SUITE_VERDICT : request->kind) {
    case SUITE_VERDICT:
        return steps_for_round(self, find_round(&self->search.catalogue, request->passed));
    case SUITE_EARLIER:
        return FOR_SEEDS | STEP(STEP_LEARN);
    case SUITE_SMALLER:
        return after_failure;
    case SUITE_EVIDENCE:
        return after_failure | STEP(STEP_NEAR_MISSES);
    default:
        return request->confirms ? FOR_TESTS : 0;
    }
}

static unsigned roles_for(unsigned wanted) {
    unsigned roles = 0;
    for (step step = 0; step < STEP_COUNT; step++)
        roles |= wanted & STEP(step) ? steps[step].roles : 0;
    return roles;
}

unsigned preparing_all_roles(const folder_problem *self) {
    return roles_for(steps_for_round(self, ROUNDS - 1) | FOR_TESTS);
}

static uint64_t begin_next_step(folder_problem *self, const suite_request *request) {
    folder_search *search = &self->search;
    unsigned wanted = steps_for(self, request);
    search->step = STEP_BUILD;
    search->roles_due = roles_for(wanted);
    // It must see any smaller input that fails, and is best built along with the others.
    if (request->kind == SUITE_SMALLER)
        search->roles_due |= ROLE(HELPER_SANITIZED_REFERENCE);
    if (staff_is_due(&self->maker, search->roles_due))
        return 1;
    for (; search->step < STEP_COUNT; search->step++) {
        if (!(wanted & ~search->steps_done & STEP(search->step)) || !steps[search->step].begin)
            continue;
        search->steps_done |= STEP(search->step);
        uint64_t count = steps[search->step].begin(self);
        if (count > 0)
            return count;
    }
    return 0;
}

uint64_t preparing_plan(problem *problem, const suite_request *request) {
    folder_problem *self = (folder_problem *)problem;
    catalogue *catalogue = &self->search.catalogue;
    if (self->maker.is_hasty && (request->confirms || request->failure)) {
        self->maker.is_hasty = false;
        self->search.steps_done &= ~STEP(STEP_AUDITION);
    }
    uint64_t count;
    while ((count = begin_next_step(self, request)) == 0 && request->kind == SUITE_VERDICT &&
           find_round(catalogue, request->passed) == catalogue->rounds)
        catalogue_order_next_round(catalogue, &self->maker);
    return count;
}

work_state preparing_advance(folder_problem *self, uint64_t number, problem_case *made,
                             work *work) {
    return steps[self->search.step].advance(self, number, made, work);
}
