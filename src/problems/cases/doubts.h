// Why a failure on a case may be no fault of the solution's.
#pragma once

#include "problems/cases/folder_problem.h"

// Learns from the problem's own cases what its answers are like.
void doubt_note_case(folder_problem *self, const problem_case *made);

// Each returns whether there is such a doubt, and adds the reason to `out`, unless that is NULL.
bool doubt_of_input(const folder_problem *self, const problem_case *asked, buffer *out);
bool doubt_of_time(const folder_problem *self, const problem_case *asked, buffer *out);

// A doubt that touches a wrong answer alone, and its reason.
bool doubt_of_answer(const folder_problem *self, const problem_case *asked);
void doubt_tell_of_answer(const folder_problem *self, buffer *out);

// An input of ours may be heavier than any of the home judge's, and this machine slower than its.
// So a solution that only just passes the limit there may well be accepted. This gives that margin.
uint32_t doubt_grace_ms(const folder_problem *self, const problem_case *asked, buffer *out);

// A statement often promises more than its validator checks: that the answer fits in 32 bits, say.
// On an input that we made up, the reference under sanitizers shows whether it is being asked too
// much. This runs it, building it first, and sets *is_too_much once it is done.
work_state doubt_ask_sanitizer(const folder_problem *self, case_origin origin, span input,
                               bool *is_too_much, work *work);
