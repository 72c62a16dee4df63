#include "os/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { LONGEST_CHARACTER = 4 };

static bool is_utf8(span bytes, bool complete) {
    for (int32_t character; bytes.at < bytes.end;) {
        if (!(*bytes.at & 0x80)) {
            bytes.at++;
            continue;
        }
        size_t left = span_length(bytes);
        bytes.at += utf8_decode(bytes.at, left, &character);
        if (character == UTF8_INVALID)
            return !complete && left < LONGEST_CHARACTER;
    }
    return true;
}

const char *encoding_of(span *bytes, const char *declared, bool complete) {
    static const char *const marks[][2] = {
        {"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i][0]);
        if (span_length(*bytes) >= length && memcmp(bytes->at, marks[i][0], length) == 0) {
            bytes->at += length;
            return marks[i][1];
        }
    }
    return declared ? declared : is_utf8(*bytes, complete) ? NULL : "CP949";
}

bool encoding_convert(const char *encoding, span *bytes, bool complete, buffer *out) {
    if (!encoding) {
        buffer_add(out, bytes->at, span_length(*bytes));
        bytes->at = bytes->end;
        return true;
    }
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    size_t unit = strncmp(encoding, "UTF-16", strlen("UTF-16")) == 0 ? 2 : 1;
    while (bytes->at < bytes->end) {
        char *from = (char *)bytes->at, *to = buffer_reserve(out, BUFFER_BLOCK);
        size_t left = span_length(*bytes), room = BUFFER_BLOCK;
        int error = iconv(converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
        out->length = (size_t)(to - out->bytes);
        bytes->at = from;
        if (error == EINVAL && !complete)
            break;
        if (error && error != E2BIG) {
            buffer_add_text(out, "\uFFFD");
            bytes->at += smaller(unit, left);
        }
    }
    iconv_close(converter);
    return true;
}

bool encoding_to_utf8(span bytes, buffer *out) {
    const char *encoding = encoding_of(&bytes, NULL, true);
    return encoding_convert(encoding, &bytes, true, out);
}
