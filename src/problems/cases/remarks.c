#include "problems/cases/remarks.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "language/advice.h"

void input_record_note(input_record *seen, const problem_folder *folder, const problem_case *made,
                       const work *work) {
    const folder_case *content = made->content;
    const case_facts *facts = &content->facts;
    if (facts->illegal && !origin_is_ours(folder, content->origin) && seen->illegal++ == 0)
        keep_refusal(work, seen->refusal);
    if (facts->illegal || facts->unanswered)
        return;
    seen->largest_bytes = larger((size_t)seen->largest_bytes, made->input.length);
    if (facts->at_limits &&
        (!seen->at_limits.at_limits || content->position < seen->at_limits_position)) {
        seen->at_limits = *facts;
        seen->at_limits_position = content->position;
    }
}

static void add_names(const word_list *names, buffer *out) {
    enum { MOST = 3 };
    size_t count = 0;
    for (const char *name = NULL; (name = words_next(names, name)) && count++ < MOST;)
        buffer_printf(out, "%s%s", count > 1 ? ", " : "", name);
    buffer_add_text(out, count > MOST ? ", ..." : "");
}

void tell_passed_over(const problem_folder *folder, locale_id locale, buffer *out) {
    buffer names = {0};
    add_names(&folder->passed_over, &names);
    buffer_printf(out, tr(locale, "Passed over, as topple cannot build it: %s."),
                  buffer_text(&names));
    buffer_free(&names);
}

static bool has_answered_case(const problem_folder *folder) {
    bool found = false;
    for (size_t i = 0; i < folder->fixed_count; i++)
        found |= folder->fixed[i].answer != NULL;
    for (size_t i = 0; i < folder->helper_count; i++)
        found |= folder->helpers[i].answer != NULL;
    return found;
}

static const char *find_lack(const problem_folder *folder, bool given) {
    bool has_inputs = given || folder->without_input || folder->fixed_count > 0 ||
                      folder_helper(folder, HELPER_GENERATOR) ||
                      folder_helper(folder, HELPER_FIXED_GENERATOR);
    if (!folder_helper(folder, HELPER_REFERENCE) && (given || !has_answered_case(folder)))
        return N_("%s has no reference; name a solution that is known to be right with "
                  "--reference FILE.");
    if (!has_inputs)
        return N_("%s has no inputs; name a program that prints one with --generator FILE.");
    if (folder->many_answers && !folder_helper(folder, HELPER_CHECKER))
        return N_("%s has several right answers, but no checker; name one with --checker FILE.");
    return NULL;
}

bool folder_can_judge(const problem_folder *folder, bool given, trouble *why) {
    const char *lack = find_lack(folder, given);
    if (!lack)
        return true;
    trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, lack), folder->name.bytes);
    if (folder->passed_over.length > 0)
        tell_passed_over(folder, why->locale, next_sentence(&why->text));
    return false;
}

bool folder_can_shrink(const helper_set *helpers) {
    const problem_folder *folder = helpers->folder;
    bool can = folder_helper(folder, HELPER_VALIDATOR) && folder_helper(folder, HELPER_REFERENCE);
    for (size_t i = 0; i < folder->helper_count; i++)
        can &= helper_works(helpers, i) || folder->helpers[i].role == HELPER_BACKWARDS;
    return can;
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

static void tell_reach(const problem_folder *folder, const input_record *seen, locale_id locale,
                       buffer *note) {
    buffer size = {0};
    add_size(seen->largest_bytes, locale, &size);
    buffer_printf(next_sentence(note), tr(locale, "The largest input had %s."), buffer_text(&size));
    buffer_free(&size);
    const char *names = seen->at_limits.names;
    if (*names)
        buffer_printf(next_sentence(note), tr(locale, "Some were at the limits (%s)."), names);
    else if (seen->at_limits.at_limits)
        buffer_add_text(next_sentence(note), tr(locale, "Some were at the limits."));
    else if (!folder->kattis && !folder_helper(folder, HELPER_FIXED_GENERATOR))
        buffer_add_text(
            next_sentence(note),
            tr(locale, "None is known to be near the limits, so a slow solution may have passed."));
    if (!folder_helper(folder, HELPER_REFERENCE) && !folder->kattis)
        buffer_add_text(next_sentence(note),
                        tr(locale, "Without a reference, only the inputs that come with an answer "
                                   "were tried; --reference and --generator add more."));
}

static void tell_of_failure(const helper_set *helpers, locale_id locale, judge_result *result) {
    if (result->verdict == VERDICT_TLE && helpers->folder->milliseconds == 0)
        buffer_add_text(next_sentence(&result->problem_note),
                        tr(locale, "The problem states no time limit; --time-limit sets one."));
    if (!folder_can_shrink(helpers) && !result->given && !helpers->folder->without_input)
        buffer_add_text(next_sentence(&result->problem_note),
                        tr(locale, "This is the shortest input that failed. It was not shrunk, "
                                   "since that takes a validator and a reference."));
}

static bool complain_of_cases(const char *refusal, bool given, locale_id locale, buffer *fault) {
    buffer_printf(fault,
                  !*refusal ? tr(locale, "no input could be given an answer")
                  : given   ? tr(locale, "the input is not legal; %s")
                            : tr(locale, "not one input is legal; %s"),
                  refusal);
    return false;
}

bool remarks_add(const helper_set *helpers, const catalogue *catalogue, const input_record *seen,
                 locale_id locale, judge_result *result, buffer *fault) {
    const problem_folder *folder = helpers->folder;
    bool accepted = result->verdict == VERDICT_AC;
    const char *refusal = catalogue->illegal > 0 ? catalogue->refusal : seen->refusal;
    size_t illegal = catalogue->illegal + seen->illegal;
    if (result->cases == 0)
        return complain_of_cases(refusal, result->given, locale, fault);
    if (!accepted)
        tell_of_failure(helpers, locale, result);
    else if (!result->given && !folder->without_input)
        tell_reach(folder, seen, locale, &result->problem_note);
    if (illegal > 0)
        buffer_printf(next_sentence(&result->problem_note),
                      trn(locale, "%zu illegal input was set aside (%s).",
                          "%zu illegal inputs were set aside (%s).", illegal),
                      illegal, refusal);
    if (folder->passed_over.length > 0)
        tell_passed_over(folder, locale, next_sentence(&result->problem_note));
    return true;
}
