// The languages, in the order in which lists name them. ENTRY(id) stands for `id_language`, which
// that language's own file defines.
#pragma once

// clang-format off
#define EACH_LANGUAGE(ENTRY) \
    ENTRY(c)                 \
    ENTRY(cpp)               \
    ENTRY(java)              \
    ENTRY(python)            \
    ENTRY(javascript)        \
    ENTRY(rust)
// clang-format on
