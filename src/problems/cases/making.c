#include "problems/cases/making.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/compare.h"
#include "base/text.h"
#include "os/cache.h"
#include "os/encoding.h"
#include "problems/cases/grading.h"

enum { KATTIS_LEGAL = 42, MOST_FIXED_BYTES = 256 << 20, MOST_QUOTED = 60 };

// One call's view of the case.
typedef struct {
    const case_maker *maker;
    const problem_folder *folder;
    problem_case *made;
    folder_case *content;
    work *work;
} making;

void add_tidied(span text, buffer *out) {
    buffer decoded = {0};
    text_add_plain(out, encoding_to_utf8(text, &decoded) ? span_of(&decoded) : text);
    buffer_free(&decoded);
    if (out->length > 0 && out->bytes[out->length - 1] != '\n')
        buffer_add_char(out, '\n');
}

void folder_case_free(void *content) {
    buffer_free(&((folder_case *)content)->other);
    free(content);
}

static const char *answer_path(const problem_folder *folder, case_origin origin) {
    return origin.shrunk                ? NULL
           : origin.kind == FROM_FILE   ? folder->fixed[origin.number].answer
           : origin.kind == FROM_HELPER ? folder->helpers[origin.number].answer
                                        : NULL;
}

const char *making_answer_source(const problem_folder *folder, const folder_case *content) {
    return content->facts.answer_from_file ? answer_path(folder, content->origin)
                                           : folder->helpers[content->facts.reference].path;
}

static void quote(buffer *out, span text) {
    while (text.end > text.at && is_blank(text.end[-1]))
        text.end--;
    size_t length = utf8_fitting(text.at, span_length(text), MOST_QUOTED);
    buffer_printf(out, "'%.*s%s'", (int)length, text.at, length < span_length(text) ? "..." : "");
}

// Ends the remark on what is broken with the case that showed it.
static work_state blame_problem(const making *at) {
    buffer *remark = &at->work->remark;
    buffer_add_text(remark, " (");
    origin_tell(at->folder, at->content->origin, at->maker->locale, remark);
    if (at->made->input.length > 0) {
        buffer_add_text(remark, ": ");
        quote(remark, span_of(&at->made->input));
    }
    buffer_add_char(remark, ')');
    return WORK_FAULT;
}

static work_state set_aside(bool *reason) {
    *reason = true;
    return WORK_SET_ASIDE;
}

static work_state take_failure(const making *at) {
    if (origin_is_ours(at->folder, at->content->origin))
        return set_aside(&at->content->facts.unanswered);
    tell_helper_failure(at->maker->helpers, &at->work->wanted, at->work->outcome, at->maker->locale,
                        &at->work->remark);
    return blame_problem(at);
}

static span output_of(const outcome *outcome) {
    return (span){outcome->output, outcome->output + outcome->output_length};
}

// The validator run backwards also names the first values, and says whether it reached the limits.
static work_state take_input(const making *at, const helper_file *generator) {
    const outcome *outcome = at->work->outcome;
    case_facts *facts = &at->content->facts;
    if (outcome->ending != RUN_EXITED)
        return take_failure(at);
    buffer *input = &at->made->input;
    buffer_add(input, outcome->output, outcome->output_length);
    if (input->length > 0 && input->bytes[input->length - 1] != '\n')
        buffer_add_char(input, '\n');
    if (generator->role == HELPER_BACKWARDS) {
        span errors = span_of_text(outcome->errors), names = take_line(&errors);
        snprintf(facts->names, sizeof facts->names, "%.*s", (int)span_length(names), names.at);
        facts->at_limits = span_equal(take_line(&errors), span_of_text("at limits"));
    }
    return WORK_DONE;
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
    if (origin.kind != FROM_HELPER && !origin.shrunk && !at->content->input_only &&
        take_out_blanks(&at->made->input)) {
        at->work->wanted.input = span_of(&at->made->input);
        return WORK_WAITS;
    }
    buffer_printf(&at->work->remark, "%s: ", folder_shorten(at->folder, validator->path));
    add_helper_words(outcome, &at->work->remark);
    return set_aside(&at->content->facts.illegal);
}

