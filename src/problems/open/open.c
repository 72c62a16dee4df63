#include "problems/open/open.h"

#include "problems/cases/folder_problem.h"
#include "problems/folder/finding.h"
#include "problems/open/puzzle_commands.h"

problem *problem_open(const char *name, const problem_parts *parts, trouble *why) {
    const puzzle *puzzle = name ? puzzle_find(name) : NULL;
    if (puzzle)
        return puzzle_open(puzzle, parts, why);
    file_path path = {""};
    return !name || folder_find(name, &path) ? folder_problem_open(name, path.text, parts, why)
                                             : NULL;
}
