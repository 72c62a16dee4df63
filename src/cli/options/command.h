// The table that each command fills in. Parsing, --help, the manual page and the shell
// completions all come from it. Its texts go through tr() where they are shown.
#pragma once

#include "cli/terminal/errors.h"
#include "judge/problem.h"
#include "os/files.h"
#include "os/words.h"
#include "problems/open/guess.h"
#include "puzzles/puzzle.h"

typedef struct {
    const char *name;  // without the dashes
    char letter;       // or 0
    const char *value; // what its argument is called, or NULL if it has none; "NAME..." may repeat
    const char *help;
    const char *choices; // "a|b|c" if only those are allowed, or NULL
} option_spec;

// Options that several commands share; input.h and output.h act on them.
#define OPTION_EXAMPLE                                                                             \
    { "example", 'e', "TEXT", N_("take one instance from TEXT, without counts"), NULL }
#define OPTION_OUTPUT                                                                              \
    { "output", 'o', "FILE", N_("write to FILE, whole or not at all"), NULL }

enum { MAX_OPTIONS = 40 };

// A parsed command line.
typedef struct {
    const struct command *command;
    problem *problem;        // NULL if the command takes none, or it was left out
    problem_guess guess;     // it has a name if the problem was found from the solution
    word_list problem_names; // for a grid of the problems that were named; `problem` is then NULL
    const puzzle *puzzle;    // if one was named; it knows how to read and draw an input
    char **operands;         // those after the problem
    size_t operand_count;
    char **trailing; // for a command that takes them, the words after "--" up to a NULL; or NULL
    locale_id locale;
    bool ascii;
    option_spec options[MAX_OPTIONS];
    const char *values[MAX_OPTIONS];
    size_t option_count;
    const char *repeated[MAX_OPTIONS + 1]; // the values of the option that may repeat, and NULL
} command_call;

typedef struct command {
    const char *name;
    const char *usage;   // the operands, as in "PUZZLE [FILE]"; one line for each form
    const char *summary; // one line
    const char *details; // a paragraph; {languages} and {starter-languages} stand for lists
    enum { PUZZLE_NONE, PUZZLE_OPTIONAL, PUZZLE_REQUIRED } takes_puzzle;
    bool takes_any_problem; // in the puzzle's place
    bool finds_problem;     // by itself, if only sources are named; and it may take several
    bool searches;          // for a name that is no problem's, which stays an operand
    size_t min_operands, max_operands; // after the puzzle
    bool takes_trailing;
    bool takes_questions;       // each puzzle's own questions are options too
    const option_spec *options; // ends with {0}; may be NULL
    // What follows "topple NAME"; ends with NULL. {puzzle} and {instance} stand for a puzzle's name
    // and its example. Successive examples show successive puzzles.
    const char *const *examples;
    exit_status (*run)(const command_call *call);
} command;

// In commands/all.c, in the order of --help; ends with NULL.
extern const command *const all_commands[];

// The options that every command takes; ends with {0}.
extern const option_spec common_options[];

// Fills `options` with all that a command takes, the common ones last, and returns their number.
size_t command_options(const command *command, option_spec options[MAX_OPTIONS]);

void command_details(const command *command, locale_id locale, buffer *out);

// Adds example number `index` as a whole command line, or returns false past the last.
bool command_example(const command *command, size_t index, buffer *out);

// Whether the command has such an option.
bool option_is_offered(const command_call *call, const char *name);

// The option's argument, "" if it was given and takes none, or NULL if it was not given.
const char *option_value(const command_call *call, const char *name);

// Sets *value if the option was given. Prints an error and returns false if it is out of range.
bool option_number(const command_call *call, const char *name, uint64_t least, uint64_t most,
                   uint64_t *value);

// Prints an error and returns true if both options were given.
bool options_clash(const command_call *call, const char *first, const char *second);
