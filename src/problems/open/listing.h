// The problems in the collections, for `topple list`.
#pragma once

#include "problems/commands.h"

// Names each collection with its size, or says how to get one.
void list_collection_sizes(const problem_task *task);

// Names the problems whose titles hold the word, and what each can be judged on. False if none
// does.
bool list_matches(const char *word, const problem_task *task);
