// A file of settings, in YAML or JSON.
#pragma once

#include "problems/folder/folder.h"

// A key within another is "outer/inner". Each item of a list has the list's key.
typedef struct {
    char *key, *value;
    size_t line;
} setting;

// Starts from {0}.
typedef struct {
    const char *path;
    setting *items; // in the order of the file
    size_t count, capacity;
} settings;

// Notes the file as one of the folder's. `path` must outlast the settings; "" has none.
bool settings_read(settings *settings, problem_folder *folder, const char *path, trouble *why);
void settings_free(settings *settings);

// If the item's key is `key`, or lies within it: what follows, without the slash. Otherwise NULL.
// Letter case, underscores and hyphens do not matter in a key.
const char *setting_within(const setting *item, const char *key);

// NULL if it is not set.
const setting *settings_find(const settings *settings, const char *key);

// "" if it is not set.
const char *settings_text(const settings *settings, const char *key);

// These set *value if the setting is there. A number is multiplied by `scale`.
bool settings_flag(const settings *settings, const char *key, bool *value, trouble *why);
bool settings_number(const settings *settings, const char *key, double scale, uint32_t *value,
                     trouble *why);

// Refuses a key that seems to bear on a verdict, unless it is in or within `known`, whose keys
// spaces separate.
bool settings_refuse_unknown(const settings *settings, const char *known, trouble *why);

// Says that the item's value is not what was `expected`, which is translated. Returns false.
bool setting_refuse(const settings *settings, const setting *item, const char *expected,
                    trouble *why);
