#include "puzzles/pasted.h"

#include "base/text.h"
#include "base/token.h"

typedef struct {
    bool good;
    size_t values;
    uint64_t error_column;
} reading;

static void open_as(scanner *in, span text, input_layout layout, locale_id locale) {
    scanner_open_text(in, text.at, span_length(text), locale);
    in->layout = layout;
}

static reading read_as(const puzzle_format *format, span text, input_layout layout) {
    scanner in;
    instance_list list = {0};
    open_as(&in, text, layout, LOCALE_EN);
    reading reading = {.good = format_read(format, &in, &list)};
    reading.error_column = in.error_place.column;
    for (size_t i = 0; i < list.count; i++)
        reading.values += list.items[i].size;
    scanner_close(&in);
    instance_list_free(&list);
    return reading;
}

// As "18 0 0 1" does, but not "0 1 1" or "1011".
static bool starts_with_size(span text) {
    scanner in;
    open_as(&in, text, INPUT_WHOLE, LOCALE_EN);
    token first = token_next(&in);
    bool sized = token_in_range(&first, 2, 99) && token_next(&in).kind != TOKEN_END;
    scanner_close(&in);
    return sized;
}

bool pasted_open(scanner *in, const puzzle_format *format, span text, bool prefer_bare,
                 locale_id locale) {
    open_as(in, text, INPUT_WHOLE, locale);
    // Several lines are a pasted file, or a wrong count would pass for one more value.
    if (!format->after_size || !text_is_one_line(text.at, span_length(text)))
        return false;
    reading whole = read_as(format, text, INPUT_WHOLE);
    reading bare = read_as(format, text, INPUT_BARE);
    if (whole.good || bare.good)
        in->layout = bare.good && (prefer_bare || !whole.good) ? INPUT_BARE : INPUT_WHOLE;
    else if (format->counts_instances &&
             (starts_with_size(text) || read_as(format, text, INPUT_SIZED).good))
        in->layout = INPUT_SIZED;
    else if (prefer_bare || bare.error_column > 1)
        in->layout = INPUT_BARE;
    return whole.good && bare.good && whole.values != bare.values;
}
