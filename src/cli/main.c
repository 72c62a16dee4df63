#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/cpu.h"
#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/files/output.h"
#include "cli/files/overwrite.h"
#include "cli/options/help.h"
#include "cli/terminal/progress.h"
#include "os/cleanup.h"

enum { WIDEST_HELP = 100 };

static void do_nothing(int number) {
    (void)number;
}

// A failed write should be an error that we can clean up after, not a fatal signal. These are
// caught rather than ignored, because a solution that we start would inherit an ignored signal.
static void survive_failed_writes(void) {
    struct sigaction action = {.sa_handler = do_nothing};
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

static exit_status choose_cpu(locale_id locale) {
    const char *wanted = getenv("TOPPLE_CPU");
    if (!wanted || !*wanted || strcmp(wanted, "auto") == 0)
        return EXIT_DONE;
    if (strcmp(wanted, "portable") != 0)
        return complain(EXIT_USAGE,
                        tr(locale, "TOPPLE_CPU cannot be '%s'; expected auto or portable"), wanted);
    topple_cpu_limit(CPU_PORTABLE);
    return EXIT_DONE;
}

static exit_status introduce(const command_call *call) {
    output out;
    exit_status status = output_open(&out, call, NULL);
    if (status != EXIT_DONE)
        return status;
    if (option_value(call, "version"))
        buffer_printf(&out.text, "topple %s (%s)\n", topple_version(),
                      CPU_CHOICE("avx512", "avx2", "portable"));
    else
        help_write(call, smaller(out.columns, WIDEST_HELP), &out.text);
    return output_close(&out, EXIT_DONE);
}

static exit_status run(command_call *call) {
    if (option_value(call, "help") || option_value(call, "version"))
        return introduce(call);
    if (!call->command) {
        exit_status status = introduce(call);
        return status == EXIT_DONE ? EXIT_USAGE : status;
    }
    exit_status status = arguments_take_operands(call);
    if (status == EXIT_DONE)
        status = refuse_overwriting(call);
    if (status != EXIT_DONE)
        return status;
    progress_start(call->ascii);
    return call->command->run(call);
}

static command_call invocation;

// A child that is a copy of this process ends in the same way.
static void end_without_memory(void) {
    cleanup_everything();
    progress_clear();
    fprintf(stderr, "topple: %s\n", error_reason(invocation.locale, ENOMEM));
    exit(EXIT_MACHINE);
}

int main(int count, char **words) {
    survive_failed_writes();
    memory_on_exhaustion(end_without_memory);
    exit_status status = arguments_parse(count, words, &invocation);
    if (status == EXIT_DONE)
        status = choose_cpu(invocation.locale);
    if (status == EXIT_DONE)
        status = run(&invocation);
    problem_free(invocation.problem);
    problem_guess_free(&invocation.guess);
    buffer_free(&invocation.problem_names);
    return (int)status;
}
