#include "cli/class/overview.h"

#include "base/text.h"
#include "cli/class/table.h"

// In the order of the table. What is no solution that we could judge is only counted.
typedef enum { PART_UNJUDGED, PART_ACCEPTED, PART_UNSURE, PART_FAILED, PART_COUNTED } part;

static part part_of(const mark *mark) {
    if (!mark->is_known || mark->kind > ROW_UNJUDGED)
        return PART_COUNTED;
    return mark->kind == ROW_UNJUDGED        ? PART_UNJUDGED
           : mark->verdict == VERDICT_AC     ? PART_ACCEPTED
           : mark->verdict == VERDICT_UNSURE ? PART_UNSURE
                                             : PART_FAILED;
}

void overview_write_table(const roster *roster, const mark *marks, const word_list *cells,
                          locale_id locale, output *output) {
    word_list ordered = {0};
    for (part part = 0; part < PART_COUNTED; part++)
        for (size_t i = 0; i < roster->count; i++)
            if (part_of(&marks[i]) == part)
                buffer_append(&ordered, &cells[i]);
    if (ordered.length > 0)
        table_write(&ordered, roster->shape, locale, output);
    buffer_free(&ordered);
}

static void add_count(const roster *roster, const mark *marks, row_kind kind, const char *label,
                      size_t width, buffer *out) {
    enum { MOST_NAMED = 2, INDENT = 7 };
    buffer line = {0};
    size_t count = 0;
    buffer_add_text(&line, label);
    for (size_t i = 0; i < roster->count; i++) {
        if (!marks[i].is_known || marks[i].kind != kind || count++ > MOST_NAMED)
            continue;
        buffer_add_text(&line, count == 1 ? ": " : ", ");
        name_write(count > MOST_NAMED ? "..." : roster->rows[i].path.bytes, &line);
    }
    count += kind == ROW_OTHER_FILE ? roster->other_files : 0;
    if (count > 0) {
        buffer_printf(out, "%*zu  ", INDENT - 2, count);
        text_wrap(out, buffer_text(&line), INDENT, width);
        buffer_add_char(out, '\n');
    }
    buffer_free(&line);
}

static void add_left_out(const roster *roster, const mark *marks, locale_id locale, size_t width,
                         buffer *out) {
    static const char *const labels[ROW_KINDS] = {
        [ROW_NO_PROBLEM] = N_("with no sign of a problem"),
        [ROW_OTHER_SITE] = N_("for a judge whose problems are not here"),
        [ROW_OTHER_LANGUAGE] = N_("in another language"),
        [ROW_NO_SOLUTION] = N_("with code, but no solution"),
        [ROW_OTHER_FILE] = N_("without code")};
    buffer lines = {0};
    for (row_kind kind = 0; kind < ROW_KINDS; kind++)
        if (labels[kind])
            add_count(roster, marks, kind, tr(locale, labels[kind]), width, &lines);
    if (lines.length > 0)
        buffer_printf(out, "%s\n%s", tr(locale, "Files that were left out:"), buffer_text(&lines));
    buffer_free(&lines);
}

void overview_write_summary(const roster *roster, const mark *marks, locale_id locale, size_t width,
                            buffer *out) {
    size_t counts[PART_COUNTED + 1] = {0}, remembered = 0;
    for (size_t i = 0; i < roster->count; i++) {
        counts[part_of(&marks[i])]++;
        remembered += marks[i].is_remembered;
    }
    add_left_out(roster, marks, locale, width, out);
    buffer_printf(out, tr(locale, "%llu of %llu accepted"),
                  (unsigned long long)counts[PART_ACCEPTED],
                  (unsigned long long)(roster->count - counts[PART_COUNTED]));
    if (counts[PART_FAILED] > 0)
        buffer_printf(out, tr(locale, ", %zu failed"), counts[PART_FAILED]);
    if (counts[PART_UNSURE] > 0)
        buffer_printf(out, tr(locale, ", %zu unsure"), counts[PART_UNSURE]);
    if (counts[PART_UNJUDGED] > 0)
        buffer_printf(out, tr(locale, ", %zu not judged"), counts[PART_UNJUDGED]);
    buffer_add_char(out, '\n');
    if (remembered > 0)
        buffer_printf(out,
                      trn(locale, "%zu verdict is from an earlier run; --redo judges it again.\n",
                          "%zu verdicts are from an earlier run; --redo judges them again.\n",
                          remembered),
                      remembered);
    if (counts[PART_FAILED] + counts[PART_UNSURE] > 0)
        buffer_printf(out, "%s\n", tr(locale, "For a whole report, run: topple check FILE"));
}
