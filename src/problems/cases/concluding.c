#include "problems/cases/concluding.h"

#include <string.h>

#include "problems/cases/doubts.h"
#include "problems/cases/function_cases.h"
#include "problems/cases/making.h"
#include "problems/cases/remarks.h"

static bool has_failed(const judge_result *result) {
    return result->verdict != VERDICT_AC && result->has_case;
}

// The input may have passed a warm validator, its answer may be from the cache, and the reference
// may be erratic. So every helper sees it once more, in a fresh process.
static work_state confirm_answer(folder_problem *self, const folder_case *shown,
                                 const judge_result *result, work *work) {
    problem_case *again = &self->search.confirmed;
    if (shown->as_it_is || self->folder.without_input)
        return WORK_DONE;
    if (!again->content) {
        folder_case *content = folder_case_start(again, shown->origin);
        content->origin.shrunk = content->fleeting = content->cold = content->ignores_guesses =
            true;
        buffer_append(&again->input, &result->input);
    }
    work_state state = making_advance(&self->maker, again, work);
    const folder_case *content = again->content;
    bool is_compared = state == WORK_DONE && content->facts.answer != ANSWER_NONE &&
                       !self->problem.many_answers && !self->search.answers_vary;
    const output_rules *usual = &origin_group(&self->folder, shown->origin)->rules;
    output_rules rules =
        usual->as_values ? *usual : (output_rules){.ignores_case = usual->ignores_case};
    if (state == WORK_WAITS)
        return state;
    if (content->facts.standing != CASE_ILLEGAL &&
        (!is_compared ||
         output_agrees(&rules, span_of(&result->expected), span_of(&again->expected))))
        return WORK_DONE;
    work->remark.length = 0;
    buffer_printf(&work->remark,
                  tr(self->maker.locale, "the problem is at fault: %s answers differently when it "
                                         "is run again on the same input"),
                  is_compared ? making_answer_source(&self->folder, content)
                              : self->folder.helpers[content->helper].path);
    return WORK_FAULT;
}

// A wrong answer has been through this when it was graded.
static work_state ask_sanitizer(folder_problem *self, const folder_case *shown,
                                judge_result *result, work *work) {
    bool is_too_much = false;
    work_state state =
        result->verdict == VERDICT_WA || result->verdict == VERDICT_UNSURE
            ? WORK_DONE
            : doubt_ask_sanitizer(self, shown->origin, span_of(&result->input), &is_too_much, work);
    if (is_too_much) {
        result->doubted = result->verdict;
        result->verdict = VERDICT_UNSURE;
        buffer_printf(
            &result->doubt,
            tr(self->maker.locale,
               "The reference goes wrong on this input too (%.*s), so the validator may allow more "
               "than the statement does. If the statement allows it, the failure is real."),
            (int)strcspn(work->outcome->fault, "\n"), work->outcome->fault);
    }
    return state;
}

// The validator knows what the statement calls the first values.
static work_state name_values(folder_problem *self, const folder_case *shown, judge_result *result,
                              work *work) {
    backwards_reply reply;
    if (shown->facts.is_described || span_length(self->maker.known.bytes) == 0) {
        buffer_add_text(&result->input_names, shown->facts.input.names);
    } else if (!work->outcome) {
        self->search.request.length = 0;
        backwards_ask_describe(&self->search.request, &self->maker.known,
                               (span[]){span_of(&result->input)}, 1);
        work->wanted = (helper_run){staff_next(&self->maker, HELPER_BACKWARDS, 0),
                                    .input = span_of(&self->search.request)};
        return WORK_WAITS;
    } else if (backwards_read_reply(output_of(work->outcome), &reply)) {
        buffer_add_text(&result->input_names, reply.count > 0 ? reply.inputs->facts.names : "");
        backwards_reply_free(&reply);
    }
    return WORK_DONE;
}

work_state folder_conclude(problem *problem, const problem_case *shown, judge_result *result,
                           work *work) {
    folder_problem *self = (folder_problem *)problem;
    folder_search *search = &self->search;
    for (; has_failed(result) && search->concluding < CONCLUDED;
         search->concluding++, work->outcome = NULL) {
        work_state state = search->concluding == CONFIRMING_ANSWER
                               ? confirm_answer(self, shown->content, result, work)
                           : search->concluding == ASKING_SANITIZER
                               ? ask_sanitizer(self, shown->content, result, work)
                               : name_values(self, shown->content, result, work);
        if (state != WORK_DONE)
            return state;
    }
    case_pack_save(&self->maker.pack);
    work->remark.length = 0;
    if (!remarks_add(self, result, &work->remark))
        return WORK_FAULT;
    if (self->maker.function)
        function_conclude(self, result);
    return WORK_DONE;
}
