#include "statement/sections.h"

#include <string.h>

#include "statement/html.h"
#include "statement/pattern.h"
#include "statement/plain.h"

// A README has more than the statement: tags before it, and solutions or a judge's report.
static span find_body(span text) {
    static const char *const marks[][2] = {
        {"<!-- description:start -->", "<!-- description:end -->"}, {"### 문제 설명", "> 출처"}};
    for (size_t i = 0; i < 2; i++) {
        const char *start = memmem(text.at, span_length(text), marks[i][0], strlen(marks[i][0]));
        if (!start)
            continue;
        start += strlen(marks[i][0]);
        const char *end =
            memmem(start, (size_t)(text.end - start), marks[i][1], strlen(marks[i][1]));
        return (span){start, end ? end : text.end};
    }
    return text;
}

// "# [1. Name](address)", "# Name", or a first line like "1. Name".
static void find_title(span text, buffer *title) {
    enum { MOST_LINES = 30, MOST_BYTES = 200 };
    for (size_t i = 0; i < MOST_LINES && text.at < text.end; i++) {
        span line = span_trimmed(take_line(&text));
        captures found;
        if (span_length(line) > MOST_BYTES)
            continue;
        if (pattern_matches("# [$a](~)", line, &found) ||
            (pattern_matches("# $a", line, &found) && line.at[1] == ' ') ||
            (i == 0 && pattern_matches("$d. ~", line, &found) &&
             pattern_matches("$a", line, &found))) {
            buffer_add(title, found.of[0].at, span_length(found.of[0]));
            return;
        }
    }
}

typedef enum { IN_PROSE, IN_EXAMPLES, IN_CONSTRAINTS, IN_NOTHING } section;

// Moves past a heading, if the line is one or starts with one.
static section take_heading(span *line, section now) {
    enum { MOST_BYTES = 100 };
    static const struct {
        const char *pattern;
        section section;
    } headings[] = {
        {"{Constraints|Constraint|Limits}{:|}", IN_CONSTRAINTS},
        {"{[|}{제한 {사항|조건|}|입력 형식|매개변수 설명}{]|}{:|}", IN_CONSTRAINTS},
        {"{[|}{출력 형식|문제 설명}{]|}", IN_PROSE},
        {"{Examples|Example} {$d|}{:|}", IN_EXAMPLES},
        {"{[|}{입출력 예|예제 입출력|입출력 예제|입출력 예시|예제|예시}{ 설명|에 대한 설명|}{]|}",
         IN_EXAMPLES},
        {"{Note|Notes}{:|}", IN_PROSE},
        {"{Follow{-| }up|Seen this question|Note: This question|Related Topics|Hint $d}~",
         IN_NOTHING},
        {"{Topics|Companies|Hints|Accepted|Discussion|Similar Questions}", IN_NOTHING},
        {"{[|}{정확성|효율성} 테스트~{제한 사항|케이스}{]|}", IN_NOTHING},
        {"{[|}{테스트 케이스 구성 안내|제한시간 안내}{]|}", IN_NOTHING}};
    span start = {line->at, span_length(*line) > MOST_BYTES ? line->at + MOST_BYTES : line->end};
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
        if (pattern_matches(headings[i].pattern, start, NULL) &&
            (headings[i].section != IN_NOTHING || now != IN_PROSE)) {
            line->at = line->end;
            return headings[i].section;
        }
    }
    span label = *line;
    if (span_skip(&label, "Input:"))
        return IN_EXAMPLES;
    if (now == IN_CONSTRAINTS && span_skip(&label, "Note:"))
        return IN_PROSE;
    return span_skip(line, "Constraints:") ? IN_CONSTRAINTS : now;
}

static void add_sentences(span line, bool is_item, buffer *prose) {
    if ((is_item || line.at == line.end) && prose->length > 0)
        prose->bytes[prose->length - 1] = '\n';
    for (const char *at = line.at; at < line.end; at++) {
        bool ends_sentence = at > line.at && *at == ' ' && at[-1] == '.' &&
                             !(at + 1 < line.end && at[1] >= 'a' && at[1] <= 'z' &&
                               at - line.at > 3 && at[-3] == '.');
        buffer_add(prose, ends_sentence ? "\n" : at, 1);
    }
    if (line.at < line.end)
        buffer_add_char(prose, is_item || strchr(".:?", line.end[-1]) ? '\n' : ' ');
}

// A Korean sentence has its verb at the end, and a phrase must not take that for the whole line's.
static void add_constraints(span line, buffer *constraints) {
    for (span rest = line; rest.at < rest.end;) {
        if (span_skip(&rest, "다. "))
            buffer_add_text(constraints, "다.\n");
        else
            buffer_add_char(constraints, *rest.at++);
    }
    buffer_add_char(constraints, '\n');
}

