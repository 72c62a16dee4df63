#include "problems/cases/vetting.h"

#include <stdlib.h>
#include <string.h>

#include "problems/cases/making.h"

void add_names(const word_list *names, buffer *out) {
    enum { MOST = 3 };
    size_t count = 0;
    for (const char *name = NULL; (name = words_next(names, name)) && count++ < MOST;)
        buffer_printf(out, "%s%s", count > 1 ? ", " : "", name);
    buffer_add_text(out, count > MOST ? ", ..." : "");
}

// In a folder that others have verified, the user could not mend it, and the rest still serves.
static bool vet_unusable(const problem_folder *folder, helper_role role, trouble *why) {
    bool is_replaced = folder_helper(folder, role) && role != HELPER_FIXED_GENERATOR &&
                       !(role == HELPER_CHECKER && folder->kattis);
    if (folder->unusable[role].length == 0 || is_replaced ||
        (folder->is_verified && role != HELPER_CHECKER))
        return true;
    return trouble_say(
        why, TROUBLE_INPUT, 0,
        tr(why->locale, "%s: topple cannot build %s, its %s; expected one source that ends in %s"),
        folder->name.bytes, words_next(&folder->unusable[role], NULL),
        tr(why->locale, helper_role_names[role]),
        languages_listed(BY_EXTENSION, NULL, why->locale).text);
}

// A folder with a generator or a validator is known to be waiting for its reference. In any other,
// an input without an answer is a test that would be lost.
static bool vet_answers(const problem_folder *folder, trouble *why) {
    if (folder_helper(folder, HELPER_REFERENCE) ||
        (!folder->kattis &&
         (folder->is_verified || folder->is_function || folder_helper(folder, HELPER_GENERATOR) ||
          folder_helper(folder, HELPER_VALIDATOR))))
        return true;
    for (const fixed_case *test = folder->fixed; test < folder->fixed + folder->fixed_count; test++)
        if (!test->answer)
            return trouble_say(
                why, TROUBLE_INPUT, 0,
                tr(why->locale,
                   "%s is a test without an answer; put the answer beside it, as 1.out is for "
                   "1.in, or name a right solution with --reference FILE"),
                test->saved_in ? test->saved_in : test->input);
    return true;
}

bool vet_folder(const problem_folder *folder, bool given, trouble *why) {
    for (helper_role role = 0; role < HELPER_ROLES; role++)
        if (!vet_unusable(folder, role, why))
            return false;
    bool has_inputs = given || folder->without_input || folder->fixed_count > 0 ||
                      folder_helper(folder, HELPER_GENERATOR) ||
                      folder_helper(folder, HELPER_FIXED_GENERATOR);
    if (!has_inputs)
        return trouble_say(
            why, TROUBLE_INPUT, 0,
            tr(why->locale,
               "%s has no inputs; name a program that prints one with --generator FILE."),
            folder->name.bytes);
    if (folder->needs_checker && !folder_helper(folder, HELPER_CHECKER) &&
        !folder->groups->rules.has_tolerance)
        return trouble_say(
            why, TROUBLE_INPUT, 0,
            tr(why->locale, "%s has several right answers, but no checker; name one with --checker "
                            "FILE, or give --tolerance for real numbers."),
            folder->name.bytes);
    return given || vet_answers(folder, why);
}

static void put_before(buffer *remark, const char *format) {
    buffer words = *remark;
    *remark = (buffer){0};
    buffer_printf(remark, format, buffer_text(&words));
    buffer_free(&words);
}

