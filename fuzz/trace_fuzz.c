// Steps from any source and any trace. The first byte chooses the language and the second the fate.
// A form feed parts the source from the trace.
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "steps/choice.h"
#include "steps/outline/statements.h"
#include "steps/steps.h"
#include "steps/trace/reading.h"
#include "steps/writing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { WIDTH = 60 };

static void require(bool holds) {
    if (!holds)
        abort();
}

// The trace is taken at its word, so that it is not dropped.
static buffer output_of(const source *source, span text) {
    outline outline;
    trace trace;
    buffer output = {0};
    outline_read(&outline, source->language, span_of(&source->text));
    trace_read(&trace, &outline, text);
    buffer_append(&output, &trace.output);
    trace_free(&trace);
    outline_free(&outline);
    return output;
}

static void check_table(const shown_steps *found) {
    buffer table = {0};
    steps_write(found, &(steps_style){LOCALE_KO, 2, WIDTH, false}, &table);
    for (span rest = span_of(&table); rest.at < rest.end;) {
        span line = take_line(&rest);
        require(!memchr(line.at, '\033', span_length(line)));
        require(text_width(line.at, span_length(line)) <= WIDTH);
    }
    buffer_free(&table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data + 2, *end = (const char *)data + size;
    const char *parting = size > 2 ? memchr(text, '\f', size - 2) : NULL;
    if (!parting)
        return 0;
    source source = {all_languages[data[0] % LANGUAGE_COUNT], .name = "a"};
    if (!source.language->grammar) // it has no steps
        return 0;
    source_read(&source, text, (size_t)(parting - text));
    span trace = {parting + 1, end}, nothing = span_of_text("");
    buffer output = output_of(&source, trace);
    steps_question question = {data[1] % (TRACED_SLOW + 1),
                               &source,
                               .all = data[1] & 0x80,
                               .whole_run = data[1] & 0x40,
                               .locale = LOCALE_KO,
                               .output = span_of(&output),
                               .cut_short = true,
                               .difference = compare_output(span_of_text("1 2"), span_of(&output)),
                               .fault = nothing,
                               .errors = nothing};
    shown_steps found = {0};
    steps_find(&question, trace, &found);
    require(found.count <= (question.all ? MOST_LISTED_STEPS : MOST_CHOSEN));
    require(found.line <= count_lines(span_of(&source.text)) + 1);
    check_table(&found);
    shown_steps_free(&found);
    buffer_free(&output);
    buffer_free(&source.text);
    return 0;
}
