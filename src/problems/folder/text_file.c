#include "problems/folder/text_file.h"

#include "base/text.h"
#include "os/encoding.h"
#include "os/files.h"

void text_add_saved(span bytes, buffer *out) {
    buffer decoded = {0};
    text_add_plain(out, encoding_to_utf8(bytes, &decoded) ? span_of(&decoded) : bytes);
    buffer_free(&decoded);
}

bool text_file_read(const char *path, size_t most, buffer *out) {
    buffer bytes = {0};
    bool good = file_read(path, most, &bytes);
    if (good)
        text_add_saved(span_of(&bytes), out);
    buffer_free(&bytes);
    return good;
}

void text_end_line(buffer *text) {
    buffer_add(text, "\n", text->length > 0 && text->bytes[text->length - 1] != '\n');
}
