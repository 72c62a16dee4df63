#include "cli/files/kept_folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "cli/files/new_folder.h"
#include "cli/files/replace.h"

enum { LARGEST_FILE = 64 << 20, DIGITS = 16 };

// A line of the list: a fingerprint of the content, a space, and the name.
static void add_entry(const char *name, const buffer *content, buffer *list) {
    digest digest = {0};
    digest_add(&digest, span_of(content));
    buffer_printf(list, "%0*llx %s\n", DIGITS, (unsigned long long)digest.halves[0], name);
}

// Whether the file, as it is now, has its line in the list.
static bool is_listed(const char *folder, const char *name, const buffer *list) {
    buffer content = {0}, entry = {0};
    bool read = file_read(path_join(folder, name).text, LARGEST_FILE, &content);
    add_entry(name, &content, &entry);
    bool listed = read && span_holds(span_of(list), span_of(&entry));
    buffer_free(&content);
    buffer_free(&entry);
    return listed;
}

// Those of the last writing, and then those of this one.
static void add_all_entries(const char *folder, const bundle *bundle, buffer *list) {
    file_read(path_join(folder, KEPT_FOLDER_LIST).text, LARGEST_FILE, list);
    for (size_t i = 0; i < bundle->count; i++)
        add_entry(bundle->files[i].name.bytes, &bundle->files[i].content, list);
}

exit_status kept_folder_vet(const char *path, const bundle *bundle, locale_id locale) {
    struct stat found;
    if (!*path || (stat(path, &found) == 0 ? !S_ISDIR(found.st_mode) : errno == ENOTDIR))
        return complain(EXIT_USAGE,
                        tr(locale, "'%s' is not a folder; expected a new or empty folder"), path);
    buffer list = {0};
    add_all_entries(path, bundle, &list);
    exit_status status = EXIT_DONE;
    for (size_t i = 0; status == EXIT_DONE && i < bundle->count; i++) {
        const char *name = bundle->files[i].name.bytes;
        file_path file = path_join(path, name);
        if (lstat(file.text, &found) == 0 && !is_listed(path, name, &list))
            status =
                complain(EXIT_USAGE,
                         tr(locale, "%s has been edited, so nothing was written; move it away, "
                                    "or choose another folder"),
                         file.text);
    }
    buffer_free(&list);
    return status;
}

static bool replace_file(const char *folder, const char *name, const buffer *content) {
    replacement replacement = {0};
    int descriptor = replacement_open(&replacement, path_join(folder, name).text);
    if (descriptor < 0)
        return false;
    bool written = write_whole(descriptor, content->bytes, content->length);
    if (close(descriptor) == 0 && written)
        return replacement_commit(&replacement, false);
    replacement_cancel(&replacement);
    return false;
}

// Removes the files of earlier writings, or else carries their entries over.
static void settle_earlier(const char *folder, const buffer *all, bool prune, buffer *current) {
    for (span rest = span_of(all); rest.at < rest.end;) {
        span entry = take_line(&rest);
        if (span_length(entry) <= DIGITS + 1 ||
            span_holds(span_of(current), (span){entry.at + DIGITS, rest.at}))
            continue;
        char name[NAME_MAX + 1];
        snprintf(name, sizeof name, "%.*s", (int)span_length(entry) - DIGITS - 1,
                 entry.at + DIGITS + 1);
        if (!prune)
            buffer_add(current, entry.at, (size_t)(rest.at - entry.at));
        else if (!strchr(name, '/') && is_listed(folder, name, all))
            unlink(path_join(folder, name).text);
    }
}

// Until the end, the list has both the old entries and the new, so a stop halfway does no harm.
static bool update(const char *path, const bundle *bundle, bool prune, const buffer *all,
                   buffer *current) {
    bool written = replace_file(path, KEPT_FOLDER_LIST, all);
    for (size_t i = 0; written && i < bundle->count; i++)
        written = replace_file(path, bundle->files[i].name.bytes, &bundle->files[i].content);
    if (written)
        settle_earlier(path, all, prune, current);
    return written && replace_file(path, KEPT_FOLDER_LIST, current);
}

exit_status kept_folder_write(const char *path, bundle *bundle, bool prune, locale_id locale) {
    exit_status status = kept_folder_vet(path, bundle, locale);
    if (status != EXIT_DONE)
        return status;
    buffer all = {0}, current = {0};
    add_all_entries(path, bundle, &all);
    add_all_entries("", bundle, &current);
    if (access(path, F_OK) != 0) {
        buffer_append(bundle_add(bundle, KEPT_FOLDER_LIST), &current);
        status = new_folder_write(path, bundle, locale);
    } else if (!update(path, bundle, prune, &all, &current)) {
        status = complain(EXIT_MACHINE, tr(locale, "cannot write %s: %s"), path,
                          error_reason(locale, errno));
    }
    buffer_free(&all);
    buffer_free(&current);
    return status;
}
