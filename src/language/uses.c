#include "language/uses.h"

void uses_add(buffer *uses, use_kind kind, const char *format, ...) {
    buffer_add_char(uses, (char)kind);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(uses, format, arguments);
    va_end(arguments);
    buffer_add_char(uses, '\0');
}
