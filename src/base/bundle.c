#include "base/bundle.h"

#include <stdlib.h>

#include "base/array.h"

buffer *bundle_add(bundle *bundle, const char *name_format, ...) {
    bundle->files =
        array_grow(bundle->files, &bundle->capacity, bundle->count + 1, sizeof *bundle->files);
    bundle_file *file = &bundle->files[bundle->count++];
    *file = (bundle_file){0};
    va_list arguments;
    va_start(arguments, name_format);
    buffer_vprintf(&file->name, name_format, arguments);
    va_end(arguments);
    buffer_text(&file->name);
    return &file->content;
}

void bundle_free(bundle *bundle) {
    for (size_t i = 0; i < bundle->count; i++) {
        buffer_free(&bundle->files[i].name);
        buffer_free(&bundle->files[i].content);
    }
    free(bundle->files);
    *bundle = (struct bundle){0};
}
