#include "cli/options/command.h"

#include <string.h>

#include "base/text.h"
#include "puzzles/sources.h"

const option_spec common_options[] = {
    {"locale", 0, "LOCALE", N_("language of messages; by default that of your environment"),
     "en|ko"},
    {"color", 0, "WHEN", N_("when to use colour; auto means on a terminal, unless NO_COLOR is set"),
     "auto|always|never"},
    {"ascii", 0, NULL, N_("draw with ASCII characters only"), NULL},
    {"help", 'h', NULL, N_("show help and examples"), NULL},
    {"version", 'V', NULL, N_("show the version"), NULL},
    {0},
};

static size_t add_options(option_spec *options, size_t count, const option_spec *more) {
    for (; more && more->name && count < MAX_OPTIONS; more++)
        options[count++] = *more;
    return count;
}

size_t command_options(const command *command, option_spec options[MAX_OPTIONS]) {
    size_t count = add_options(options, 0, command->options);
    for (const puzzle *const *entry = all_puzzles; command->takes_questions && *entry; entry++) {
        const puzzle_solving *solving = (*entry)->solving;
        for (size_t i = 0; i < solving->question_count; i++) {
            const puzzle_question *question = &solving->questions[i];
            const option_spec option[] = {
                {question->name, 0, question->value, question->help, NULL}, {0}};
            count = add_options(options, count, option);
        }
    }
    return add_options(options, count, common_options);
}

static void add_filled(const char *text, const puzzle *shown, locale_id locale, buffer *out) {
    while (*text) {
        if (text_skip(&text, "{puzzle}"))
            buffer_add_text(out, shown->name);
        else if (text_skip(&text, "{instance}"))
            text_shell_quote(out, shown->example);
        else if (text_skip(&text, "{languages}"))
            buffer_add_text(out, languages_listed(BY_TITLE, NULL, locale).text);
        else if (text_skip(&text, "{starter-languages}"))
            buffer_add_text(out, languages_listed(BY_ID, has_starters, locale).text);
        else
            buffer_add_char(out, *text++);
    }
}

void command_details(const command *command, locale_id locale, buffer *out) {
    add_filled(tr(locale, command->details), *all_puzzles, locale, out);
}

static void add_example(const command *command, const char *text, const puzzle *shown,
                        buffer *out) {
    buffer_printf(out, "topple %s%s", command->name, *text ? " " : "");
    add_filled(text, shown, LOCALE_EN, out);
}

static bool add_question_example(const command *command, size_t index, buffer *out) {
    for (const puzzle *const *entry = all_puzzles; *entry; entry++) {
        const puzzle_solving *solving = (*entry)->solving;
        if (index < solving->question_count) {
            const puzzle_question *question = &solving->questions[index];
            add_example(command, "{puzzle} -e {instance} --", *entry, out);
            buffer_add_text(out, question->name);
            if (question->value)
                buffer_printf(out, " %s", question->example_value);
            return true;
        }
        index -= solving->question_count;
    }
    return false;
}

bool command_example(const command *command, size_t index, buffer *out) {
    const puzzle *const *shown = all_puzzles;
    for (const char *const *example = command->examples; *example; example++, index--) {
        if (index == 0) {
            add_example(command, *example, *shown, out);
            return true;
        }
        shown = shown[1] ? shown + 1 : all_puzzles;
    }
    return command->takes_questions && add_question_example(command, index, out);
}

bool option_is_offered(const command_call *call, const char *name) {
    for (size_t i = 0; i < call->option_count; i++)
        if (strcmp(call->options[i].name, name) == 0)
            return true;
    return false;
}

const char *option_value(const command_call *call, const char *name) {
    for (size_t i = 0; i < call->option_count; i++)
        if (call->values[i] && strcmp(call->options[i].name, name) == 0)
            return call->values[i];
    return NULL;
}

bool option_number(const command_call *call, const char *name, uint64_t least, uint64_t most,
                   uint64_t *value) {
    const char *text = option_value(call, name);
    if (!text)
        return true;
    uint64_t number = 0;
    bool good = *text != '\0';
    for (const char *digit = text; good && *digit; digit++)
        good = *digit >= '0' && *digit <= '9' && !__builtin_mul_overflow(number, 10, &number) &&
               !__builtin_add_overflow(number, *digit - '0', &number);
    if (good && number >= least && number <= most) {
        *value = number;
        return true;
    }
    complain(EXIT_USAGE,
             tr(call->locale, "--%s cannot be '%s'; expected a whole number from %llu to %llu"),
             name, text, (unsigned long long)least, (unsigned long long)most);
    return false;
}

bool options_clash(const command_call *call, const char *first, const char *second) {
    if (!option_value(call, first) || !option_value(call, second))
        return false;
    complain(EXIT_USAGE, tr(call->locale, "--%s and --%s do not go together; choose one"), first,
             second);
    return true;
}
