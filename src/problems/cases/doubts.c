#include "problems/cases/doubts.h"

#include <string.h>

#include "base/array.h"
#include "judge/inputs/number_token.h"
#include "language/rewriting.h"
#include "problems/cases/function_cases.h"
#include "problems/home.h"

static const char *name_of(const folder_problem *self, size_t helper) {
    return folder_shorten(&self->folder, self->folder.helpers[helper].path);
}

bool doubt_of_input(const folder_problem *self, const problem_case *asked, buffer *out) {
    const folder_case *content = asked->content;
    const case_facts *facts = &content->facts;
    locale_id locale = self->maker.locale;
    const char *reason = NULL;
    if (self->maker.function)
        return function_doubts_input(self, asked, out);
    if (origin_is_ours(content->origin) && facts->input.doubt.kind != DOUBT_NONE) {
        if (out)
            backwards_tell_doubt(&facts->input.doubt,
                                 name_of(self, staff_next(&self->maker, HELPER_BACKWARDS, 0)),
                                 locale, out);
        reason = N_(" If the statement allows this input, the failure is real.");
    } else if (facts->too_slow) {
        reason =
            N_("One of the references runs out of time on this input, so the validator may allow "
               "more than the statement does. If the statement allows it, the failure is real.");
    } else if (origin_is_made_up(content->origin) && facts->answer == ANSWER_NONE) {
        reason = N_("This input is made from the validator, and there is no reference to show that "
                    "it can be solved. If the statement allows it, the failure is real.");
    } else if (content->origin.kind == FROM_USER && facts->answer == ANSWER_FROM_REFERENCE &&
               !self->folder.is_verified && count_tokens(span_of(&asked->expected)) == 0) {
        reason = N_("The reference prints nothing for this input. It must be a whole program, "
                    "which reads standard input and prints the answer.");
    }
    if (reason && out)
        buffer_add_text(out, tr(locale, reason));
    return reason;
}

static bool has_wide_number(const buffer *text) {
    int64_t value;
    for (span rest = span_of(text), token; span_length(token = take_token(&rest)) > 0;)
        if (token_is_number(token, &value) && (value < INT32_MIN || value > INT32_MAX))
            return true;
    return false;
}

void doubt_note_case(folder_problem *self, const problem_case *made) {
    if (self->folder.in_collection && !self->maker.function && !self->search.has_wide_numbers &&
        !origin_is_ours(((const folder_case *)made->content)->origin))
        self->search.has_wide_numbers =
            has_wide_number(&made->input) || has_wide_number(&made->expected);
}

// A collection holds no statements, and its validators seldom check a promise about the answer.
bool doubt_of_answer(const folder_problem *self, const problem_case *asked) {
    if (self->maker.function)
        return function_doubts_answer(self, NULL);
    return self->folder.in_collection && !self->search.has_wide_numbers &&
           origin_is_ours(((const folder_case *)asked->content)->origin) &&
           has_wide_number(&asked->expected) && !has_wide_number(&asked->input);
}

void doubt_tell_of_answer(const folder_problem *self, buffer *out) {
    if (self->maker.function)
        function_doubts_answer(self, out);
    else
        buffer_add_text(out, tr(self->maker.locale,
                                "The right answer needs more than 32 bits, which none of the "
                                "problem's own answers does. Unless the statement promises that "
                                "the answer fits in 32 bits, yours is a wrong answer."));
}

// A reference in a slower language is no measure for the solution.
bool doubt_of_time(const folder_problem *self, const problem_case *asked, buffer *out) {
    const case_facts *facts = &((const folder_case *)asked->content)->facts;
    if (facts->reference_ms == 0 || self->choice.limit_is_set || self->folder.milliseconds == 0)
        return false;
    const language *theirs = language_of_file(self->folder.helpers[facts->reference].path);
    const language *ours = self->choice.language;
    uint32_t limit = home_time_limit(&self->problem, theirs);
    bool is_slow = theirs->time_factor <= (ours ? ours->time_factor : 1) &&
                   3 * (uint64_t)facts->reference_ms > 2 * (uint64_t)limit;
    if (is_slow && out)
        buffer_printf(
            out,
            tr(self->maker.locale,
               "The reference, %s, itself takes %.2f s of its %g s on this input, so this machine "
               "may be slower than the judge's. --time-limit sets a limit that holds here."),
            name_of(self, facts->reference), facts->reference_ms / 1000.0, limit / 1000.0);
    return is_slow;
}

uint32_t doubt_grace_ms(const folder_problem *self, const problem_case *asked, buffer *out) {
    enum { MOST_GRACE_MS = 2000 };
    const folder_case *content = asked->content;
    if (!self->problem.home->has_other_tests || self->choice.limit_is_set ||
        !origin_is_ours(content->origin) || asked->small)
        return 0;
    if (out)
        buffer_add_text(out, tr(self->maker.locale,
                                "It ended soon after the limit. The judge's machine may be "
                                "faster than this one, and its tests lighter than this "
                                "input. --time-limit sets a limit that holds here."));
    return (uint32_t)smaller(home_time_limit(&self->problem, self->choice.language), MOST_GRACE_MS);
}

// Then no overflow can spoil the function's expected answer, or trouble the solution.
static bool is_between_scripts(const folder_problem *self) {
    const helper_file *reference = folder_helper(&self->folder, HELPER_REFERENCE);
    return self->maker.function && self->choice.language && is_script(self->choice.language) &&
           (!reference || is_script(language_of_file(reference->path)));
}

work_state doubt_ask_sanitizer(const folder_problem *self, case_origin origin, span input,
                               bool *is_too_much, work *work) {
    *is_too_much = false;
    if (!origin_is_made_up(origin) || is_between_scripts(self))
        return WORK_DONE;
    if (staff_is_due(&self->maker, ROLE(HELPER_SANITIZED_REFERENCE)))
        return ask_for_build(ROLE(HELPER_SANITIZED_REFERENCE), work);
    size_t reference = staff_next(&self->maker, HELPER_SANITIZED_REFERENCE, 0);
    if (reference == self->folder.helper_count)
        return WORK_DONE;
    if (!work->outcome || work->wanted.builds) {
        work->wanted = (helper_run){reference, .input = input, .warm = !self->choice.cold};
        return WORK_WAITS;
    }
    // A widened copy is trusted for its overflows alone.
    const char *fault = work->outcome->fault;
    bool is_widened = language_widener(language_of_file(self->folder.helpers[reference].path));
    *is_too_much = fault && (!is_widened || strstr(fault, "overflow"));
    return WORK_DONE;
}
