#include "build/loading.h"

#include <errno.h>

#include "os/encoding.h"
#include "os/files.h"

static bool decode(source *source, span bytes, trouble *why) {
    const language *language = source->language;
    char declared[ENCODING_ROOM];
    bool declares = language->find_encoding && language->find_encoding(bytes, declared);
    const char *encoding = encoding_of(&bytes, declares ? declared : NULL, true);
    buffer text = {0};
    bool known = encoding_convert(encoding, &bytes, true, &text);
    if (known)
        source_read(source, buffer_text(&text), text.length);
    buffer_free(&text);
    return known || trouble_say(why, declares ? TROUBLE_INPUT : TROUBLE_MACHINE, 0,
                                tr(why->locale, "%s is in the encoding %s, which this system's "
                                                "iconv cannot read; save it as UTF-8"),
                                source->name, encoding);
}

bool source_load(source *source, trouble *why) {
    const char *name = source->name;
    locale_id locale = why->locale;
    buffer bytes = {0};
    bool good = file_read(name, MOST_SOURCE_BYTES, &bytes);
    if (!good && (errno == EFBIG || errno == EINVAL))
        trouble_say(
            why, TROUBLE_INPUT, 0,
            tr(locale, "cannot read %s: a source must be an ordinary file of at most %d MB"), name,
            MOST_SOURCE_BYTES >> 20);
    else if (!good)
        trouble_say(why, TROUBLE_INPUT, errno, tr(locale, "cannot read %s"), name);
    else if (source->language)
        good = decode(source, span_of(&bytes), why);
    else
        good = trouble_say(why, TROUBLE_INPUT, 0,
                           tr(locale, "cannot tell the language of %s from its name; expected %s, "
                                      "or else a command after --"),
                           name, languages_listed(BY_EXTENSION, NULL, locale).text);
    buffer_free(&bytes);
    return good;
}
