#include "problems/cases/making.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "problems/cases/case_cache.h"
#include "problems/cases/grading.h"
#include "problems/cases/haste.h"
#include "problems/folder/text_file.h"
#include "problems/function/calls.h"
#include "problems/home.h"

enum { KATTIS_LEGAL = 42, MOST_FIXED_BYTES = 256 << 20, MOST_QUOTED = 60, FUNCTION_MARGIN = 4 };

// One call's view of the case.
typedef struct {
    case_maker *maker;
    const problem_folder *folder;
    problem_case *made;
    folder_case *content;
    work *work;
} making;

// Or the answer itself, for a test that an editor saved.
static const char *answer_path(const problem_folder *folder, case_origin origin) {
    return origin.shrunk                ? NULL
           : origin.kind == FROM_FILE   ? folder->fixed[origin.number].answer
           : origin.kind == FROM_HELPER ? folder->helpers[origin.number].answer
                                        : NULL;
}

static const char *saved_in(const problem_folder *folder, case_origin origin) {
    return origin.kind == FROM_FILE ? folder->fixed[origin.number].saved_in : NULL;
}

const char *making_answer_source(const problem_folder *folder, const folder_case *content) {
    if (content->facts.answer != ANSWER_FROM_FILE)
        return content->facts.answer == ANSWER_NONE
                   ? ""
                   : folder->helpers[content->facts.reference].path;
    const char *both = saved_in(folder, content->origin);
    return both ? both : answer_path(folder, content->origin);
}

static void quote(buffer *out, span text) {
    while (text.end > text.at && is_blank(text.end[-1]))
        text.end--;
    size_t length = utf8_fitting(text.at, span_length(text), MOST_QUOTED);
    buffer_printf(out, "'%.*s%s'", (int)length, text.at, length < span_length(text) ? "..." : "");
}

work_state making_blame(const case_maker *maker, const problem_case *made, work *work) {
    buffer_add_text(&work->remark, " (");
    origin_tell(maker->folder, ((const folder_case *)made->content)->origin, maker->locale,
                &work->remark);
    if (made->input.length > 0) {
        buffer_add_text(&work->remark, ": ");
        quote(&work->remark, span_of(&made->input));
    }
    buffer_add_char(&work->remark, ')');
    return WORK_FAULT;
}

// On an input of ours, a helper's trouble only means that we cannot use the input.
static work_state blame(const making *at) {
    if (!origin_is_ours(at->content->origin) && !at->folder->kattis)
        return making_blame(at->maker, at->made, at->work);
    at->content->facts.standing = CASE_UNSURE;
    return WORK_SET_ASIDE;
}

static work_state take_failure(const making *at) {
    tell_helper_failure(at->maker, &at->work->wanted, at->work->outcome, &at->work->remark);
    return blame(at);
}

// A function's rules are its first validator.
static work_state admit_call(const making *at) {
    folder_case *content = at->content;
    bool with_guesses = origin_is_ours(content->origin) && !content->ignores_guesses;
    if (call_admit(at->maker->function, with_guesses, &at->made->input, at->maker->locale,
                   &at->work->remark))
        return WORK_DONE;
    content->facts.standing = CASE_ILLEGAL;
    return WORK_SET_ASIDE;
}

static work_state make_call(const making *at) {
    const function_problem *function = at->maker->function;
    case_origin origin = at->content->origin;
    case_facts *facts = &at->content->facts;
    written_input written = {0};
    clock_t began = clock();
    bool is_made = origin.kind == FROM_LARGE
                       ? call_make_large(function, origin.number, &written)
                       : call_make_random(function, origin.number, origin.seed, &written);
    buffer_append(&at->made->input, &written.text);
    buffer_free(&written.text);
    facts->helpers_ms = (uint32_t)((clock() - began) / (CLOCKS_PER_SEC / 1000));
    facts->input = (input_facts){.at_limits = written.at_limits};
    if (is_made)
        return WORK_DONE;
    buffer_add_text(&at->work->remark,
                    tr(at->maker->locale, "no input could be made from the statement"));
    facts->standing = CASE_UNSURE;
    return WORK_SET_ASIDE;
}

// A generator's input is still to come, and one that the rules have made needs no check.
static work_state start_call(const making *at) {
    case_origin origin = at->content->origin;
    if (origin.shrunk)
        return admit_call(at);
    if (origin.kind == FROM_HELPER || at->content->facts.is_described)
        return WORK_DONE;
    return origin.kind == FROM_RANDOM ? make_call(at) : admit_call(at);
}

static work_state take_generated(const making *at) {
    buffer *input = &at->made->input;
    span text = output_of(at->work->outcome), rest = text;
    if (span_length(take_token(&rest)) == 0 && !at->folder->without_input) {
        at->content->facts.standing = CASE_EMPTY;
        return WORK_SET_ASIDE;
    }
    buffer_add(input, text.at, span_length(text));
    text_end_line(input);
    return at->maker->function ? admit_call(at) : WORK_DONE;
}

