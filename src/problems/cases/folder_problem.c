#include "problems/cases/folder_problem.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/compare.h"
#include "base/memory.h"
#include "problems/cases/grading.h"
#include "problems/folder/finding.h"
#include "problems/home.h"

enum {
    MOST_SANITIZED = 12,
    MOST_EVIDENCE = 80,
    MOST_EVIDENCE_BYTES = 1 << 16,
    // Shrinking ends once its candidates add up to this, each counting for at least the second.
    MOST_SHRINK_BYTES = 64 << 20,
    LEAST_CANDIDATE_BYTES = 24 << 10,
    SMALL_BYTES = 2000,
    SMALL_NUMBER = 300
};

static uint64_t count_cases(const folder_problem *self) {
    return self->problem.given ? 1 : catalogue_count(&self->catalogue);
}

// It goes on from the step that has just worked, rather than from those that were in vain.
static uint64_t plan_smaller(folder_problem *self, const suite_request *request) {
    bool again = request->taken != NOT_SHRUNK;
    self->shrink_bytes =
        again ? self->shrink_bytes + (request->taken + 1) * self->candidate_bytes : 0;
    self->first_step =
        again ? (size_t)((self->first_step + request->taken) % self->reducer.count) : 0;
    if (!folder_can_shrink(&self->helpers) || self->shrink_bytes >= MOST_SHRINK_BYTES)
        return 0;
    const buffer *input = &request->failure->input;
    reducer_plan(&self->reducer, span_of(input));
    if (input->length > MOST_EVIDENCE_BYTES) // only the boldest steps get it down in time
        self->first_step = 0;
    self->candidate_bytes = larger(input->length, LEAST_CANDIDATE_BYTES);
    return smaller(self->reducer.count,
                   (MOST_SHRINK_BYTES - self->shrink_bytes) / self->candidate_bytes);
}

// The cases before the failure have passed, and the judge has them already.
static uint64_t count_evidence(const folder_problem *self) {
    const catalogue *catalogue = &self->catalogue;
    size_t first = self->failing_position + 1, end = first;
    while (end < catalogue->count && end - first < MOST_EVIDENCE &&
           catalogue->listed[end].bytes <= MOST_EVIDENCE_BYTES)
        end++;
    return end - first;
}

static uint64_t prepare(problem *problem, const suite_request *request) {
    folder_problem *self = (folder_problem *)problem;
    bool is_due = !self->previewed && !problem->given;
    (void)request;
    self->previewed = true;
    return is_due ? self->catalogue.count : 0;
}

static uint64_t plan(problem *problem, const suite_request *request) {
    folder_problem *self = (folder_problem *)problem;
    bool follows_failure = request->kind == SUITE_SMALLER || request->kind == SUITE_EVIDENCE;
    if (follows_failure) {
        const folder_case *failing = request->failure->content;
        self->failing_origin = failing->origin;
        self->failing_position = failing->position;
    }
    if (!self->sorted)
        catalogue_sort(&self->catalogue);
    self->sorted = true;
    if (request->kind == SUITE_VERDICT && request->passed == 0)
        self->seen = (input_record){0};
    if (request->kind == SUITE_EARLIER)
        self->earlier = request->earlier;
    return request->kind == SUITE_EARLIER     ? 1
           : request->kind == SUITE_VERDICT   ? count_cases(self)
           : request->kind == SUITE_SANITIZED ? smaller(count_cases(self), MOST_SANITIZED)
           : request->kind == SUITE_SMALLER   ? plan_smaller(self, request)
                                              : count_evidence(self);
}

// Two in three are spread over the listed cases. The others are the last, where arrays are full.
static uint64_t sanitized_position(const folder_problem *self, uint64_t number) {
    enum { LAST = MOST_SANITIZED / 3, SPREAD = MOST_SANITIZED - LAST };
    uint64_t count = count_cases(self);
    if (count <= MOST_SANITIZED)
        return number;
    uint64_t listed = larger(smaller(self->catalogue.count, count - LAST), SPREAD);
    return number < SPREAD ? (number + 1) * listed / SPREAD - 1 : count - MOST_SANITIZED + number;
}

static void choose_case(const folder_problem *self, suite_kind kind, uint64_t number,
                        folder_case *content, buffer *input) {
    const catalogue *catalogue = &self->catalogue;
    content->cold = self->choice.cold;
    if (self->problem.given) {
        content->origin.kind = FROM_USER;
        buffer_append(input, &self->given);
    } else if (kind == SUITE_EARLIER) {
        content->origin.kind = FROM_EARLIER;
        buffer_add_text(input, self->earlier);
    } else if (kind == SUITE_SMALLER) {
        content->origin = self->failing_origin;
        content->origin.shrunk = true;
        content->position = self->failing_position;
        reducer_apply(&self->reducer, (size_t)((self->first_step + number) % self->reducer.count),
                      input);
    } else {
        content->position = (size_t)(kind == SUITE_SANITIZED  ? sanitized_position(self, number)
                                     : kind == SUITE_EVIDENCE ? self->failing_position + 1 + number
                                                              : number);
        content->origin = catalogue_origin(catalogue, content->position);
        content->fleeting = content->position - catalogue->count < catalogue->extra_cases;
    }
}

