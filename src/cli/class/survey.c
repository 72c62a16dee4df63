#include "cli/class/survey.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/files/kept_folder.h"
#include "language/language.h"
#include "os/files.h"

// From the least telling to the most. From OTHER_LANGUAGE on, a file was meant as a solution.
typedef enum { NOTHING, OTHER, LINK, OTHER_LANGUAGE, ARCHIVE, NOTEBOOK, MISNAMED, SOURCE } content;

// Each is given a file's name, and the extensions that we know.
static const char *const excuses[SOURCE] = {
    [NOTHING] = N_("the folder holds no file"),
    [OTHER] = N_("%s is not a source; expected %s"),
    [LINK] = N_("%s is a link, which is not followed"),
    [OTHER_LANGUAGE] = N_("%s is in another language; expected %s"),
    [ARCHIVE] = N_("%s is an archive; expected it unpacked"),
    [NOTEBOOK] = N_("%s is a notebook; expected its code as a .py file"),
    [MISNAMED] = N_("%s has one extension too many; expected it without the last"),
};

typedef struct {
    buffer path, sort_key;
    const char *telling_name; // of the file at or under it that gave it its content
    content content;
    size_t parent, folders_with_sources;
    const char *own_folder; // the student's, in which it lies; or ""
    bool is_folder, is_parent, in_class;
    bool has_row, in_row; // the latter if a folder above it has one
} entry;

// A folder comes before all that it holds.
typedef struct {
    entry *entries;
    size_t count, capacity;
} tree;

static bool is_among(const char *word, const char *const *words) {
    while (*words && strcasecmp(word, *words) != 0)
        words++;
    return *words != NULL;
}

static content content_of_file(const char *path) {
    static const char *const archives[] = {"zip", "7z", "rar", "tar", "gz",  "tgz",
                                           "bz2", "xz", "egg", "alz", "jar", NULL};
    static const char *const languages[] = {"kt", "rb",  "go",  "cs", "swift",
                                            "ts", "php", "sql", NULL};
    const char *name = path_name(path), *dot = strrchr(name, '.');
    if (!dot || language_of_file(name))
        return dot ? SOURCE : OTHER;
    if (is_among(dot + 1, archives))
        return ARCHIVE;
    if (strcasecmp(dot + 1, "ipynb") == 0)
        return NOTEBOOK;
    file_path stem = path_join(".", name);
    *strrchr(stem.text, '.') = '\0';
    if (language_of_file(stem.text) && !strstr(dot, ".bak"))
        return MISNAMED;
    return is_among(dot + 1, languages) ? OTHER_LANGUAGE : OTHER;
}

static bool holds(const char *folder, const char *name) {
    return access(path_join(folder, name).text, F_OK) == 0;
}

// These may hold thousands of sources. Of a Python environment, only its own parts are left out,
// since beginners often save their work beside them.
static bool is_made_by_a_tool(const char *parent, const char *name) {
    static const char *const names[] = {"__MACOSX", "__pycache__", "node_modules", NULL};
    static const char *const parts[] = {"bin", "include", "lib", "lib64", "scripts", "share", NULL};
    return is_among(name, names) || (is_among(name, parts) && holds(parent, "pyvenv.cfg"));
}

static void add_entry(tree *tree, const char *path, size_t parent, bool is_folder,
                      content content) {
    tree->entries =
        array_grow(tree->entries, &tree->capacity, tree->count + 1, sizeof *tree->entries);
    entry *added = &tree->entries[tree->count++];
    *added = (entry){.content = content, .parent = parent, .is_folder = is_folder};
    buffer_add_text(&added->path, path);
    text_compose_hangul(&added->sort_key, path);
    buffer_text(&added->path);
    added->telling_name = path_name(buffer_text(&added->sort_key));
}

// Links are not followed: one in a student's folder could lead to any file of the teacher's.
static void add_children(tree *tree, size_t parent) {
    const char *path = tree->entries[parent].path.bytes;
    DIR *folder = opendir(path);
    if (!folder) { // it gets its row, and its error, like a file that cannot be read
        tree->entries[parent].is_folder = false;
        tree->entries[parent].content = SOURCE;
        return;
    }
    for (const struct dirent *child; (child = readdir(folder));) {
        file_path inner = path_join(path, child->d_name);
        struct stat found;
        mode_t mode = lstat(inner.text, &found) == 0 ? found.st_mode : 0;
        if (child->d_name[0] == '.' || (S_ISDIR(mode) && is_made_by_a_tool(path, child->d_name)))
            continue;
        tree->entries[parent].is_parent = true;
        add_entry(tree, inner.text, parent, S_ISDIR(mode),
                  S_ISDIR(mode)   ? NOTHING
                  : S_ISREG(mode) ? content_of_file(inner.text)
                  : S_ISLNK(mode) ? LINK
                                  : OTHER);
    }
    closedir(folder);
}

