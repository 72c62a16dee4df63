#include "cli/arguments.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/problem_choice.h"
#include "cli/terminal/terminal.h"
#include "puzzles/sources.h"

// What getopt_long returns for an operand, and for the first long option.
enum { OPERAND = 1, FIRST_LONG_OPTION = 256 };

// The locale is needed first, since any other word may be an error to report in it.
static locale_id choose_locale(char **words) {
    locale_id locale = locale_from_environment();
    for (char **word = words + 1; *word && strcmp(*word, "--") != 0; word++) {
        const char *value = strcmp(*word, "--locale") == 0 ? word[1] : NULL;
        if (strncmp(*word, "--locale=", strlen("--locale=")) == 0)
            value = *word + strlen("--locale=");
        if (value && (strcmp(value, "ko") == 0 || strcmp(value, "en") == 0))
            locale = strcmp(value, "ko") == 0 ? LOCALE_KO : LOCALE_EN;
    }
    return locale;
}

static bool takes_next_word(const char *word) {
    for (const option_spec *option = common_options; option->name; option++)
        if (option->value && word[1] == '-' && strcmp(word + 2, option->name) == 0)
            return true;
    return false;
}

// The command's name is the first word that is no option. "help NAME" means "NAME --help".
static const char *find_command_name(char **words) {
    static char help_option[] = "--help";
    for (char **word = words + 1; *word && strcmp(*word, "--") != 0; word++) {
        if (strcmp(*word, "help") == 0)
            *word = help_option;
        else if (**word != '-')
            return *word;
        else if (takes_next_word(*word) && word[1])
            word++;
    }
    return NULL;
}

static exit_status find_command(const char *name, command_call *call) {
    near_miss nearest = {.typed = name};
    for (const command *const *entry = all_commands; *entry; entry++) {
        if (strcmp((*entry)->name, name) == 0) {
            call->command = *entry;
            return EXIT_DONE;
        }
        near_miss_consider(&nearest, (*entry)->name);
    }
    if (puzzle_find(name))
        return complain(
            EXIT_USAGE,
            tr(call->locale, "'%s' is a puzzle, not a command; did you mean 'topple solve %s'?"),
            name, name);
    if (nearest.best)
        return complain(EXIT_USAGE, tr(call->locale, "unknown command '%s'; did you mean '%s'?"),
                        name, nearest.best);
    return complain(EXIT_USAGE,
                    tr(call->locale, "unknown command '%s'; 'topple --help' lists them"), name);
}

// A number where none belongs is most likely part of an input that has lost its quotes.
static bool blame_quotes(const command_call *call, const char *word) {
    char first = word[*word == '-'];
    if (first < '0' || first > '9' || !option_is_offered(call, "example"))
        return false;
    complain(
        EXIT_USAGE,
        tr(call->locale, "'%s' cannot stand alone; expected the whole input after -e, in quotes"),
        word);
    return true;
}

static exit_status complain_of_option(const command_call *call, const char *word) {
    if (blame_quotes(call, word))
        return EXIT_USAGE;
    char typed[64];
    const char *name = word + strspn(word, "-");
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(name, "="), name);
    near_miss nearest = {.typed = typed};
    for (size_t i = 0; i < call->option_count; i++)
        near_miss_consider(&nearest, call->options[i].name);
    if (nearest.best)
        return complain(EXIT_USAGE, tr(call->locale, "unknown option '%s'; did you mean '--%s'?"),
                        word, nearest.best);
    return complain(EXIT_USAGE, tr(call->locale, "unknown option '%s'; --help lists them"), word);
}

static bool is_choice(const char *value, const char *choices) {
    for (;; choices++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(value) && strncmp(choices, value, length) == 0)
            return true;
        choices += length;
        if (*choices == '\0')
            return false;
    }
}

static exit_status take_repeated(command_call *call, const option_spec *option, const char *value) {
    size_t count = 0;
    while (call->repeated[count])
        count++;
    if (count == MAX_OPTIONS)
        return complain(EXIT_USAGE,
                        tr(call->locale, "--%s was given too often; expected it at most %d times"),
                        option->name, MAX_OPTIONS);
    call->repeated[count] = value;
    return EXIT_DONE;
}

// Takes \n, \x1B or \u202E off the text, and returns the character; or -1, taking nothing.
static long take_escape(const char **text) {
    static const char letters[] = "nrt", meanings[] = "\n\r\t";
    const char *at = *text;
    if (at[0] != '\\' || !at[1])
        return -1;
    const char *letter = strchr(letters, at[1]);
    size_t digits = at[1] == 'x' ? 2 : at[1] == 'u' ? 4 : 0;
    char number[5] = {0};
    if (strspn(at + 2, "0123456789ABCDEF") >= digits)
        memcpy(number, at + 2, digits);
    long character = letter ? meanings[letter - letters] : strtol(number, NULL, 16);
    if (character == 0)
        return -1;
    *text += 2 + digits;
    return character;
}

