#include "report/notes.h"

#include "language/advice.h"
#include "language/rewriting.h"

void notes_add_advice(judge_result *result, const source *source, form form, locale_id locale) {
    const rewriting *remedy = source->language->remedies[result->remedy];
    if (remedy && remedy->advice)
        buffer_add_text(next_sentence(&result->note), tr(locale, remedy->advice));
    if (result_failure(result) == VERDICT_AC)
        return;
    advice_add(&(failure){source, form, .compiled = result->verdict != VERDICT_CE,
                          .crashed = result_failure(result) == VERDICT_RE,
                          .at_once = (!result->causes[0] ||
                                      result_has_cause(result, &cause_constant_answer)) &&
                                     result->cases <= 1,
                          .errors = span_of(&result->errors)},
               locale, &result->note);
}

bool notes_add_form(judge_result results[FORM_COUNT], const form_choice *choice,
                    const source *source, locale_id locale) {
    judge_result *result = &results[choice->form];
    result->as_function = choice->form == FORM_FUNCTION;
    result->had_two_forms = source->function_name != NULL;
    const char *other = verdict_name(results[form_other(choice->form)].verdict, locale);
    return form_warn(choice, source, other, locale, &result->note);
}

uint64_t result_reach(const judge_result *result) {
    return result->verdict == VERDICT_AC ? FORM_ACCEPTED : result->cases;
}