// A short input may still ask for much work, with one large number.
static bool is_small(span input) {
    if (span_length(input) > SMALL_BYTES)
        return false;
    int64_t value;
    for (span token; span_length(token = take_token(&input)) > 0;)
        if (token_is_number(token, &value) && llabs(value) > SMALL_NUMBER)
            return false;
    return true;
}

static void finish_case(const folder_problem *self, problem_case *made) {
    enum { REFERENCE_FACTOR = 2 };
    const folder_case *content = made->content;
    made->instances = 1;
    made->size = made->input.length;
    made->doubtful = content->facts.too_slow ||
                     (content->origin.kind == FROM_HELPER && !content->origin.shrunk &&
                      self->folder.helpers[content->origin.number].guesses);
    made->small = !made->doubtful && is_small(span_of(&made->input));
    made->sample = content->origin.kind == FROM_FILE;
    made->least_limit_ms =
        self->choice.limit_is_set ? 0 : REFERENCE_FACTOR * content->facts.reference_ms;
}

static work_state make(problem *problem, suite_kind kind, uint64_t number, problem_case *made,
                       work *work) {
    folder_problem *self = (folder_problem *)problem;
    if (!made->content) {
        if (kind == SUITE_PREVIEW && !catalogue_surveys(&self->catalogue, (size_t)number))
            return WORK_SET_ASIDE;
        made->content = memory_new(1, sizeof(folder_case));
        choose_case(self, kind, number, made->content, &made->input);
    }
    case_maker maker = {&self->helpers, self->locale, problem->time_limit_ms,
                        span_of(&self->catalogue.example)};
    work_state state = making_advance(&maker, made, work);
    if (state == WORK_WAITS || state == WORK_FAULT)
        return state;
    if (kind == SUITE_PREVIEW)
        catalogue_note(&self->catalogue, (size_t)number, made, work);
    else if (kind == SUITE_VERDICT)
        input_record_note(&self->seen, &self->folder, made, work);
    finish_case(self, made);
    return state;
}

static void copy(const problem *problem, const problem_case *from, size_t first, size_t count,
                 problem_case *to) {
    (void)first, (void)count; // a case has one instance
    const folder_case *model = from->content;
    folder_case *content = to->content = memory_new(1, sizeof *content);
    *content = (folder_case){model->origin, .position = model->position, .facts = model->facts};
    buffer_append(&to->input, &from->input);
    buffer_append(&to->expected, &from->expected);
    finish_case((const folder_problem *)problem, to);
}

static work_state grade(problem *problem, const problem_case *asked, span actual, bool *right,
                        work *work) {
    const folder_problem *self = (folder_problem *)problem;
    const folder_case *content = asked->content;
    locale_id locale = self->locale;
    work_state state = grading_advance(&self->helpers, locale, asked, actual, right, work);
    if (state != WORK_FAULT)
        return state;
    if (origin_is_ours(&self->folder, content->origin))
        return WORK_SET_ASIDE;
    buffer_add_text(&work->remark, " (");
    origin_tell(&self->folder, content->origin, locale, &work->remark);
    buffer_add_char(&work->remark, ')');
    return WORK_FAULT;
}

static void tell_departure(const problem *problem, const problem_case *asked,
                           const departure *where, locale_id locale, buffer *out) {
    (void)problem;
    span rest = span_of(&asked->expected);
    take_token(&rest);
    if (where->actual && span_length(take_token(&rest)) == 0)
        return; // the two rows above say it all
    buffer_printf(out, tr(locale, "On line %zu, %s should come as word %zu. "), where->line + 1,
                  where->expected, where->index + 1);
    if (where->actual)
        buffer_printf(out, tr(locale, "You printed %s."), where->actual);
    else
        buffer_add_text(out, tr(locale, "Your output ends before that."));
}

static void tell_origin(const problem *problem, const problem_case *asked, case_sources *out) {
    const folder_problem *self = (const folder_problem *)problem;
    const problem_folder *folder = &self->folder;
    const folder_case *content = asked->content;
    origin_tell(folder, content->origin, self->locale, &out->input);
    out->shrunk = content->origin.shrunk;
    buffer_add_text(&out->doubt,
                    tr(self->locale, "The validator may allow more than the statement does."));
    buffer_add_text(&out->expected, folder_shorten(folder, making_answer_source(folder, content)));
}

