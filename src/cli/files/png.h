// Pictures as PNG, through rsvg-convert.
#pragma once

#include "cli/terminal/errors.h"

// Replaces the SVG that `picture` holds, whose text is in that locale. Prints the error if it
// fails.
exit_status png_convert(buffer *picture, locale_id locale);
