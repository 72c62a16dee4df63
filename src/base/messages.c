#include "base/messages.h"

#include <string.h>

const char *tr(locale_id locale, const char *english) {
    if (locale == LOCALE_KO)
        for (const translation *entry = korean_messages; entry->english; entry++)
            if (entry->english[0] == english[0] && strcmp(entry->english, english) == 0)
                return entry->translated;
    return english;
}

const char *trn(locale_id locale, const char *one, const char *many, uint64_t count) {
    const char *text = tr(locale, one);
    return text != one || count == 1 ? text : many;
}
