#include "report/viewer_texts.h"

#include "base/array.h"

static const struct {
    const char *key, *text;
} texts[] = {
    // The frame.
    {"darkTheme", N_("Dark theme")},
    {"help", N_("How to read this page")},
    {"source", N_("Source")},
    {"report", N_("Report")},
    {"values", N_("Values after this step")},
    {"clickAValue", N_("Click one to see where it was written")},
    {"input", N_("input")},
    {"outputSoFar", N_("output so far")},
    {"returned", N_("returned value")},

    // The timeline.
    {"timeline", N_("Timeline")},
    {"stepOf", N_("Step {step} of {steps}")},
    {"step", N_("Step")},
    {"previousStep", N_("Previous step")},
    {"nextStep", N_("Next step")},
    {"turn", N_("Turn")},
    {"previousTurn", N_("Previous turn of the loop")},
    {"nextTurn", N_("Next turn of the loop")},
    {"call", N_("Call")},
    {"previousCall", N_("Previous call of a function")},
    {"nextCall", N_("Next call of a function")},
    {"play", N_("Play")},
    {"pause", N_("Pause")},
    {"back", N_("Back")},
    {"backHelp", N_("Back to where you clicked")},
    {"toWrong", N_("Where it goes wrong")},
    {"cut", N_("The run was longer than this: some of its steps were not recorded.")},
    {"nextRun", N_("Go to the next time that this line runs")},

    // What a step did.
    {"line", N_("Line {line}")},
    {"beforeStart", N_("The program has not started yet.")},
    {"gap", N_("The steps here were not recorded. The values are those after them.")},
    {"calls", N_("calls {name}")},
    {"backFrom", N_("back from {name}")},
    {"prints", N_("prints {value}")},
    {"returns", N_("returns {value}")},
    {"gains", N_("{name} gains {value}")},
    {"loses", N_("{name} loses {value}")},

    // Values and calls.
    {"writtenAt", N_("Written on line {line}, at step {step}.")},
    {"notSeenWritten", N_("No recorded step wrote it.")},
    {"noValues", N_("No variable has a value yet.")},
    {"sameAs", N_("the same object as {name}")},
    {"empty", N_("empty")},
    {"front", N_("front")},
    {"top", N_("top")},
    {"partOf", N_("part of {size}")},
    {"someNodes", N_("Only the first {count} nodes are drawn.")},
    {"more", N_("more")},
    {"less", N_("less")},
    {"globals", N_("Globals")},
    {"topLevel", N_("top level")},
    {"stack", N_("Calls that are waiting")},
    {"callCount", N_("{count} in all")},
    {"calledFrom", N_("called from line {line}")},
    {"toItsEnd", N_("go to its end")},
    {"waitsAt", N_("at line {line}")},

    // The help.
    {"helpStep", N_("The marked line has just run. Click any value to go to the step that wrote "
                    "it, and any line to go to the next time that it runs.")},
    {"helpFresh", N_("Written by this step")},
    {"helpNamed", N_("An item that this line names")},
    {"helpPointer", N_("A variable that holds this index")},
    {"helpCount", N_("How often a line ran")},
    {"helpTurn", N_("Turn of the innermost loop")},
    {"endKeys", N_("first and last step")},
    {"playOrPause", N_("play or pause")},
};

void viewer_write_texts(locale_id locale, json_writer *json) {
    json_open(json, '{');
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        json_text(json_key(json, texts[i].key), tr(locale, texts[i].text));
    json_close(json, '}');
}
