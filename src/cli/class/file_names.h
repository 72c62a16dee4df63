// Names the feedback files, so that none ever takes the place of another source's report.
#pragma once

#include "base/bundle.h"

// A hidden file in the feedback folder. Each line has a fingerprint of a source's whole path, a
// space, and the name of its report.
#define FEEDBACK_SOURCES ".topple-sources"

// Adds an empty file to `files`, for the report on `source`, which the class knows as `short_path`.
// `sources` starts as the content of FEEDBACK_SOURCES in `folder`, and is kept up to date.
void file_names_add(bundle *files, const char *folder, buffer *sources, const char *source,
                    const char *short_path);