static bool take_label(span *line, const char *label) {
    span rest = *line;
    bool found = span_skip(&rest, label) && (span_skip(&rest, ":") || rest.at == rest.end);
    line->at = found ? rest.at : line->at;
    return found;
}

static void add_example(statement_sections *read, written_example example) {
    if (read->example_count < MOST_EXAMPLES)
        read->examples[read->example_count++] = example;
}

// Only the first table of the examples' section has examples. Others explain them.
static void take_example_line(statement_sections *read, span line, span rest, bool *is_in_table) {
    written_example *last =
        read->example_count > 0 ? &read->examples[read->example_count - 1] : NULL;
    bool is_row = memchr(line.at, '\t', span_length(line));
    *is_in_table &= is_row || line.at == line.end;
    if (take_label(&line, "Input")) {
        read->example_count = read->columns.at ? 0 : read->example_count; // it was a picture
        read->columns = (span){0};
        add_example(read, (written_example){line, {line.end, line.end}});
    } else if (last && !read->columns.at && last->output.at == last->output.end &&
               take_label(&line, "Output")) {
        last->output = (span){line.at, rest.end};
    } else if (last && !read->columns.at && last->output.at == last->output.end) {
        last->input.end = line.end;
    } else if (is_row && !last && !read->columns.at) {
        read->columns = line;
        *is_in_table = true;
    } else if (is_row && *is_in_table) {
        const char *tab = memrchr(line.at, '\t', span_length(line));
        add_example(read, (written_example){{line.at, tab}, {tab + 1, line.end}});
    } else {
        buffer_printf(&read->explanations, "%.*s\n", (int)span_length(line), line.at);
    }
}

static size_t count_byte(span text, char byte) {
    size_t count = 0;
    while (text.at < text.end)
        count += *text.at++ == byte;
    return count;
}

static void cut_into_sections(statement_sections *read, bool lost_powers) {
    section now = IN_PROSE;
    bool is_in_table = false;
    buffer mended = {0};
    for (span rest = span_of(&read->text); rest.at < rest.end;) {
        span line = span_trimmed(take_line(&rest));
        bool is_item = span_skip(&line, "- ");
        now = take_heading(&line, now);
        line = span_trimmed(line);
        if (now == IN_EXAMPLES) {
            take_example_line(read, line, rest, &is_in_table);
            continue;
        }
        if (lost_powers) {
            mended.length = 0;
            plain_add_with_powers(line, &mended);
            line = span_of(&mended);
        }
        if (now == IN_PROSE)
            add_sentences(line, is_item, &read->prose);
        else if (now == IN_CONSTRAINTS && line.at < line.end)
            add_constraints(line, &read->constraints);
    }
    buffer_free(&mended);
}

bool sections_read(span written, statement_sections *read, locale_id locale, buffer *why) {
    span body = find_body(written);
    bool is_html = html_is_in(body);
    if (span_length(body) > MOST_STATEMENT_BYTES ||
        (is_html && count_byte(body, '<') > MOST_TAGS)) {
        buffer_printf(why,
                      tr(locale, "it is too long for a statement; the most is %d KB and %d tags"),
                      MOST_STATEMENT_BYTES >> 10, MOST_TAGS);
        return false;
    }
    buffer untagged = {0};
    if (is_html && !html_add_text(body, &untagged)) {
        buffer_add_text(
            why, tr(locale, "this topple was built without Gumbo (libgumbo-dev), which reads HTML; "
                            "install that and build again, or paste the statement as plain text"));
        return false;
    }
    find_title(written, &read->title);
    plain_add(is_html ? span_of(&untagged) : body, &read->text);
    buffer_free(&untagged);
    span text = span_of(&read->text);
    read->is_korean =
        span_holds(text, span_of_text("입출력")) || span_holds(text, span_of_text("니다"));
    // A paste has no marks left. Where there is one, the numbers are as someone typed them.
    cut_into_sections(read, !is_html && !read->is_korean && !span_holds(body, span_of_text("`")) &&
                                !span_holds(text, span_of_text("0^")) &&
                                !span_holds(text, span_of_text("2^")));
    if (count_lines(span_of(&read->constraints)) <= MOST_CONSTRAINTS)
        return true;
    buffer_printf(
        why, tr(locale, "it has more than %d constraints, which is the most that topple reads"),
        MOST_CONSTRAINTS);
    return false;
}

void sections_free(statement_sections *gone) {
    buffer_free(&gone->title);
    buffer_free(&gone->text);
    buffer_free(&gone->prose);
    buffer_free(&gone->constraints);
    buffer_free(&gone->explanations);
    *gone = (statement_sections){0};
}
