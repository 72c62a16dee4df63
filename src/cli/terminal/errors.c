#include "cli/terminal/errors.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/terminal/progress.h"

exit_status complain(exit_status status, const char *format, ...) {
    buffer message = {0}, line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    text_escape(&line, message.bytes, message.length);
    progress_clear();
    fprintf(stderr, "topple: %s\n", buffer_text(&line));
    buffer_free(&message);
    buffer_free(&line);
    return status;
}

exit_status trouble_status(const trouble *why) {
    return why->kind == TROUBLE_INPUT ? EXIT_USAGE : EXIT_MACHINE;
}

void trouble_describe(const trouble *why, buffer *out) {
    buffer_append(out, &why->text);
    if (why->error)
        buffer_printf(out, "%s%s", why->text.length ? ": " : "",
                      error_reason(why->locale, why->error));
}

exit_status complain_of_trouble(const trouble *why) {
    buffer message = {0};
    trouble_describe(why, &message);
    exit_status status = complain(trouble_status(why), "%s", buffer_text(&message));
    buffer_free(&message);
    return status;
}

const char *error_reason(locale_id locale, int number) {
    static const struct {
        int number;
        const char *text;
    } common[] = {
        {ENOMEM, N_("out of memory")},
        {ENOENT, N_("no such file or folder")},
        {EACCES, N_("permission denied")},
        {EISDIR, N_("it is a folder, not a file")},
        {ENOTDIR, N_("part of the path is not a folder")},
        {ENOSPC, N_("no space left on the device")},
        {EFBIG, N_("the file would be too large")},
        {EROFS, N_("the file system is read-only")},
        {EIO, N_("input/output error")},
    };
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (common[i].number == number)
            return tr(locale, common[i].text);
    return strerror(number);
}

enum { LONGEST_NAME = 32 };

// Insertions, deletions, replacements and swaps of neighbours that turn one name into the other.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            bool differ = tolower((uint8_t)a[i - 1]) != tolower((uint8_t)b[j - 1]);
            size_t best = smaller(edits[i - 1][j], edits[i][j - 1]) + 1;
            best = smaller(best, edits[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = smaller(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

void near_miss_consider(near_miss *nearest, const char *candidate) {
    size_t typed_length = strlen(nearest->typed), length = strlen(candidate);
    if (typed_length > LONGEST_NAME || length > LONGEST_NAME)
        return;
    size_t distance = edit_distance(nearest->typed, typed_length, candidate, length);
    bool contained = (typed_length >= 3 && strstr(candidate, nearest->typed)) ||
                     (length >= 3 && strstr(nearest->typed, candidate));
    bool close = contained || distance <= (larger(typed_length, length) + 1) / 3;
    if (close && (!nearest->best || distance < nearest->distance)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
