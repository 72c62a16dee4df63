// What a report says of a folder itself: what it lacks, and what its inputs were like.
#pragma once

#include "judge/result.h"
#include "problems/cases/catalogue.h"

// What was seen of the cases that the solution was tested on. Starts from {0}.
typedef struct {
    uint64_t largest_bytes;
    case_facts at_limits; // of the first input that was, if any
    size_t at_limits_position;
    size_t illegal; // of those that the survey had not seen
    char refusal[REFUSAL_ROOM];
} input_record;

void input_record_note(input_record *seen, const problem_folder *folder, const problem_case *made,
                       const work *work);

// Whether the folder has enough to judge by. If not, it says what is missing.
bool folder_can_judge(const problem_folder *folder, bool given, trouble *why);

bool folder_can_shrink(const helper_set *helpers);

void tell_passed_over(const problem_folder *folder, locale_id locale, buffer *out);

// False if the result means nothing, since no case was legal; `fault` then says so.
bool remarks_add(const helper_set *helpers, const catalogue *catalogue, const input_record *seen,
                 locale_id locale, judge_result *result, buffer *fault);