// Gives each folder the most telling content that it holds.
static void sum_up(tree *tree) {
    for (size_t i = tree->count - 1; i > 0; i--) {
        const entry *child = &tree->entries[i];
        entry *parent = &tree->entries[child->parent];
        parent->folders_with_sources += child->is_folder && child->content == SOURCE;
        bool wins_tie = child->content == parent->content &&
                        strcmp(child->telling_name, parent->telling_name) < 0;
        if (child->content > parent->content || wins_tie) {
            parent->content = child->content;
            parent->telling_name = child->telling_name;
        }
    }
}

static void choose_rows(tree *tree, bool top_is_class, bool every_file) {
    entry *top = tree->entries;
    top->own_folder = top_is_class ? "" : top->path.bytes;
    top->has_row = top->content == SOURCE ? !top->is_folder : !top_is_class && !every_file;
    for (entry *child = top + 1; child < top + tree->count; child++) {
        const entry *parent = &top[child->parent];
        child->in_class = parent->folders_with_sources > 1 || (parent == top && top_is_class);
        child->own_folder = !child->in_class   ? parent->own_folder
                            : child->is_folder ? child->path.bytes
                                               : "";
        child->in_row = parent->in_row || parent->has_row;
        if (child->content == SOURCE)
            child->has_row = !child->is_folder;
        else if (child->is_folder && holds(child->path.bytes, KEPT_FOLDER_LIST))
            child->in_row = true; // our own feedback, which needs no mention
        else if (every_file)
            child->has_row = !child->is_parent && !child->in_row;
        else
            child->has_row =
                child->in_class && (child->is_folder || child->content >= OTHER_LANGUAGE);
    }
}

static int compare_entries(const void *first, const void *second) {
    const entry *a = first, *b = second;
    int order = text_compare_naturally(a->sort_key.bytes, b->sort_key.bytes);
    return order ? order : strcmp(a->path.bytes, b->path.bytes);
}

static row_kind kind_of(content content, roster_shape shape) {
    if (shape == ROSTER_ONE_PROBLEM || content > OTHER_LANGUAGE)
        return ROW_UNJUDGED;
    return content == OTHER_LANGUAGE ? ROW_OTHER_LANGUAGE : ROW_OTHER_FILE;
}

static void report_entry(const entry *entry, locale_id locale, roster *roster, survey *survey) {
    if (entry->has_row) {
        roster_row *row = roster_add(roster, entry->path.bytes, entry->own_folder);
        survey->sources += entry->content == SOURCE;
        if (entry->content != SOURCE)
            row_excuse(row, kind_of(entry->content, roster->shape),
                       tr(locale, excuses[entry->content]), entry->telling_name,
                       languages_listed(BY_EXTENSION, NULL, locale).text);
    } else if (!entry->in_row && !entry->is_parent) {
        words_add(entry->in_class ? &survey->loose : &survey->skipped, entry->path.bytes);
    }
}

void survey_folder(const char *top, bool top_is_class, locale_id locale, roster *roster,
                   survey *survey) {
    tree tree = {0};
    add_entry(&tree, top, 0, true, NOTHING);
    for (size_t i = 0; i < tree.count; i++)
        if (tree.entries[i].is_folder)
            add_children(&tree, i);
    tree.entries->is_parent = true; // so that it is never said to be skipped
    sum_up(&tree);
    choose_rows(&tree, top_is_class, roster->shape != ROSTER_ONE_PROBLEM);
    qsort(tree.entries, tree.count, sizeof *tree.entries, compare_entries);
    for (size_t i = 0; i < tree.count; i++)
        report_entry(&tree.entries[i], locale, roster, survey);
    for (size_t i = 0; i < tree.count; i++) {
        buffer_free(&tree.entries[i].path);
        buffer_free(&tree.entries[i].sort_key);
    }
    free(tree.entries);
}
