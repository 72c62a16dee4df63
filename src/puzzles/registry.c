#include "puzzles/puzzle.h"

// A new puzzle is one more entry on this line.
#define EACH_PUZZLE(DO) DO(balloons) DO(flipshift) DO(dominoes)

#define DECLARE(name) extern const puzzle name##_puzzle;
#define LIST(name) &name##_puzzle,

EACH_PUZZLE(DECLARE)
const puzzle *const all_puzzles[] = {EACH_PUZZLE(LIST) NULL};