// The reply has the facts of one input, and its text too if that was asked for.
static work_state take_description(const making *at) {
    backwards_reply reply;
    if (!backwards_read_reply(output_of(at->work->outcome), &reply))
        return blame(at);
    bool has_one = reply.count == 1;
    if (has_one) {
        at->content->facts.input = reply.inputs->facts;
        at->content->facts.is_described = true;
        buffer_add(&at->made->input, reply.inputs->text.at, span_length(reply.inputs->text));
    }
    backwards_reply_free(&reply);
    return has_one ? WORK_DONE : blame(at);
}

// People type spaces and empty lines that a validator will not have. False if there were none.
static bool take_out_blanks(buffer *input) {
    buffer plain = {0};
    for (span rest = span_of(input); rest.at < rest.end;) {
        size_t start = plain.length;
        for (span line = take_line(&rest), token; span_length(token = take_token(&line)) > 0;) {
            buffer_add(&plain, " ", plain.length > start);
            buffer_add(&plain, token.at, span_length(token));
        }
        buffer_add(&plain, "\n", plain.length > start);
    }
    bool changed = !span_equal(span_of(&plain), span_of(input));
    buffer_free(input);
    *input = plain;
    return changed;
}

// Many a validator is a row of assertions, so any status but these two is a refusal.
static work_state take_validation(const making *at, const helper_file *validator) {
    const outcome *outcome = at->work->outcome;
    if (outcome->status == KATTIS_LEGAL || (outcome->ending == RUN_EXITED && !validator->kattis))
        return WORK_DONE;
    if (outcome->ending > RUN_CRASHED || (outcome->signal != 0 && outcome->signal != SIGABRT))
        return take_failure(at);
    case_origin origin = at->content->origin;
    bool is_typed = !origin_is_ours(origin) && origin.kind != FROM_HELPER && !at->maker->function;
    if (is_typed && !at->content->input_only && take_out_blanks(&at->made->input)) {
        at->work->wanted.input = span_of(&at->made->input);
        return WORK_WAITS;
    }
    buffer_printf(&at->work->remark, "%s: ", folder_shorten(at->folder, validator->path));
    add_helper_words(outcome, &at->work->remark);
    at->content->facts.standing = CASE_ILLEGAL;
    return WORK_SET_ASIDE;
}

static work_state tell_disagreement(const making *at) {
    folder_case *content = at->content;
    const output_rules *rules = &origin_group(at->folder, content->origin)->rules;
    comparison found =
        output_difference(rules, span_of(&at->made->expected), span_of(&content->other));
    buffer first = {0}, second = {0};
    quote(&first, found.expected);
    quote(&second, found.actual);
    at->work->remark.length = 0;
    buffer_printf(&at->work->remark,
                  tr(at->maker->locale, "the problem is at fault: %s and %s disagree, with %s "
                                        "against %s on line %zu of the answer"),
                  making_answer_source(at->folder, content),
                  at->folder->helpers[content->helper].path, buffer_text(&first),
                  buffer_text(&second), found.line + 1);
    buffer_free(&first);
    buffer_free(&second);
    return blame(at);
}

// A function may have several right answers without a checker. Someone else's references show that,
// if the statement does not say it.
static work_state allow_difference(const making *at) {
    if (at->maker->problem->many_answers)
        return WORK_DONE;
    at->content->facts.answers_vary = true;
    return at->folder->in_collection && !origin_is_ours(at->content->origin)
               ? WORK_DONE
               : tell_disagreement(at);
}

static work_state settle_difference(const making *at) {
    if (at->maker->function && !staff_has(at->maker, HELPER_CHECKER))
        return allow_difference(at);
    bool right = false;
    work_state state =
        staff_has(at->maker, HELPER_CHECKER)
            ? grading_advance(at->maker, at->made, span_of(&at->content->other), &right, at->work)
            : WORK_DONE;
    if (state == WORK_FAULT)
        return blame(at);
    return state == WORK_DONE && !right ? tell_disagreement(at) : state;
}

// White space is no reason to distrust a problem: a sample may have been copied from a page.
static work_state compare_answers(const making *at) {
    output_rules rules = origin_group(at->folder, at->content->origin)->rules;
    span expected = span_of(&at->made->expected), other = output_of(at->work->outcome);
    at->content->facts.spacing_varies |= !output_agrees(&rules, expected, other);
    rules.spacing = SPACING_FREE;
    if (output_agrees(&rules, expected, other))
        return WORK_DONE;
    at->content->other.length = 0;
    buffer_add(&at->content->other, other.at, span_length(other));
    at->work->outcome = NULL;
    return settle_difference(at);
}

