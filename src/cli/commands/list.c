// topple list
#include <string.h>

#include "base/text.h"
#include "cli/files/output.h"
#include "cli/problem_choice.h"
#include "puzzles/cases.h"

static void list_puzzle(const command_call *call, const puzzle *puzzle, output *out) {
    enum { NAME_WIDTH = 14 };
    buffer_printf(&out->text, "%s%-*s%s %s (%s)\n", out->color ? "\033[1m" : "", NAME_WIDTH,
                  puzzle->name, out->color ? "\033[0m" : "", tr(call->locale, puzzle->title),
                  tr(call->locale, puzzle->origin));
    for (size_t i = 0; i < puzzle->cases->shape_count; i++) {
        const shape *shape = &puzzle->cases->shapes[i];
        buffer_printf(&out->text, "  %-*s ", NAME_WIDTH - 2, shape->name);
        text_wrap(&out->text, tr(call->locale, shape->summary), NAME_WIDTH + 1, out->columns);
        buffer_add_char(&out->text, '\n');
    }
}

static exit_status run_list(const command_call *call) {
    output out;
    exit_status status = output_open(&out, call, NULL);
    if (status != EXIT_DONE)
        return status;
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        if (!call->puzzle || call->puzzle == *entry)
            list_puzzle(call, *entry, &out);
        if (!call->puzzle && entry[1])
            buffer_add_char(&out.text, '\n');
    }
    return output_close(&out, EXIT_DONE);
}

static void list_part(const char *label, const char *text, buffer *out) {
    enum { LABEL_WIDTH = 17 };
    buffer_printf(out, "  %s%*s", label, LABEL_WIDTH - (int)text_width(label, strlen(label)), "");
    text_escape(out, text, strlen(text));
    buffer_add_char(out, '\n');
}

static void list_parts(const problem_folder *folder, locale_id locale, buffer *out) {
    static const char *const roles[] = {[HELPER_GENERATOR] = N_("generator"),
                                        [HELPER_FIXED_GENERATOR] = N_("fixed generator"),
                                        [HELPER_VALIDATOR] = N_("validator"),
                                        [HELPER_REFERENCE] = N_("reference"),
                                        [HELPER_CHECKER] = N_("checker")};
    buffer text = {0};
    add_problem_name(folder, &text);
    text_escape(out, text.bytes, text.length);
    buffer_add_char(out, '\n');
    list_part(tr(locale, "folder"), folder->path.bytes, out);
    text.length = 0;
    buffer_printf(&text, "%u ms, %u MB", (unsigned)folder_time_limit(folder),
                  (unsigned)folder_memory_limit(folder));
    list_part(tr(locale, "limits"), buffer_text(&text), out);
    text.length = 0;
    buffer_printf(&text, "%zu", folder->fixed_count);
    list_part(tr(locale, "fixed inputs"), buffer_text(&text), out);
    for (size_t i = 0; i < folder->helper_count; i++) {
        const helper_file *helper = &folder->helpers[i];
        list_part(tr(locale, roles[helper->role]), folder_shorten(folder, helper->path), out);
    }
    for (const char *name = NULL; (name = words_next(&folder->passed_over, name));)
        list_part(tr(locale, "passed over"), name, out);
    out->failed |= text.failed;
    buffer_free(&text);
}

static exit_status list_folder(const command_call *call) {
    problem_folder folder = {0};
    output out;
    exit_status status = problem_choice_read(call, &folder);
    if (status == EXIT_DONE)
        status = output_open(&out, call, NULL);
    if (status == EXIT_DONE) {
        list_parts(&folder, call->locale, &out.text);
        status = output_close(&out, EXIT_DONE);
    }
    folder_free(&folder);
    return status;
}

const command list_command = {
    .name = "list",
    .usage = "[PROBLEM]",
    .summary = N_("name the puzzles and their shapes of input"),
    .details = N_(
        "Names each puzzle with its problem numbers, and below it the shapes that "
        "'topple gen --shape' takes. For a problem folder, it names the limits and the programs."),
    .takes_puzzle = PUZZLE_OPTIONAL,
    .examples = (const char *const[]){"", "1158", NULL},
    .run = run_list,
    .run_folder = list_folder,
};
