// Gives each row of a repository its problem, and tells what is no solution.
#pragma once

#include "cli/class/roster.h"

// Fills in the row's guess. If that leads to no problem that is here, the row gets an excuse.
void placing_guess(roster_row *row, locale_id locale);

// Opens the row's problem. NULL after a trouble.
problem *placing_open(const roster_row *row, trouble *why);

// Why a source that was only found near this problem is no solution to it; NULL if it may be one.
// It goes through tr().
const char *placing_refusal(const roster_row *row, const problem *problem);
