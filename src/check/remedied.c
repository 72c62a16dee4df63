#include "check/remedied.h"

#include "build/precompiled.h"

#include "language/rewriting.h"

bool remedied_build(runner *runner, const build *solution, remedy remedy, remedied *remedied) {
    const source *source = solution->source;
    remedied_free(remedied);
    source_rewrite(source, source->language->remedies[remedy], &remedied->source);
    remedied->build = (build){&remedied->source, solution->form, solution->memory_kb,
                              .quick_start = solution->quick_start};
    return build_all_precompiled(runner, &remedied->build, 1);
}

void remedied_free(remedied *remedied) {
    build_free(&remedied->build);
    buffer_free(&remedied->source.text);
}
