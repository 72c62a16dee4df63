#include "cli/files/viewer_file.h"

#include <stdio.h>
#include <string.h>

#include "cli/files/output.h"
#include "os/files.h"
#include "report/viewer.h"

// A forgotten FILE makes a source the option's value, and a problem's files are inputs too.
static bool holds_other_work(const char *path) {
    if (!path_is_file(path))
        return false;
    FILE *file = fopen(path, "rb");
    if (!file)
        return true;
    char start[256];
    size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    return length > 0 && !viewer_is_start_of_page((span){start, start + length});
}

exit_status viewer_file_vet(const command_call *call) {
    const char *path = option_value(call, "html");
    if (!path)
        return EXIT_DONE;
    if (*path == '-')
        return complain(EXIT_USAGE, "%s",
                        tr(call->locale, "--html needs the name of a file, such as run.html"));
    if (holds_other_work(path))
        return complain(EXIT_USAGE,
                        tr(call->locale, "--html will not overwrite %s, which it did not write; "
                                         "expected a new file, such as run.html"),
                        path);
    // Trying it now costs no wait. What ends in an error is not kept.
    output file;
    exit_status status = output_open(&file, call, path);
    if (status == EXIT_DONE)
        output_close(&file, EXIT_USAGE);
    return status;
}

exit_status viewer_file_write(const command_call *call, const char *name,
                              const judge_result *result) {
    const char *path = option_value(call, "html"), *lack = viewer_lack(result);
    if (!path)
        return EXIT_DONE;
    output file;
    exit_status status = output_open(&file, call, path);
    if (status != EXIT_DONE)
        return status;
    viewer_write(result, (report_options){call->locale, .name = name}, &file.text);
    status = output_close(&file, EXIT_DONE);
    if (status != EXIT_DONE)
        return status;
    if (lack)
        return complain(EXIT_DONE, tr(call->locale, "wrote only the report to %s. %s"), path,
                        tr(call->locale, lack));
    return complain(EXIT_DONE, tr(call->locale, "wrote the whole run to %s"), path);
}
