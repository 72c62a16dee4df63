#include "lesson/lesson.h"

#include <string.h>

#include "lesson/markdown.h"
#include "lesson/mistakes.h"
#include "puzzles/judging.h"
#include "puzzles/sources.h"
#include "puzzles/statement.h"

static void add_heading(const char *english, locale_id locale, buffer *out) {
    buffer_printf(out, "\n## %s\n", tr(locale, english));
}

static void add_problem(const puzzle *puzzle, locale_id locale, buffer *out) {
    add_heading(N_("The problem"), locale, out);
    buffer_add_char(out, '\n');
    for (span rest = span_of_text(statement_text(puzzle, locale)); rest.at < rest.end;) {
        span line = take_line(&rest);
        buffer_printf(out, "%s%.*s\n", *line.at == '#' ? "#" : "", (int)span_length(line), line.at);
    }
}

static void add_solution(const puzzle *puzzle, const language *language, locale_id locale,
                         buffer *out) {
    buffer source = {0};
    if (puzzle_write_source(puzzle, SOURCE_SOLUTION, language->extensions, locale, &source)) {
        buffer_add_text(out, "\n## ");
        buffer_printf(out, tr(locale, "A solution in %s"), language->title);
        buffer_add_char(out, '\n');
        if (puzzle->judging->function_name)
            buffer_printf(out, "\n%s\n",
                          tr(locale, "The judge asks for a function, which takes the input line "
                                     "and returns the output line."));
        markdown_add_block(span_of(&source), language->id, out);
    }
    buffer_free(&source);
}

static const char *last_section(const char *text) {
    const char *last = strchr(text, '\0');
    for (const char *at = text; (at = strstr(at, "\n## ")); at++)
        last = at;
    return last;
}

void lesson_write(const worked_example *example, const language *language, bundle *bundle) {
    const puzzle *puzzle = example->puzzle;
    locale_id locale = example->locale;
    const asset *own = puzzle_document(puzzle, "lesson", locale);
    const char *idea = own ? own->text : "", *cost = last_section(idea);

    buffer text = {0};
    buffer_printf(&text, "# %s (%s)\n", tr(locale, puzzle->title), tr(locale, puzzle->origin));
    add_problem(puzzle, locale, &text);
    buffer_printf(&text, "%s%.*s", own ? "\n" : "", (int)(cost - idea), idea);
    add_heading(N_("Step by step"), locale, &text);
    lesson_add_steps(example, bundle, &text);
    add_solution(puzzle, language, locale, &text);
    buffer_add_text(&text, cost);
    add_heading(N_("Common mistakes"), locale, &text);
    buffer_printf(&text, "\n%s\n",
                  tr(locale, "If your program is rejected, try it on the inputs below."));
    lesson_add_mistakes(puzzle, locale, &text);
    buffer_append(bundle_add(bundle, "index.md"), &text);
    buffer_free(&text);
}
