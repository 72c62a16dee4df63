#include "language/form.h"

#include "language/advice.h"

form_choice form_choose(const source *source) {
    const source_facts *facts = &source->facts;
    if (source->signature)
        return (form_choice){.form = FORM_FUNCTION};
    bool is_program = facts->reads_input && (facts->has_main || is_script(source->language));
    return (form_choice){facts->has_function ? FORM_FUNCTION : FORM_PROGRAM,
                         .both = facts->has_function && is_program};
}

// The function is reported, unless the program got further.
bool form_try_other(form_choice *choice, uint64_t reach) {
    choice->reach[choice->form] = reach;
    if (!choice->both)
        return false;
    bool goes_on = choice->form == FORM_FUNCTION;
    choice->form = goes_on || reach > choice->reach[FORM_FUNCTION] ? FORM_PROGRAM : FORM_FUNCTION;
    return goes_on;
}

bool form_warn(const form_choice *choice, const source *source, const char *other_verdict,
               locale_id locale, buffer *note) {
    if (!choice->both || choice->reach[choice->form] != FORM_ACCEPTED ||
        choice->reach[form_other(choice->form)] == FORM_ACCEPTED)
        return false;
    buffer_printf(
        next_sentence(note),
        choice->form == FORM_FUNCTION
            ? tr(locale, "Warning: only the function %s is right. The file's main code reads input "
                         "too, and as a whole program it fails (%s).")
            : tr(locale, "Warning: only the whole program is right. Called by itself, as its home "
                         "judge would, %s fails (%s)."),
        source->function_name, other_verdict);
    return true;
}
