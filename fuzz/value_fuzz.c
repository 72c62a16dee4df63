// A value from any text. The first byte chooses the base of its type, and the second its depth.
#include <stdlib.h>

#include "values/notation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds)
        abort();
}

static void check_round_trip(const value *original, value_type type, function_site site) {
    buffer written = {0};
    value_write(&written, original, site);
    span text = span_of(&written);
    value again;
    require(count_lines(text) == 0 && value_read(&text, type, &again, NULL));
    require(text.at == text.end && value_compare(original, &again) == 0);
    value_free(&again);
    buffer_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    value_type type = {data[0] % (TYPE_TREE_NODE + 1), data[1] % MOST_TYPE_DEPTH};
    span whole = {(const char *)data + 2, (const char *)data + size}, text = whole;
    notation_error error = {0};
    value read[2];
    if (value_read(&text, type, read, &error)) {
        check_round_trip(read, type, SITE_LEETCODE);
        check_round_trip(read, type, SITE_PROGRAMMERS);
        value_widen_type(read, &(value_type){0});
        value_free(read);
    } else {
        require(error.message.length > 0 && error.at >= whole.at && error.at <= whole.end);
    }
    buffer_free(&error.message);
    if (arguments_read(whole, &(signature){.parameters = {{"a", type}}, 2}, read, NULL))
        values_free(read, 2);
    return 0;
}
