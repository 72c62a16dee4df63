#include "cli/class/marks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "check/marking.h"
#include "cli/class/csv.h"
#include "cli/class/grid.h"
#include "cli/class/memo.h"
#include "cli/class/overview.h"
#include "cli/class/placing.h"
#include "cli/class/table.h"
#include "cli/terminal/progress.h"
#include "os/signals.h"

typedef struct {
    check check;
    const roster *roster;
    locale_id locale;
    row_format format;
    output *out;
    feedback *feedback;
    bool remembers, recalls;
    digest common_key;

    mark *marks;      // for each row
    word_list *cells; // likewise, for a table
    size_t taken, failed;
    exit_status worst;
} class_marks;

// A row travels as its mark, any trouble, a NUL, any feedback, and its text.
static void pack(const class_marks *marks, const check_record *record, buffer *out) {
    mark mark = record_mark(record);
    buffer_add(out, (const char *)&mark, sizeof mark);
    trouble_describe(&record->why, out);
    buffer_add_char(out, '\0');
    if (marks->feedback)
        feedback_pack(marks->feedback, record, out);
    row_write(marks->format, record, out);
}

static bool pack_remembered(const class_marks *marks, digest key, buffer *out) {
    mark mark;
    buffer text = {0};
    bool found = marks->recalls && memo_find(key, marks->format, &mark, &text);
    if (found) {
        buffer_add(out, (const char *)&mark, sizeof mark);
        buffer_add_char(out, '\0');
        buffer_append(out, &text);
    }
    buffer_free(&text);
    return found;
}

static void judge(check *check, check_record *record) {
    record->problem_title = check->options.problem->title;
    check_solution(check, &record->row->solution, check->options.jobs, &record->result,
                   &record->why);
}

// A file that is saved during its check may have been judged in either state, so that is not kept.
static void judge_on(class_marks *marks, problem *problem, check_record *record, buffer *out) {
    digest key = memo_key(marks->common_key, record->row, problem);
    if (pack_remembered(marks, key, out))
        return;
    if (check_take_problem(&marks->check, problem, false, &record->why))
        judge(&marks->check, record);
    check_drop_problem(&marks->check);
    digest key_now = memo_key(marks->common_key, record->row, problem);
    if (marks->remembers && memcmp(&key, &key_now, sizeof key) == 0)
        memo_keep(key, record);
    pack(marks, record, out);
}

static void judge_on_own_problem(class_marks *marks, check_record *record, buffer *out) {
    problem *problem = placing_open(record->row, &record->why);
    const char *refusal = problem ? placing_refusal(record->row, problem) : NULL;
    if (refusal) {
        record->kind = ROW_NO_SOLUTION;
        trouble_say(&record->why, TROUBLE_INPUT, 0, "%s", tr(marks->locale, refusal));
    }
    // A collection's problem that cannot be judged is like one that is not there.
    if (!problem && record->why.kind == TROUBLE_INPUT && !guess_is_a_folder(&record->row->guess))
        record->kind = ROW_UNJUDGED;
    if (problem && !refusal)
        judge_on(marks, problem, record, out);
    else
        pack(marks, record, out);
    problem_free(problem);
}

static void judge_one(void *context, size_t index, buffer *out) {
    class_marks *marks = context;
    const roster_row *row = &marks->roster->rows[index];
    check_record record = {row, marks->roster->shape, row->kind, .why.locale = marks->locale};
    if (row->kind != ROW_SOLUTION) {
        trouble_say(&record.why, TROUBLE_INPUT, 0, "%s", row->excuse.bytes);
        pack(marks, &record, out);
    } else if (marks->check.options.problem) {
        judge(&marks->check, &record);
        pack(marks, &record, out);
    } else {
        judge_on_own_problem(marks, &record, out);
    }
    record_free(&record);
}

static void unpack(class_marks *marks, size_t index, const buffer *packed) {
    mark *mark = &marks->marks[index];
    roster_shape shape = marks->roster->shape;
    memcpy(mark, packed->bytes, sizeof *mark);
    const char *reason = packed->bytes + sizeof *mark, *text = reason + strlen(reason) + 1;
    if (marks->feedback)
        text = feedback_unpack(marks->feedback, index, text);
    if (marks->format == AS_JSON || shape != ROSTER_GRID)
        buffer_add(marks->format == AS_CELLS ? &marks->cells[index] : &marks->out->text, text,
                   (size_t)(packed->bytes + packed->length - text));
    // A repository has too many such files, and its own summary of them.
    if (*reason && shape != ROSTER_REPOSITORY && mark->kind != ROW_MISSING)
        complain(mark->status, tr(marks->locale, "%s was not judged: %s"),
                 marks->roster->rows[index].path.bytes, reason);
    marks->worst = graver_status(mark->status, marks->worst);
    marks->taken++;
    marks->failed += mark->status == EXIT_WRONG;
}

