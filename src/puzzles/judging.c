#include "puzzles/judging.h"

fate mistake_predict(const mistake *which, size_t variant, const instance *items, size_t count,
                     buffer *out) {
    model_run run = {.variant = which->variants[variant], .out = out};
    fate whole = FATE_ENDS;
    for (size_t i = 0; i < count; i++) {
        fate next = which->model(&run, &items[i]);
        if (next == FATE_IS_SLOW)
            whole = next;
        else if (next != FATE_ENDS)
            return next;
    }
    return whole;
}
