#include "language/advice.h"

#include <string.h>

buffer *next_sentence(buffer *note) {
    buffer_add_text(note, note->length ? " " : "");
    return note;
}

// Only if the errors speak of it: the source may have done well without.
static void tell_of_withheld(const failure *failure, locale_id locale, buffer *note) {
    const char *path = failure->source->withheld.bytes;
    const char *name = path && strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    if (name && span_holds(failure->errors, (span){name, name + strcspn(name, ".")}))
        buffer_printf(
            next_sentence(note),
            tr(locale, "It uses %s, which was left out, since it may be another solution or belong "
                       "to one. Give each solution a folder of its own, with all that it uses."),
            path);
}

void advice_add(const failure *failure, locale_id locale, buffer *note) {
    const source *source = failure->source;
    if (source->language->advise)
        source->language->advise(failure, locale, note);
    tell_of_withheld(failure, locale, note);
    if (failure->form != FORM_PROGRAM)
        return;
    if (source->function_name && !source->facts.reads_input)
        buffer_printf(next_sentence(note),
                      tr(locale, "No function %s from one string to another was found, so the file "
                                 "was taken for a whole program."),
                      source->function_name);
    if (failure->compiled && failure->at_once && source_names_distant_file(source))
        buffer_printf(
            next_sentence(note),
            tr(locale, "The source names the file %s, but the input comes only on standard input."),
            source->facts.input_file);
}
