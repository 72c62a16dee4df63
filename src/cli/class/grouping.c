#include "cli/class/grouping.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    MOST_LEVELS_UP = 4, // as from src/com/school/app/Main.java
    MOST_PARTS = 100    // a folder with more sources is not one solution
};

typedef struct {
    size_t real_path; // where it starts in its list
    bool is_part;
} row_facts;

typedef struct {
    const roster_row *rows;
    row_facts *facts;
    size_t count;
    const char *function_name;
    word_list real_paths;
} grouping;

static void add_real_path(const char *path, word_list *paths) {
    file_path real;
    words_add(paths, realpath(path, real.text) ? real.text : "");
}

static const char *real_path_of(const grouping *all, size_t index) {
    return all->real_paths.bytes + all->facts[index].real_path;
}

// The real paths of the row's source, and of the files that it would use under that root.
static void find_files(const grouping *all, size_t index, const char *root, word_list *real) {
    word_list files = {0};
    solution_list_files(&(solution){all->rows[index].path.bytes, .root = root}, all->function_name,
                        &files);
    real->length = 0;
    for (const char *file = NULL; (file = words_next(&files, file));)
        add_real_path(file, real);
    buffer_free(&files);
}

// Counts the rows under a folder, whose real path ends in a slash, that are not among `files`.
static size_t count_rows(const grouping *all, const char *folder, const word_list *files) {
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++)
        count += strncmp(real_path_of(all, i), folder, strlen(folder)) == 0 &&
                 !words_find(files, real_path_of(all, i));
    return count;
}

// A wider folder is tried only if it holds more rows, so that no root takes in what was not named.
static file_path choose_root(const grouping *all, size_t index) {
    file_path root = path_join(all->rows[index].root.bytes, ""),
              folder = path_folder(real_path_of(all, index));
    word_list files = {0};
    size_t rows_inside = 0;
    for (int level = 0; level <= MOST_LEVELS_UP && *folder.text == '/' && folder.text[1]; level++) {
        size_t rows = count_rows(all, folder.text, &(word_list){0});
        if (rows > rows_inside && rows <= MOST_PARTS &&
            !(*root.text && path_lies_in(folder.text, root.text))) {
            find_files(all, index, folder.text, &files);
            if (count_rows(all, folder.text, &files) == 0)
                root = folder;
        }
        rows_inside = rows;
        folder.text[strlen(folder.text) - 1] = '\0';
        folder = path_folder(folder.text);
    }
    buffer_free(&files);
    return root;
}

void grouping_merge(roster *roster, const char *function_name) {
    roster_row *rows = roster->rows;
    grouping all = {
        rows, memory_new(roster->count, sizeof *all.facts), roster->count, function_name, {0}};
    for (size_t i = 0; i < all.count; i++) {
        all.facts[i].real_path = all.real_paths.length;
        add_real_path(rows[i].kind == ROW_OTHER_FILE ? "" : rows[i].path.bytes, &all.real_paths);
    }
    word_list files = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (all.facts[i].is_part || rows[i].kind != ROW_SOLUTION)
            continue;
        file_path root = choose_root(&all, i);
        row_set_root(&rows[i], root.text);
        find_files(&all, i, root.text, &files);
        words_remove(&files, real_path_of(&all, i));
        for (size_t other = 0; files.length > 0 && other < all.count; other++)
            all.facts[other].is_part |= words_find(&files, real_path_of(&all, other)) != NULL;
    }
    roster->count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (all.facts[i].is_part)
            row_free(&rows[i]);
        else
            rows[roster->count++] = rows[i];
    }
    free(all.facts);
    buffer_free(&files);
    buffer_free(&all.real_paths);
}
