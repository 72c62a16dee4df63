#include "cli/class/students.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/class/placing.h"
#include "problems/folder/finding.h"
#include "problems/open/site.h"

#define SEVERAL_COLUMNS (NO_COLUMN - 1)

typedef struct {
    roster *roster;
    locale_id locale;
    char **columns;
    bool are_named;      // by the user
    bool problems_first; // the class has a folder for each problem, and the students within those
} arranging;

span problem_label(const char *name) {
    span label = span_of_text(name);
    while (span_length(label) > 1 && label.end[-1] == '/')
        label.end--;
    for (const char *at = label.at; at < label.end - 1; at++)
        label.at = *at == '/' ? at + 1 : label.at;
    return label;
}

// Takes the first name off a path. A file's comes without its extensions.
static span take_name(span *path) {
    span name = {path->at, path->at + strcspn(path->at, "/")};
    path->at = name.end + strspn(name.end, "/");
    if (name.end == path->end)
        name.end = name.at + strcspn(name.at, ".");
    return name;
}

// Whether two neighbours belong to one word. p1158 and mySum have two, unless `strictly`.
static bool are_joined(unsigned char left, unsigned char right, bool strictly) {
    if (!isalnum(left) || !isalnum(right))
        return false;
    return strictly || (!isdigit(left) == !isdigit(right) && !(islower(left) && isupper(right)));
}

// Where the label is a word of the name, or NULL. In a name that may be a student's, a short label
// must stand apart, or student1 would be problem 1.
static const char *find_label(span name, span label, bool may_be_student) {
    enum { SHORT = 3 };
    size_t length = span_length(label);
    bool strictly = may_be_student && length <= SHORT && isdigit((unsigned char)*label.at);
    for (const char *at = name.at; at + length <= name.end; at++)
        if (strncasecmp(at, label.at, length) == 0 &&
            (at == name.at || !are_joined(at[-1], *at, strictly)) &&
            (at + length == name.end || !are_joined(at[length - 1], at[length], strictly)))
            return at;
    return NULL;
}

// Of sum and sum2, the name sum2 has the second.
static size_t column_in(const arranging *all, span name, bool may_be_student) {
    size_t found = NO_COLUMN;
    span longest = {0};
    for (size_t i = 0; all->columns[i]; i++) {
        span label = problem_label(all->columns[i]);
        if (!find_label(name, label, may_be_student) ||
            (found != NO_COLUMN && span_holds(longest, label)))
            continue;
        if (found != NO_COLUMN && !span_holds(label, longest))
            return SEVERAL_COLUMNS;
        found = i;
        longest = label;
    }
    return found;
}

// The row's path within the class, with its Hangul composed.
static span inner_path(const arranging *all, const roster_row *row, buffer *text) {
    const char *path = row->path.bytes + all->roster->top.length;
    text->length = 0;
    text_compose_hangul(text, path + strspn(path, "/"));
    if (path_is_folder(row->path.bytes))
        buffer_add_text(text, "/-");
    return span_of_text(buffer_text(text));
}

// It is so if the folders that are named after problems are each after another one.
static bool has_problems_first(const arranging *all) {
    buffer *owners = memory_new(all->roster->column_count, sizeof *owners), text = {0};
    bool all_differ = true;
    for (size_t i = 0; all_differ && i < all->roster->count; i++) {
        span rest = inner_path(all, &all->roster->rows[i], &text), first = take_name(&rest);
        size_t column = span_length(rest) > 0 ? column_in(all, first, false) : NO_COLUMN;
        if (column >= SEVERAL_COLUMNS)
            continue;
        if (owners[column].length == 0)
            buffer_add(&owners[column], first.at, span_length(first));
        all_differ = span_equal(span_of(&owners[column]), first);
    }
    // student1 and student2 may seem to be problems 1 and 2, until their files say otherwise.
    for (size_t i = 0; all_differ && i < all->roster->count; i++) {
        span rest = inner_path(all, &all->roster->rows[i], &text);
        size_t outer = column_in(all, take_name(&rest), false);
        size_t inner = column_in(all, take_name(&rest), true);
        all_differ = outer == NO_COLUMN || inner == NO_COLUMN || inner == outer;
    }
    for (size_t i = 0; i < all->roster->column_count; i++)
        buffer_free(&owners[i]);
    free(owners);
    buffer_free(&text);
    return all_differ;
}