// The expected answer may be from a warm run, or from the cache, or the reference may be erratic.
static work_state confirm_answer(folder_problem *self, const judge_result *result, work *work) {
    if (result->verdict == VERDICT_AC || !folder_helper(&self->folder, HELPER_REFERENCE) ||
        self->problem.many_answers || (self->folder.kattis && !result->sources.shrunk))
        return WORK_DONE;
    problem_case *again = &self->confirmed;
    if (!again->content) {
        folder_case *content = again->content = memory_new(1, sizeof *content);
        *content = (folder_case){
            {FROM_USER, .shrunk = result->sources.shrunk}, .fleeting = true, .cold = true};
        buffer_append(&again->input, &result->input);
    }
    case_maker maker = {&self->helpers, self->locale, .time_limit_ms = self->problem.time_limit_ms};
    work_state state = making_advance(&maker, again, work);
    if (state != WORK_DONE || same_tokens(span_of(&result->expected), span_of(&again->expected)))
        return state;
    buffer_printf(&work->remark,
                  tr(self->locale, "the problem is at fault: %s answers differently when it is run "
                                   "again on the same input"),
                  making_answer_source(&self->folder, again->content));
    return WORK_FAULT;
}

// Last of all, the validator is asked what the statement calls the first values.
static work_state conclude(problem *problem, const problem_case *shown, judge_result *result,
                           work *work) {
    (void)shown;
    folder_problem *self = (folder_problem *)problem;
    const helper_file *backwards = folder_helper(&self->folder, HELPER_BACKWARDS);
    size_t number = backwards ? (size_t)(backwards - self->folder.helpers) : SIZE_MAX;
    const outcome *names = work->wanted.number == number ? work->outcome : NULL;
    if (names && names->ending == RUN_EXITED)
        buffer_add(&result->input_names, names->output, strcspn(names->output, "\n"));
    if (names)
        return WORK_DONE;
    work_state state = confirm_answer(self, result, work);
    if (state == WORK_WAITS || state == WORK_FAULT)
        return state;
    work->remark.length = 0;
    if (!remarks_add(&self->helpers, &self->catalogue, &self->seen, self->locale, result,
                     &work->remark))
        return WORK_FAULT;
    work->wanted = (helper_run){number, "names", .input = span_of(&result->input)};
    return result->verdict != VERDICT_AC && backwards && helper_works(&self->helpers, number)
               ? WORK_WAITS
               : WORK_DONE;
}

void folder_begin_search(problem *problem, search_choice choice) {
    folder_problem *self = (folder_problem *)problem;
    self->choice = choice;
    self->previewed = self->sorted = false;
    problem_case_free(problem, &self->confirmed);
    catalogue_free(&self->catalogue);
    catalogue_start(&self->catalogue, &self->folder, choice.seed, choice.extra_cases);
}

static void free_problem(problem *problem) {
    folder_problem *self = (folder_problem *)problem;
    problem_case_free(problem, &self->confirmed);
    catalogue_free(&self->catalogue);
    reducer_free(&self->reducer);
    folder_free(&self->folder);
    buffer_free(&self->title);
    buffer_free(&self->given);
    free(self);
}

static void list_files(const problem_folder *folder, word_list *paths) {
    const char *others[] = {"metadata.yaml", "problem.yaml", "description.md"};
    for (size_t i = 0; folder->path.length > 0 && i < COUNT_OF(others); i++)
        words_add(paths, path_join(folder->path.bytes, others[i]).text);
    for (size_t i = 0; i < folder->helper_count; i++)
        words_add(paths, folder->helpers[i].path);
    for (size_t i = 0; i < folder->fixed_count; i++) {
        words_add(paths, folder->fixed[i].input);
        words_add(paths, folder->fixed[i].answer ? folder->fixed[i].answer : "");
    }
}

problem *folder_problem_open(const char *name, const char *path, const problem_parts *parts,
                             trouble *why) {
    folder_problem *self = memory_new(1, sizeof *self);
    problem_folder *folder = &self->folder;
    word_list files = {0};
    bool good = !name || folder_read(folder, name, path, why);
    list_files(folder, &files);
    for (helper_role role = 0; good && role < HELPER_ROLES; role++)
        good = !parts->helpers[role] ||
               folder_replace_helpers(folder, role, parts->helpers[role], why);
    self->locale = why->locale;
    buffer_append(&self->title, &folder->name);
    if (folder->title.length > 0)
        buffer_printf(&self->title, " (%s)", folder->title.bytes);
    self->methods = (problem_methods){plan,
                                      make,
                                      copy,
                                      folder_case_free,
                                      free_problem,
                                      .grade = folder_is_lenient(folder) ? grade : NULL,
                                      .prepare = prepare,
                                      .tell_departure = tell_departure,
                                      .tell_origin = tell_origin,
                                      .conclude = conclude};
    const home_judge *home = folder->kattis ? &kattis_home : &folder_home;
    self->problem = (problem){&self->methods,
                              &folder_commands,
                              home,
                              name,
                              buffer_text(&self->title),
                              folder->milliseconds ? folder->milliseconds : home->usual_ms,
                              folder->megabytes ? folder->megabytes : home->usual_megabytes,
                              .sample = "",
                              .largest_size = UINT64_MAX,
                              .files = files,
                              .many_answers = folder_has_many_answers(folder),
                              .most_instances = 1};
    for (size_t i = 0; i < folder_count_helpers(folder, HELPER_GENERATOR); i++)
        words_add(&self->problem.shapes, path_name(folder->helpers[i].path));
    if (good)
        return &self->problem;
    problem_free(&self->problem);
    return NULL;
}
