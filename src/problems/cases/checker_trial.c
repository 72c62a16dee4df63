// Gives the checker outputs that are known to be right, and others that cannot be, for up to three
// cases. It must accept each of the first, and refuse each of the others at least once.
#include <stdlib.h>

#include "problems/cases/grading.h"
#include "problems/cases/making.h"
#include "problems/cases/vetting.h"

enum { MOST_PICKS = 3 };

// Takes the longest case first, as a short one is likelier to have an answer of no consequence.
static bool pick_case(folder_problem *self) {
    const catalogue *catalogue = &self->search.catalogue;
    checker_trial *trial = &self->search.trial;
    size_t all, count = 0, *sound = catalogue_sound_entries(catalogue, &all);
    for (size_t i = 0; i < all; i++) {
        const catalogue_entry *entry = &catalogue->entries[sound[i]];
        if (entry->is_kept && entry->has_answer && (entry->prints || self->folder.kattis))
            sound[count++] = sound[i];
    }
    bool found = trial->picks < MOST_PICKS && trial->picks < count;
    if (found) {
        size_t picks = count < MOST_PICKS ? count : MOST_PICKS;
        const catalogue_entry *entry =
            &catalogue->entries[sound[count - 1 - trial->picks * (count / picks)]];
        folder_case_discard(&trial->asked);
        folder_case_start(&trial->asked, entry->origin)->facts.answer = ANSWER_FROM_FILE;
        buffer_append(&trial->asked.input, &entry->text);
        buffer_append(&trial->asked.expected, &entry->expected);
        trial->picks++;
    }
    free(sound);
    return found;
}

// False if this probe has no place on this case.
static bool write_output(folder_problem *self) {
    checker_trial *trial = &self->search.trial;
    span rest = span_of(&trial->asked.expected);
    bool has_numbers = false;
    trial->output.length = 0;
    if (trial->probe == PROBE_EXPECTED)
        buffer_append(&trial->output, &trial->asked.expected);
    if (trial->probe == PROBE_WORDS)
        buffer_add_text(&trial->output, "rubbish from topple\n");
    for (span token; trial->probe == PROBE_NUMBERS && span_length(token = take_token(&rest)) > 0;) {
        double value;
        bool is_number = token_is_real(token, &value);
        has_numbers |= is_number;
        token = is_number ? span_of_text("-987654321") : token;
        buffer_printf(&trial->output, "%.*s%c", (int)span_length(token), token.at,
                      rest.at < rest.end ? *rest.at : '\n');
    }
    return trial->probe == PROBE_EXPECTED ||
           (trial->probe != PROBE_REFERENCE && !trial->refused[trial->probe] &&
            (trial->probe != PROBE_NUMBERS || (has_numbers && !self->folder.is_verified)));
}

// A package's answer file may be no output at all. Then an accepted submission supplies one.
static work_state ask_reference(folder_problem *self, work *work) {
    checker_trial *trial = &self->search.trial;
    if (staff_is_due(&self->maker, ROLE(HELPER_REFERENCE)))
        return ask_for_build(ROLE(HELPER_REFERENCE), work);
    size_t reference = staff_next(&self->maker, HELPER_REFERENCE, 0);
    if (reference == self->folder.helper_count)
        return WORK_SET_ASIDE;
    if (!work->outcome || work->wanted.builds) {
        work->wanted = (helper_run){reference, .input = span_of(&trial->asked.input)};
        return WORK_WAITS;
    }
    trial->output.length = 0;
    buffer_add(&trial->output, work->outcome->output, work->outcome->output_length);
    return work->outcome->ending == RUN_EXITED ? WORK_DONE : WORK_SET_ASIDE;
}

static work_state give_verdict(const folder_problem *self, buffer *remark) {
    static const char *const outputs[PROBES] = {
        [PROBE_EMPTY] = N_("an empty output"),
        [PROBE_WORDS] = N_("the output 'rubbish from topple'"),
        [PROBE_NUMBERS] = N_("-987654321 in place of every number")};
    const checker_trial *trial = &self->search.trial;
    locale_id locale = self->maker.locale;
    const helper_file *checker = &self->folder.helpers[staff_next(&self->maker, HELPER_CHECKER, 0)];
    for (checker_probe probe = PROBE_EMPTY; probe < PROBES; probe++) {
        if (!trial->tried[probe] || trial->refused[probe])
            continue;
        buffer_printf(remark,
                      tr(locale, "%s accepts %s, so it would pass a wrong solution; it must exit "
                                 "with %d for a wrong output"),
                      checker->path, tr(locale, outputs[probe]), checker->kattis ? 43 : 1);
        if (!checker->kattis)
            buffer_add_text(remark,
                            tr(locale, ", and its arguments are the files INPUT OUTPUT ANSWER"));
        return WORK_FAULT;
    }
    return WORK_SET_ASIDE;
}

// On an output that is wrong, a crash is as good as a refusal.
static work_state take_grade(folder_problem *self, work_state state, bool right, work *work) {
    checker_trial *trial = &self->search.trial;
    trial->tried[trial->probe] = true;
    trial->refused[trial->probe] |= !right;
    if (trial->probe == PROBE_EXPECTED && !right && self->folder.kattis) {
        self->maker.answers_are_hints = true;
    } else if (trial->probe <= PROBE_REFERENCE && !right) {
        if (state != WORK_FAULT) {
            work->remark.length = 0;
            buffer_printf(
                &work->remark,
                tr(self->maker.locale, "the output validator rejects %s, an accepted submission"),
                self->folder.helpers[staff_next(&self->maker, HELPER_REFERENCE, 0)].path);
        }
        return making_blame(&self->maker, &trial->asked, work);
    }
    work->remark.length = 0;
    return WORK_DONE;
}

// Makes the present probe's output, and has it graded. WORK_DONE once that is over.
static work_state run_probe(folder_problem *self, work *work) {
    checker_trial *trial = &self->search.trial;
    if (!trial->is_grading) {
        bool wants_reference =
            trial->probe == PROBE_REFERENCE && self->maker.answers_are_hints && trial->picks == 1;
        work_state state = wants_reference      ? ask_reference(self, work)
                           : write_output(self) ? WORK_DONE
                                                : WORK_SET_ASIDE;
        if (state != WORK_DONE)
            return state == WORK_WAITS ? WORK_WAITS : WORK_DONE;
        work->outcome = NULL;
    }
    bool right;
    work_state state =
        grading_advance(&self->maker, &trial->asked, span_of(&trial->output), &right, work);
    trial->is_grading = state == WORK_WAITS;
    return trial->is_grading ? WORK_WAITS : take_grade(self, state, right, work);
}

work_state vet_checker(folder_problem *self, work *work) {
    checker_trial *trial = &self->search.trial;
    if (!work->outcome) {
        trial->picks = 0;
        trial->probe = PROBES;
    }
    for (;; trial->probe++, work->outcome = NULL) {
        if (trial->probe == PROBES && !pick_case(self))
            return give_verdict(self, &work->remark);
        trial->probe %= PROBES;
        work_state state = run_probe(self, work);
        if (state != WORK_DONE)
            return state;
    }
}
