#include "problems/cases/staff.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "language/rewriting.h"
#include "problems/helpers/testlib.h"

// How many of a role are put to work. More references would only take longer to say the same.
static size_t count_wanted(const case_maker *maker, helper_role role) {
    enum { MOST_REFERENCES = 3 };
    const problem_folder *folder = maker->folder;
    if (role == HELPER_REFERENCE)
        return folder->kattis || maker->is_hasty ? 1 : MOST_REFERENCES;
    return role == HELPER_CHECKER && !folder->kattis ? 1 : SIZE_MAX;
}

static void add_like(problem_folder *folder, helper_role role, helper_file model) {
    helper_file *added = folder_add_helper(folder, role, model.path);
    added->signature = model.signature;
    memcpy(added->dialect, model.dialect, sizeof model.dialect);
}

bool staff_add_derived(problem_folder *folder, trouble *why) {
    if (folder->kattis || !(folder->is_function || folder_helper(folder, HELPER_VALIDATOR)))
        return true;
    const helper_file *reference = folder_helper(folder, HELPER_REFERENCE);
    const language *language = reference ? language_of_file(reference->path) : NULL;
    if (language && (language->recipes[FORM_PROGRAM].sanitize || language_widener(language)))
        add_like(folder, HELPER_SANITIZED_REFERENCE, *reference);
    const helper_file *validator = folder_helper(folder, HELPER_VALIDATOR);
    if (folder->is_function)
        return true;
    source source = {language_of_file(validator->path), .name = validator->path};
    bool good = source_load(&source, why);
    if (good && source_needs_testlib(&source))
        add_like(folder, HELPER_BACKWARDS, *validator);
    source_free(&source);
    return good;
}

// Lists those that would fill their roles, if each of them builds.
static size_t list_due(const case_maker *maker, unsigned roles, size_t *numbers) {
    const problem_folder *folder = maker->folder;
    size_t count = 0, filled[HELPER_ROLES] = {0};
    for (size_t i = 0; i < folder->helper_count; i++) {
        helper_role role = folder->helpers[i].role;
        bool is_tried = helper_is_tried(&maker->helpers, i);
        if (!(roles & ROLE(role)) || filled[role] == count_wanted(maker, role))
            continue;
        filled[role] += !is_tried || helper_works(&maker->helpers, i);
        if (!is_tried && numbers)
            numbers[count] = i;
        count += !is_tried;
    }
    return count;
}

bool staff_is_due(const case_maker *maker, unsigned roles) {
    return list_due(maker, roles, NULL) > 0;
}

// Whether a solution can still be judged fairly when this helper does not build.
static bool can_do_without(const case_maker *maker, const helper_file *helper) {
    switch (helper->role) {
    case HELPER_BACKWARDS:
    case HELPER_SANITIZED_REFERENCE:
        return true;
    case HELPER_FIXED_GENERATOR:
        return maker->folder->is_verified;
    case HELPER_VALIDATOR:
        return maker->folder->is_verified || staff_has(maker, HELPER_VALIDATOR);
    case HELPER_CHECKER:
        return !helper->kattis && staff_has(maker, HELPER_CHECKER);
    default:
        return helper->kattis || staff_has(maker, helper->role);
    }
}

bool staff_build(case_maker *maker, runner *runner, unsigned roles) {
    const problem_folder *folder = maker->folder;
    size_t *numbers = memory_new(folder->helper_count, sizeof *numbers);
    bool good = true;
    for (size_t count; good && (count = list_due(maker, roles, numbers)) > 0;)
        good = helpers_build(&maker->helpers, runner, numbers, count);
    free(numbers);
    for (size_t i = 0; good && i < folder->helper_count; i++)
        if (helper_is_tried(&maker->helpers, i) && !helper_works(&maker->helpers, i) &&
            !can_do_without(maker, &folder->helpers[i]))
            good = trouble_copy(runner->why, helper_complaint(&maker->helpers, i));
    return good;
}

bool staff_serves(const case_maker *maker, size_t number) {
    const problem_folder *folder = maker->folder;
    const helper_file *helper = &folder->helpers[number];
    // An input is legal in a package only if every validator says so.
    for (size_t i = 0;
         helper->kattis && helper->role == HELPER_VALIDATOR && i < folder->helper_count; i++)
        if (folder->helpers[i].role == HELPER_VALIDATOR && !helper_works(&maker->helpers, i))
            return false;
    return helper_works(&maker->helpers, number) && !maker->crashes[number];
}

size_t staff_next(const case_maker *maker, helper_role role, size_t from) {
    const problem_folder *folder = maker->folder;
    while (from < folder->helper_count &&
           (folder->helpers[from].role != role || !staff_serves(maker, from)))
        from++;
    return from;
}

static span last_line(const char *text, size_t length) {
    span last = span_of_text("");
    for (span rest = {text, text + length}; length > 0 && rest.at < rest.end;) {
        span line = take_line(&rest), words = line;
        last = span_length(take_token(&words)) > 0 ? line : last;
    }
    return last;
}

void add_helper_words(const outcome *outcome, buffer *out) {
    enum { MOST_QUOTED = 200 };
    span said = last_line(outcome->errors, outcome->errors_length);
    if (span_length(said) == 0)
        said = last_line(outcome->output, outcome->output_length);
    if (outcome->fault && (outcome->fault_line || span_length(said) == 0))
        buffer_add(out, outcome->fault, strcspn(outcome->fault, "\n"));
    else
        buffer_add(out, said.at, utf8_fitting(said.at, span_length(said), MOST_QUOTED));
}

void tell_helper_failure(const case_maker *maker, const helper_run *run, const outcome *outcome,
                         buffer *out) {
    const char *path = maker->folder->helpers[run->number].path;
    locale_id locale = maker->locale;
    if (outcome->ending == RUN_TIMED_OUT) {
        buffer_printf(out, tr(locale, "%s does not end within %u s"), path,
                      (unsigned)(helpers_time_limit(maker->folder) / 1000));
    } else if (outcome->ending == RUN_FLOODED) {
        buffer_printf(out, tr(locale, "%s prints more than %d MB"), path, MOST_FILE_BYTES >> 20);
    } else if (outcome->ending == RUN_OUT_OF_MEMORY) {
        buffer_printf(out, tr(locale, "%s runs out of memory"), path);
    } else {
        buffer_printf(out, tr(locale, "%s fails: "), path);
        if (outcome->fault && outcome->signal)
            buffer_add(out, outcome->fault, strcspn(outcome->fault, "\n"));
        else
            add_helper_words(outcome, out);
    }
}
