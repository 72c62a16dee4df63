// The page's own texts. They stand here so that they go through the same catalogue as all others.
// The page fills in each {name}.
#include "base/array.h"
#include "session.h"

static const struct {
    const char *key, *text;
} texts[] = {
    // The frame of the page.
    {"puzzles", N_("Puzzles")},
    {"darkTheme", N_("Dark theme")},
    {"modes", N_("What to do with this input")},
    {"problem", N_("The problem")},
    {"samples", N_("Sample inputs and their answers")},
    {"copyLink", N_("Copy a link to this step")},
    {"linkCopied", N_("Link copied")},
    {"copyAddress", N_("The link is in the address bar; copy it from there.")},
    {"linkTooLong", N_("This input is too long for a link.")},
    {"newerLink",
     N_("This link was made by a newer version of the page, so parts of it may be missing.")},
    {"unknownPuzzle", N_("The link names a puzzle that this page does not have: {name}")},
    {"failed", N_("That did not work ({reason}). Try a smaller input, or reload the page.")},
    {"fullScreen", N_("Full screen")},

    // Input and answer.
    {"input", N_("Your input")},
    {"openFile", N_("Open a file")},
    {"sample", N_("Sample")},
    {"random", N_("Random")},
    {"size", N_("Size")},
    {"clear", N_("Clear")},
    {"answer", N_("The answer")},
    {"wholeAnswer", N_("Download all of it")},
    {"place", N_("Line {line}, column {column}:")},
    {"goToError", N_("Go to this place in the input")},
    {"inputIsLong", N_("This input is too long to edit here, so the box shows only its start.")},
    {"readWithCount", N_("The first number was read as a count. If it is a value, put the count on "
                         "a line above it.")},
    {"inputNotKept",
     N_("Your input was too long to keep, so this is the sample. Open or paste yours again.")},
    {"inputTooLarge", N_("The page takes up to {megabytes} MB. For more, use topple solve.")},
    {"unreadableFile", N_("Cannot read {name}.")},
    {"undoInput", N_("Undo: bring back your earlier input")},
    {"instance", N_("Case")},
    {"noInstance", N_("The picture comes back as soon as the input is right.")},

    // The player.
    {"watch", N_("Watch")},
    {"play", N_("Play")},
    {"pause", N_("Pause")},
    {"firstStep", N_("First step")},
    {"previousStep", N_("Previous step")},
    {"nextStep", N_("Next step")},
    {"lastStep", N_("Last step")},
    {"step", N_("Step")},
    {"stepOf", N_("Step {step} of {steps}")},
    {"speed", N_("Speed")},
    {"thisStep", N_("This step")},
    {"storyboard", N_("Storyboard")},
    {"savePicture", N_("Download this step as SVG")},
    {"saveStory", N_("Download the storyboard as SVG")},
    {"picture", N_("Picture")},
    {"storyInParts", N_("Saved steps {first} to {last} of {steps}. For others, go to one of them "
                        "and download again.")},
    {"playOrPause", N_("play or pause")},
    {"stepKeys", N_("one step")},
    {"endKeys", N_("first and last step")},

    // The game.
    {"playYourself", N_("Play it yourself")},
    {"undo", N_("Undo")},
    {"startAgain", N_("Start again")},
    {"hint", N_("Hint")},

    // The checker.
    {"checkSolution", N_("Check a solution")},
    {"pasteProgram", N_("Paste a program that reads standard input, as you would submit it.")},
    {"pasteFunction",
     N_("Paste your {name}, as you would submit it, or a program that reads standard input.")},
    {"codeLanguage", N_("Language of the code")},
    {"modelSolution", N_("Model solution")},
    {"copy", N_("Copy")},
    {"close", N_("Close")},
    {"codeCopied", N_("Code copied")},
    {"editorKeys", N_("Ctrl+Enter checks it. Esc and then Tab leaves the box.")},
    {"codeIsNotKept",
     N_("This browser will not keep your code. Copy it before you close the page.")},
    {"languageChosen", N_("This is {language}, so it went into that language's box.")},
    {"foreignCode",
     N_("This is {language}, which the page cannot run. Save it, and judge it with this command:")},
    {"saveCode", N_("Save as {name}")},
    {"typescript", N_("This is TypeScript. Take out the types, or compile it with tsc, and paste "
                      "the JavaScript.")},
    {"otherLanguage", N_("The page cannot run this: it runs only Python and JavaScript. For any "
                         "other language, use topple check.")},
    {"draftReplaced", N_("Undo brings back the code that was there.")},
    {"checkStopped", N_("The check that was running has been stopped.")},
    {"starterCode", N_("Starter")},
    {"redo", N_("Redo")},
    {"pasteHere", N_("Paste your solution into the box.")},
    {"runsHere", N_("Your code runs in this browser, and only when you press the button. It is "
                    "never sent anywhere or put in a link.")},
    {"check", N_("Check it")},
    {"stop", N_("Stop")},
    {"starter", N_("Insert a starter")},
    {"timeLimit", N_("Time limit in seconds")},
    {"loadingPython", N_("Loading Python")},
    {"startingPython", N_("Starting Python")},
    {"pythonIsMissing", N_("Python cannot start, because {path} could not be loaded from beside "
                           "this page. Copy the whole folder there from the build of topple, or "
                           "judge the file with topple check. JavaScript works without it.")},
    {"unsupportedModule",
     N_("The page has no module '{name}', so it gives no verdict. Use topple check.")},
    {"tooDeep", N_("On a large input, the recursion goes deeper than a browser allows, so the page "
                   "gives no verdict. Use topple check.")},
    {"stalled", N_("It seems to be in an endless loop: it is still running on this small input. "
                   "The verdict comes when its time is up.")},
    {"stalledAt", N_("It seems to be in an endless loop, at line {line}: it is still running on "
                     "this small input. The verdict comes when its time is up.")},
    {"errorAtLine", N_("Line {line}:")},
    {"openBrace", N_("A brace is never closed. It is probably the one on this line.")},
    {"spareBrace", N_("This closing brace has no opening one.")},
    {"outOfDate", N_("Out of date: the code has changed since this check.")},
    {"stepThrough", N_("Step through the whole run")},
    {"wholeRun", N_("The whole run")},
    {"saveRun", N_("Save as a file")},
    {"watchInput", N_("Watch this input play")},
};

void write_page_texts(json_writer *json) {
    json_open(json, '{');
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        json_text(json_key(json, texts[i].key), tr(session.locale, texts[i].text));
    json_close(json, '}');
}
