#include "os/encoding.h"

#include <errno.h>
#include <iconv.h>

#include "base/text.h"

static bool convert(const char *encoding, span bytes, buffer *out) {
    char *from = (char *)bytes.at;
    size_t left = span_length(bytes), room = 3 * left;
    char *to = buffer_reserve(out, room);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    bool whole = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    out->length = whole ? (size_t)(to - out->bytes) : out->length;
    errno = EILSEQ;
    return whole;
}

static bool is_utf8(span bytes) {
    int32_t character = 0;
    while (bytes.at < bytes.end && character != UTF8_INVALID)
        bytes.at += utf8_decode(bytes.at, span_length(bytes), &character);
    return character != UTF8_INVALID;
}

bool encoding_to_utf8(span bytes, buffer *out) {
    if (is_utf8(bytes)) {
        buffer_add(out, bytes.at, span_length(bytes));
        return true;
    }
    bool wide = *bytes.at == '\xFF' || *bytes.at == '\xFE';
    return convert(wide ? "UTF-16" : "CP949", bytes, out) ||
           (errno == EILSEQ && convert("ISO-8859-1", bytes, out));
}
