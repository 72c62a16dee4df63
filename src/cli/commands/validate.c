// topple validate
#include "cli/files/input.h"
#include "cli/folder_job.h"
#include "puzzles/strict.h"

static exit_status run_validate(const command_call *call) {
    input in;
    exit_status status = input_open(&in, call, call->operand_count ? call->operands[0] : NULL);
    if (status != EXIT_DONE)
        return status;
    strict_fault fault = {0};
    scan_state state = strict_check(call->puzzle, input_read_bytes, &in, call->locale, &fault);
    status = input_close(&in); // reports its own failures, such as a read
    if (status == EXIT_DONE && state == SCAN_BAD_INPUT)
        status =
            complain(EXIT_WRONG, "%s:%llu:%llu: %s", in.name, (unsigned long long)fault.place.line,
                     (unsigned long long)fault.place.column, fault.message.bytes);
    buffer_free(&fault.message);
    return status;
}

static exit_status validate_folder(const command_call *call) {
    folder_job job = {.content = {.origin.kind = FROM_USER, .input_only = true}};
    const char *path = call->operand_count ? call->operands[0] : NULL;
    exit_status status = folder_job_open(&job, call, HELPER_VALIDATOR);
    if (status == EXIT_DONE)
        status = input_read_text(call, path, &job.made.input);
    if (status == EXIT_DONE)
        status = folder_job_run(&job, call);
    if (status == EXIT_WRONG)
        complain(status, "%s: %s", path ? path : "<stdin>", buffer_text(&job.refusal));
    folder_job_free(&job);
    return status;
}

const command validate_command = {
    .name = "validate",
    .usage = "PROBLEM [FILE]",
    .summary = N_("hold a test input against the judge's format and limits"),
    .details = N_("Checks that an input is, byte for byte, one that the judge could give: single "
                  "spaces, LF line ends, a final newline, and every size and value within the "
                  "limits. A valid input passes in silence. Otherwise it names the first fault's "
                  "line, column and rule, and exits with status 1."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .max_operands = 1,
    .examples = (const char *const[]){"{puzzle} input.txt", "{puzzle} < input.txt", NULL},
    .run = run_validate,
    .run_folder = validate_folder,
};
