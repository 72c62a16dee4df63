// The viewer's own texts. They stand here so that they go through the same catalogue as all others.
#pragma once

#include "base/json.h"
#include "base/messages.h"

// Adds them as an object, by key. The viewer fills in each {name}.
void viewer_write_texts(locale_id locale, json_writer *json);
