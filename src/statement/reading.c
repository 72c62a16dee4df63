#include "statement/reading.h"

#include <stdlib.h>

#include "base/array.h"

size_t reading_add_line(statement_reading *reading, line_source source, span text) {
    reading->lines = array_grow(reading->lines, &reading->line_capacity, reading->line_count + 1,
                                sizeof *reading->lines);
    statement_line *line = &reading->lines[reading->line_count];
    *line = (statement_line){.source = source};
    buffer_add(&line->text, text.at, span_length(text));
    buffer_text(&line->text);
    return reading->line_count++;
}

bool reading_is_complete(const statement_reading *reading) {
    for (size_t i = 0; i < reading->line_count; i++)
        if (reading->lines[i].is_in_doubt)
            return false;
    return true;
}

void reading_free(statement_reading *gone) {
    for (size_t i = 0; i < gone->line_count; i++) {
        buffer_free(&gone->lines[i].text);
        buffer_free(&gone->lines[i].notation);
    }
    for (size_t i = 0; i < gone->example_count; i++) {
        values_free(gone->examples[i].arguments, MOST_PARAMETERS);
        value_free(&gone->examples[i].answer);
        call_cells_free(&gone->examples[i].cells);
    }
    free(gone->lines);
    free(gone->examples);
    rules_free(&gone->rules);
    *gone = (statement_reading){0};
}
