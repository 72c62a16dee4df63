#include "cli/class/feedback.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "cli/class/file_names.h"
#include "cli/class/students.h"
#include "cli/files/kept_folder.h"
#include "report/terminal.h"
#include "report/viewer.h"

enum { REPORT_WIDTH = 88, LONGEST_INPUT = 40, COUNT_WIDTH = 4 };

static const char *after(const char *word) {
    return word + strlen(word) + 1;
}

static const char *short_path(const feedback *feedback, const roster_row *row) {
    return row->path.bytes + feedback->shared_length;
}

static size_t shared_length(const roster *roster) {
    if (roster->shape == ROSTER_GRID)
        return roster->top.length;
    word_list paths = {0};
    for (size_t i = 0; i < roster->count; i++)
        words_add(&paths, roster->rows[i].path.bytes);
    size_t length = roster->count > 1 ? paths_shared_length(&paths) : 0;
    buffer_free(&paths);
    return length;
}

static size_t report_of(const feedback *feedback, const roster_row *row) {
    const roster *roster = feedback->roster;
    return roster->shape == ROSTER_GRID ? row->line : (size_t)(row - roster->rows);
}

// A student need not have a folder, and is known by the path that one would have.
static void name_report(feedback *feedback, const roster_row *row, buffer *sources) {
    const roster *roster = feedback->roster;
    file_path top = {""};
    if (roster->shape != ROSTER_GRID)
        file_names_add(&feedback->files, feedback->folder, sources, row->path.bytes,
                       short_path(feedback, row));
    else
        file_names_add(&feedback->files, feedback->folder, sources,
                       realpath(roster->top.length > 0 ? roster->top.bytes : ".", top.text)
                           ? path_join(top.text, row->student.bytes).text
                           : row->student.bytes,
                       row->student.bytes);
    feedback->report_count++;
}

// ann-feedback.html; or in a grid ann-feedback.1158.html, and then ann-feedback.1158.2.html.
static void name_viewer(feedback *feedback, const roster_row *row) {
    const char *report = feedback->files.files[report_of(feedback, row)].name.bytes;
    buffer name = {0};
    buffer_add(&name, report, strlen(report) - strlen(".txt"));
    if (feedback->roster->shape == ROSTER_GRID) {
        span label = problem_label(row->guess.name.bytes);
        buffer_printf(&name, ".%.*s", (int)span_length(label), label.at);
        const roster_row *first = row;
        while (first > feedback->roster->rows && first[-1].line == row->line &&
               first[-1].column == row->column)
            first--;
        if (first < row)
            buffer_printf(&name, ".%d", (int)(row - first) + 1);
    }
    bundle_add(&feedback->viewers, "%s.html", buffer_text(&name));
    buffer_free(&name);
}

exit_status feedback_open(feedback *feedback) {
    const roster *roster = feedback->roster;
    feedback->shared_length = shared_length(roster);
    buffer sources = {0};
    file_read(path_join(feedback->folder, FEEDBACK_SOURCES).text, SIZE_MAX - 1, &sources);
    for (const roster_row *row = roster->rows; row < roster->rows + roster->count; row++) {
        if (report_of(feedback, row) == feedback->report_count)
            name_report(feedback, row, &sources);
        name_viewer(feedback, row);
    }
    *bundle_add(&feedback->files, FEEDBACK_SOURCES) = sources;
    exit_status status = kept_folder_vet(feedback->folder, &feedback->files, feedback->locale);
    if (status == EXIT_DONE)
        status = kept_folder_vet(feedback->folder, &feedback->viewers, feedback->locale);
    // Making the folder now shows before any wait whether we can, and lets -o lead into it.
    bundle nothing = {0};
    if (status == EXIT_DONE)
        status = kept_folder_write(feedback->folder, &nothing, false, feedback->locale);
    bundle_free(&nothing);
    return status;
}

// Files of an earlier marking stay: this one may be of the latecomers alone.
exit_status feedback_write_files(feedback *feedback) {
    for (size_t i = 0; i < feedback->viewers.count; i++) {
        bundle_file *viewer = &feedback->viewers.files[i];
        if (viewer->content.length > 0)
            *bundle_add(&feedback->files, "%s", viewer->name.bytes) = viewer->content;
        viewer->content = (buffer){0};
    }
    return kept_folder_write(feedback->folder, &feedback->files, false, feedback->locale);
}

void feedback_free(feedback *feedback) {
    bundle_free(&feedback->files);
    bundle_free(&feedback->viewers);
    buffer_free(&feedback->findings);
}

static void add_excuse(const char *name, const check_record *record, buffer *out) {
    const trouble *why = &record->why;
    buffer reason = {0}, line = {0};
    trouble_describe(why, &reason);
    if (record->kind == ROW_MISSING)
        buffer_printf(&line, tr(why->locale, "No file was found for problem %s."),
                      record_problem(record));
    else
        buffer_printf(&line, tr(why->locale, "%s was not judged: %s"), name, buffer_text(&reason));
    cell_write(line.bytes, line.length, SIZE_MAX, out);
    buffer_add_char(out, '\n');
    buffer_free(&reason);
    buffer_free(&line);
}

