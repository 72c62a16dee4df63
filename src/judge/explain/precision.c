// Finds that every wrong answer has numbers that are nearly right, and says how nearly.
#include <math.h>

#include "judge/explain/explainer.h"
#include "judge/format/number.h"

static const double SLIGHT = 1e-4;

static const cause cause_precision = {
    "float-precision", N_("the numbers are nearly right, but differ in their last digits.")};

typedef struct {
    double largest;      // of the errors, each absolute or relative, whichever is less
    bool has_fraction;   // some right number that was missed is no integer
    bool changes_digits; // some number is not just the right one with other decimals
} number_errors;

static void add_errors(number_errors *errors, span expected, span actual) {
    for (;;) {
        span right = take_token(&expected), token = take_token(&actual);
        double wanted, given;
        if (span_length(right) == 0 && span_length(token) == 0)
            return;
        if (span_equal(right, token))
            continue;
        if (!token_is_real(right, &wanted) || !token_is_real(token, &given) ||
            (token_is_integer(right) && token_is_integer(token))) {
            errors->largest = INFINITY;
            return;
        }
        double error = fabs(given - wanted) / (fabs(wanted) > 1 ? fabs(wanted) : 1);
        errors->largest = error > errors->largest ? error : errors->largest;
        errors->has_fraction |= !token_is_integer(right);
        errors->changes_digits |= !number_is_rewritten(right, token);
    }
}

static proof conclude(inquiry *inquiry) {
    const output_list *outputs = &inquiry->evidence->outputs;
    const judged_run *failure = inquiry->failure;
    number_errors errors = {0};
    if (failure->verdict != VERDICT_WA || outputs->incomplete)
        return (proof){0};
    add_errors(&errors, span_of(&failure->asked.expected), run_answer(failure));
    for (size_t i = 0; i < outputs->count; i++)
        if (outputs->items[i].verdict == VERDICT_WA)
            add_errors(&errors, span_of(&outputs->items[i].expected),
                       span_of(&outputs->items[i].answer));
    if (!errors.has_fraction || errors.largest > SLIGHT)
        return (proof){0};

    locale_id locale = inquiry->setup->locale;
    buffer *detail = &inquiry->result->cause_detail;
    if (errors.largest > 0)
        buffer_printf(detail, tr(locale, "The largest error seen, absolute or relative, is %.1e."),
                      errors.largest);
    else
        buffer_add_text(detail, tr(locale, "The values themselves are the same."));
    if (!failure->asked.rules.has_tolerance && !inquiry->setup->problem->many_answers)
        buffer_printf(detail,
                      tr(locale, " If the problem allows a small error, add --tolerance %s."),
                      errors.largest < 1e-6 ? "1e-6" : "1e-4");
    return (proof){.cause = errors.changes_digits ? &cause_precision
                                                  : &format_errors[FORMAT_ERROR_DECIMALS].cause};
}

const explainer precision_explainer = {.conclude = conclude};
