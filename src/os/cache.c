#include "os/cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "os/words.h"

// Past this, the entries that were used longest ago go. Each counts as at least LEAST_BYTES, which
// also bounds their number.
enum { MOST_BYTES = 1 << 30, LEAST_BYTES = 32 << 10, SMALL_WRITES_PER_TRIM = 1024 };

// In seconds. A repository's verdicts are small, and must outlast the builds that they came from.
enum { SMALL_ENTRYS_GRACE = 30 * 24 * 3600 };

// Empty unless the folder is there and this user's alone.
static file_path find_root(void) {
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    file_path parent = base && *base == '/' ? path_join(base, "")
                                            : path_join(home && *home == '/' ? home : "", ".cache");
    file_path root = path_join(parent.text, "topple");
    mkdir(parent.text, 0700);
    mkdir(root.text, 0700);
    struct stat found;
    if (stat(root.text, &found) != 0 || !S_ISDIR(found.st_mode) || found.st_uid != geteuid() ||
        ((found.st_mode & 077) != 0 && chmod(root.text, 0700) != 0))
        root.text[0] = '\0';
    return root;
}

const char *cache_root(void) {
    static file_path found;
    static bool known;
    if (!known)
        found = find_root();
    known = true;
    return found.text;
}

static file_path path_of(digest key) {
    char name[2 * sizeof key + 1];
    snprintf(name, sizeof name, "%016" PRIx64 "%016" PRIx64, key.halves[0], key.halves[1]);
    return path_join(cache_root(), name);
}

typedef struct {
    char name[NAME_MAX + 1];
    time_t used;
    uint64_t bytes;
} entry;

static uint64_t counted_bytes; // nftw passes no context

static int count_bytes(const char *path, const struct stat *found, int kind, struct FTW *place) {
    (void)path, (void)place;
    counted_bytes += kind == FTW_F ? (uint64_t)found->st_size : 0;
    return 0;
}

static int by_latest_use(const void *a, const void *b) {
    time_t first = ((const entry *)a)->used, second = ((const entry *)b)->used;
    return (first < second) - (first > second);
}

static size_t list_entries(entry **entries) {
    size_t count = 0, capacity = 0;
    DIR *folder = opendir(cache_root());
    for (const struct dirent *next; folder && (next = readdir(folder));) {
        file_path path = path_join(cache_root(), next->d_name);
        struct stat found;
        if (*next->d_name == '.' || lstat(path.text, &found) != 0)
            continue;
        entry *grown = *entries = array_grow(*entries, &capacity, count + 1, sizeof *grown);
        counted_bytes = 0;
        nftw(path.text, count_bytes, 8, FTW_PHYS);
        time_t grace = counted_bytes <= LEAST_BYTES ? SMALL_ENTRYS_GRACE : 0;
        grown[count] = (entry){.used = found.st_mtime + grace, .bytes = counted_bytes};
        snprintf(grown[count++].name, sizeof grown->name, "%s", next->d_name);
    }
    if (folder)
        closedir(folder);
    return count;
}

// A folder first leaves its name, so that nobody finds half of it.
static void remove_entry(const char *name) {
    file_path path = path_join(cache_root(), name), doomed;
    if (unlink(path.text) != 0 && cache_start_folder(&doomed)) {
        rename(path.text, doomed.text);
        folder_remove(doomed.text);
    }
}

void cache_trim(void) {
    entry *entries = NULL;
    size_t count = list_entries(&entries);
    if (count > 0)
        qsort(entries, count, sizeof *entries, by_latest_use);
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += entries[i].bytes > LEAST_BYTES ? entries[i].bytes : LEAST_BYTES;
        if (total > MOST_BYTES)
            remove_entry(entries[i].name);
    }
    free(entries);
}

// Notes the use, and so tells whether the entry is there.
static bool touch(const file_path *path) {
    return utimensat(AT_FDCWD, path->text, NULL, 0) == 0;
}

static digest checksum(digest key, span content) {
    digest_add(&key, content);
    return key;
}

// A file ends with a checksum of its key and its content.
bool cache_read(digest key, buffer *out) {
    file_path path = path_of(key);
    size_t start = out->length;
    bool whole = touch(&path) && file_read(path.text, MOST_BYTES, out) &&
                 out->length - start >= sizeof(digest);
    if (whole) {
        out->length -= sizeof(digest);
        digest sum = checksum(key, (span){out->bytes + start, out->bytes + out->length});
        whole = memcmp(&sum, out->bytes + out->length, sizeof sum) == 0;
    }
    out->length = whole ? out->length : start;
    return whole;
}

void cache_write(digest key, const span *parts, size_t count) {
    buffer joined = {0};
    for (size_t i = 0; count > 1 && i < count; i++)
        buffer_add(&joined, parts[i].at, span_length(parts[i]));
    span content = count > 1 ? span_of(&joined) : *parts;
    size_t length = span_length(content);
    digest sum = checksum(key, content);
    file_path draft = path_join(cache_root(), "draft-XXXXXX");
    int descriptor = mkostemp(draft.text, O_CLOEXEC);
    bool good =
        write_whole(descriptor, content.at, length) && write_whole(descriptor, &sum, sizeof sum);
    buffer_free(&joined);
    if (descriptor < 0)
        return;
    if (close(descriptor) != 0 || !good || rename(draft.text, path_of(key).text) != 0)
        unlink(draft.text);
    // Trimming reads every entry. The key decides by lot, with better odds for a larger file.
    if (key.halves[0] % SMALL_WRITES_PER_TRIM <= length / LEAST_BYTES)
        cache_trim();
}

// A folder's files are too large to read each time, so it holds the sum of their stamps instead.
#define STAMP_FILE ".stamp"

static uint64_t stamp_of_folder(const char *folder) {
    word_list names = {0};
    folder_list_files(folder, &names);
    uint64_t sum = 0;
    for (const char *name = NULL; (name = words_next(&names, name));)
        sum += file_stamp(path_join(folder, name).text);
    buffer_free(&names);
    return sum;
}

bool cache_find_folder(digest key, file_path *found) {
    *found = path_of(key);
    if (!touch(found))
        return false;
    uint64_t stamp = stamp_of_folder(found->text);
    buffer noted = {0};
    bool whole = file_read(path_join(found->text, STAMP_FILE).text, sizeof stamp, &noted) &&
                 noted.length == sizeof stamp && memcmp(noted.bytes, &stamp, sizeof stamp) == 0;
    buffer_free(&noted);
    if (!whole)
        remove_entry(path_name(found->text));
    return whole;
}

bool cache_take_turn(void) {
    int folder = open(cache_root(), O_RDONLY | O_CLOEXEC);
    return folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) == 0;
}

bool cache_start_folder(file_path *made) {
    return folder_make_in(cache_root(), "draft-XXXXXX", made);
}

void cache_keep_folder(digest key, const file_path *made) {
    uint64_t stamp = stamp_of_folder(made->text);
    if (file_write(made->text, STAMP_FILE, (const char *)&stamp, sizeof stamp))
        rename(made->text, path_of(key).text);
    folder_remove(made->text); // which is still there if another command was quicker
    cache_trim();
}
