// What a helper that is written with testlib needs for its build.
#pragma once

#include "build/build.h"
#include "problems/folder/folder.h"

// The files and options of one helper's build. Starts from {0}.
typedef struct {
    asset *files;
    buffer names, header;
    word_list options;
} testlib_parts;

bool source_needs_testlib(const source *source);

// Gives the build testlib.h, or for the validator run backwards our stand-in, and its options.
bool testlib_supply(testlib_parts *parts, const helper_file *helper, build *build, trouble *why);
void testlib_parts_free(testlib_parts *parts);

// The stand-in's engine is the same for every problem, so it is compiled once, and kept. This puts
// it into `folder`, which must be TESTLIB_ENGINE_FOLDER beside the folder of the build that `like`
// is. If it does not compile, that build then fails.
#define TESTLIB_ENGINE_FOLDER "engine"
bool testlib_build_engine(runner *runner, const build *like, const char *folder);
