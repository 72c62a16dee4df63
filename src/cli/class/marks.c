#include "cli/class/marks.h"

#include <stdio.h>

#include "base/array.h"
#include "check/marking.h"
#include "cli/class/csv.h"
#include "cli/class/table.h"
#include "cli/terminal/progress.h"

typedef struct {
    check check;
    const roster *roster;
    size_t jobs_each;
    void (*write)(const check_record *record, buffer *out);
    buffer *out;
    feedback *feedback;
    exit_status worst;
} class_marks;

// A record travels as its exit status in one byte, any trouble, a NUL, any feedback, and its text.
static void pack(const class_marks *marks, const check_record *record, buffer *out) {
    buffer_add_char(out,
                    (char)(*roster_excuse(record->solution) ? EXIT_DONE : record_status(record)));
    trouble_describe(&record->why, out);
    buffer_add_char(out, '\0');
    if (marks->feedback)
        feedback_pack(marks->feedback, record, out);
    marks->write(record, out);
}

static void judge_one(void *context, size_t index, buffer *out) {
    class_marks *marks = context;
    check_record record = {&marks->roster->items[index], .why.locale = marks->check.options.locale};
    const char *excuse = roster_excuse(record.solution);
    if (*excuse)
        trouble_say(&record.why, TROUBLE_INPUT, 0, "%s", excuse);
    else
        check_solution(&marks->check, record.solution, marks->jobs_each, &record.result,
                       &record.why);
    pack(marks, &record, out);
    record_free(&record);
}

static void unpack(class_marks *marks, size_t index, const buffer *packed) {
    exit_status status = (exit_status)packed->bytes[0];
    const char *reason = packed->bytes + 1, *text = words_next(packed, reason);
    if (marks->feedback)
        text = feedback_unpack(marks->feedback, index, text);
    buffer_add(marks->out, text, (size_t)(packed->bytes + packed->length - text));
    if (*reason)
        status = complain(status, tr(marks->check.options.locale, "%s was not judged: %s"),
                          marks->roster->items[index].name, reason);
    marks->worst = graver_status(status, marks->worst);
}

static bool take_one(void *context, size_t index, const buffer *packed) {
    class_marks *marks = context;
    locale_id locale = marks->check.options.locale;
    check_record lost = {&marks->roster->items[index], .why.locale = locale};
    buffer stand_in = {0};
    if (!packed) {
        trouble_say(&lost.why, TROUBLE_MACHINE, 0, "%s",
                    tr(locale, "the process that judged it died, or ran out of memory"));
        pack(marks, &lost, &stand_in);
    }
    unpack(marks, index, packed ? packed : &stand_in);
    record_free(&lost);
    buffer_free(&stand_in);
    return buffer_flush(marks->out);
}

static void show_progress(void *context, size_t done) {
    const class_marks *marks = context;
    progress_show(tr(marks->check.options.locale, "Marking"), done, marks->roster->count);
}

// The summary follows a table, but must stay out of JSON and CSV.
static exit_status hand_back(feedback *feedback, bool after_table, output *out) {
    buffer summary = {0};
    feedback_write_summary(feedback, smaller(out->columns, WIDEST_REPORT), &summary);
    const char *text = buffer_text(&summary);
    if (after_table)
        buffer_append(&out->text, &summary);
    buffer_flush(&out->text);
    progress_clear();
    if (!after_table)
        fputs(text + (*text == '\n'), stderr);
    exit_status status = feedback_write_files(feedback);
    buffer_free(&summary);
    size_t count = feedback->roster->count;
    return status != EXIT_DONE ? status
                               : complain(EXIT_DONE,
                                          trn(feedback->locale, "wrote %zu feedback file in %s",
                                              "wrote %zu feedback files in %s", count),
                                          count, feedback->folder);
}

exit_status check_class(const command_call *call, const check *check, const roster *roster,
                        size_t jobs, feedback *feedback, output *out, trouble *why) {
    bool csv = option_value(call, "csv"), table = !csv && !option_value(call, "json");
    word_list cells = {0};
    class_marks marks = {*check,
                         roster,
                         larger(jobs / roster->count, 1),
                         table ? table_add_row
                         : csv ? csv_write_row
                               : record_write_json,
                         table ? &cells : &out->text,
                         feedback,
                         roster->status};
    marks.check.options.tell_waiting = NULL;
    marks.check.options.progress = NULL; // there is one bar, for the whole class
    if (csv)
        csv_write_heading(&out->text);
    marking marking = {roster->count, jobs, &marks, judge_one, take_one, show_progress};
    if (!marking_run(&marking) && !marks.out->failed)
        trouble_of_system(why);
    else if (table)
        table_write(&cells, call->locale, out);
    if (feedback && why->kind == TROUBLE_NONE && !marks.out->failed) {
        exit_status status = hand_back(feedback, table, out);
        marks.worst = graver_status(status, marks.worst);
    }
    buffer_free(&cells);
    return marks.worst;
}
