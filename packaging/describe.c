// Run by the build: topple_describe KIND FILE.
#include "describe.h"

#include <string.h>

#include "cli/files/output.h"
#include "cli/terminal/errors.h"

static exit_status describe(const char *kind, buffer *out) {
    if (strcmp(kind, "manual-en") == 0)
        manual_write(LOCALE_EN, out);
    else if (strcmp(kind, "manual-ko") == 0)
        manual_write(LOCALE_KO, out);
    else if (strcmp(kind, "bash") == 0)
        bash_completion_write(out);
    else if (strcmp(kind, "zsh") == 0)
        zsh_completion_write(out);
    else
        return complain(EXIT_USAGE, "unknown kind '%s'", kind);
    return EXIT_DONE;
}

int main(int count, char **words) {
    if (count != 3)
        return complain(EXIT_USAGE, "expected manual-en, manual-ko, bash or zsh, and a file");
    output out;
    exit_status status = output_open(&out, &(command_call){.locale = LOCALE_EN}, words[2]);
    if (status == EXIT_DONE)
        status = output_close(&out, describe(words[1], &out.text));
    return (int)status;
}