static work_state tell_disagreement(const making *at) {
    folder_case *content = at->content;
    buffer *remark = &at->work->remark;
    if (origin_is_ours(at->folder, content->origin))
        return set_aside(&content->facts.unanswered);
    comparison found = compare_output(span_of(&at->made->expected), span_of(&content->other));
    buffer first = {0}, second = {0};
    quote(&first, found.expected);
    quote(&second, found.actual);
    remark->length = 0;
    buffer_printf(remark,
                  tr(at->maker->locale, "the problem is at fault: %s and %s disagree, with %s "
                                        "against %s on line %zu of the answer"),
                  making_answer_source(at->folder, content),
                  at->folder->helpers[content->helper].path, buffer_text(&first),
                  buffer_text(&second), found.line + 1);
    buffer_free(&first);
    buffer_free(&second);
    return blame_problem(at);
}

static work_state settle_difference(const making *at) {
    bool right = false;
    work_state state = grading_advance(at->maker->helpers, at->maker->locale, at->made,
                                       span_of(&at->content->other), &right, at->work);
    if (state == WORK_FAULT && origin_is_ours(at->folder, at->content->origin))
        return set_aside(&at->content->facts.unanswered);
    if (state == WORK_FAULT)
        return blame_problem(at);
    return state == WORK_DONE && !right ? tell_disagreement(at) : state;
}

// An input of ours must be one on which the first reference keeps to the limits.
static work_state take_answer(const making *at) {
    enum { PROGRAM_KILOBYTES = 4096 };
    const outcome *outcome = at->work->outcome;
    folder_case *content = at->content;
    const language *language = at->maker->helpers->sources[content->helper].language;
    bool ours = origin_is_ours(at->folder, content->origin);
    if (ours && content->answered && outcome->ending == RUN_TIMED_OUT) {
        content->facts.too_slow = true;
        return WORK_DONE;
    }
    if (outcome->ending != RUN_EXITED)
        return take_failure(at);
    if (ours && at->folder->megabytes > 0 && !language->managed_memory &&
        outcome->memory_kb > (uint64_t)at->folder->megabytes * 1024 + PROGRAM_KILOBYTES)
        return set_aside(&content->facts.unanswered);
    content->facts.reference_ms = (uint32_t)larger(content->facts.reference_ms, outcome->cpu_ms);
    if (!content->answered) {
        content->answered = true;
        content->facts.reference = content->helper;
        buffer_add(&at->made->expected, outcome->output, outcome->output_length);
        return WORK_DONE;
    }
    if (compare_output(span_of(&at->made->expected), output_of(outcome)).likeness == OUTPUT_SAME)
        return WORK_DONE;
    content->other.length = 0;
    buffer_add(&content->other, outcome->output, outcome->output_length);
    at->work->outcome = NULL;
    return settle_difference(at);
}

static work_state take_outcome(const making *at) {
    const helper_file *helper = &at->folder->helpers[at->work->wanted.number];
    // Only a fresh process can show that the problem is broken.
    if (at->work->outcome->warm && at->work->outcome->ending != RUN_EXITED &&
        !origin_is_ours(at->folder, at->content->origin)) {
        at->work->wanted.warm = false;
        return WORK_WAITS;
    }
    switch (helper->role) {
    case HELPER_VALIDATOR:
        return take_validation(at, helper);
    case HELPER_REFERENCE:
        return take_answer(at);
    case HELPER_CHECKER:
        return settle_difference(at);
    default:
        return take_input(at, helper);
    }
}

// A package's own tests have been through its programs already.
static bool has_work(const making *at, size_t number) {
    const helper_file *helper = &at->folder->helpers[number];
    const folder_case *content = at->content;
    if (helper->kattis && content->facts.answer_from_file)
        return false;
    if (helper->role < HELPER_VALIDATOR)
        return content->origin.kind == FROM_HELPER && !content->origin.shrunk &&
               content->origin.number == number;
    return helper->role == HELPER_VALIDATOR ||
           (helper->role == HELPER_REFERENCE && !content->input_only);
}

static work_state ask_next_helper(const making *at) {
    folder_case *content = at->content;
    while (content->helper < at->folder->helper_count && !has_work(at, content->helper))
        content->helper++;
    if (content->helper == at->folder->helper_count)
        return content->answered || content->input_only ? WORK_DONE
                                                        : set_aside(&content->facts.unanswered);
    if (!helper_works(at->maker->helpers, content->helper))
        return set_aside(&content->facts.unanswered);
    helper_role role = at->folder->helpers[content->helper].role;
    helper_run *run = &at->work->wanted;
    *run = (helper_run){content->helper, .input = role == HELPER_BACKWARDS
                                                      ? at->maker->example
                                                      : span_of(&at->made->input)};
    run->warm = !content->cold;
    if (role == HELPER_GENERATOR || role == HELPER_BACKWARDS)
        snprintf(run->argument, sizeof run->argument, "%llu",
                 (unsigned long long)content->origin.seed);
    if (role == HELPER_REFERENCE && origin_is_ours(at->folder, content->origin))
        run->time_limit_ms = language_time_limit(
            at->maker->helpers->sources[content->helper].language, at->maker->time_limit_ms);
    return WORK_WAITS;
}

