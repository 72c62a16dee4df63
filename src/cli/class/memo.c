#include "cli/class/memo.h"

#include <string.h>

#include "check/fingerprint.h"
#include "cli/class/csv.h"
#include "cli/class/table.h"
#include "os/cache.h"
#include "os/signals.h"

// The texts follow it, one after another.
typedef struct {
    mark mark;
    size_t starts[ROW_FORMATS + 1];
} entry_head;

void row_write(row_format format, const check_record *record, buffer *out) {
    static void (*const writers[ROW_FORMATS])(const check_record *, buffer *) = {
        table_add_row, csv_write_row, record_write_json};
    writers[format](record, out);
}

// Any other option counts, and so will one that is added later.
static bool changes_no_row(const char *option) {
    static const char *const names[] = {"json",  "csv",  "output", "jobs", "color",
                                        "ascii", "redo", "locale", NULL};
    const char *const *name = names;
    while (*name && strcmp(*name, option) != 0)
        name++;
    return *name;
}

digest memo_common_key(const command_call *call, const check *check) {
    digest key = {0};
    fingerprint_machine(check, &key);
    digest_add_number(&key, call->locale);
    for (size_t i = 0; i < call->option_count; i++) {
        if (call->values[i] && !changes_no_row(call->options[i].name)) {
            digest_add_text(&key, call->options[i].name);
            digest_add_text(&key, call->values[i]);
        }
    }
    for (const char *const *value = call->repeated; *value; value++)
        digest_add_text(&key, *value);
    return key;
}

digest memo_key(digest common, const roster_row *row, const problem *problem) {
    digest_add(&common, span_of(&row->student));
    fingerprint_solution(&row->solution, problem, &common);
    return common;
}

void memo_keep(digest key, const check_record *record) {
    if (record->why.kind != TROUBLE_NONE || signals_ending() ||
        !fingerprint_covers(&record->row->solution, &record->result))
        return;
    entry_head head;
    memset(&head, 0, sizeof head);
    head.mark = record_mark(record);
    buffer texts = {0};
    for (row_format format = 0; format < ROW_FORMATS; format++) {
        row_write(format, record, &texts);
        head.starts[format + 1] = texts.length;
    }
    span parts[] = {{(const char *)&head, (const char *)(&head + 1)}, span_of(&texts)};
    cache_write(key, parts, 2);
    buffer_free(&texts);
}

bool memo_find(digest key, row_format format, mark *mark, buffer *text) {
    buffer entry = {0};
    entry_head head;
    bool found = cache_read(key, &entry) && entry.length >= sizeof head;
    if (found) {
        memcpy(&head, entry.bytes, sizeof head);
        *mark = head.mark;
        mark->is_remembered = true;
        buffer_add(text, entry.bytes + sizeof head + head.starts[format],
                   head.starts[format + 1] - head.starts[format]);
    }
    buffer_free(&entry);
    return found;
}
