// Makes one case of a folder. Its input comes from a generator or a file, every validator sees it,
// and every reference answers it. What that came to is kept in the cache.
#pragma once

#include "problems/cases/origin.h"
#include "problems/helpers/helpers.h"

// What is worth keeping of a case, beside its texts.
typedef struct {
    bool illegal, unanswered; // either sets it aside
    bool at_limits;
    bool too_slow; // a further reference ran out of time on this input of ours
    bool answer_from_file;
    size_t reference; // else the helper that gave it
    uint32_t reference_ms;
    char names[96]; // of its first values, if known: "N = 1, K = 1"
} case_facts;

// The content of a folder's case. Start from {.origin}.
typedef struct {
    case_origin origin;
    bool input_only; // no answer is wanted
    bool fleeting;   // not worth keeping in the cache
    bool cold;       // every helper is to run in a fresh process
    size_t position; // for the problem's use
    case_facts facts;

    // The rest is this module's own.
    digest key;
    size_t helper; // the one at work
    bool answered;
    buffer other; // a further reference's answer, while the checker looks at it
} folder_case;

typedef struct {
    const helper_set *helpers;
    locale_id locale;
    uint32_t time_limit_ms; // the problem's
    span example;           // a legal input, for the validator run backwards to learn from
} case_maker;

// The problem's `make`, for a case whose content is set. So is its input, if it is the user's or a
// shrunk one. For an illegal input, the remark has the validator's words.
work_state making_advance(const case_maker *maker, problem_case *made, work *work);

// The file or the reference that its expected answer came from.
const char *making_answer_source(const problem_folder *folder, const folder_case *content);

// Adds a text as people save it, without its BOM, with LF line ends and a last one.
void add_tidied(span text, buffer *out);

void folder_case_free(void *content);
