#include "steps/shown_steps.h"

#include <stdlib.h>

void shown_steps_free(shown_steps *steps) {
    buffer_free(&steps->sentence);
    buffer_free(&steps->ending);
    buffer_free(&steps->text);
    buffer_free(&steps->run);
    free(steps->shown);
    *steps = (shown_steps){0};
}
