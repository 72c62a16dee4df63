#include "cli/class/roster.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/class/grouping.h"
#include "cli/class/survey.h"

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

static void add_folder(const command_call *call, const char *top, roster *roster) {
    survey survey = {0};
    survey_folder(top, call->operand_count == 1, call->locale, &survey);
    buffer_append(&roster->rows, &survey.rows);
    if (survey.loose.length + survey.skipped.length > 0)
        mention_skipped(call->locale, &survey);
    if (survey.sources == 0)
        roster->status =
            complain(EXIT_USAGE, tr(call->locale, "%s holds no source file; expected %s"), top,
                     languages_listed(BY_EXTENSION, NULL, call->locale).text);
    buffer_free(&survey.rows);
    buffer_free(&survey.loose);
    buffer_free(&survey.skipped);
}

static void add_rows(const command_call *call, roster *roster) {
    for (char **word = call->trailing; word && *word; word++) {
        text_shell_quote(&roster->rows, *word);
        buffer_add(&roster->rows, word[1] ? " " : "\0\0", word[1] ? 1 : 3);
    }
    for (size_t i = 0; i < call->operand_count; i++) {
        struct stat found;
        bool is_folder = stat(call->operands[i], &found) == 0 && S_ISDIR(found.st_mode);
        roster->has_folder |= is_folder;
        if (is_folder) {
            add_folder(call, call->operands[i], roster);
        } else {
            words_add(&roster->rows, call->operands[i]);
            words_add(&roster->rows, "");
            words_add(&roster->rows, "");
        }
    }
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
    add_rows(call, roster);
    for (const char *path = words_next(&roster->rows, NULL); path;) {
        roster->items =
            array_grow(roster->items, &roster->capacity, roster->count + 1, sizeof *roster->items);
        solution *added = &roster->items[roster->count++];
        *added = (solution){.name = path, .command = call->trailing};
        added->root = words_next(&roster->rows, roster_excuse(added));
        path = words_next(&roster->rows, added->root);
    }
    if (!call->trailing)
        grouping_merge(roster->items, &roster->count, call->problem->function_name, &roster->roots);
    return roster->count == 0 ? roster->status : EXIT_DONE;
}

void roster_free(roster *roster) {
    free(roster->items);
    buffer_free(&roster->rows);
    buffer_free(&roster->roots);
}

const char *roster_excuse(const solution *row) {
    return row->name + strlen(row->name) + 1;
}
