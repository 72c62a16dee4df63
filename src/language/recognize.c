#include "language/recognize.h"

#include <string.h>

#include "language/language.h"

static bool says(span errors, const char *text) {
    return text && span_holds(errors, span_of_text(text));
}

bool errors_show(span errors, error_kind kind) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        for (const error_mark *mark = all_languages[i]->symptoms.marks; mark && mark->text; mark++)
            if (mark->kind == kind && says(errors, mark->text) &&
                (!mark->with || says(errors, mark->with)) && !says(errors, mark->without))
                return true;
    return false;
}

bool errors_show_string_overrun(span errors, size_t length) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const symptoms *symptoms = &all_languages[i]->symptoms;
        if (symptoms->overran_string && symptoms->overran_string(errors, length))
            return true;
    }
    return false;
}

static bool is_one_of(span token, const char *words) {
    for (span rest = span_of_text(words ? words : ""); rest.at < rest.end;)
        if (span_equal(token, take_token(&rest)))
            return true;
    return false;
}

bool token_is_no_value(span token) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        if (is_one_of(token, all_languages[i]->symptoms.no_values))
            return true;
    return false;
}

bool token_is_null_pointer(span token) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        if (is_one_of(token, all_languages[i]->symptoms.null_pointer))
            return true;
    return false;
}

size_t cut_partial_list(span *output) {
    const char *dots = memchr(output->at, '.', span_length(*output));
    for (size_t i = 0; dots && i < LANGUAGE_COUNT; i++) {
        const symptoms *symptoms = &all_languages[i]->symptoms;
        if (says((span){dots, output->end}, symptoms->more_items)) {
            output->end = dots;
            return symptoms->listed_items;
        }
    }
    return 0;
}
