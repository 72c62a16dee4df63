#include "judge/format/errors.h"

#include <string.h>

#include "base/compare.h"
#include "judge/format/number.h"
#include "language/recognize.h"

static bool is_one_of(char byte, const char *marks) {
    return is_blank(byte) || (byte != '\0' && strchr(marks, byte));
}

static bool is_list_mark(char byte) {
    return is_one_of(byte, "[](){},'\"");
}

static bool is_separator(char byte) {
    return is_one_of(byte, "[](){}<>,:;'\"");
}

static char in_other_case(char byte) {
    return (char)((byte | ' ') >= 'a' && (byte | ' ') <= 'z' ? byte ^ ' ' : byte);
}

static bool skip(span *text, bool (*parts)(char)) {
    const char *start = text->at;
    while (text->at < text->end && parts(*text->at))
        text->at++;
    return text->at > start;
}

typedef struct {
    bool (*parts)(char); // what counts as a separator
    bool may_join, may_split, any_case;
} leniency;

static bool same_but_for(leniency allowed, span expected, span actual) {
    for (bool first = true;; first = false) {
        bool wanted = skip(&expected, allowed.parts), given = skip(&actual, allowed.parts);
        if (expected.at == expected.end || actual.at == actual.end)
            return !first && expected.at == expected.end && actual.at == actual.end;
        if (!first && wanted != given && !(wanted ? allowed.may_join : allowed.may_split))
            return false;
        char right = *expected.at++, byte = *actual.at++;
        if (byte != right && !(allowed.any_case && in_other_case(byte) == right))
            return false;
    }
}

static bool is_run_together(span expected, span actual) {
    return same_but_for((leniency){is_blank, .may_join = true}, expected, actual);
}

static bool is_spaced_out(span expected, span actual) {
    return same_but_for((leniency){is_blank, .may_split = true}, expected, actual);
}

static char undo_list(const alphabet *alphabet, char byte) {
    (void)alphabet;
    return (char)(is_list_mark(byte) ? ' ' : byte);
}

// The items of a list may be the letters of a word. A long list may have been printed in part.
static bool is_a_list(span expected, span actual) {
    size_t shown = cut_partial_list(&actual);
    span rest = expected;
    for (size_t i = 0; i < shown; i++)
        take_token(&rest);
    return is_spaced_out(shown > 0 ? (span){expected.at, rest.at} : expected, actual);
}

static char undo_case(const alphabet *alphabet, char byte) {
    return (char)(is_foreign(alphabet, in_other_case(byte)) ? byte : in_other_case(byte));
}

static bool is_in_another_case(span expected, span actual) {
    return same_but_for((leniency){is_blank, .any_case = true}, expected, actual);
}

static bool has_other_separators(span expected, span actual) {
    return same_but_for((leniency){.parts = is_separator}, expected, actual);
}

static bool has_other_decimals(span expected, span actual) {
    return tokens_differ_only_as(number_is_rewritten, expected, actual);
}

const format_error format_errors[FORMAT_ERROR_COUNT] = {
    {{"no-separators", N_("the output runs together. Print the spaces and line ends too.")},
     .excuses = is_run_together},
    {{"extra-separators", N_("there are spaces or line ends where the answer has none.")},
     .excuses = is_spaced_out},
    {{"printed-list",
      N_("the output has brackets, commas or quotes. Print the items, not the list.")},
     {"printed-list", N_("the function returns a list, or has brackets, commas or quotes in its "
                         "string. Join the letters, and return a string.")},
     undo_list,
     is_a_list},
    {{"letter-case", N_("the letter case is wrong. Capitals and small letters are not the same.")},
     .undo = undo_case,
     .excuses = is_in_another_case},
    {{"wrong-separators", N_("the commas, brackets or spaces between the items are not the "
                             "expected ones. Print exactly those.")},
     .excuses = has_other_separators},
    [FORMAT_ERROR_DECIMALS] =
        {{"float-format", N_("a number is written with other decimals than expected, or with an "
                             "exponent. Say how many decimals to print.")},
         .excuses = has_other_decimals},
};
