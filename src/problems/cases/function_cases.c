#include "problems/cases/function_cases.h"

#include "base/array.h"
#include "problems/function/calls.h"
#include "statement/description.h"

enum { MOST_TINY = 40, MOST_RANDOM = 60, MOST_CORNERS = 24, MORE_CORNERS = 100 };

void function_list_inputs(folder_problem *self) {
    static const origin_kind origins[] = {
        [INPUTS_TINY] = FROM_TINY, [INPUTS_RANDOM] = FROM_RANDOM, [INPUTS_CORNER] = FROM_CORNER};
    const statement_reading *reading = &self->maker.function->reading;
    if (!reading->makes_inputs)
        return;
    input_list list = {0};
    inputs_add_tiny(&reading->rules, MOST_TINY, &list);
    inputs_add_short(&reading->rules, INPUTS_RANDOM, self->choice.seed, MOST_RANDOM, &list);
    inputs_add_short(&reading->rules, INPUTS_CORNER, self->choice.seed, MOST_CORNERS, &list);
    // A function of one or two numbers gets the same simple inputs again and again.
    if (list.count < MOST_TINY + MOST_RANDOM)
        inputs_add_short(&reading->rules, INPUTS_CORNER, self->choice.seed + 1, MORE_CORNERS,
                         &list);
    for (const written_input *each = list.inputs; each < list.inputs + list.count; each++) {
        input_facts facts = {.at_limits = each->at_limits && reading->states_limits};
        catalogue_list_input(&self->search.catalogue, origins[each->kind], span_of(&each->text),
                             facts);
    }
    input_list_free(&list);
    self->maker.known.large_count = LARGE_CALLS;
}

// Where no source says how wide the answer is, only a script is sure to have room for a long one.
static bool has_impossible_answer(const folder_problem *self, const problem_case *made) {
    const function_problem *function = self->maker.function;
    const language *language = self->choice.language;
    bool is_wide = !function->is_typed && (!language || is_script(language));
    return ((const folder_case *)made->content)->facts.answer == ANSWER_FROM_REFERENCE &&
           !call_may_return(function, span_of(&made->input), span_of(&made->expected), is_wide);
}

void function_vet_answer(folder_problem *self, problem_case *made) {
    folder_case *content = made->content;
    self->search.answers_vary |= content->facts.answers_vary;
    if (content->facts.standing == CASE_USABLE && origin_is_ours(content->origin) &&
        has_impossible_answer(self, made))
        content->facts.standing = CASE_UNSURE;
}

static void quote_doubted_lines(const statement_reading *reading, locale_id locale, buffer *out) {
    enum { MOST_LINES = 8 };
    buffer_add_text(out, tr(locale, "topple did not understand all of the statement. Hold the "
                                    "input against this:"));
    for (size_t i = 0, count = 0; i < reading->line_count && count <= MOST_LINES; i++) {
        if (!reading->lines[i].is_in_doubt)
            continue;
        buffer_add_text(out, "\n- ");
        if (count++ < MOST_LINES)
            reading_write_line(out, &reading->lines[i], locale);
        else
            buffer_add_text(out, "...");
    }
}

// The user's own generator and validator are taken at their word.
bool function_doubts_input(const folder_problem *self, const problem_case *asked, buffer *out) {
    const function_problem *function = self->maker.function;
    const folder_case *content = asked->content;
    locale_id locale = self->maker.locale;
    bool is_typed_in = content->origin.kind == FROM_USER;
    if ((!origin_is_ours(content->origin) && !is_typed_in) ||
        staff_has(&self->maker, HELPER_VALIDATOR))
        return false;
    if (!reading_is_complete(&function->reading)) {
        if (out)
            quote_doubted_lines(&function->reading, locale, out);
        return true;
    }
    const char *reason = NULL;
    if (content->facts.answer == ANSWER_NONE && function->bounds_answer)
        reason = N_("The statement promises something of the answer, and there is no reference to "
                    "show that this input keeps the promise.");
    else if (is_typed_in && has_impossible_answer(self, asked))
        reason = N_("The reference's answer does not fit the function's type or the statement's "
                    "promise, so this input may lie outside the problem.");
    else if (is_typed_in && call_breaks_a_guess(function, span_of(&asked->input)))
        reason = N_("This input lacks something that all the examples share, and that the "
                    "statement may take for granted; 'topple list' shows what.");
    if (reason && out)
        buffer_add_text(out, tr(locale, reason));
    return reason;
}

bool function_doubts_answer(const folder_problem *self, buffer *out) {
    bool is_said = self->maker.function->reading.answers.several;
    if (folder_helper(&self->folder, HELPER_CHECKER) || !(is_said || self->search.answers_vary))
        return false;
    if (out)
        buffer_add_text(
            out, is_said ? tr(self->maker.locale,
                              "The statement allows several answers, so yours may be right too. "
                              "--checker FILE can tell.")
                         : tr(self->maker.locale,
                              "The right solutions do not always give the same answer, so yours "
                              "may be right too. --checker FILE can tell."));
    return true;
}

// "In any order" may be meant of the rows' own items too, as it is of subsets.
static bool differs_only_within_rows(const judge_result *result) {
    value_leeway leeway = result->rules.leeway;
    leeway.any_order_in_rows = true;
    return leeway.any_order && !result->many_answers &&
           written_values_agree(span_of(&result->expected), span_of(&result->actual), leeway);
}

void function_conclude(const folder_problem *self, judge_result *result) {
    if (result->verdict == VERDICT_WA && !function_doubts_answer(self, &result->doubt) &&
        differs_only_within_rows(result))
        buffer_add_text(&result->doubt,
                        tr(self->maker.locale,
                           "Only the order within the inner lists differs. If the statement leaves "
                           "that open too, your answer is right."));
    if (result->verdict == VERDICT_WA && result->doubt.length > 0) {
        result->doubted = VERDICT_WA;
        result->verdict = VERDICT_UNSURE;
        result->sources.doubts_answer = true;
    }
    result->sources.is_left_in_place = self->problem.signature->answer != ANSWER_RETURNED;
    buffer *inputs[] = {&result->input, &result->ordinary.input, &result->warning_input};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        call_name_arguments(self->maker.function, inputs[i]);
}