// An input of ours must be one on which the first reference keeps to the limits.
static work_state take_answer(const making *at) {
    enum { PROGRAM_KILOBYTES = 4096 };
    const outcome *outcome = at->work->outcome;
    folder_case *content = at->content;
    case_facts *facts = &content->facts;
    bool ours = origin_is_ours(content->origin);
    bool is_first = content->helper == staff_next(at->maker, HELPER_REFERENCE, 0);
    facts->helpers_ms += outcome->cpu_ms;
    if (ours && !is_first && outcome->ending == RUN_TIMED_OUT) {
        facts->too_slow = true;
        return WORK_DONE;
    }
    // A verified reference that crashes here needs something newer than this machine has.
    if (!ours && !is_first && outcome->ending == RUN_CRASHED && at->folder->is_verified) {
        at->maker->crashes[content->helper] = true;
        return WORK_DONE;
    }
    if (!ours && outcome->ending == RUN_CRASHED && at->maker->function &&
        at->folder->in_collection && content->origin.kind == FROM_FILE) {
        at->maker->crashes[content->helper] = content->fleeting = true;
        return WORK_DONE;
    }
    if (outcome->ending != RUN_EXITED)
        return take_failure(at);
    const language *language = language_of_file(at->folder->helpers[content->helper].path);
    if (ours && at->folder->megabytes > 0 && !language->managed_memory &&
        outcome->memory_kb > (uint64_t)at->folder->megabytes * 1024 + PROGRAM_KILOBYTES)
        return blame(at);
    if (is_first) {
        facts->reference = content->helper;
        facts->reference_ms = outcome->cpu_ms;
    }
    if (facts->answer != ANSWER_NONE)
        return compare_answers(at);
    facts->answer = ANSWER_FROM_REFERENCE;
    buffer_add(&at->made->expected, outcome->output, outcome->output_length);
    return WORK_DONE;
}

// The two parts are tests of their own if their answers, put together, are the answer to the whole.
static work_state take_proof(const making *at) {
    const folder_case *content = at->content;
    span parts[] = {span_of(&at->made->expected), output_of(at->work->outcome)};
    buffer both = {0};
    for (size_t i = 0; i < 2; i++) {
        span part = parts[content->cut.rest_comes_first ? 1 - i : i];
        buffer_add(&both, part.at, span_length(part));
        buffer_add_char(&both, '\n');
    }
    bool proven = count_tokens(parts[0]) > 0 && count_tokens(parts[1]) > 0 &&
                  same_tokens(span_of(&both), span_of(&content->cut.whole_answer));
    buffer_free(&both);
    return proven ? WORK_DONE : blame(at);
}

static work_state take_outcome(const making *at) {
    const helper_file *helper = &at->folder->helpers[at->work->wanted.number];
    const outcome *outcome = at->work->outcome;
    // Only a fresh process can show that the problem is broken.
    if (outcome->warm && outcome->ending != RUN_EXITED && !origin_is_ours(at->content->origin)) {
        at->work->wanted.warm = false;
        return WORK_WAITS;
    }
    if (helper->role == HELPER_CHECKER)
        return settle_difference(at);
    if (at->content->stage == STAGE_VALIDATE)
        return take_validation(at, helper);
    if (at->content->stage == STAGE_ANSWER)
        return take_answer(at);
    if (at->content->stage == STAGE_DESCRIBE && !origin_is_ours(at->content->origin) &&
        outcome->ending != RUN_EXITED)
        return WORK_DONE;
    if (outcome->ending != RUN_EXITED)
        return take_failure(at);
    return helper->role == HELPER_BACKWARDS    ? take_description(at)
           : at->content->stage == STAGE_INPUT ? take_generated(at)
                                               : take_proof(at);
}

// The next helper that has work in the present stage, or the folder's count of them.
static size_t next_in_stage(const making *at) {
    const folder_case *content = at->content;
    case_origin origin = content->origin;
    size_t none = at->folder->helper_count, from = content->helper;
    size_t backwards = staff_next(at->maker, HELPER_BACKWARDS, from);
    switch (content->stage) {
    case STAGE_INPUT:
        if (origin.shrunk)
            return none;
        return origin.kind == FROM_LARGE                             ? backwards
               : origin.kind == FROM_HELPER && from <= origin.number ? origin.number
                                                                     : none;
    case STAGE_VALIDATE:
        return haste_skips_validator(at->maker, origin)
                   ? none
                   : staff_next(at->maker, HELPER_VALIDATOR, from);
    case STAGE_DESCRIBE:
        return content->wants_description && !content->facts.is_described &&
                       !haste_skips_description(at->maker, origin)
                   ? backwards
                   : none;
    case STAGE_ANSWER:
        return content->input_only || (content->one_reference && from > 0)
                   ? none
                   : staff_next(at->maker, HELPER_REFERENCE, from);
    default:
        return content->cut.rest.length > 0 && from == 0 ? content->facts.reference : none;
    }
}