// A class's table and its CSV write an input on one line, and -e takes it so. Text that has real
// line ends stands as it is.
static void restore_input(char *text) {
    if (strchr(text, '\n'))
        return;
    const char *at = text;
    at += at[0] == '\'' && at[1] && strchr("+-0123456789", at[1]); // keeps a spreadsheet off it
    while (*at) {
        bool is_byte = at[1] == 'x';
        long character = take_escape(&at);
        if (character >= 0 && !is_byte)
            text += utf8_encode((uint32_t)character, text);
        else
            *text++ = (char)(character < 0 ? *at++ : character);
    }
    *text = '\0';
}

// `code` is what getopt_long made of `word`.
static exit_status take_option(command_call *call, int code, const char *word) {
    if (code == ':')
        return complain(EXIT_USAGE, tr(call->locale, "%s needs a value"), word);
    for (size_t i = 0; i < call->option_count; i++) {
        const option_spec *option = &call->options[i];
        if (code != option->letter && code != FIRST_LONG_OPTION + (int)i)
            continue;
        // An abbreviation that works today could turn ambiguous in a later release.
        if (code != option->letter && strcspn(word + 2, "=") != strlen(option->name))
            break;
        const char *value = option->value ? optarg : "";
        if (option->choices && !is_choice(value, option->choices))
            return complain(EXIT_USAGE, tr(call->locale, "--%s cannot be '%s'; expected %s"),
                            option->name, value, option->choices);
        if (option->value && strstr(option->value, "..."))
            return take_repeated(call, option, value);
        if (option->value && !option->choices && call->values[i])
            return complain(EXIT_USAGE, tr(call->locale, "--%s was given twice; expected it once"),
                            option->name);
        if (strcmp(option->name, "example") == 0)
            restore_input(optarg);
        call->values[i] = value;
        return EXIT_DONE;
    }
    return complain_of_option(call, word);
}

static exit_status take_words(int count, char **words, command_call *call) {
    struct option long_options[MAX_OPTIONS + 1] = {{0}};
    char letters[2 * MAX_OPTIONS + 3] = "-:"; // operands in order; no messages from getopt
    char *letter = letters + strlen(letters);
    for (size_t i = 0; i < call->option_count; i++) {
        const option_spec *option = &call->options[i];
        long_options[i] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_OPTION + (int)i};
        if (option->letter)
            *letter++ = option->letter;
        if (option->letter && option->value)
            *letter++ = ':';
    }

    // Operands gather at the front of `words`, over those already read.
    call->operands = words;
    for (;;) {
        const char *word = words[optind];
        int code = getopt_long(count, words, letters, long_options, NULL);
        if (code == -1)
            break;
        if (code == OPERAND)
            words[call->operand_count++] = optarg;
        else if (take_option(call, code, word) != EXIT_DONE)
            return EXIT_USAGE;
    }
    if (optind < count && call->command && call->command->takes_trailing)
        call->trailing = words + optind;
    while (optind < count && !call->trailing)
        words[call->operand_count++] = words[optind++];
    return EXIT_DONE;
}

static const char *take_operand(command_call *call) {
    call->operand_count--;
    return *call->operands++;
}

exit_status arguments_parse(int count, char **words, command_call *call) {
    *call = (command_call){.locale = choose_locale(words)};
    const char *name = find_command_name(words);
    if (name && find_command(name, call) != EXIT_DONE)
        return EXIT_USAGE;
    call->option_count = command_options(name ? call->command : &(command){0}, call->options);
    exit_status status = take_words(count, words, call);
    if (name && call->operand_count > 0)
        take_operand(call);
    call->ascii = option_value(call, "ascii") != NULL;
    return status;
}

exit_status arguments_take_operands(command_call *call) {
    const command *command = call->command;
    const char *name =
        command->takes_puzzle != PUZZLE_NONE && call->operand_count > 0 ? take_operand(call) : NULL;
    exit_status status = EXIT_DONE;
    if (command->takes_any_problem &&
        (name || command->takes_puzzle == PUZZLE_NONE || option_value(call, "statement")))
        status = choose_problem(call, name);
    else if (name || command->takes_puzzle == PUZZLE_REQUIRED)
        status = choose_puzzle(call, name);
    if (status != EXIT_DONE)
        return status;
    if (call->operand_count < command->min_operands)
        return complain(EXIT_USAGE,
                        tr(call->locale, "an argument is missing; expected 'topple %s %.*s'"),
                        command->name, (int)strcspn(command->usage, "\n"), command->usage);
    if (call->operand_count <= command->max_operands)
        return EXIT_DONE;
    const char *extra = call->operands[command->max_operands];
    if (blame_quotes(call, extra))
        return EXIT_USAGE;
    return complain(EXIT_USAGE,
                    tr(call->locale, "'%s' is one argument too many; see 'topple %s --help'"),
                    extra, command->name);
}

const language *language_argument(const command_call *call, const char *typed) {
    if (language_named(typed))
        return language_named(typed);
    near_miss nearest = {.typed = typed};
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        near_miss_consider(&nearest, all_languages[i]->id);
    if (nearest.best)
        complain(EXIT_USAGE, tr(call->locale, "unknown language '%s'; did you mean '%s'?"), typed,
                 nearest.best);
    else
        complain(EXIT_USAGE, tr(call->locale, "unknown language '%s'; expected %s"), typed,
                 languages_listed(BY_ID, has_starters, call->locale).text);
    return NULL;
}
