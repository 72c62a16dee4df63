#pragma once

#include "puzzles/format.h"

// Reads the one instance that an input holds. The caller frees `notes`, also after a failure.
bool balloons_read(scanner *in, instance *notes);
