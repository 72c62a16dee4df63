#include "steps/shown_steps.h"

#include <stdlib.h>

size_t shown_steps_keep(shown_steps *steps, buffer *text) {
    if (steps->text.length == 0)
        buffer_add_char(&steps->text, '\0');
    size_t start = text->length > 0 ? steps->text.length : 0;
    if (start)
        buffer_add(&steps->text, buffer_text(text), text->length + 1);
    buffer_free(text);
    return start;
}

void shown_steps_free(shown_steps *steps) {
    buffer_free(&steps->sentence);
    buffer_free(&steps->ending);
    buffer_free(&steps->text);
    buffer_free(&steps->failure);
    buffer_free(&steps->run);
    free(steps->shown);
    *steps = (shown_steps){0};
}
