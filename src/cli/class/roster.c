#include "cli/class/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

void row_set_root(roster_row *row, const char *root) {
    row->root.length = 0;
    buffer_add_text(&row->root, root);
    row->solution.root = buffer_text(&row->root);
}

void row_excuse(roster_row *row, row_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    row->kind = kind;
    buffer_vprintf(&row->excuse, format, arguments);
    buffer_text(&row->excuse);
    va_end(arguments);
}

void row_free(roster_row *row) {
    buffer_free(&row->path);
    buffer_free(&row->root);
    buffer_free(&row->excuse);
    buffer_free(&row->student);
    problem_guess_free(&row->guess);
}

roster_row *roster_add(roster *roster, const char *path, const char *root) {
    roster->rows =
        array_grow(roster->rows, &roster->capacity, roster->count + 1, sizeof *roster->rows);
    roster_row *row = &roster->rows[roster->count++];
    *row = (roster_row){0};
    buffer_add_text(&row->path, path);
    row->solution.name = buffer_text(&row->path);
    row_set_root(row, root);
    return row;
}

size_t roster_drop_other_files(roster *roster) {
    size_t before = roster->count;
    roster->count = 0;
    for (size_t i = 0; i < before; i++) {
        if (roster->rows[i].kind == ROW_OTHER_FILE)
            row_free(&roster->rows[i]);
        else
            roster->rows[roster->count++] = roster->rows[i];
    }
    return before - roster->count;
}

void roster_free(roster *roster) {
    for (size_t i = 0; i < roster->count; i++)
        row_free(&roster->rows[i]);
    free(roster->rows);
    buffer_free(&roster->columns);
    buffer_free(&roster->top);
}

size_t paths_shared_length(const word_list *paths) {
    const char *first = paths->bytes;
    size_t length = strlen(first);
    for (const char *path = NULL; (path = words_next(paths, path));)
        while (length > 0 &&
               (first[length - 1] != '/' || strncmp(first, path, length) != 0 || !path[length]))
            length--;
    return length;
}
