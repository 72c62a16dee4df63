#include "cli/class/record.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "report/json.h"

exit_status record_status(const check_record *record) {
    if (record->why.kind != TROUBLE_NONE)
        return trouble_status(&record->why);
    verdict verdict = record->result.verdict;
    return verdict == VERDICT_AC ? EXIT_DONE : verdict == VERDICT_UNSURE ? EXIT_UNSURE : EXIT_WRONG;
}

mark record_mark(const check_record *record) {
    bool is_excused = record->kind != ROW_SOLUTION;
    return (mark){.is_known = true,
                  .kind =
                      is_excused || record->why.kind == TROUBLE_NONE ? record->kind : ROW_UNJUDGED,
                  .status = is_excused ? EXIT_DONE : record_status(record),
                  .verdict = record->result.verdict,
                  .tested = record->result.tested};
}

const char *record_problem(const check_record *record) {
    const char *name = record->result.problem_name;
    name = name ? name : record->row->guess.name.bytes;
    return name ? name : "";
}

bool record_was_run(const check_record *record) {
    return record->why.kind == TROUBLE_NONE && record->result.verdict != VERDICT_CE;
}

void record_free(check_record *record) {
    judge_result_free(&record->result);
    buffer_free(&record->why.text);
}

void record_write_json(const check_record *record, buffer *out) {
    const language *language = solution_language(&record->row->solution);
    json_writer json = {.out = out};
    json_open(&json, '{');
    if (record->shape == ROSTER_GRID)
        json_text(json_key(&json, "student"), record->row->student.bytes);
    json_text(json_key(&json, "file"),
              record->kind == ROW_MISSING ? NULL : record->row->path.bytes);
    json_text(json_key(&json, "language"), language ? language->id : NULL);
    if (record->why.kind == TROUBLE_NONE) {
        report_write_json(&record->result, record->why.locale, &json);
    } else {
        buffer message = {0};
        trouble_describe(&record->why, &message);
        if (record->shape != ROSTER_ONE_PROBLEM && *record_problem(record))
            json_text(json_key(&json, "problem"), record_problem(record));
        json_text(json_key(&json, "verdict"), NULL);
        json_integer(json_key(&json, "cases"), 0);
        json_bytes(json_key(&json, "error"), message.bytes, message.length);
        buffer_free(&message);
    }
    json_close(&json, '}');
    json_end_line(&json);
}

static void add_first_line(const char *text, size_t length, buffer *out) {
    const char *end = length ? memchr(text, '\n', length) : NULL;
    buffer_add(out, text, end ? (size_t)(end - text) : length);
}

void record_remark(const check_record *record, buffer *out) {
    const judge_result *result = &record->result;
    if (record->why.kind != TROUBLE_NONE) {
        trouble_describe(&record->why, out);
        return;
    }
    const buffer *errors = &result->errors;
    if (result->verdict == VERDICT_CE && errors->length > 0) {
        static const char *const signs[] = {"undefined reference", "error: ", "Error: "};
        const char *line = NULL;
        for (size_t i = 0; !line && i < COUNT_OF(signs); i++)
            line = memmem(errors->bytes, errors->length, signs[i], strlen(signs[i]));
        line = line ? line : errors->bytes;
        while (line > errors->bytes && line[-1] != '\n')
            line--;
        add_first_line(line, (size_t)(errors->bytes + errors->length - line), out);
        buffer_add_text(out, result->note.length > 0 ? ". " : "");
        buffer_append(out, &result->note);
    }
    const buffer *const choices[] = {&result->doubt,   &result->fault, &result->warning,
                                     &result->pattern, &result->note,  &result->departure};
    for (size_t i = 0; i < COUNT_OF(choices) && out->length == 0; i++)
        add_first_line(choices[i]->bytes, choices[i]->length, out);
}

void cell_write(const char *text, size_t length, size_t most, buffer *out) {
    static const char mark[] = "[...]"; // dots alone would pass for dominoes
    length -= length > 0 && text[length - 1] == '\n';
    size_t kept = length <= most ? length : utf8_fitting(text, length, most - strlen(mark));
    text_escape(out, text, kept);
    buffer_add_text(out, kept < length ? mark : "");
}

const buffer *record_counterexample(const check_record *record) {
    const judge_result *result = &record->result;
    return result->bare.length ? &result->bare : &result->input;
}

void name_write(const char *path, buffer *out) {
    buffer composed = {0};
    text_compose_hangul(&composed, path);
    text_escape(out, composed.bytes, composed.length);
    buffer_free(&composed);
}
