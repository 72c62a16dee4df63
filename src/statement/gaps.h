// Where a statement gives no bounds or no letters, those of its examples serve.
#pragma once

#include "statement/phrases.h"

// Adds a line for each gap. False if even then no input can be made.
bool gaps_fill(phrase_reader *in);
