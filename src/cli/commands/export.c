// topple export
#include <stdlib.h>
#include <string.h>

#include "cli/files/new_folder.h"
#include "cli/options/command.h"
#include "os/files.h"
#include "problems/export/formats.h"

#define FORMATS "oj|kattis-legacy"

// A package's folder names the problem. Others may rename it yet, so a bad name is no error.
static void warn_of_package_name(const char *path, locale_id locale) {
    file_path whole;
    if (!realpath(path, whole.text))
        return;
    const char *name = path_name(whole.text);
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0')
        complain(EXIT_DONE,
                 tr(locale, "rename '%s' before you verify or upload it; a package's folder name "
                            "may hold only a-z and 0-9"),
                 name);
}

static exit_status run_export(const command_call *call) {
    const char *format = option_value(call, "format"), *path = call->operands[0];
    if (!format)
        return complain(EXIT_USAGE, tr(call->locale, "--format is missing; expected %s"), FORMATS);
    uint64_t seed = 1;
    if (!option_number(call, "seed", 0, UINT64_MAX, &seed))
        return EXIT_USAGE;

    bool package = strcmp(format, "oj") != 0;
    test_set set;
    bundle bundle = {0};
    test_set_make(&set, call->puzzle, seed);
    if (package)
        kattis_write(call->puzzle, &set, seed, &bundle);
    else
        oj_write(call->puzzle, &set, &bundle);
    exit_status status = new_folder_write(path, &bundle, call->locale);
    if (status == EXIT_DONE && package)
        warn_of_package_name(path, call->locale);
    bundle_free(&bundle);
    test_set_free(&set);
    return status;
}

const command export_command = {
    .name = "export",
    .usage = "PUZZLE DIR --format " FORMATS,
    .summary = N_("write a problem for your own judge"),
    .details = N_("Writes the samples and secret tests that reject every known mistake into DIR, "
                  "which must be new or empty. oj is the tests alone, for online-judge-tools. "
                  "kattis-legacy is a whole problem package for Kattis or DOMjudge, with the "
                  "statement, an input validator, and right and wrong submissions."),
    .takes_puzzle = PUZZLE_REQUIRED,
    .min_operands = 1,
    .max_operands = 1,
    .options =
        (const option_spec[]){
            {"format", 0, "FORMAT", N_("the tool that will read it"), FORMATS},
            {"seed", 0, "S", N_("choose other random tests; the same seed gives the same bytes"),
             NULL},
            {0},
        },
    .examples = (const char *const[]){"{puzzle} {puzzle} --format kattis-legacy",
                                      "{puzzle} test --format oj --seed 2027", NULL},
    .run = run_export,
};
