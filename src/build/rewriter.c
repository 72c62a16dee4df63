#include "build/rewriter.h"

extern const asset_folder build_assets;

bool rewriter_run(runner *runner, const source *from, const char *name, source *to) {
    enum { REWRITER_MS = 20000, REWRITER_KB = 1 << 20, MOST_BYTES = 16 << 20 };
    const asset *file = asset_find(&build_assets, name);
    source rewriter = {from->language, .name = name};
    source_read(&rewriter, file->text, file->length);
    build built = {&rewriter, .memory_kb = REWRITER_KB};
    run_request request = {&built.program, .input = span_of(&from->text),
                           .limits = {REWRITER_MS, REWRITER_MS, 2 * REWRITER_KB, MOST_BYTES}};
    outcome outcome = {.ending = RUN_CRASHED};
    bool good = build_all(runner, &built, 1) &&
                (!build_succeeded(&built) || runner_run(runner, &request, &outcome));
    *to = source_like(from);
    if (good && outcome.ending == RUN_EXITED)
        source_read(to, outcome.output, outcome.output_length);
    build_free(&built);
    buffer_free(&rewriter.text);
    return good;
}
