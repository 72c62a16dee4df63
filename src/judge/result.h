// What was found out about one solution.
#pragma once

#include "base/remedy.h"
#include "judge/problem.h"
#include "language/lexer.h"
#include "steps/shown_steps.h"

typedef enum {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_UNSURE // neither right nor proven wrong
} verdict;

// "WA", and "wrong answer" in the user's language.
const char *verdict_code(verdict verdict);
const char *verdict_name(verdict verdict, locale_id locale);

// "small", and "on small inputs only" in the user's language. NULL for TESTED_NOTHING.
const char *tested_code(tested_level tested);
const char *tested_words(tested_level tested, locale_id locale);

// The causes that belong to no one problem and no output format.
extern const cause cause_reads_file, cause_nondeterministic, cause_overflow, cause_constant_answer;

enum { MOST_CAUSES = 3 };

// A small input that fails too, where the smallest is degenerate. All is empty if there is none.
typedef struct {
    buffer input, expected, actual, fault;
} ordinary_failure;

// A buffer that does not apply is empty. Sentences are in the setup's language; nothing is escaped.
//
// For a solution that did not compile, start from {.verdict = VERDICT_CE}, and put the
// compiler's words in `errors` and any advice in `note`.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for the reader
typedef struct judge_result {
    const char *problem_name, *found_by, *puzzle_name; // these five are the problem's
    bool letters, many_answers;
    bool as_function;   // these two are the caller's to set
    bool had_two_forms; // the problem takes a function as well as a program
    verdict verdict;
    // With VERDICT_UNSURE: the verdict if the case is legal, or AC without a case; and the reason.
    verdict doubted;
    buffer doubt;
    uint64_t cases;      // tried, up to the first that failed
    tested_level tested; // the highest of the cases that passed

    uint32_t cpu_ms; // of the slowest run that counts, above an empty program
    uint32_t time_limit_ms;
    uint64_t memory_kb; // likewise, of the largest
    uint64_t memory_limit_kb;

    // The failing input, or the one given, in the judge's exact bytes, and what came of it.
    bool has_case;
    bool given;      // the user chose it
    bool smallest;   // every smaller input was tried, and passed
    bool unanswered; // so `expected` says nothing
    bool never_ends; // it ran out of time on an input that takes none
    buffer input, expected, actual, errors;
    output_rules rules; // by which the two outputs were compared
    case_sources sources;
    buffer input_names; // of its first values: "N = 1, K = 1"
    buffer bare;        // the input as -e takes it, if it is one instance
    buffer fault;       // how it crashed or what a sanitizer found, and where

    buffer departure; // where the output first goes wrong, in the problem's terms
    size_t focus;     // the offset in `input` that is most worth showing

    // The format errors come first, and then what is wrong beneath them. Ends with NULL.
    const cause *causes[MOST_CAUSES + 1];
    size_t format_error_count;
    buffer answer;     // unless only_format_errors: `actual` without them, as run_answer gives it
    buffer extra_text; // a piece of the text that was printed beside the answer; escaped
    remedy remedy;     // with which the failure passed
    uint32_t extra_text_line; // of the source, where that was printed; or 0
    bool only_format_errors;  // it did not fail in any other way
    bool cause_exact;         // the last cause's model foretold every output, leaving none open
    uint64_t cause_cases;     // on how many cases that model matched, or only the format was wrong
    buffer cause_detail;      // a sentence or two that go with the last cause
    buffer second_run;        // with cause_nondeterministic, what the same input gave another time
    buffer pattern;           // without a cause for the failure, what the failing inputs share
    buffer timings;           // of a slow solution, on smaller forms of the input
    shown_steps steps;        // the solution's own, up to the line where it goes wrong
    ordinary_failure ordinary;
    buffer source;        // with `steps.run`, the text that ran,
    const syntax *syntax; //   and how to read it

    buffer warning;       // what a sanitizer reports of a program whose answers are right
    buffer warning_input; // the input that showed it
    buffer note;          // the caller's own last word, such as where the input was saved
    buffer problem_note;  // what is to be said of the problem rather than of the solution
} judge_result;

// What the program did on the result's case, whether or not that case is in doubt.
static inline verdict result_failure(const judge_result *result) {
    return result->verdict == VERDICT_UNSURE ? result->doubted : result->verdict;
}

// Whether that is the cause beneath any format errors.
bool result_has_cause(const judge_result *result, const cause *cause);

void judge_result_free(judge_result *result);