static void ask_helper(const making *at) {
    folder_case *content = at->content;
    const helper_file *helper = &at->folder->helpers[content->helper];
    span input = span_of(content->stage == STAGE_PROVE_CUT ? &content->cut.rest : &at->made->input);
    content->arguments.length = content->request.length = 0;
    if (helper->role == HELPER_GENERATOR)
        words_printf(&content->arguments, "%llu", (unsigned long long)content->origin.seed);
    else if (helper->role == HELPER_VALIDATOR)
        folder_add_arguments(&origin_group(at->folder, content->origin)->validator_arguments,
                             helper, &content->arguments);
    else if (helper->role == HELPER_BACKWARDS && content->stage == STAGE_INPUT)
        backwards_ask_large(&content->request, &at->maker->known, content->origin.number);
    else if (helper->role == HELPER_BACKWARDS)
        backwards_ask_describe(&content->request, &at->maker->known, &input, 1);
    helper_run *run = &at->work->wanted;
    *run = (helper_run){content->helper, span_of(&content->arguments),
                        helper->role == HELPER_BACKWARDS ? span_of(&content->request) : input,
                        .warm = !content->cold};
    // A function's limit is only our guess, so its inputs must leave room for a slower method.
    if (helper->role == HELPER_REFERENCE && origin_is_ours(content->origin))
        run->time_limit_ms = home_time_limit(at->maker->problem, language_of_file(helper->path)) /
                             (helper->signature && !content->ignores_guesses ? FUNCTION_MARGIN : 1);
}

static work_state ask_next_helper(const making *at) {
    folder_case *content = at->content;
    while ((content->helper = next_in_stage(at)) == at->folder->helper_count) {
        if (content->stage == STAGE_PROVE_CUT)
            return WORK_DONE;
        content->stage++;
        content->helper = 0;
    }
    ask_helper(at);
    return WORK_WAITS;
}

static bool read_text(const making *at, const char *path, buffer *out) {
    if (saved_in(at->folder, at->content->origin))
        text_add_saved(span_of_text(path), out);
    else if (!text_file_read(path, MOST_FIXED_BYTES, out)) {
        buffer_printf(&at->work->remark, tr(at->maker->locale, "cannot read %s: %s"), path,
                      strerror(errno));
        return false;
    }
    if (out == &at->made->input ||
        origin_group(at->folder, at->content->origin)->rules.spacing != SPACING_EXACT)
        text_end_line(out);
    return true;
}

static work_state state_of(const folder_case *content) {
    return content->facts.standing == CASE_USABLE ? WORK_DONE : WORK_SET_ASIDE;
}

// To make it, or to fail to, takes as long as to answer it. So the cache is asked first.
static work_state start_large_call(const making *at) {
    if (case_recall(at->maker, at->made, &at->work->remark))
        return state_of(at->content);
    work_state state = make_call(at) == WORK_DONE ? ask_next_helper(at) : WORK_SET_ASIDE;
    if (state != WORK_WAITS)
        case_remember(at->maker, at->made, &at->work->remark);
    return state;
}

static work_state start(const making *at) {
    folder_case *content = at->content;
    case_origin origin = content->origin;
    const char *answer = answer_path(at->folder, origin);
    content->facts.answer = answer ? ANSWER_FROM_FILE : ANSWER_NONE;
    if ((origin.kind == FROM_FILE && !origin.shrunk &&
         !read_text(at, at->folder->fixed[origin.number].input, &at->made->input)) ||
        (answer && !read_text(at, answer, &at->made->expected)))
        return WORK_FAULT;
    if (at->maker->function && origin.kind == FROM_LARGE && !origin.shrunk)
        return start_large_call(at);
    work_state state = at->maker->function ? start_call(at) : WORK_DONE;
    if (state == WORK_DONE && !content->as_it_is)
        state = ask_next_helper(at);
    return state == WORK_WAITS && !content->fleeting &&
                   case_recall(at->maker, at->made, &at->work->remark)
               ? state_of(content)
               : state;
}

work_state making_advance(case_maker *maker, problem_case *made, work *work) {
    const making at = {maker, maker->folder, made, made->content, work};
    if (!work->outcome)
        return start(&at);
    work_state state = take_outcome(&at);
    if (state == WORK_DONE) {
        at.content->helper++;
        state = ask_next_helper(&at);
    }
    if (!at.content->fleeting && (state == WORK_DONE || state == WORK_SET_ASIDE))
        case_remember(maker, made, &work->remark);
    return state;
}
