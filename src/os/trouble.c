#include "os/trouble.h"

#include <errno.h>

#include "os/files.h"

bool trouble_say(trouble *why, trouble_kind kind, int error, const char *format, ...) {
    if (why->kind != TROUBLE_NONE)
        return false;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&why->text, format, arguments);
    va_end(arguments);
    why->error = error;
    why->kind = error == ENOMEM ? TROUBLE_MACHINE : kind;
    return false;
}

bool trouble_copy(trouble *why, const trouble *earlier) {
    return trouble_say(why, earlier->kind, earlier->error, "%.*s", (int)earlier->text.length,
                       earlier->text.length ? earlier->text.bytes : "");
}

bool trouble_of_system(trouble *why) {
    if (errno == EPIPE || errno == ECONNRESET)
        return trouble_say(
            why, TROUBLE_MACHINE, 0, "%s",
            tr(why->locale,
               "the process that watches the solution has died; the solution may have killed it"));
    return trouble_say(
        why, TROUBLE_MACHINE, errno,
        tr(why->locale,
           "cannot run programs in a temporary folder under %s (TMPDIR chooses another)"),
        folder_for_temporary());
}
