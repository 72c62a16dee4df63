#include "problems/cases/grading.h"

#include <string.h>

#include "problems/home.h"

// Exit statuses. testlib's others, up to the last, are for an output of the wrong shape.
enum {
    TESTLIB_WRONG = 1,
    TESTLIB_FAIL = 3,
    TESTLIB_POINTS = 7,
    TESTLIB_LAST = 8,
    KATTIS_RIGHT = 42,
    KATTIS_WRONG = 43
};

typedef enum {
    CHECKER_ACCEPTS,
    CHECKER_REFUSES,
    CHECKER_SCORES, // it gives points, and we cannot tell how many are enough
    CHECKER_FAILS
} checker_word;

static span prepare_text(const case_maker *maker, const grading *grading, span text, buffer *room) {
    if (!maker->problem->home->trims_for_checker)
        return text;
    room->length = 0;
    output_trim(text, room);
    buffer_add(room, "\n", grading->with_line_end && room->length > 0);
    return span_of(room);
}

static work_state ask_checker(const case_maker *maker, const problem_case *asked, span actual,
                              work *work) {
    folder_case *content = asked->content;
    grading *grading = &content->grading;
    content->arguments.length = 0;
    folder_add_arguments(&origin_group(maker->folder, content->origin)->checker_arguments,
                         &maker->folder->helpers[grading->checker], &content->arguments);
    work->wanted = (helper_run){
        grading->checker, span_of(&content->arguments), span_of(&asked->input),
        .expected = prepare_text(maker, grading, span_of(&asked->expected), &grading->expected),
        .actual = prepare_text(maker, grading, actual, &grading->actual)};
    return WORK_WAITS;
}

// As C, Python, Java, JavaScript and Rust each put it.
static bool failed_an_assertion(const outcome *outcome) {
    span fault = span_of_text(outcome->fault ? outcome->fault : ""), headline = take_line(&fault);
    span errors = {outcome->errors, outcome->errors + outcome->errors_length};
    return span_holds(headline, span_of_text("ssertion")) ||
           (outcome->signal && span_holds(errors, span_of_text("ssertion")));
}

static checker_word read_word(const case_maker *maker, const work *work) {
    const outcome *outcome = work->outcome;
    bool kattis = maker->folder->helpers[work->wanted.number].kattis;
    int status = outcome->status;
    if (status == KATTIS_RIGHT || (outcome->ending == RUN_EXITED && !kattis))
        return CHECKER_ACCEPTS;
    if (status == KATTIS_WRONG || (outcome->ending == RUN_CRASHED && failed_an_assertion(outcome)))
        return CHECKER_REFUSES;
    // An uncaught exception has the status of a wrong answer, but also a line.
    if (kattis || outcome->fault_line > 0 || status < TESTLIB_WRONG || status > TESTLIB_LAST ||
        status == TESTLIB_FAIL)
        return CHECKER_FAILS;
    return status == TESTLIB_POINTS ? CHECKER_SCORES : CHECKER_REFUSES;
}

static work_state blame_checker(const case_maker *maker, checker_word word, work *work) {
    const char *path = maker->folder->helpers[work->wanted.number].path;
    if (word == CHECKER_SCORES) {
        buffer_printf(
            &work->remark,
            tr(maker->locale, "%s gives points, and topple cannot judge a scored problem"), path);
    } else if (word == CHECKER_REFUSES) {
        buffer_printf(&work->remark,
                      tr(maker->locale, "%s rejects the expected answer itself; it must exit with "
                                        "0 for a right output, and 1 for a wrong one. It says: "),
                      path);
        add_helper_words(work->outcome, &work->remark);
    } else {
        tell_helper_failure(maker, &work->wanted, work->outcome, &work->remark);
    }
    return WORK_FAULT;
}

static work_state begin(const case_maker *maker, const problem_case *asked, span actual,
                        work *work) {
    grading *grading = &((folder_case *)asked->content)->grading;
    grading->is_on_expected = false;
    grading->checker = staff_next(maker, HELPER_CHECKER, 0);
    return ask_checker(maker, asked, actual, work);
}

// Every checker that serves must accept. One is believed that an output is wrong only if it then
// accepts the expected one, unless that is from a package's file, which may be no more than a hint.
work_state grading_advance(const case_maker *maker, const problem_case *asked, span actual,
                           bool *right, work *work) {
    folder_case *content = asked->content;
    grading *grading = &content->grading;
    *right = false;
    if (!work->outcome) {
        grading->with_line_end = false;
        return begin(maker, asked, actual, work);
    }
    checker_word word = read_word(maker, work);
    if (word == CHECKER_ACCEPTS && grading->is_on_expected)
        return WORK_DONE;
    work->remark.length = 0;
    if (word == CHECKER_ACCEPTS) {
        grading->checker = staff_next(maker, HELPER_CHECKER, grading->checker + 1);
        *right = grading->checker == maker->folder->helper_count;
        return *right ? WORK_DONE : ask_checker(maker, asked, actual, work);
    }
    if (word == CHECKER_REFUSES && !grading->is_on_expected) {
        if (work->outcome->errors_length + work->outcome->output_length > 0)
            add_helper_words(work->outcome, &work->remark);
        if (maker->folder->kattis && content->facts.answer == ANSWER_FROM_FILE)
            return WORK_DONE;
        grading->is_on_expected = true;
        return ask_checker(maker, asked, span_of(&asked->expected), work);
    }
    // A checker that was not written for testcase.ac may insist on the last line end.
    if (grading->with_line_end || !maker->problem->home->trims_for_checker ||
        work->outcome->ending == RUN_TIMED_OUT)
        return blame_checker(maker, word, work);
    grading->with_line_end = true;
    return begin(maker, asked, actual, work);
}

bool grading_is_needless(const case_maker *maker, const problem_case *asked, span actual) {
    span expected = span_of(&asked->expected);
    if (asked->rules.has_tolerance && output_agrees(&asked->rules, expected, actual))
        return true;
    if (!maker->problem->home->trims_for_checker)
        return false;
    grading *grading = &((folder_case *)asked->content)->grading;
    return span_equal(prepare_text(maker, grading, expected, &grading->expected),
                      prepare_text(maker, grading, actual, &grading->actual));
}