static bool take_one(void *context, size_t index, const buffer *packed) {
    class_marks *marks = context;
    check_record lost = {&marks->roster->rows[index], marks->roster->shape,
                         .why.locale = marks->locale};
    buffer stand_in = {0};
    if (!packed) {
        trouble_say(&lost.why, TROUBLE_MACHINE, 0, "%s",
                    tr(marks->locale, "the process that judged it died, or ran out of memory"));
        pack(marks, &lost, &stand_in);
    }
    unpack(marks, index, packed ? packed : &stand_in);
    record_free(&lost);
    buffer_free(&stand_in);
    return buffer_flush(&marks->out->text);
}

static void show_progress(void *context, size_t done) {
    const class_marks *marks = context;
    buffer label = {0};
    buffer_printf(&label, tr(marks->locale, "Marked %zu of %zu"), done, marks->roster->count);
    if (marks->failed > 0)
        buffer_printf(&label, tr(marks->locale, ", %zu failed"), marks->failed);
    progress_show(buffer_text(&label), done, marks->roster->count);
    buffer_free(&label);
}

// A summary follows a table, but must stay out of JSON and CSV.
static void write_summary(const class_marks *marks, buffer *summary) {
    const char *text = buffer_text(summary);
    if (marks->format == AS_CELLS)
        buffer_append(&marks->out->text, summary);
    buffer_flush(&marks->out->text);
    progress_clear();
    if (marks->format != AS_CELLS)
        fputs(text + (*text == '\n'), stderr);
    buffer_free(summary);
}

// Writes what could not be written row by row.
static void finish_output(const class_marks *marks) {
    const roster *roster = marks->roster;
    output *out = marks->out;
    buffer text = {0};
    if (roster->shape == ROSTER_REPOSITORY) {
        if (marks->format == AS_CELLS)
            overview_write_table(roster, marks->marks, marks->cells, marks->locale, out);
        overview_write_summary(roster, marks->marks, marks->locale,
                               smaller(out->columns, WIDEST_REPORT), &text);
        write_summary(marks, &text);
    } else if (roster->shape == ROSTER_GRID && marks->format == AS_CSV) {
        grid_write_csv(roster, marks->marks, &out->text);
    } else if (roster->shape == ROSTER_GRID && marks->format == AS_CELLS) {
        grid_write(roster, marks->marks, marks->locale, out);
    } else if (marks->format == AS_CELLS) {
        for (size_t i = 0; i < roster->count; i++)
            buffer_append(&text, &marks->cells[i]);
        table_write(&text, roster->shape, marks->locale, out);
    }
    buffer_free(&text);
    buffer_flush(&out->text);
}

static exit_status hand_back(const class_marks *marks) {
    feedback *feedback = marks->feedback;
    buffer summary = {0};
    feedback_write_summary(feedback, smaller(marks->out->columns, WIDEST_REPORT), &summary);
    write_summary(marks, &summary);
    size_t count = feedback->report_count;
    exit_status status = feedback_write_files(feedback);
    return status != EXIT_DONE ? status
                               : complain(EXIT_DONE,
                                          trn(feedback->locale, "wrote %zu feedback file in %s",
                                              "wrote %zu feedback files in %s", count),
                                          count, feedback->folder);
}

static void mark_all(class_marks *marks, size_t jobs, trouble *why) {
    size_t count = marks->roster->count;
    if (marks->format == AS_CSV && marks->roster->shape != ROSTER_GRID)
        csv_write_heading(&marks->out->text);
    marking marking = {count, jobs, marks, judge_one, take_one, show_progress};
    if (!marking_run(&marking) && !marks->out->text.failed)
        trouble_of_system(why);
    bool is_stopped = signals_ending() && marks->taken > 0;
    if (why->kind == TROUBLE_NONE || is_stopped)
        finish_output(marks);
    if (is_stopped)
        complain(EXIT_DONE, tr(marks->locale, "stopped after %zu of %zu rows"), marks->taken,
                 count);
    if (marks->feedback && why->kind == TROUBLE_NONE && !marks->out->text.failed)
        marks->worst = graver_status(hand_back(marks), marks->worst);
}

exit_status check_class(const command_call *call, const check *check, const roster *roster,
                        feedback *feedback, output *out, trouble *why) {
    class_marks marks = {*check,
                         roster,
                         call->locale,
                         option_value(call, "csv")    ? AS_CSV
                         : option_value(call, "json") ? AS_JSON
                                                      : AS_CELLS,
                         out,
                         feedback,
                         .remembers = !feedback,
                         .recalls = !feedback && !option_value(call, "redo"),
                         .common_key = memo_common_key(call, check),
                         .marks = memory_new(roster->count, sizeof *marks.marks),
                         .cells = memory_new(roster->count, sizeof *marks.cells),
                         .worst = roster->status};
    marks.check.options.jobs = larger(check->options.jobs / roster->count, 1);
    marks.check.options.tell_waiting = NULL;
    marks.check.options.progress = NULL; // there is one bar, for the whole class
    mark_all(&marks, check->options.jobs, why);
    for (size_t i = 0; i < roster->count; i++)
        buffer_free(&marks.cells[i]);
    free(marks.cells);
    free(marks.marks);
    return marks.worst;
}
