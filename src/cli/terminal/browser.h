// The user's web browser, and addresses to give it.
#pragma once

#include "base/buffer.h"

// Whether $BROWSER is set or there is a desktop. Without either, no opener is worth starting.
bool browser_is_likely(void);

// Starts $BROWSER, or failing that the desktop's opener, and leaves it running.
bool browser_open(const char *address);

// Adds `text` with %XX for every byte that is no letter, digit or one of "-._/".
void browser_escape(buffer *out, const char *text);
