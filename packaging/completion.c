// The tables of the bash and zsh completions. The code that reads them is in assets/.
#include <string.h>

#include "describe.h"
#include "language/language.h"
#include "puzzles/cases.h"

extern const asset_folder packaging_assets;

// Stands for the command line before it has a command.
static const command no_command = {.name = "", .usage = ""};

typedef struct {
    const char *list_start, *list_end; // around what a table gives
    void (*add_word)(buffer *out, const char *word, const char *meaning);
} shell;

// Takes the next operand, such as "FILE" or "SOURCE...", off a command's usage. Returns its
// length, or 0 at the end of the first form or at its first option.
static int next_operand(const char **usage, const char **operand) {
    *operand = *usage + strspn(*usage, " []");
    size_t length = **operand == '-' ? 0 : strcspn(*operand, " []\n");
    *usage = *operand + length;
    return (int)length;
}

// What follows an option that has a value: its choices, or the name of a kind of word.
static const char *completion_kind(const option_spec *option) {
    return option->choices                      ? option->choices
           : strcmp(option->name, "shape") == 0 ? "SHAPE"
                                                : option->value;
}

static void add_shapes(const shell *dialect, const puzzle *puzzle, buffer *out) {
    buffer_printf(out, "    'SHAPE %s'", puzzle->name);
    for (const char *const *number = puzzle->numbers; *number; number++)
        buffer_printf(out, " | 'SHAPE %s'", *number);
    buffer_printf(out, ") %s", dialect->list_start);
    for (size_t i = 0; i < puzzle->cases->shape_count; i++)
        dialect->add_word(out, puzzle->cases->shapes[i].name, puzzle->cases->shapes[i].summary);
    buffer_add_text(out, dialect->list_end);
}

static void add_names(const shell *dialect, buffer *out) {
    buffer_printf(out, "_topple_names() {\n  case $1 in\n    COMMAND) %s", dialect->list_start);
    for (const command *const *entry = all_commands; *entry; entry++)
        dialect->add_word(out, (*entry)->name, (*entry)->summary);
    buffer_printf(out, "%s    PUZZLE) %s", dialect->list_end, dialect->list_start);
    for (const puzzle *const *entry = all_puzzles; *entry; entry++)
        dialect->add_word(out, (*entry)->name, (*entry)->title);
    buffer_printf(out, "%s    LANGUAGE) %s", dialect->list_end, dialect->list_start);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        dialect->add_word(out, all_languages[i]->id, all_languages[i]->title);
    buffer_add_text(out, dialect->list_end);
    for (const puzzle *const *entry = all_puzzles; *entry; entry++)
        add_shapes(dialect, *entry, out);
    buffer_add_text(out, "  esac\n}\n");
}

// A shell function of one `case`, with each command's branches from `add`.
static void add_table(const char *name, void (*add)(const command *command, buffer *out),
                      buffer *out) {
    buffer_printf(out, "%s() {\n  case $1 in\n", name);
    add(&no_command, out);
    for (const command *const *entry = all_commands; *entry; entry++)
        add(*entry, out);
    buffer_add_text(out, "  esac\n}\n\n");
}

// ---- bash ----

static void add_bash_word(buffer *out, const char *word, const char *meaning) {
    (void)meaning;
    buffer_printf(out, " %s", word);
}

static void add_bash_options(const command *command, buffer *out) {
    option_spec options[MAX_OPTIONS];
    size_t count = command_options(command, options);
    buffer_printf(out, "    '%s') echo", command->name);
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, " --%s", options[i].name);
    buffer_add_text(out, " ;;\n");
}

static void add_bash_operands(const command *command, buffer *out) {
    buffer_printf(out, "    '%s') echo", command->name);
    const char *usage = command->usage, *operand;
    for (int length; (length = next_operand(&usage, &operand)) > 0;)
        buffer_printf(out, " %.*s", length, operand);
    buffer_add_text(out, " ;;\n");
}

static void add_bash_values(const command *command, buffer *out) {
    option_spec options[MAX_OPTIONS];
    size_t count = command_options(command, options);
    for (const option_spec *option = options; option < options + count; option++) {
        if (!option->value)
            continue;
        buffer_printf(out, "    '%s --%s'", command->name, option->name);
        if (option->letter)
            buffer_printf(out, " | '%s -%c'", command->name, option->letter);
        buffer_printf(out, ") echo '%s' ;;\n", completion_kind(option));
    }
}

void bash_completion_write(buffer *out) {
    buffer_printf(out, "%s\n", asset_find(&packaging_assets, "topple.bash")->text);
    add_table("_topple_options", add_bash_options, out);
    add_table("_topple_operands", add_bash_operands, out);
    add_table("_topple_value", add_bash_values, out);
    add_names(&(shell){"echo", " ;;\n", add_bash_word}, out);
}

// ---- zsh ----

// Goes between single quotes, and perhaps between the brackets of an _arguments spec.
static void add_zsh_text(buffer *out, const char *text) {
    for (; *text; text++) {
        if (strchr("[]:\\", *text))
            buffer_add_char(out, '\\');
        if (*text == '\'')
            buffer_add_text(out, "'\\'");
        buffer_add_char(out, *text);
    }
}

static void add_zsh_word(buffer *out, const char *word, const char *meaning) {
    buffer_printf(out, "\n      '%s:", word);
    add_zsh_text(out, meaning);
    buffer_add_char(out, '\'');
}

static void add_zsh_option(const option_spec *option, buffer *out) {
    if (option->letter)
        buffer_printf(out, "\n      '(-%c --%s)'{-%c%s,--%s%s}'[", option->letter, option->name,
                      option->letter, option->value ? "+" : "", option->name,
                      option->value ? "=" : "");
    else
        buffer_printf(out, "\n      '--%s%s[", option->name, option->value ? "=" : "");
    add_zsh_text(out, option->help);
    buffer_add_char(out, ']');
    if (option->value)
        buffer_printf(out, ":%s:{_topple_offer \"%s\"}", option->value, completion_kind(option));
    buffer_add_char(out, '\'');
}

static void add_zsh_specs(const command *command, buffer *out) {
    option_spec options[MAX_OPTIONS];
    size_t count = command_options(command, options);
    buffer_printf(out, "    '%s') reply=(", command->name);
    for (size_t i = 0; i < count; i++)
        add_zsh_option(&options[i], out);
    const char *usage = command->usage, *operand;
    for (int length; (length = next_operand(&usage, &operand)) > 0;) {
        bool repeats = operand[length - 1] == '.';
        length -= repeats ? (int)strlen("...") : 0;
        buffer_printf(out, "\n      '%s:%.*s:{_topple_offer %.*s}'", repeats ? "*" : "", length,
                      operand, length, operand);
    }
    buffer_add_text(out, ") ;;\n");
}

void zsh_completion_write(buffer *out) {
    buffer_printf(out, "%s\n", asset_find(&packaging_assets, "topple.zsh")->text);
    add_table("_topple_specs", add_zsh_specs, out);
    add_names(&(shell){"reply=(", ") ;;\n", add_zsh_word}, out);
    buffer_add_text(out, "\n_topple \"$@\"\n");
}
