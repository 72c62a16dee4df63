// topple list
#include "cli/output.h"

static exit_status run_list(const invocation *call) {
    output out;
    exit_status status = output_open(&out, call, NULL);
    if (status != EXIT_DONE)
        return status;
    for (const puzzle *const *entry = all_puzzles; *entry; entry++)
        buffer_printf(&out.text, "%-10s %s (%s)\n", (*entry)->name,
                      tr(call->locale, (*entry)->title), tr(call->locale, (*entry)->origin));
    return output_close(&out, EXIT_DONE);
}

const command list_command = {
    .name = "list",
    .usage = "",
    .summary = N_("name the puzzles"),
    .details = N_("Names the puzzles and their problem numbers."),
    .examples = (const char *const[]){"", NULL},
    .run = run_list,
};
