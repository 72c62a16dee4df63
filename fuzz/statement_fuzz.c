// A statement from any text. Whatever is then made from its rules, or shrunk, must be readable, and
// what is made must obey them. Its constraints may be in the notation, so this tries that too.
#include <stdlib.h>

#include "rules/check.h"
#include "rules/inputs.h"
#include "rules/shrink.h"
#include "statement/description.h"
#include "statement/statement.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool obeys(const rule_set *rules, const buffer *input) {
    value arguments[MOST_PARAMETERS];
    if (!arguments_read(span_of(input), &rules->signature, arguments, NULL))
        abort();
    call_cells call = call_cells_of(&rules->signature, arguments, NULL);
    bool is_obeyed = !rules_find_broken(rules, &call, true);
    call_cells_free(&call);
    values_free(arguments, rules->signature.count);
    return is_obeyed;
}

static void try_input(const rule_set *rules, input_kind kind, uint64_t seed) {
    enum { SIZE = 3, SHORT = 1000 };
    written_input made;
    input_shrinker shrinker = {0};
    if (inputs_write_one(rules, kind, SIZE, seed, &made) && made.text.length < SHORT) {
        if (!obeys(rules, &made.text))
            abort();
        shrinker_plan(&shrinker, &rules->signature, span_of(&made.text));
    }
    for (size_t i = 0; i < shrinker.count; i++) {
        made.text.length = 0;
        shrinker_apply(&shrinker, i, &made.text);
        obeys(rules, &made.text);
    }
    shrinker_free(&shrinker);
    buffer_free(&made.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    statement_sections sections = {0};
    statement_reading reading = {0};
    buffer text = {0};
    if (sections_read((span){(const char *)data, (const char *)data + size}, &sections, LOCALE_EN,
                      &text) &&
        statement_understand(&sections, &(signature){0}, false, &reading, LOCALE_EN, &text)) {
        reading_describe(&text, &reading, LOCALE_EN);
        for (input_kind kind = INPUTS_RANDOM; reading.makes_inputs && kind < INPUT_KINDS; kind++)
            try_input(&reading.rules, kind, size);
    } else if (text.length == 0) {
        abort();
    }
    reading_free(&reading);
    sections_free(&sections);
    buffer_free(&text);
    return 0;
}
