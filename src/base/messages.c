#include "base/messages.h"

#include <string.h>

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

const char *tr(locale_id locale, const char *english) {
    if (locale == LOCALE_KO)
        for (const char *key = korean_messages; *key; key = after(after(key)))
            if (*key == *english && strcmp(key, english) == 0)
                return after(key);
    return english;
}

const char *trn(locale_id locale, const char *one, const char *many, uint64_t count) {
    const char *text = tr(locale, one);
    return text != one || count == 1 ? text : many;
}