static bool read_file(const making *at, const char *path, buffer *out) {
    buffer bytes = {0};
    bool good = file_read(path, MOST_FIXED_BYTES, &bytes);
    if (good)
        add_tidied(span_of(&bytes), out);
    else
        buffer_printf(&at->work->remark, tr(at->maker->locale, "cannot read %s: %s"), path,
                      strerror(errno));
    buffer_free(&bytes);
    return good;
}

static bool read_files(const making *at) {
    folder_case *content = at->content;
    case_origin origin = content->origin;
    const char *answer = answer_path(at->folder, origin);
    content->answered = content->facts.answer_from_file = answer;
    return (origin.kind != FROM_FILE || origin.shrunk ||
            read_file(at, at->folder->fixed[origin.number].input, &at->made->input)) &&
           (!answer || read_file(at, answer, &at->made->expected));
}

// An entry of the cache has this, then the input, the expected output and the remark.
typedef struct {
    case_facts facts;
    size_t input_length, expected_length;
} entry_head;

static digest key_of(const making *at) {
    const folder_case *content = at->content;
    const problem_folder *folder = at->folder;
    digest key = at->maker->helpers->content;
    digest_add_text(&key, topple_version());
    const uint64_t numbers[] = {sizeof(entry_head),     folder->milliseconds,  folder->megabytes,
                                content->origin.kind,   content->origin.seed,  content->input_only,
                                content->origin.number, content->origin.shrunk};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        digest_add_number(&key, numbers[i]);
    digest_add(&key, span_of(&folder->checker_flags));
    digest_add(&key, span_of(&at->made->input));
    digest_add(&key, span_of(&at->made->expected));
    return key;
}

static bool recall(const making *at) {
    buffer entry = {0};
    entry_head head;
    bool found = cache_read(at->content->key, &entry) && entry.length >= sizeof head;
    if (found) {
        memcpy(&head, entry.bytes, sizeof head);
        size_t texts = entry.length - sizeof head;
        found = head.input_length <= texts && head.expected_length <= texts - head.input_length;
    }
    if (found) {
        const char *input = entry.bytes + sizeof head, *expected = input + head.input_length;
        const char *remark = expected + head.expected_length;
        at->content->facts = head.facts;
        at->made->input.length = at->made->expected.length = 0;
        buffer_add(&at->made->input, input, head.input_length);
        buffer_add(&at->made->expected, expected, head.expected_length);
        buffer_add(&at->work->remark, remark, (size_t)(entry.bytes + entry.length - remark));
    }
    buffer_free(&entry);
    return found;
}

static void remember(const making *at, bool usable) {
    entry_head head = {at->content->facts, usable ? at->made->input.length : 0,
                       usable ? at->made->expected.length : 0};
    const char *input = span_of(&at->made->input).at, *expected = span_of(&at->made->expected).at;
    const span parts[] = {{(const char *)&head, (const char *)(&head + 1)},
                          {input, input + head.input_length},
                          {expected, expected + head.expected_length},
                          span_of(&at->work->remark)};
    cache_write(at->content->key, parts, COUNT_OF(parts));
}

static work_state start(const making *at) {
    const case_facts *facts = &at->content->facts;
    if (!read_files(at))
        return WORK_FAULT;
    work_state state = ask_next_helper(at);
    if (state != WORK_WAITS || at->content->fleeting)
        return state;
    at->content->key = key_of(at);
    if (!recall(at))
        return WORK_WAITS;
    return facts->illegal || facts->unanswered ? WORK_SET_ASIDE : WORK_DONE;
}

work_state making_advance(const case_maker *maker, problem_case *made, work *work) {
    const making at = {maker, maker->helpers->folder, made, made->content, work};
    bool under_way = work->outcome;
    work_state state = under_way ? take_outcome(&at) : start(&at);
    if (under_way && state == WORK_DONE) {
        at.content->helper++;
        state = ask_next_helper(&at);
    }
    if (under_way && !at.content->fleeting && (state == WORK_DONE || state == WORK_SET_ASIDE))
        remember(&at, state == WORK_DONE);
    return state;
}