static void add_trimmed(span part, buffer *name) {
    static const char marks[] = " _-.,()[]";
    span site = site_in_name(part).text;
    part.at = site.at == part.at ? site.end : part.at;
    part.end = site.end == part.end && site.at >= part.at ? site.at : part.end;
    while (part.at < part.end && strchr(marks, *part.at))
        part.at++;
    while (part.at < part.end && strchr(marks, part.end[-1]))
        part.end--;
    buffer_add(name, "_", name->length > 0 && part.at < part.end);
    buffer_add(name, part.at, span_length(part));
}

static void name_student(const arranging *all, span name, roster_row *row) {
    span label = row->column == NO_COLUMN ? (span){0} : problem_label(all->columns[row->column]);
    const char *at = label.at ? find_label(name, label, true) : NULL;
    if (at) {
        add_trimmed((span){name.at, at}, &row->student);
        add_trimmed((span){at + span_length(label), name.end}, &row->student);
    } else {
        buffer_add(&row->student, name.at, span_length(name));
    }
    if (row->student.length == 0) // the folder is one student's
        buffer_add_char(&row->student, '.');
    buffer_text(&row->student);
}

static size_t column_named(const arranging *all, const char *name) {
    for (size_t i = 0; name && all->columns[i]; i++)
        if (strcmp(all->columns[i], name) == 0)
            return i;
    return NO_COLUMN;
}

// The name that is nearest to the file decides; failing that, an address in it.
static void choose_column(const arranging *all, roster_row *row, span path) {
    row->column = NO_COLUMN;
    for (size_t depth = 0; span_length(path) > 0; depth++) {
        size_t column = column_in(all, take_name(&path), (depth == 0) != all->problems_first);
        row->column = column == NO_COLUMN ? row->column : column;
    }
    bool is_source = row->kind == ROW_SOLUTION;
    if (is_source && all->are_named && row->column >= SEVERAL_COLUMNS)
        guess_problem(row->path.bytes, all->locale, &row->guess);
    if (row->column >= SEVERAL_COLUMNS || (row->guess.reason.bytes && !all->are_named))
        row->column = column_named(all, row->guess.name.bytes);
    if (is_source && row->column == NO_COLUMN)
        row_excuse(row, ROW_NO_PROBLEM, "%s",
                   tr(all->locale, "its name does not say which one of the problems it is for"));
    if (all->are_named || row->column == NO_COLUMN || !row->guess.name.bytes) {
        problem_guess_free(&row->guess);
        buffer_add_text(&row->guess.name,
                        row->column == NO_COLUMN ? "" : all->columns[row->column]);
        buffer_text(&row->guess.name);
    }
}

static bool is_a_problems_own(const arranging *all, const roster_row *row) {
    for (char **name = all->columns; all->are_named && *name; name++)
        if (path_lies_in(row->path.bytes, *name) && folder_holds_a_problem(*name, NULL))
            return true;
    return false;
}

// A file that is no source shows that its student exists only if it lies in the student's folder.
static void place(const arranging *all, roster_row *row, word_list *skipped) {
    if (is_a_problems_own(all, row)) {
        row->kind = ROW_OTHER_FILE;
        return;
    }
    buffer text = {0};
    span path = inner_path(all, row, &text);
    choose_column(all, row, path);
    span name = take_name(&path);
    if (all->problems_first && span_length(path) > 0 && column_in(all, name, false) != NO_COLUMN)
        name = take_name(&path);
    if (row->kind != ROW_OTHER_FILE || span_length(path) > 0)
        name_student(all, name, row);
    else
        words_add(skipped, row->path.bytes);
    buffer_free(&text);
}

