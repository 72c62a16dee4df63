// Drives the judge for the page, one run at a time.
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "judge/judge.h"
#include "language/errors.h"
#include "language/form.h"
#include "language/rewriting.h"
#include "puzzles/judging.h"
#include "puzzles/problem/puzzle_problem.h"
#include "report/html.h"
#include "report/json.h"
#include "report/notes.h"
#include "report/viewer.h"
#include "session.h"

// Where the Worker for Python keeps our copy of a source.
static const char folder[] = "/topple/";

// The solution that was last inspected, and the search for its fault.
static struct {
    const puzzle *puzzle;
    source source;
    char source_name[32];
    form_choice choice;
    judge_setup setup;
    judge_result results[FORM_COUNT];
    judge *judge;
    uint64_t request_id;
} check;

static void write_remedied(json_writer *json, remedy remedy) {
    source remedied = {0};
    source_rewrite(&check.source, remedy, &remedied);
    reply_take(json, "remedied", &remedied.text);
}

static void reply_with_next_run(void) {
    json_writer json = reply_object();
    const judge_request *request = judge_is_done(check.judge) ? NULL : judge_next(check.judge);
    if (request) {
        check.request_id = request->id;
        json_open(json_key(&json, "run"), '{');
        json_bytes(json_key(&json, "input"), request->input, request->input_length);
        json_text(json_key(&json, "inputFile"),
                  request->input_file ? check.setup.input_file : NULL);
        if (remedy_changes_source(request->remedy))
            write_remedied(&json, request->remedy);
        json_text(json_key(&json, "traceTerms"), request->trace_terms);
        json_integer(json_key(&json, "milliseconds"), request->cpu_ms);
        json_integer(json_key(&json, "memoryLimit"), (int64_t)request->memory_kb * 1024);
        json_integer(json_key(&json, "outputLimit"), (int64_t)request->output_bytes);
        json_close(&json, '}');
    }
    judge_progress progress = judge_how_far(check.judge);
    json_text(json_key(&json, "label"), progress.label);
    json_integer(json_key(&json, "done"), (int64_t)progress.done);
    json_integer(json_key(&json, "total"), (int64_t)progress.total);
    json_close(&json, '}');
}

static void abandon_search(void) {
    if (check.judge)
        judge_finish(check.judge, NULL);
    check.judge = NULL;
    problem_free(check.setup.problem);
    check.setup.problem = NULL;
}

static void reply_with_form(void) {
    const source *source = &check.source;
    json_writer json = reply_object();
    json_open(json_key(&json, "program"), '{');
    json_bytes(json_key(&json, "source"), source->text.bytes, source->text.length);
    json_text(json_key(&json, "fileName"), source->facts.file_name);
    json_text(json_key(&json, "functionName"),
              check.choice.form == FORM_FUNCTION ? source->function_name : NULL);
    json_text(json_key(&json, "functionClass"), source->facts.function_class);
    json_close(&json, '}');
    json_close(&json, '}');
}

// Tells a function from a whole program, as far as the source shows it.
EXPORT(void, inspect, (size_t puzzle_index, const char *language_id, const char *text)) {
    abandon_search();
    const language *language = language_named(language_id);
    check.puzzle = all_puzzles[puzzle_index];
    check.setup = (judge_setup){.locale = session.locale,
                                .source = &check.source,
                                .tracing = TRACING_FAILURE,
                                .whole_run = true,
                                .rewrites = true};
    snprintf(check.source_name, sizeof check.source_name, "solution.%.*s",
             (int)strcspn(language->extensions, " "), language->extensions);
    for (form form = 0; form < FORM_COUNT; form++)
        judge_result_free(&check.results[form]);
    buffer_free(&check.source.text);
    check.source = (source){language, check.source_name,
                            .function_name = check.puzzle->judging->function_name};
    source_read(&check.source, text, strlen(text));
    check.choice = form_choose(&check.source);
    reply_with_form();
}

EXPORT(void, start_check, (uint32_t time_limit_ms)) {
    enum { MEMORY_LIMIT_MB = 256 };
    abandon_search();
    const puzzle *puzzle = check.puzzle;
    judge_setup *setup = &check.setup;
    setup->form = check.choice.form;
    setup->batches = setup->form == FORM_FUNCTION;
    setup->input_file = setup->form == FORM_FUNCTION ? NULL : source_input_file(&check.source);
    setup->time_limit_ms = time_limit_ms;
    setup->memory_limit_kb = (uint64_t)larger(puzzle->limits.megabytes, MEMORY_LIMIT_MB) * 1024;
    setup->problem = puzzle_problem_new(puzzle, (puzzle_choice){0});
    check.judge = judge_new(setup);
    reply_with_next_run();
}

static run_ending ending_named(const char *name) {
    static const char *const names[] = {[RUN_EXITED] = "exit",
                                        [RUN_CRASHED] = "crash",
                                        [RUN_TIMED_OUT] = "timeout",
                                        [RUN_OUT_OF_MEMORY] = "memory",
                                        [RUN_FLOODED] = "flood"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return (run_ending)i;
    return RUN_CRASHED;
}

// A browser does not tell processor time, so the clock stands in for it.
EXPORT(void, record,
       (const char *ending, const char *output, size_t output_length, const char *errors,
        int status, uint32_t milliseconds)) {
    locale_id locale = check.setup.locale;
    outcome outcome = {ending_named(ending), .output = output, .output_length = output_length,
                       .cpu_ms = milliseconds, .wall_ms = milliseconds};
    buffer retold = {0}, fault = {0};
    errors_retell(&check.source, folder, span_of_text(errors), &retold);
    if (outcome.ending == RUN_CRASHED && strstr(errors, check.source.language->out_of_memory))
        outcome.ending = RUN_OUT_OF_MEMORY;
    if (outcome.ending == RUN_CRASHED) {
        outcome.status = status;
        outcome.fault_line = errors_describe_crash(&check.source, false, errors, locale, &fault);
        if (fault.length == 0)
            buffer_printf(&fault, tr(locale, "exit status %d"), status);
        outcome.fault = buffer_text(&fault);
    }
    outcome.errors = buffer_text(&retold);
    outcome.errors_length = retold.length;
    judge_record(check.judge, check.request_id, &outcome);
    reply_with_next_run();
    buffer_free(&retold);
    buffer_free(&fault);
}

static void reply_with_report(void) {
    locale_id locale = check.setup.locale;
    judge_result *result = &check.results[check.choice.form];
    notes_add_advice(result, &check.source, check.choice.form, locale);
    notes_add_form(check.results, &check.choice, &check.source, locale);
    json_writer json = reply_object();
    report_write_json(result, locale, &json);
    report_options options = {locale, .name = check.source_name};
    buffer html = {0};
    report_write_html(result, options, &html);
    reply_take(&json, "html", &html);
    if (!viewer_lack(result)) {
        viewer_write(result, options, &html);
        reply_take(&json, "viewer", &html);
    }
    json_close(&json, '}');
}

// Replies with the report, or with another form to judge first.
EXPORT(void, finish_check, (void)) {
    judge_result *result = &check.results[check.choice.form];
    judge_finish(check.judge, result);
    check.judge = NULL;
    if (form_try_other(&check.choice, result_reach(result)))
        reply_with_form();
    else
        reply_with_report();
}

// For a source with a syntax error.
EXPORT(void, refuse_check, (const char *errors, const char *note)) {
    judge_result *result = &check.results[check.choice.form];
    result->verdict = VERDICT_CE;
    errors_retell(&check.source, folder, span_of_text(errors), &result->errors);
    buffer_add_text(&result->note, note);
    reply_with_report();
}
