// Makes one row of a solution that has several files, and keeps students' files apart.
#pragma once

#include "cli/class/roster.h"

// Drops the rows that are parts of another. A row whose root is "" lies among other students' work,
// and may use no other file. But if all the rows in a folder are one row's parts, that folder is
// its own, and becomes its root.
void grouping_merge(roster *roster, const char *function_name);
