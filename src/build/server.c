#include "build/server.h"

#include "build/cached.h"

#define SAVED_START "compiler.start"

static bool build_with_start(runner *runner, build *builds, size_t count, const char *options,
                             const char *path) {
    word_list words = {0};
    words_split(&words, options);
    words.length -= words.length > 0; // the path ends the last word
    words_add(&words, path);
    builds->options = &words;
    bool good = build_all(runner, builds, count);
    builds->options = NULL;
    buffer_free(&words);
    return good;
}

bool server_build_quickly(runner *runner, build pair[2]) {
    build *empty = &pair[0], *solution = &pair[1];
    const language *language = empty->source->language;
    empty->warm = solution->borrows_server = true;
    if (!build_take_cached(runner, empty))
        return false;
    if (build_succeeded(empty)) {
        solution->shown = empty->program.folder.text;
        bool good = build_with_start(runner, solution, 1, language->server.resume_start,
                                     path_join(solution->shown, SAVED_START).text);
        solution->shown = NULL;
        return good;
    }
    bool good = build_with_start(runner, pair, 2, language->server.save_start, SAVED_START);
    if (good && build_succeeded(empty))
        build_keep(runner, empty);
    return good;
}

bool server_lend(runner *runner, const build pair[2]) {
    const char *name = pair->source->language->server.folder;
    file_path copy = path_join(pair[1].program.folder.text, name);
    folder_clear(copy.text);
    buffer packed = {0};
    bool good = folder_pack(path_join(pair[0].program.folder.text, name).text, &packed) &&
                folder_unpack(&packed, copy.text);
    buffer_free(&packed);
    return good || trouble_of_system(runner->why);
}