// Within a cell, what can be judged comes first.
static int by_cell(const void *first, const void *second) {
    const roster_row *a = first, *b = second;
    int order = text_compare_naturally(a->student.bytes, b->student.bytes);
    if (order == 0 && a->column != b->column)
        return a->column < b->column ? -1 : 1;
    if (order == 0 && a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return order ? order : text_compare_naturally(a->path.bytes, b->path.bytes);
}

static void add_missing(const arranging *all, const char *student, size_t column) {
    buffer path = {0};
    buffer_printf(&path, "%s%s", all->roster->top.bytes, student);
    roster_row *row = roster_add(all->roster, buffer_text(&path), "");
    row->column = column;
    buffer_printf(&row->student, "%s", student);
    buffer_printf(&row->guess.name, "%s", all->columns[column]);
    buffer_text(&row->student);
    buffer_text(&row->guess.name);
    row->kind = ROW_MISSING;
    buffer_free(&path);
}

// Takes one student's rows, from `at` on, and returns where the next student's start. A file that
// is no source keeps its row only if it is the best that its cell has.
static size_t complete_line(const arranging *all, size_t at, size_t end) {
    roster *roster = all->roster;
    const char *student = roster->rows[at].student.bytes;
    size_t next_column = 0;
    for (; at < end && strcmp(roster->rows[at].student.bytes, student) == 0; at++) {
        roster_row *row = &roster->rows[at];
        size_t column = row->column;
        if (column < next_column && !solution_language(&row->solution))
            row->kind = ROW_OTHER_FILE;
        else if (column != NO_COLUMN && row->kind == ROW_OTHER_FILE)
            row->kind = ROW_UNJUDGED;
        for (; column != NO_COLUMN && next_column <= column; next_column++)
            if (next_column < column)
                add_missing(all, student, next_column);
    }
    for (; next_column < roster->column_count; next_column++)
        add_missing(all, student, next_column);
    return at;
}

static void find_columns(roster *roster, locale_id locale) {
    word_list found = {0};
    for (roster_row *row = roster->rows; row < roster->rows + roster->count; row++) {
        if (row->kind != ROW_SOLUTION)
            continue;
        placing_guess(row, locale);
        const char *name = buffer_text(&row->guess.name);
        if (*name && !guess_is_a_folder(&row->guess) && !words_find(&found, name))
            words_add(&found, name);
    }
    words_sort(&found);
    buffer_free(&roster->columns);
    roster->columns = found;
}

// What seems to be missing may be among the student's files that have no column, and come last.
static void number_lines(roster *roster, locale_id locale) {
    roster_row *end = roster->rows + roster->count;
    for (roster_row *row = roster->rows, *next = row; row < end; roster->line_count++) {
        while (next < end && strcmp(next->student.bytes, row->student.bytes) == 0)
            next++;
        for (; row < next; row++) {
            row->line = roster->line_count;
            row->has_strays = next[-1].column == NO_COLUMN;
            if (row->kind == ROW_MISSING)
                row_excuse(row, ROW_MISSING, "%s",
                           row->has_strays ? tr(locale, "no file is named after this problem")
                                           : tr(locale, "not handed in"));
        }
    }
}

void students_arrange(roster *roster, locale_id locale, word_list *skipped) {
    arranging all = {roster, locale, .are_named = roster->columns.length > 0};
    if (!all.are_named)
        find_columns(roster, locale);
    all.columns = words_array(&roster->columns);
    roster->column_count = words_count(&roster->columns);
    all.problems_first = has_problems_first(&all);
    for (roster_row *row = roster->rows; row < roster->rows + roster->count; row++) {
        place(&all, row, skipped);
        buffer_text(&row->student);
    }
    qsort(roster->rows, roster->count, sizeof *roster->rows, by_cell);
    for (size_t at = 0, end = roster->count; at < end;)
        at = roster->rows[at].student.length > 0 ? complete_line(&all, at, end) : at + 1;
    roster_drop_other_files(roster);
    qsort(roster->rows, roster->count, sizeof *roster->rows, by_cell);
    number_lines(roster, locale);
    free(all.columns);
}
