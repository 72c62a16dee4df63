// topple check, for many solutions at once.
#include "base/array.h"
#include "cli/check.h"
#include "cli/progress.h"
#include "runner/marking.h"

typedef struct {
    runner shared;
    const submission_list *list;
    size_t jobs_each;
    void (*write)(const check_record *record, buffer *out);
    buffer *out;
    exit_status worst;
} class_work;

// A record travels as its exit status, in one byte, and then its text.
static void judge_one(void *context, size_t index, buffer *out) {
    const class_work *work = context;
    check_record record = {&work->list->items[index], .why.locale = work->shared.options.locale};
    runner_check(&work->shared, record.submission, work->jobs_each, &record.result, &record.why);
    buffer_add_char(out, (char)record_status(&record));
    work->write(&record, out);
    record_free(&record);
}

static bool take_one(void *context, size_t index, const buffer *text) {
    class_work *work = context;
    exit_status status = text ? (exit_status)text->bytes[0] : EXIT_MACHINE;
    if (text) {
        buffer_add(work->out, text->bytes + 1, text->length - 1);
    } else {
        locale_id locale = work->shared.options.locale;
        check_record record = {&work->list->items[index], .why.locale = locale};
        trouble_say(&record.why, TROUBLE_MACHINE, 0, "%s",
                    tr(locale, "the process that judged it died, or ran out of memory"));
        work->write(&record, work->out);
        record_free(&record);
    }
    work->worst = status > work->worst ? status : work->worst;
    return buffer_flush(work->out);
}

static void show_progress(void *context, size_t done) {
    const class_work *work = context;
    progress_show(tr(work->shared.options.locale, "Marking"), done, work->list->count);
}

exit_status check_class(const invocation *call, const runner *shared, const submission_list *list,
                        size_t jobs, output *out, trouble *why) {
    bool csv = option_value(call, "csv"), table = !csv && !option_value(call, "json");
    word_list cells = {0};
    class_work work = {*shared,
                       list,
                       larger(jobs / list->count, 1),
                       table ? record_write_cells
                       : csv ? record_write_csv
                             : record_write_json,
                       table ? &cells : &out->text,
                       EXIT_DONE};
    work.shared.options.progress = NULL; // there is one bar, for the whole class
    if (csv)
        csv_write_heading(&out->text);
    marking plan = {list->count, jobs, &work, judge_one, take_one, show_progress};
    if (!marking_run(&plan) && !work.out->failed)
        trouble_of_system(why);
    else if (table)
        table_write(call, &cells, out);
    buffer_free(&cells);
    return work.worst;
}
