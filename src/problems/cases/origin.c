#include "problems/cases/origin.h"

const test_group *origin_group(const problem_folder *folder, case_origin origin) {
    // A package's last test is as good a model as any for an input that has no group.
    size_t test = origin.kind == FROM_FILE ? origin.number : folder->fixed_count - 1;
    return &folder->groups[folder->fixed_count > 0 ? folder->fixed[test].group : 0];
}

void origin_tell(const problem_folder *folder, case_origin origin, locale_id locale, buffer *out) {
    static const char *const texts[ORIGIN_KINDS] = {
        [FROM_USER] = N_("the input given"),
        [FROM_NOTHING] = N_("the empty input"),
        [FROM_EARLIER] = N_("the last check"),
        [FROM_TINY] = N_("the tiniest inputs that %s allows"),
        [FROM_RANDOM] = N_("a random input that %s allows"),
        [FROM_CORNER] = N_("the extremes that %s allows"),
        [FROM_NEAR_MISS] = N_("another input, changed a little as %s allows"),
        [FROM_LARGE] = N_("the limits in %s")};
    const helper_file *helper = origin.kind == FROM_HELPER
                                    ? &folder->helpers[origin.number]
                                    : folder_helper(folder, HELPER_VALIDATOR);
    const char *name = helper ? folder_shorten(folder, helper->path) : "";
    if (folder->is_function && origin.kind != FROM_HELPER)
        name = tr(locale, "the statement");
    if (origin.kind == FROM_FILE) {
        const fixed_case *test = &folder->fixed[origin.number];
        buffer_add_text(out, folder_shorten(folder, test->saved_in ? test->saved_in : test->input));
    } else if (origin.kind != FROM_HELPER) {
        buffer_printf(out, tr(locale, texts[origin.kind]), name);
    } else if (helper && helper->role == HELPER_GENERATOR) {
        buffer_printf(out, tr(locale, "%s, seed %llu"), name, (unsigned long long)origin.seed);
    } else {
        buffer_add_text(out, name);
    }
}
