#include "build/aside.h"

#include "build/precompiled.h"

bool aside_start(aside *aside, runner *main, build *build) {
    if (!runner_make_folder(main, &aside->folder))
        return false;
    build->folder = aside->folder.text;
    aside->build = build;
    return runner_open(&aside->runner, main->machine, 1, main->why) &&
           precompiled_find(&aside->runner, build, 1) && build_start(&aside->runner, build, 1);
}

bool aside_finish(aside *aside, const runner *main) {
    if (!aside->build)
        return true;
    aside->runner.show_progress = main->show_progress;
    aside->runner.label = main->label;
    bool good = build_finish(&aside->runner, aside->build, 1);
    if (good)
        precompiled_make_lacking(main->machine, aside->build, 1);
    aside_give_up(aside);
    return good;
}

void aside_give_up(aside *aside) {
    if (aside->build)
        runner_close(&aside->runner);
    aside->build = NULL;
}
