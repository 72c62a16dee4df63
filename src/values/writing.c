// The writing half of notation.h.
#include <stdio.h>
#include <stdlib.h>

#include "base/json.h"
#include "values/notation.h"

static void write_float(buffer *out, double real) {
    enum { MOST_DIGITS = 24 };
    double size = real < 0 ? -real : real;
    bool is_plain = size == 0 || (size >= 1e-6 && size < 1e16);
    char text[64];
    int digits = 0;
    do
        snprintf(text, sizeof text, is_plain ? "%.*f" : "%.*e", ++digits, real);
    while (digits < MOST_DIGITS && strtod(text, NULL) != real);
    buffer_add_text(out, text);
}

static void write_array(buffer *out, const value *array, function_site site) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < array->count; i++) {
        if (i > 0)
            buffer_add_text(out, site == SITE_PROGRAMMERS ? ", " : ",");
        value_write(out, &array->items[i], site);
    }
    buffer_add_char(out, ']');
}

void value_write(buffer *out, const value *value, function_site site) {
    switch (value->kind) {
    case VALUE_NULL:
        buffer_add_text(out, "null");
        break;
    case VALUE_INTEGER:
        buffer_add_integer(out, value->integer);
        break;
    case VALUE_FLOAT:
        write_float(out, value->real);
        break;
    case VALUE_BOOLEAN:
        buffer_add_text(out, value->truth ? "true" : "false");
        break;
    case VALUE_STRING:
        json_bytes(&(json_writer){.out = out}, value->text, value->count);
        break;
    case VALUE_ARRAY:
        write_array(out, value, site);
    }
}

void arguments_write_lines(buffer *out, const signature *signature, const value *arguments) {
    for (size_t i = 0; i < signature->count; i++) {
        value_write(out, &arguments[i], SITE_LEETCODE);
        buffer_add_char(out, '\n');
    }
}

void arguments_write(buffer *out, const signature *signature, const value *arguments) {
    for (size_t i = 0; i < signature->count; i++) {
        buffer_add_text(out, i > 0 ? ", " : "");
        if (signature->site == SITE_LEETCODE)
            buffer_printf(out, "%s = ", signature->parameters[i].name);
        value_write(out, &arguments[i], signature->site);
    }
}
