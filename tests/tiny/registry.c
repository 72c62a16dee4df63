// Stands in for src/puzzles/registry.c, with a puzzle that the product has never heard of.
#include "puzzles/puzzle.h"

extern const puzzle skyline_puzzle;

const puzzle *const all_puzzles[] = {&skyline_puzzle, NULL};
