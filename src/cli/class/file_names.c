#include "cli/class/file_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/text.h"
#include "os/files.h"

enum { LONGEST_STEM = 200, DIGITS = 16 };

// One that every file system takes.
static void write_name(const char *path, unsigned number, buffer *name) {
    name->length = 0;
    text_compose_hangul(name, path + strspn(path, "./-"));
    name->length = utf8_fitting(buffer_text(name), name->length, LONGEST_STEM);
    for (size_t i = 0; i < name->length; i++)
        if ((uint8_t)name->bytes[i] < ' ' || strchr("/\\:*?\"<>|", name->bytes[i]))
            name->bytes[i] = '_';
    buffer_add_text(name, "-feedback");
    if (number > 1)
        buffer_printf(name, "-%u", number);
    buffer_add_text(name, ".txt");
}

// Some file systems ignore letter case.
static bool is_in_bundle(const bundle *files, const char *name) {
    for (size_t i = 0; i < files->count; i++)
        if (strcasecmp(files->files[i].name.bytes, name) == 0)
            return true;
    return false;
}

// "/section2/kim.py" for "kim.py".
static const char *with_one_more_folder(const char *whole, const char *short_path) {
    size_t slashes = 2;
    for (const char *at = short_path; *at; at++)
        slashes += *at == '/';
    const char *start = whole + strlen(whole);
    while (start > whole && slashes > 0)
        slashes -= *--start == '/';
    return start;
}

// The name may have been another source's, whose report has since been taken away.
static void replace_line(buffer *sources, span new_line) {
    buffer kept = {0};
    for (span rest = span_of(sources); rest.at < rest.end;) {
        span line = {take_line(&rest).at, NULL};
        line.end = rest.at;
        span name = line;
        take_token(&name);
        if (!span_equal(name, (span){new_line.at + DIGITS, new_line.end}))
            buffer_add(&kept, line.at, span_length(line));
    }
    buffer_add(&kept, new_line.at, span_length(new_line));
    buffer_free(sources);
    *sources = kept;
}

void file_names_add(bundle *files, const char *folder, buffer *sources, const char *source,
                    const char *short_path) {
    file_path whole;
    if (!realpath(source, whole.text))
        snprintf(whole.text, sizeof whole.text, "%s", source);
    digest sum = {0};
    digest_add_text(&sum, whole.text);
    buffer name = {0}, line = {0};
    const char *path = short_path;
    for (unsigned number = 1;;) {
        write_name(path, number, &name);
        line.length = 0;
        buffer_printf(&line, "%0*llx %s\n", DIGITS, (unsigned long long)sum.halves[0],
                      buffer_text(&name));
        bool taken_now = is_in_bundle(files, name.bytes);
        bool taken_before = access(path_join(folder, name.bytes).text, F_OK) == 0 &&
                            !span_holds(span_of(sources), span_of(&line));
        if (!taken_now && !taken_before)
            break;
        if (!taken_now && path == short_path)
            path = with_one_more_folder(whole.text, short_path);
        else
            number++;
    }
    bundle_add(files, "%s", name.bytes);
    replace_line(sources, span_of(&line));
    buffer_free(&name);
    buffer_free(&line);
}
