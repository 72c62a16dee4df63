#include "puzzles/puzzle.h"

#include <strings.h>

const puzzle *puzzle_find(const char *name) {
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        if (strcasecmp((*entry)->name, name) == 0)
            return *entry;
        for (const char *const *number = (*entry)->numbers; *number; number++)
            if (strcasecmp(*number, name) == 0)
                return *entry;
    }
    return NULL;
}
