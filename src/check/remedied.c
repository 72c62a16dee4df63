#include "check/remedied.h"

#include "build/precompiled.h"
#include "build/rewriter.h"
#include "language/rewriting.h"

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
    bool good = rewriter_run(runner, source, rewriting->rewriter, &remedied->source) &&
                (remedied->source.text.length == 0 || build_all(runner, &remedied->build, 1));
    remedied->build.program.source = source; // so that a fault quotes the user's own line
    return good;
}

void remedied_free(remedied *remedied) {
    build_free(&remedied->build);
    source_free(&remedied->source);
}
