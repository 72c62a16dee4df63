#include "problems/helpers/testlib.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "build/cached.h"
#include "problems/folder/finding.h"

// Beside the source, testlib.h would be found before its precompiled form.
#define FOLDER "testlib/"

extern const asset_folder backwards_assets;

static bool includes_testlib(span text) {
    return span_holds(text, span_of_text("\"testlib.h\"")) ||
           span_holds(text, span_of_text("<testlib.h>"));
}

bool source_needs_testlib(const source *source) {
    bool needs = includes_testlib(span_of(&source->text));
    for (size_t i = 0; i < source->companion_count; i++)
        needs |= includes_testlib(span_of(&source->companions[i].content));
    return needs;
}

static void supply_stand_in(testlib_parts *parts, build *build) {
    build->file_count = backwards_assets.count;
    build->files = parts->files = memory_new(build->file_count, sizeof *parts->files);
    for (size_t i = 0; i < build->file_count; i++)
        words_printf(&parts->names, FOLDER "%s", backwards_assets.files[i].name);
    const char *name = NULL;
    for (size_t i = 0; i < build->file_count; i++) {
        parts->files[i] = backwards_assets.files[i];
        parts->files[i].name = name = words_next(&parts->names, name);
    }
    words_split(&parts->options, "-O0 ../" TESTLIB_ENGINE_FOLDER "/solution");
}

static bool links_others(const source *source) {
    for (size_t i = 0; i < source->companion_count; i++)
        if (source->companions[i].kind == USE_LINKED)
            return true;
    return false;
}

// Most of a testlib program's time goes into compiling it. With -fwhole-program, gcc makes no code
// for the unused part of the header. A reference is timed, so it is built as a solution is.
bool testlib_supply(testlib_parts *parts, const helper_file *helper, build *build, trouble *why) {
    build->options = &parts->options;
    build->heavy_header = "testlib.h";
    words_add(&parts->options, "-I" FOLDER);
    if (helper->role == HELPER_BACKWARDS) {
        supply_stand_in(parts, build);
        return true;
    }
    bool is_timed = helper->role == HELPER_REFERENCE || build->sanitized;
    if (!is_timed)
        words_split(&parts->options, links_others(build->source) || build->shifts_clock
                                         ? "-g0 -Og"
                                         : "-g0 -Og -fwhole-program");
    file_path path;
    if (!folder_find_testlib(helper->path, &path))
        return trouble_say(
            why, TROUBLE_INPUT, 0,
            tr(why->locale,
               "%s needs testlib.h; put that beside it, or a collection that has it in "
               "TOPPLE_PROBLEMS"),
            helper->path);
    if (!file_read(path.text, MOST_SOURCE_BYTES, &parts->header))
        return trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), path.text);
    build->splits_header = !is_timed;
    build->file_count = 1;
    build->files = parts->files = memory_new(1, sizeof *parts->files);
    *parts->files = (asset){FOLDER "testlib.h", parts->header.bytes, parts->header.length};
    return true;
}

void testlib_parts_free(testlib_parts *parts) {
    free(parts->files);
    buffer_free(&parts->names);
    buffer_free(&parts->header);
    buffer_free(&parts->options);
}

bool testlib_build_engine(runner *runner, const build *like, const char *folder) {
    static const char text[] = "#include \"" FOLDER "engine.cpp\"\n";
    source source = {like->source->language, .name = "engine.cpp"};
    source_read(&source, text, strlen(text));
    build engine = {&source,
                    .confined = like->confined,
                    .compile = "-O1 -g0 -c {source}",
                    .dialect = "-std=gnu++17",
                    .files = like->files,
                    .file_count = like->file_count,
                    .folder = folder};
    bool good = build_through_cache(runner, &engine);
    build_free(&engine);
    source_free(&source);
    return good;
}
