#include "cli/class/gathering.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/class/grouping.h"
#include "cli/class/placing.h"
#include "cli/class/students.h"
#include "cli/class/survey.h"
#include "cli/terminal/progress.h"
#include "problems/folder/finding.h"

// A solution in a form that we do not know must not vanish in silence.
static void mention_skipped(locale_id locale, const survey *survey) {
    enum { MOST_NAMED = 5 };
    buffer names = {0};
    unsigned long long count = 0;
    for (const char *name = NULL; (name = words_next(&survey->loose, name)); count++)
        buffer_printf(&names, "%s%s", count > 0 ? ", " : "", name);
    size_t most = larger((size_t)count, MOST_NAMED);
    for (const char *name = NULL; (name = words_next(&survey->skipped, name)); count++)
        if (count <= most)
            buffer_printf(&names, "%s%s", count > 0 ? ", " : "", count < most ? name : "...");
    complain(EXIT_DONE,
             trn(locale, "skipped %llu file that is not a source in a known language: %s",
                 "skipped %llu files that are not sources in a known language: %s", count),
             count, buffer_text(&names));
    buffer_free(&names);
}

// A repository is one person's, so its solutions may share files. Those of a class may not.
static void add_folder(const command_call *call, const char *top, roster *roster) {
    survey survey = {0};
    size_t first = roster->count;
    survey_folder(top, call->operand_count == 1, call->locale, roster, &survey);
    for (size_t i = first; roster->shape == ROSTER_REPOSITORY && i < roster->count; i++)
        row_set_root(&roster->rows[i], top);
    if (survey.loose.length + survey.skipped.length > 0)
        mention_skipped(call->locale, &survey);
    bool is_one_student = roster->shape == ROSTER_GRID && call->operand_count > 1;
    if (survey.sources == 0 && !is_one_student)
        roster->status =
            complain(EXIT_USAGE, tr(call->locale, "%s holds no source file; expected %s"), top,
                     languages_listed(BY_EXTENSION, NULL, call->locale).text);
    if (is_one_student && roster->count == first)
        row_excuse(roster_add(roster, top, ""), ROW_OTHER_FILE, "%s",
                   tr(call->locale, "the folder holds no file"));
    buffer_free(&survey.loose);
    buffer_free(&survey.skipped);
}

static void add_command(char **words, roster *roster) {
    buffer line = {0};
    for (char **word = words; *word; word++) {
        buffer_add(&line, " ", word > words);
        text_shell_quote(&line, *word);
    }
    roster_add(roster, buffer_text(&line), "")->solution.command = words;
    buffer_free(&line);
}

static void add_operand(const command_call *call, const char *path, roster *roster) {
    if (path_is_folder(path)) {
        roster->has_folder = true;
        add_folder(call, path, roster);
    } else {
        roster_add(roster, path, roster->shape == ROSTER_REPOSITORY ? path_folder(path).text : "");
    }
}

static void place_repository(locale_id locale, roster *roster) {
    roster->other_files = roster_drop_other_files(roster);
    bool has_match = false;
    for (size_t i = 0; i < roster->count; i++) {
        progress_show(tr(locale, "Finding the problems"), i, roster->count);
        if (roster->rows[i].kind == ROW_SOLUTION)
            placing_guess(&roster->rows[i], locale);
        has_match |= roster->rows[i].kind == ROW_SOLUTION;
    }
    if (!has_match && roster->status == EXIT_DONE)
        roster->status = complain(
            EXIT_USAGE, "%s",
            tr(locale,
               "no source is for a problem that is here. 'topple list' shows the "
               "collections; if all are for one problem, run: topple check PROBLEM FOLDER"));
}

static void find_top(const command_call *call, buffer *top) {
    word_list paths = {0};
    for (size_t i = 0; i < call->operand_count; i++)
        words_add(&paths, call->operands[i]);
    if (call->operand_count == 1 && path_is_folder(paths.bytes))
        buffer_add_text(top, path_join(paths.bytes, "").text);
    else
        buffer_add(top, paths.bytes, paths_shared_length(&paths));
    buffer_text(top);
    buffer_free(&paths);
}

static exit_status place_class(const command_call *call, roster *roster) {
    for (char **path = call->operands; path < call->operands + call->operand_count; path++)
        if (access(*path, R_OK) != 0)
            return complain(EXIT_USAGE, tr(call->locale, "cannot read %s: %s"), *path,
                            error_reason(call->locale, errno));
    survey survey = {0};
    find_top(call, &roster->top);
    buffer_append(&roster->columns, &call->problem_names);
    students_arrange(roster, call->locale, &survey.loose);
    if (survey.loose.length > 0)
        mention_skipped(call->locale, &survey);
    buffer_free(&survey.loose);
    for (size_t i = 0; i < roster->count; i++)
        if (roster->rows[i].kind == ROW_SOLUTION)
            return EXIT_DONE;
    if (roster->status != EXIT_DONE)
        return roster->status;
    span label = problem_label(call->problem_names.length > 0 ? roster->columns.bytes : "1158");
    return complain(EXIT_USAGE,
                    tr(call->locale, "no source can be matched with a problem; expected the "
                                     "problem in a file's or a folder's name, as in ann/%.*s.py"),
                    (int)span_length(label), label.at);
}

// In `check 1158 2164 class/`, the second would be taken for a solution that is not there.
static exit_status refuse_second_problem(const command_call *call) {
    const char *word = call->operands[0];
    file_path found;
    if (call->operand_count < 2 || path_is_file(word) || path_is_folder(word) ||
        !(puzzle_find(word) || folder_find(word, &found)))
        return EXIT_DONE;
    return complain(EXIT_USAGE,
                    tr(call->locale, "%s is a problem, and no source; for several problems, put "
                                     "commas between them: topple check 1158,2164 class/"),
                    word);
}

exit_status roster_gather(const command_call *call, roster *roster) {
    if (call->trailing && call->operand_count > 0)
        return complain(
            EXIT_USAGE,
            tr(call->locale,
               "both the file '%s' and a command were given; expected one or the other"),
            call->operands[0]);
    if (!call->trailing && call->operand_count == 0)
        return complain(
            EXIT_USAGE, "%s",
            tr(call->locale,
               "no solution was named; expected a source file, a folder, or a command after --"));
    if (call->trailing) {
        add_command(call->trailing, roster);
        return EXIT_DONE;
    }
    if (refuse_second_problem(call) != EXIT_DONE)
        return EXIT_USAGE;
    bool is_class = call->problem_names.length > 0 || option_value(call, "grid") ||
                    option_value(call, "feedback");
    roster->shape = call->problem ? ROSTER_ONE_PROBLEM : is_class ? ROSTER_GRID : ROSTER_REPOSITORY;
    for (size_t i = 0; i < call->operand_count; i++)
        add_operand(call, call->operands[i], roster);
    if (roster->count == 0)
        return roster->status;
    if (roster->shape == ROSTER_REPOSITORY)
        place_repository(call->locale, roster);
    else
        grouping_merge(roster, call->problem ? call->problem->function_name : NULL);
    if (roster->shape == ROSTER_GRID)
        return place_class(call, roster);
    return roster->count == 0 ? roster->status : EXIT_DONE;
}
