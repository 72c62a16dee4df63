#include "os/decoder.h"

#include <string.h>

#include "base/array.h"
#include "os/encoding.h"

// An input that starts with so much ASCII is taken for UTF-8, and then costs nothing more.
enum { BLOCK = 16 << 10 };

static void pass_on(decoder *in, span *rest, size_t length) {
    buffer_add(&in->decoded, rest->at, length);
    rest->at += length;
}

static void find_encoding(decoder *in, span *rest) {
    size_t plain = 0;
    while (plain < span_length(*rest) && in->plain_length + plain < BLOCK &&
           !(rest->at[plain] & 0x80))
        plain++;
    pass_on(in, rest, plain);
    in->plain_length += plain;
    span line = {rest->at, rest->at + smaller(span_length(*rest), BLOCK)};
    const char *line_end = memchr(line.at, '\n', span_length(line));
    line.end = line_end ? line_end : line.end;
    bool complete = line_end || in->has_ended;
    in->knows_encoding = complete || span_length(line) == BLOCK || in->plain_length == BLOCK;
    if (in->knows_encoding && in->plain_length < BLOCK) {
        in->encoding = encoding_of(&line, NULL, complete);
        rest->at = line.at;
    }
}

static bool decode_more(decoder *in) {
    ptrdiff_t length = in->source(in->context, buffer_reserve(&in->raw, BLOCK), BLOCK);
    if (length < 0)
        return false;
    in->has_ended = length == 0;
    in->raw.length += (size_t)length;
    in->decoded.length = in->taken = 0;
    span rest = span_of(&in->raw);
    if (!in->knows_encoding)
        find_encoding(in, &rest);
    // What the system cannot decode goes on as it is, and the scanner says that it is not text.
    if (in->knows_encoding && !encoding_convert(in->encoding, &rest, in->has_ended, &in->decoded))
        pass_on(in, &rest, span_length(rest));
    in->raw.length = span_length(rest);
    memmove(in->raw.bytes, rest.at, in->raw.length);
    return true;
}

ptrdiff_t decoder_read(void *context, char *bytes, size_t room) {
    decoder *in = context;
    while (in->taken == in->decoded.length) {
        if (in->has_ended)
            return 0;
        if (in->knows_encoding && !in->encoding)
            return in->source(in->context, bytes, room);
        if (!decode_more(in))
            return -1;
    }
    size_t length = smaller(room, in->decoded.length - in->taken);
    memcpy(bytes, in->decoded.bytes + in->taken, length);
    in->taken += length;
    return (ptrdiff_t)length;
}

void decoder_free(decoder *decoder) {
    buffer_free(&decoder->raw);
    buffer_free(&decoder->decoded);
}
