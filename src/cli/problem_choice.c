#include "cli/problem_choice.h"

#include <stdio.h>

#include "base/array.h"
#include "cli/files/overwrite.h"
#include "problems/folder/finding.h"

static const struct {
    const char *option;
    helper_role role;
} helper_options[] = {{"reference", HELPER_REFERENCE},
                      {"generator", HELPER_GENERATOR},
                      {"validator", HELPER_VALIDATOR},
                      {"checker", HELPER_CHECKER}};

static exit_status refuse_overwriting_folder(const command_call *call,
                                             const problem_folder *folder) {
    exit_status status = EXIT_DONE;
    const char *others[] = {"metadata.yaml", "problem.yaml", "description.md"};
    for (size_t i = 0; status == EXIT_DONE && call->folder_name && i < COUNT_OF(others); i++)
        status = refuse_overwriting_of(call, path_join(call->folder_path.text, others[i]).text);
    for (size_t i = 0; status == EXIT_DONE && i < folder->helper_count; i++)
        status = refuse_overwriting_of(call, folder->helpers[i].path);
    for (size_t i = 0; status == EXIT_DONE && i < 2 * folder->fixed_count; i++) {
        const char *path = i % 2 ? folder->fixed[i / 2].answer : folder->fixed[i / 2].input;
        status = path ? refuse_overwriting_of(call, path) : EXIT_DONE;
    }
    return status;
}

exit_status problem_choice_read(const command_call *call, problem_folder *folder) {
    trouble why = {.locale = call->locale};
    bool good =
        !call->folder_name || folder_read(folder, call->folder_name, call->folder_path.text, &why);
    exit_status status = good ? refuse_overwriting_folder(call, folder) : EXIT_DONE;
    for (size_t i = 0; good && status == EXIT_DONE && i < COUNT_OF(helper_options); i++) {
        const char *path = option_value(call, helper_options[i].option);
        good = !path || folder_replace_helpers(folder, helper_options[i].role, path, &why);
    }
    status = good ? status : complain_of_trouble(&why);
    buffer_free(&why.text);
    return status;
}

exit_status refuse_helpers(const command_call *call) {
    for (size_t i = 0; i < COUNT_OF(helper_options); i++)
        if (option_value(call, helper_options[i].option))
            return complain(EXIT_USAGE,
                            tr(call->locale,
                               "--%s is for a problem folder, or for 'topple stress'; "
                               "%s is built in"),
                            helper_options[i].option, call->puzzle->name);
    return EXIT_DONE;
}

exit_status complain_of_number(const command_call *call, const char *number) {
    buffer command = {0};
    folder_tell_how_to_get(number, &command);
    exit_status status = complain(
        EXIT_USAGE,
        command.length > 0
            ? tr(call->locale, "problem %s is not here; this brings it, from testcase.ac:")
            : tr(call->locale, "problem %s is in no collection here; with a right solution "
                               "and a generator, 'topple stress' can judge it"),
        number);
    if (command.length > 0)
        fprintf(stderr, "  %s", buffer_text(&command));
    buffer_free(&command);
    return status;
}

void add_problem_name(const problem_folder *folder, buffer *out) {
    buffer_append(out, &folder->name);
    if (folder->title.length > 0)
        buffer_printf(out, " (%s)", folder->title.bytes);
}
