// The solutions that a command line names.
#pragma once

#include "check/check.h"
#include "cli/terminal/errors.h"
#include "problems/open/guess.h"

typedef enum {
    ROW_SOLUTION,
    ROW_UNJUDGED, // it was meant as a solution, but there is a reason why it has no verdict
    // These come only with several problems.
    ROW_NO_PROBLEM,
    ROW_OTHER_SITE,
    ROW_OTHER_LANGUAGE,
    ROW_NO_SOLUTION, // such as a module, or a generator
    ROW_OTHER_FILE,  // such as a README; it is counted, and does not stay in the roster
    ROW_MISSING,     // it stands for what a student has not handed in
    ROW_KINDS
} row_kind;

#define NO_COLUMN SIZE_MAX

typedef struct {
    solution solution;
    buffer path, root; // the solution's texts
    row_kind kind;
    buffer excuse; // why it cannot be judged, unless it is a ROW_SOLUTION

    // With several problems, its own. There is no reason if the user has named that problem.
    problem_guess guess;
    // In a grid:
    buffer student;
    size_t line, column;
    bool has_strays; // the student has files that are in no column
} roster_row;

typedef enum { ROSTER_ONE_PROBLEM, ROSTER_REPOSITORY, ROSTER_GRID } roster_shape;

typedef struct {
    roster_shape shape;
    roster_row *rows; // in a grid, by line and then by column
    size_t count, capacity;
    bool has_folder;
    exit_status status; // EXIT_USAGE if a folder that was named holds no source at all
    size_t other_files; // in a repository

    // In a grid:
    word_list columns; // the problems' names
    size_t line_count, column_count;
    buffer top; // what all paths start with, before they name a student
} roster;

void roster_free(roster *roster);

// The row lasts until the next is added.
roster_row *roster_add(roster *roster, const char *path, const char *root);

// Drops the rows of the kind ROW_OTHER_FILE, and returns their number.
size_t roster_drop_other_files(roster *roster);

// How long the folders are that all these paths start with. Each keeps a name of its own.
size_t paths_shared_length(const word_list *paths);

void row_set_root(roster_row *row, const char *root);
void row_free(roster_row *row);

// Gives the row a kind, and the reason for it.
void row_excuse(roster_row *row, row_kind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
