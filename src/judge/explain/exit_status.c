// Finds that a program prints the right answer, and then ends itself with a status other than 0.
#include "judge/explain/explainer.h"

static const cause cause_exit_status = {
    "exit-status", N_("the program ends with an exit status other than 0, which a judge takes for "
                      "a crash. Write exit(0), or return 0 from main.")};

// A runtime explains an uncaught exception on standard error, and a shell gives 128 and more for a
// signal. 255 is exit(-1).
static bool chose_its_status(const judged_run *run) {
    return ((run->status > 0 && run->status < 128) || run->status == 255) && run->fault_line == 0 &&
           count_tokens(span_of(&run->errors)) == 0;
}

static proof conclude(inquiry *inquiry) {
    const judged_run *failure = inquiry->failure;
    bool proved = failure->verdict == VERDICT_RE && chose_its_status(failure) &&
                  !failure->asked.unanswered && run_difference(failure).likeness == OUTPUT_SAME &&
                  count_tokens(span_of(&inquiry->sanitized.errors)) == 0;
    return (proof){.cause = proved ? &cause_exit_status : NULL};
}

const explainer exit_status_explainer = {.conclude = conclude};
