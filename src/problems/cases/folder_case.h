// One case of a folder, and what is needed to make and to grade it.
#pragma once

#include "problems/backwards.h"
#include "problems/cases/case_pack.h"
#include "problems/cases/origin.h"
#include "problems/function/function.h"
#include "problems/helpers/helpers.h"

// What is worth keeping of a case, beside its texts.
typedef struct {
    enum {
        CASE_USABLE,
        CASE_ILLEGAL, // a validator refused it
        CASE_EMPTY,   // a generator printed nothing
        CASE_UNSURE   // it is one of ours, and a helper failed on it or the references disagree
    } standing;
    enum { ANSWER_NONE, ANSWER_FROM_FILE, ANSWER_FROM_REFERENCE } answer;
    size_t reference;      // the first that answered
    uint32_t reference_ms; // what that one took
    uint32_t helpers_ms;   // and what all references together did
    bool too_slow;         // a further reference ran out of time on this input of ours
    bool spacing_varies;   // the answers that it has do not agree in white space
    bool answers_vary;     // or at all, where that is no fault of the problem's
    bool is_described;     // by the validator run backwards, in `input`
    input_facts input;
} case_facts;

// How far the grading of one output has come.
typedef struct {
    size_t checker;          // the one at work
    bool is_on_expected;     // it has refused the output, and is now given the expected one
    bool with_line_end;      // the last one, which is usually taken off
    buffer expected, actual; // as it gets them
} grading;

// The content of a problem_case. Start from {.origin}.
typedef struct {
    case_origin origin;
    size_t entry;           // in the catalogue, or NOT_LISTED
    bool as_it_is;          // its files are trusted, and no helper need see it
    bool one_reference;     // is enough
    bool input_only;        // no answer is wanted
    bool wants_description; // from the validator run backwards, if that has learnt enough
    bool ignores_guesses;   // of a function's rules, which otherwise bind an input of ours
    bool fleeting;          // not worth keeping in the cache
    bool cold;              // every helper is to run in a fresh process
    // If it was cut from an input of several tests: those that follow it or come before it, and
    // the answer to them all.
    struct {
        buffer rest, whole_answer;
        bool rest_comes_first;
    } cut;
    case_facts facts;

    // While it is being made or graded.
    enum { STAGE_INPUT, STAGE_VALIDATE, STAGE_DESCRIBE, STAGE_ANSWER, STAGE_PROVE_CUT } stage;
    size_t helper; // the one at work
    digest key;
    word_list arguments;
    buffer request; // to the validator run backwards
    buffer other;   // a further reference's answer
    grading grading;
    bool is_refused; // the output is wrong, unless the input asks too much
} folder_case;

#define NOT_LISTED SIZE_MAX

// What all the cases of a folder share.
typedef struct {
    const problem *problem;
    const problem_folder *folder;
    function_problem *function; // or NULL, if a solution is a whole program
    helper_set helpers;
    case_pack pack;
    locale_id locale;
    bool *crashes;             // for each helper: a reference that builds, but does not run here
    backwards_knowledge known; // empty until the validator run backwards has learnt it
    digest known_digest;
    // Until the solution fails, only the first reference answers, the validator is not shown what
    // it has itself written backwards, and near misses are not described.
    bool is_hasty;
    bool answers_are_hints; // a package's checker refuses its own answer files as outputs
    bool always_prints;     // none of the folder's own inputs has an empty answer
} case_maker;

// Gives a case its content, and returns that.
folder_case *folder_case_start(problem_case *made, case_origin origin);
void folder_case_free(void *content);
void folder_case_discard(problem_case *made);
