#include "cli/class/csv.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "language/advice.h"

void csv_write_heading(buffer *out) {
    buffer_add_text(
        out, CSV_START
        "file,language,verdict,cases,time_ms,memory_kb,cause,input,expected,actual,detail,"
        "tested,problem\r\n");
}

// As a number, a ring of discs would lose its leading zeros or be rounded.
static bool is_fragile_number(const char *text) {
    enum { SAFE_DIGITS = 9 };
    size_t digits = strspn(text, "0123456789");
    return !text[digits] && digits > (*text == '0' ? 1 : SAFE_DIGITS);
}

// Text that could be taken for a formula gets a leading apostrophe. So does what follows a
// semicolon, since some spreadsheets split there, whatever the quotes.
void csv_write_text(const char *text, size_t length, const char *end, buffer *out) {
    enum { MOST_BYTES = 4000 }; // even escaped, within a spreadsheet's 32,767 characters a cell
    buffer cell = {0};
    cell_write(text, length, MOST_BYTES, &cell);
    buffer_add_text(out, is_fragile_number(buffer_text(&cell)) ? "\"'" : "\"");
    bool at_start = true;
    for (const char *at = buffer_text(&cell); *at; at++) {
        bool full_width = strncmp(at, "\xEF\xBC", 2) == 0;
        if (at_start && (strchr("=+-@", *at) || full_width))
            buffer_add_char(out, '\'');
        buffer_repeat(out, *at, *at == '"' ? 2 : 1);
        at_start = *at == ';' || (at_start && (*at == ' ' || *at == '"'));
    }
    buffer_printf(out, "\"%s", end);
    buffer_free(&cell);
}

void csv_write_row(const check_record *record, buffer *out) {
    const judge_result *result = &record->result;
    const language *language = solution_language(&record->row->solution);
    buffer name = {0};
    text_compose_hangul(&name, record->row->path.bytes);
    csv_write_text(name.bytes, name.length, ",", out);
    buffer_free(&name);
    buffer_printf(out, "%s,%s,", language ? language->id : "",
                  record->why.kind == TROUBLE_NONE ? verdict_code(result->verdict) : "");
    if (record_was_run(record))
        buffer_printf(out, "%llu,%u,%llu,", (unsigned long long)result->cases,
                      (unsigned)result->cpu_ms, (unsigned long long)result->memory_kb);
    else
        buffer_add_text(out, ",,,");
    buffer_printf(out, "%s,", result->causes[0] ? result->causes[0]->id : "");
    const buffer *const texts[] = {record_counterexample(record), &result->expected,
                                   &result->actual};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        csv_write_text(texts[i]->bytes, texts[i]->length, ",", out);
    buffer detail = {0};
    if (result->causes[0] && result->verdict != VERDICT_UNSURE)
        buffer_add_text(&detail, tr(record->why.locale, result->causes[0]->text));
    else
        record_remark(record, &detail);
    bool is_accepted = record->why.kind == TROUBLE_NONE && result->verdict == VERDICT_AC;
    if (is_accepted && result->problem_note.length > 0)
        buffer_append(next_sentence(&detail), &result->problem_note);
    csv_write_text(detail.bytes, detail.length, ",", out);
    buffer_printf(out, "%s,", is_accepted ? tested_code(result->tested) : "");
    const char *problem = record_problem(record);
    csv_write_text(problem, strlen(problem), "\r\n", out);
    buffer_free(&detail);
}
