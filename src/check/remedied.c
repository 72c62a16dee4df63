#include "check/remedied.h"

#include "build/precompiled.h"
#include "language/rewriting.h"

extern const asset_folder build_assets;

// Leaves `to` without a text if the rewriter cannot be built, or fails on this source.
static bool run_rewriter(runner *runner, const source *from, const char *name, source *to) {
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

bool remedied_build(runner *runner, const build *solution, remedy remedy, remedied *remedied) {
    const source *source = solution->source;
    const rewriting *rewriting = source->language->remedies[remedy];
    remedied_free(remedied);
    remedied->build = (build){&remedied->source, solution->form, solution->memory_kb,
                              .quick_start = solution->quick_start};
    if (!rewriting || !rewriting->rewriter) {
        source_rewrite(source, remedy, &remedied->source);
        return build_all_precompiled(runner, &remedied->build, 1);
    }
    bool good = run_rewriter(runner, source, rewriting->rewriter, &remedied->source) &&
                (remedied->source.text.length == 0 || build_all(runner, &remedied->build, 1));
    remedied->build.program.source = source; // so that a fault quotes the user's own line
    return good;
}

void remedied_free(remedied *remedied) {
    build_free(&remedied->build);
    source_free(&remedied->source);
}
