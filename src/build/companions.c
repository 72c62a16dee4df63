#include "build/companions.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "os/words.h"

enum { MOST_COMPANIONS = 256, MOST_NEIGHBOURS = 24 };

typedef struct {
    source *main;
    const char *root;
    buffer uses; // as in language/uses.h; it grows while it is worked through
} gathering;

// Without "." and "a/..", so that each file has one name, and only its start can lead upwards.
static file_path simplified(const char *path) {
    file_path out = {""};
    size_t start = *path == '/', used = 0;
    for (size_t length; *(path += strspn(path, "/")); path += length) {
        length = strcspn(path, "/");
        bool goes_up = length == 2 && strncmp(path, "..", length) == 0;
        if (goes_up && used > 0 && strcmp(path_name(out.text), "..") != 0) {
            used = (size_t)(path_name(out.text) - out.text);
            used -= used > 0;
        } else if ((length != 1 || *path != '.') && used + length + 1 < PATH_MAX) {
            used += (size_t)sprintf(out.text + used, "%s%.*s", used > 0 || start ? "/" : "",
                                    (int)length, path);
        }
        out.text[used] = '\0';
    }
    return out;
}

file_path companion_origin(const source *source, const char *path) {
    return *path == '/' ? path_join("/", path + 1)
                        : path_join(path_folder(source->name).text, path);
}

// A file that runs may still be a module with a test at its end: if it reads no input, and a
// file called main uses it.
static bool is_solution(const source *other, const source *main) {
    const source_facts *facts = &other->facts;
    bool main_by_name = strncasecmp(path_name(main->name), "main.", strlen("main.")) == 0;
    return facts->has_function || (facts->has_main && (facts->reads_input || !main_by_name));
}

static bool load_like(const source *main, const char *path, source *other) {
    *other = (source){main->language, path, .function_name = main->function_name};
    trouble ignored = {0};
    bool good = source_load(other, &ignored);
    buffer_free(&ignored.text);
    return good;
}

static void withhold(source *main, const char *path) {
    if (main->withheld.length == 0)
        words_add(&main->withheld, path);
}

// Among more sources than one program would have, a file is found by its name alone.
static void add_needed_neighbours(gathering *all, const source *user, const char *place) {
    file_path folder = path_folder(user->name);
    word_list names = {0};
    folder_list(folder.text, &names);
    size_t count = 0;
    for (const char *name = NULL; (name = words_next(&names, name));)
        count += language_of_file(name) == user->language;
    for (const char *name = NULL; count <= MOST_NEIGHBOURS && (name = words_next(&names, name));) {
        if (language_of_file(name) != user->language)
            continue;
        source neighbour;
        file_path path = path_join(folder.text, name);
        if (load_like(user, path.text, &neighbour) &&
            user->language->uses.needs_neighbour(user, &neighbour))
            uses_add(&all->uses, USE_LINKED, "%s%s", place, name);
        source_free(&neighbour);
    }
    buffer_free(&names);
}

static void add_uses_of(gathering *all, const source *user, const char *path) {
    const file_uses *uses = &user->language->uses;
    file_path place = strchr(path, '/') ? path_folder(path) : (file_path){""};
    if (uses->find)
        uses->find(user, place.text, &all->uses);
    if (uses->needs_neighbour && !(all->root && !*all->root))
        add_needed_neighbours(all, user, place.text);
}

static void consider(gathering *all, const char *path, use_kind kind) {
    source *main = all->main, other;
    companion *known = source_find_companion(main, path);
    if (known && kind == USE_READ) // a source that is included must not be linked as well
        known->kind = kind;
    file_path origin = companion_origin(main, path);
    if (known || !path_is_file(origin.text) || paths_are_one(origin.text, main->name))
        return;
    if (all->root && !path_lies_in(origin.text, all->root)) {
        withhold(main, path);
        return;
    }
    const file_uses *uses = &main->language->uses;
    bool wanted = load_like(main, origin.text, &other) &&
                  (kind != USE_LINKED || !other.facts.has_main || uses->allows_several_mains);
    if (wanted && all->root && is_solution(&other, main)) {
        withhold(main, path);
    } else if (wanted) {
        source_add_companion(main, path, span_of(&other.text), kind)->is_spare =
            uses->builds_alone_first;
        add_uses_of(all, &other, path);
    }
    source_free(&other);
}

void companions_gather(source *source, const char *root) {
    gathering all = {source, root, {0}};
    add_uses_of(&all, source, "");
    for (size_t at = 0; at < all.uses.length && source->companion_count < MOST_COMPANIONS;) {
        const char *use = all.uses.bytes + at;
        at += strlen(use) + 1;
        consider(&all, simplified(use + 1).text, (use_kind)*use);
    }
    buffer_free(&all.uses);
}

static bool add_source(source *main, const char *origin, const char *path, trouble *why) {
    source other = {main->language, .name = origin};
    bool good = source_load(&other, why), has_main = other.facts.has_main;
    const companion *known = source_find_companion(main, path);
    bool linked = main->language->uses.links && !(has_main && main->facts.has_main) &&
                  !(known && known->kind == USE_READ);
    if (linked && has_main)
        memcpy(main->facts.main_class, other.facts.main_class, NAME_ROOM);
    source_add_companion(main, path, span_of(&other.text), linked ? USE_LINKED : USE_READ);
    source_free(&other);
    return good;
}

static bool add_data(source *main, const char *origin, const char *path, trouble *why) {
    buffer bytes = {0};
    bool good = file_read(origin, MOST_SOURCE_BYTES, &bytes) ||
                trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), origin);
    source_add_companion(main, path, span_of(&bytes), USE_READ);
    buffer_free(&bytes);
    return good;
}

bool companions_add_folder(source *source, const char *folder, trouble *why) {
    word_list paths = {0};
    bool good = folder_list_files(folder, &paths) ||
                trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), folder);
    for (const char *path = NULL; good && (path = words_next(&paths, path));) {
        file_path origin = path_join(folder, path);
        if (!paths_are_one(origin.text, source->name))
            good = (language_of_file(path) == source->language ? add_source : add_data)(
                source, origin.text, path, why);
    }
    buffer_free(&paths);
    return good;
}
