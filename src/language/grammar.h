// The words by which the steps tell what a statement does. Each member is a list of words.
#pragma once

typedef struct grammar {
    const char *branches, *loops, *jumps;
    const char *open_loops; // that do not count their turns
    const char *ranges;     // that make a loop sure to end
    const char *prints, *inputs;
    const char *summaries; // that make one number of a container
} grammar;

extern const grammar common_grammar;
