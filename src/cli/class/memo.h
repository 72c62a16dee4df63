// Remembers rows in the cache, so that a second run judges only what has changed.
#pragma once

#include "base/digest.h"
#include "cli/class/record.h"
#include "cli/options/command.h"

// How a row may be printed.
typedef enum { AS_CELLS, AS_CSV, AS_JSON, ROW_FORMATS } row_format;

void row_write(row_format format, const check_record *record, buffer *out);

// What all the rows of one command depend on: the machine and the options.
digest memo_common_key(const command_call *call, const check *check);

digest memo_key(digest common, const roster_row *row, const problem *problem);

// Keeps the row in every format, if it has a verdict that will hold as long as the key does.
void memo_keep(digest key, const check_record *record);

// Gives the row's mark, and adds its text. False if it is not remembered.
bool memo_find(digest key, row_format format, mark *mark, buffer *text);