// A seed may give an illegal input now and then. What someone has written down is meant to be used.
bool vet_case(const folder_problem *self, const problem_case *made, work *work) {
    const problem_folder *folder = &self->folder;
    const folder_case *content = made->content;
    case_origin origin = content->origin;
    locale_id locale = self->maker.locale;
    bool is_fixed =
        origin.kind == FROM_FILE || (origin.kind == FROM_HELPER &&
                                     folder->helpers[origin.number].role == HELPER_FIXED_GENERATOR);
    if (content->facts.standing == CASE_USABLE || origin.shrunk)
        return true;
    if (self->problem.given) {
        if (content->facts.standing == CASE_ILLEGAL)
            put_before(&work->remark, tr(locale, "the input is not legal; %s"));
        return false;
    }
    if (!is_fixed || folder->is_verified || folder->in_collection)
        return true;
    if (content->facts.standing == CASE_ILLEGAL)
        put_before(&work->remark,
                   tr(locale, "the problem is at fault: one of its tests is not legal; %s"));
    else
        buffer_add_text(&work->remark,
                        tr(locale, "the problem is at fault: a generator prints nothing"));
    making_blame(&self->maker, made, work);
    return false;
}

generator_yield vet_generator(const catalogue *catalogue, size_t helper) {
    generator_yield yield = {0};
    const catalogue_entry *first = catalogue->entries + catalogue->of_kind[FROM_HELPER].first;
    const catalogue_entry *end = catalogue->entries + catalogue->of_kind[FROM_HELPER].end;
    for (const catalogue_entry *entry = first; entry < end; entry++) {
        if (entry->origin.number != helper || !entry->is_previewed)
            continue;
        yield.seeds++;
        yield.empty += entry->state == ENTRY_EMPTY;
        yield.legal += entry_is_sound(entry);
        const catalogue_entry *same = first;
        while (same->origin.number != helper ||
               memcmp(&same->input, &entry->input, sizeof entry->input) != 0)
            same++;
        yield.different += entry_is_sound(entry) && same == entry;
    }
    return yield;
}

static bool vet_generators(const folder_problem *self, buffer *remark) {
    const case_maker *maker = &self->maker;
    for (size_t i = 0; (i = staff_next(maker, HELPER_GENERATOR, i)) < self->folder.helper_count;
         i++) {
        generator_yield yield = vet_generator(&self->search.catalogue, i);
        if (yield.seeds > 0 && yield.empty == yield.seeds) {
            buffer_printf(remark,
                          tr(maker->locale,
                             "%s prints nothing; a generator must print one input on standard "
                             "output, for the seed in its first argument"),
                          self->folder.helpers[i].path);
            return false;
        }
    }
    return true;
}

static bool blame_silence(const folder_problem *self, buffer *remark) {
    const case_maker *maker = &self->maker;
    if (staff_has(maker, HELPER_REFERENCE))
        buffer_printf(remark,
                      tr(maker->locale,
                         "%s prints nothing, whatever the input; a reference must be a whole "
                         "program, which reads standard input and prints the answer"),
                      self->folder.helpers[staff_next(maker, HELPER_REFERENCE, 0)].path);
    else
        buffer_printf(remark,
                      tr(maker->locale,
                         "every answer in %s is empty; write the right outputs into those files"),
                      self->folder.name.bytes);
    return false;
}

bool vet_previews(folder_problem *self, bool saw_seeds, buffer *remark) {
    const catalogue *catalogue = &self->search.catalogue;
    case_maker *maker = &self->maker;
    size_t answered = 0, printing = 0;
    for (const catalogue_entry *entry = catalogue->entries;
         entry < catalogue->entries + catalogue->count; entry++) {
        answered += entry_is_sound(entry) && entry->has_answer;
        printing += entry_is_sound(entry) && entry->prints;
    }
    maker->always_prints = printing == answered;
    if (saw_seeds && !vet_generators(self, remark))
        return false;
    bool more_may_come =
        self->problem.given || (!saw_seeds && folder_helper(&self->folder, HELPER_GENERATOR) &&
                                staff_has(maker, HELPER_REFERENCE));
    return answered == 0 || printing > 0 || more_may_come || self->folder.is_verified ||
           blame_silence(self, remark);
}
