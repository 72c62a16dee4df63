// The manual page, in roff.
#include <string.h>

#include "describe.h"

typedef struct {
    locale_id locale;
    buffer *out;
} manual;

// Left to itself, roff would curl the quotes and turn minus signs into hyphens, and a command
// copied from the page would not run.
static void add_escaped(buffer *out, const char *text, size_t length) {
    static const char special[] = "\\-'`^~";
    static const char *const escapes[] = {"\\e", "\\-", "\\(aq", "\\(ga", "\\(ha", "\\(ti"};
    for (size_t i = 0; i < length; i++) {
        const char *found = strchr(special, text[i]);
        if (text[i] == '.' && (i == 0 || text[i - 1] == '\n'))
            buffer_add_text(out, "\\&");
        if (found)
            buffer_add_text(out, escapes[found - special]);
        else if (text[i] == '\n' && i > 0 && text[i - 1] == '\n')
            buffer_add_text(out, ".sp\n");
        else
            buffer_add_char(out, text[i]);
    }
}

static void add_line(const manual *page, const char *text) {
    add_escaped(page->out, text, strlen(text));
    buffer_add_char(page->out, '\n');
}

static void add_sentence(const manual *page, const char *english) {
    add_line(page, tr(page->locale, english));
}

static void add_heading(const manual *page, const char *english) {
    buffer_printf(page->out, ".SH \"%s\"\n", tr(page->locale, english));
}

static void add_term(const manual *page, const char *term) {
    buffer_add_text(page->out, ".TP\n.B ");
    add_line(page, term);
}

static void add_usage(const manual *page, const command *command) {
    const char *form = command->usage;
    do {
        size_t length = strcspn(form, "\n");
        buffer_printf(page->out, "\\fBtopple %s\\fR%s", command->name, length ? " " : "");
        add_escaped(page->out, form, length);
        buffer_add_text(page->out, "\n.br\n");
        form += length;
    } while (*form++);
}

static void add_option(const manual *page, const option_spec *option) {
    buffer_add_text(page->out, ".TP\n");
    if (option->letter)
        buffer_printf(page->out, "\\fB\\-%c\\fR, ", option->letter);
    buffer_add_text(page->out, "\\fB\\-\\-");
    add_escaped(page->out, option->name, strlen(option->name));
    buffer_add_text(page->out, option->value ? "\\fR " : "\\fR");
    add_line(page, option->choices ? option->choices : option->value ? option->value : "");
    add_sentence(page, option->help);
}

static void add_examples(const manual *page, const command *command) {
    buffer line = {0};
    buffer_printf(page->out, ".PP\n%s\n.RS 4\n.nf\n", tr(page->locale, "Examples:"));
    for (size_t i = 0; command_example(command, i, &line); i++, line.length = 0)
        add_line(page, buffer_text(&line));
    buffer_add_text(page->out, ".fi\n.RE\n");
    buffer_free(&line);
}

static void add_command(const manual *page, const command *command) {
    buffer_printf(page->out, ".SS %s\n", command->name);
    add_usage(page, command);
    buffer_add_text(page->out, ".sp\n");
    buffer details = {0};
    command_details(command, page->locale, &details);
    add_line(page, buffer_text(&details));
    buffer_free(&details);
    // The common options come last, and have a section of their own.
    option_spec options[MAX_OPTIONS];
    size_t common = command_options(&(struct command){0}, options);
    size_t own = command_options(command, options) - common;
    for (size_t i = 0; i < own; i++)
        add_option(page, &options[i]);
    add_examples(page, command);
}

static void add_description(const manual *page) {
    add_heading(page, N_("DESCRIPTION"));
    add_sentence(page,
                 N_("topple finds where your solution to a programming problem is wrong. It also "
                    "solves classic puzzles, and shows why the answer is right."));
    add_sentence(page, N_("Options may come before or after operands. Results go to standard "
                          "output; errors, notes and progress go to standard error."));
    buffer_printf(page->out, ".PP\n%s\n", tr(page->locale, "Puzzles, by name or problem number:"));
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        add_term(page, (*entry)->name);
        buffer_printf(page->out, "%s (%s)\n", tr(page->locale, (*entry)->title),
                      tr(page->locale, (*entry)->origin));
    }
    buffer_add_text(page->out, ".PP\n");
    add_sentence(page, N_("PROBLEM is one of these, or a problem's folder, or its number in a "
                          "collection: one of the folders in TOPPLE_PROBLEMS, or under "
                          "~/.local/share/topple/problems."));
}

typedef struct {
    const char *term, *meaning;
} definition;

static const definition environment[] = {
    {"LANGUAGE, LC_ALL, LC_MESSAGES, LANG",
     N_("choose English or Korean, whether or not that locale is installed")},
    {"NO_COLOR", N_("turns colour off")},
    {"COLUMNS", N_("the width that text and pictures are fitted to")},
    {"CC, CXX", N_("the compilers for C and C++ solutions")},
    {"TOPPLE_PROBLEMS", N_("collections of problems, separated by colons")},
    {"XDG_CACHE_HOME",
     N_("where the cache is, which may be deleted at any time; by default ~/.cache")},
    {"TMPDIR", N_("where solutions are built and run")},
    {"TOPPLE_CPU", N_("portable turns the vector code off; the default is auto")},
    {0},
};

static const definition exit_statuses[] = {
    {"0", N_("done, or accepted")},
    {"1", N_("the solution or input that was examined is wrong")},
    {"2", N_("bad usage, or unreadable input")},
    {"3", N_("the machine failed: memory, a write, a missing compiler")},
    {0},
};

static void add_definitions(const manual *page, const char *heading, const definition *list) {
    add_heading(page, heading);
    for (; list->term; list++) {
        add_term(page, list->term);
        add_sentence(page, list->meaning);
    }
}

void manual_write(locale_id locale, buffer *out) {
    const manual *page = &(manual){locale, out};
    // With no date in it, the page is the same from every build.
    buffer_printf(out, ".TH TOPPLE 1 \"\" \"topple %s\"\n.nh\n.ad l\n", topple_version());
    add_heading(page, N_("NAME"));
    buffer_add_text(out, "topple \\- ");
    add_sentence(page, N_("solve, explain and judge classic puzzles"));
    add_heading(page, N_("SYNOPSIS"));
    for (const command *const *entry = all_commands; *entry; entry++)
        add_usage(page, *entry);
    add_description(page);
    add_heading(page, N_("COMMANDS"));
    for (const command *const *entry = all_commands; *entry; entry++)
        add_command(page, *entry);
    add_heading(page, N_("COMMON OPTIONS"));
    for (const option_spec *option = common_options; option->name; option++)
        add_option(page, option);
    add_definitions(page, N_("ENVIRONMENT"), environment);
    add_definitions(page, N_("EXIT STATUS"), exit_statuses);
}
