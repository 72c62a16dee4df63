#include "judge/result.h"

#include "base/array.h"

static const struct {
    const char *code, *name;
} verdicts[] = {
    [VERDICT_AC] = {"AC", N_("accepted")},
    [VERDICT_WA] = {"WA", N_("wrong answer")},
    [VERDICT_RE] = {"RE", N_("run-time error")},
    [VERDICT_TLE] = {"TLE", N_("time limit exceeded")},
    [VERDICT_MLE] = {"MLE", N_("memory limit exceeded")},
    [VERDICT_OLE] = {"OLE", N_("output limit exceeded")},
    [VERDICT_CE] = {"CE", N_("compile error")},
    [VERDICT_UNSURE] = {"UNSURE", N_("unsure")},
};

const char *verdict_code(verdict verdict) {
    return verdicts[verdict].code;
}

const char *verdict_name(verdict verdict, locale_id locale) {
    return tr(locale, verdicts[verdict].name);
}

static const struct {
    const char *words, *code;
} tested_levels[] = {
    [TESTED_SAMPLES] = {N_("on fixed tests only"), "samples"},
    [TESTED_SMALL] = {N_("on small inputs only"), "small"},
    [TESTED_LIMITS] = {N_("up to the limits"), "limits"},
};

const char *tested_code(tested_level tested) {
    return tested_levels[tested].code;
}

const char *tested_words(tested_level tested, locale_id locale) {
    return tested == TESTED_NOTHING ? NULL : tr(locale, tested_levels[tested].words);
}

const cause cause_reads_file = {"reads-input-file",
                                N_("the program reads a file, such as input.txt, instead of "
                                   "standard input. The judge supplies no file.")};

const cause cause_nondeterministic = {
    "nondeterministic", N_("the program answers differently when it is run again on the same "
                           "input. Look for a variable that is never set, a read outside an array "
                           "or of freed memory, or a use of the time or of random numbers.")};

const cause cause_overflow = {
    "int-overflow", N_("a number does not fit in 32 bits. Use a 64-bit type, also for the sums and "
                       "products on the way.")};

const cause cause_constant_answer = {
    "constant-answer", N_("the answer does not follow the input. Look for a condition that never "
                          "changes, or a result that is never updated.")};

bool result_has_cause(const judge_result *result, const cause *cause) {
    return result->causes[result->format_error_count] == cause;
}

void judge_result_free(judge_result *result) {
    buffer *texts[] = {&result->input,
                       &result->expected,
                       &result->actual,
                       &result->errors,
                       &result->bare,
                       &result->fault,
                       &result->departure,
                       &result->second_run,
                       &result->pattern,
                       &result->warning,
                       &result->warning_input,
                       &result->note,
                       &result->problem_note,
                       &result->input_names,
                       &result->sources.input,
                       &result->sources.expected,
                       &result->sources.doubt,
                       &result->doubt,
                       &result->timings,
                       &result->cause_detail,
                       &result->ordinary.input,
                       &result->ordinary.expected,
                       &result->ordinary.actual,
                       &result->ordinary.fault,
                       &result->answer,
                       &result->extra_text};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
    buffer_free(&result->source);
    shown_steps_free(&result->steps);
}