// The viewer of an earlier marking is replaced even if there is no run to show now.
static void add_reports(const feedback *feedback, const check_record *record, word_list *packed) {
    const judge_result *result = &record->result;
    const char *viewer = feedback->viewers.files[record->row - feedback->roster->rows].name.bytes;
    bool judged = record->why.kind == TROUBLE_NONE;
    bool has_run = judged && result->verdict != VERDICT_AC && !viewer_lack(result);
    buffer name = {0};
    text_compose_hangul(&name, short_path(feedback, record->row));
    if (judged && *record->problem_title)
        buffer_printf(&name, ", %s", record->problem_title);
    report_options options = {feedback->locale, buffer_text(&name), .for_student = true};
    report_options for_text = options;
    for_text.has_shell = true;
    for_text.viewer_file = has_run ? viewer : NULL;
    if (judged)
        report_write_text(result, for_text, (terminal_style){.width = REPORT_WIDTH}, packed);
    else
        add_excuse(options.name, record, packed);
    buffer_add_char(packed, '\0');
    if (has_run || (judged && path_is_file(path_join(feedback->folder, viewer).text)))
        viewer_write(result, options, packed);
    buffer_add_char(packed, '\0');
    buffer_free(&name);
}

// Without a cause, wrong answers to the same small input are likely to share one.
static void add_findings(const check_record *record, locale_id locale, word_list *findings) {
    const judge_result *result = &record->result;
    for (const cause *const *cause = result->causes; *cause; cause++)
        if (*cause == &cause_constant_answer) // those with the same answer are counted together
            words_printf(findings, "%s: %.*s", (*cause)->id, (int)result->pattern.length,
                         span_of(&result->pattern).at);
        else
            words_printf(findings, "%s: %s", (*cause)->id, tr(locale, (*cause)->text));
    const buffer *input = record_counterexample(record);
    if (record->why.kind != TROUBLE_NONE) {
        words_add(findings, record->kind == ROW_MISSING ? record->row->excuse.bytes
                                                        : tr(locale, "not judged"));
    } else if (result->verdict == VERDICT_AC) {
        if (result->warning.length > 0)
            words_add(findings, tr(locale, "accepted, with a warning"));
    } else if (result->verdict == VERDICT_UNSURE) {
        words_add(findings, verdict_name(result->verdict, locale));
    } else if (!result->causes[result->format_error_count] && !result->only_format_errors) {
        buffer_add_text(findings, verdict_name(result->verdict, locale));
        if (result->verdict != VERDICT_CE)
            buffer_add_text(findings, tr(locale, ", cause unknown"));
        if (result->verdict == VERDICT_WA && input->length > 0 && input->length <= LONGEST_INPUT) {
            buffer_add_text(findings, tr(locale, ", on the input "));
            cell_write(input->bytes, input->length, LONGEST_INPUT, findings);
        }
        buffer_add_char(findings, '\0');
    }
}

void feedback_pack(const feedback *feedback, const check_record *record, word_list *packed) {
    add_reports(feedback, record, packed);
    add_findings(record, feedback->locale, packed);
    buffer_add_char(packed, '\0');
}

const char *feedback_unpack(feedback *feedback, size_t index, const char *packed) {
    const roster_row *row = &feedback->roster->rows[index];
    buffer *report = &feedback->files.files[report_of(feedback, row)].content;
    buffer_printf(report, "%s%s", report->length > 0 ? "\n" : "", packed);
    packed = after(packed);
    buffer_add_text(&feedback->viewers.files[index].content, packed);
    bool in_cell = feedback->roster->shape == ROSTER_GRID && row->column != NO_COLUMN;
    const char *path = in_cell ? row->student.bytes : short_path(feedback, row);
    for (packed = after(packed); *packed; packed = after(packed)) {
        name_write(in_cell ? row->guess.name.bytes : "", &feedback->findings);
        words_printf(&feedback->findings, "%s%s", in_cell ? ", " : "", packed);
        name_write(path, &feedback->findings);
        buffer_add_char(&feedback->findings, '\0');
    }
    return after(packed);
}

// Counts the rows that have `finding`, and adds their paths if `paths` is not NULL. The count is 0
// unless this is the finding's first mention.
static size_t gather(const word_list *findings, const char *finding, buffer *paths) {
    size_t count = 0;
    for (const char *at = words_next(findings, NULL); at; at = words_next(findings, after(at))) {
        if (strcmp(at, finding) != 0)
            continue;
        if (at < finding)
            return 0;
        if (paths)
            buffer_printf(paths, "%s%s", count > 0 ? ", " : "", after(at));
        count++;
    }
    return count;
}

static void add_entry(const word_list *findings, const char *finding, size_t width, buffer *out) {
    buffer paths = {0};
    buffer_printf(out, "%*zu  ", COUNT_WIDTH, gather(findings, finding, &paths));
    text_wrap(out, finding, COUNT_WIDTH + 2, width);
    buffer_printf(out, "\n%*s", COUNT_WIDTH + 4, "");
    text_wrap(out, buffer_text(&paths), COUNT_WIDTH + 4, width);
    buffer_add_char(out, '\n');
    buffer_free(&paths);
}

void feedback_write_summary(const feedback *feedback, size_t width, buffer *out) {
    const word_list *findings = &feedback->findings;
    if (findings->length > 0)
        buffer_printf(out, "\n%s\n", tr(feedback->locale, "What went wrong, and for whom:"));
    // Each pass writes the findings of one count, and looks for the next count below it.
    for (size_t count = SIZE_MAX, next = 0; count > 0; count = next, next = 0) {
        for (const char *at = words_next(findings, NULL); at;
             at = words_next(findings, after(at))) {
            size_t found = gather(findings, at, NULL);
            if (found == count)
                add_entry(findings, at, width, out);
            else if (found < count)
                next = larger(next, found);
        }
    }
}
