#include "base/blanks.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { LONGEST_HEADING = 128 };

bool is_zero_width_space(int32_t character) {
    return (character >= 0x200B && character <= 0x200D) || character == 0x2060 ||
           character == 0xFEFF;
}

bool is_space(int32_t character) {
    if (character < 0xA0)
        return character == ' ' || character == '\t' || character == '\v' || character == '\f';
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x3000 || is_zero_width_space(character);
}

bool is_line_end(int32_t character) {
    return character == '\n' || character == '\r' || character == SCAN_END;
}

int32_t skip_spaces(scanner *in) {
    while (is_space(scanner_peek(in)))
        scanner_advance(in);
    return scanner_peek(in);
}

// A look at the bytes ahead that takes none of them.
typedef struct {
    const char *at, *end;
} lookahead;

static lookahead look_ahead(scanner *in) {
    size_t length = smaller(scanner_fill(in, LONGEST_HEADING), LONGEST_HEADING);
    return (lookahead){in->at, in->at + length};
}

static void take_up_to(scanner *in, lookahead look) {
    // Advancing may move the window, so count bytes rather than compare pointers.
    for (ptrdiff_t left = look.at - in->at; left > 0 && in->state == SCAN_OK;) {
        int32_t character;
        left -= (ptrdiff_t)utf8_decode(in->at, (size_t)(in->end - in->at), &character);
        scanner_advance(in);
    }
}

static void pass_spaces(lookahead *look) {
    while (look->at < look->end) {
        int32_t character;
        size_t size = utf8_decode(look->at, (size_t)(look->end - look->at), &character);
        if (!is_space(character))
            return;
        look->at += size;
    }
}

static int lower_case(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool pass_words(lookahead *look, const char *words) {
    lookahead trial = *look;
    for (; *words; words++) {
        if (*words == ' ')
            pass_spaces(&trial);
        else if (trial.at == trial.end || lower_case(*trial.at++) != *words)
            return false;
    }
    *look = trial;
    return true;
}

static bool pass_any(lookahead *look, const char *const *choices) {
    while (*choices && !pass_words(look, *choices))
        choices++;
    return *choices != NULL;
}

bool skip_words(scanner *in, const char *words) {
    lookahead look = look_ahead(in);
    bool found = pass_words(&look, words);
    take_up_to(in, look);
    return found;
}

bool at_output_heading(scanner *in) {
    static const char *const leads[] = {"sample ", "example ", "expected ", "예제 ", NULL};
    static const char *const headings[] = {"output", "출력", NULL};
    lookahead look = look_ahead(in);
    pass_any(&look, leads);
    return pass_any(&look, headings);
}

// A heading fills its line, or ends in a colon that the data may follow.
static bool skip_heading(scanner *in) {
    // Only these take a number: in "Input 3", the 3 could as well be data.
    static const char *const numbered[] = {"sample input ", "example input ", "example ",
                                           "예제 입력 ", NULL};
    static const char *const plain[] = {"input ", "입력 ", NULL};
    static const char *const copy_buttons[] = {" 복사 ", " copy ", " ", NULL};

    lookahead look = look_ahead(in);
    bool bracketed = pass_words(&look, "[ ");
    if (pass_any(&look, numbered)) {
        pass_words(&look, "#");
        while (look.at < look.end && *look.at >= '0' && *look.at <= '9')
            look.at++;
    } else if (!pass_any(&look, plain)) {
        return false;
    }
    if (bracketed && !pass_words(&look, " ]"))
        return false;
    pass_any(&look, copy_buttons);
    if (!pass_words(&look, ":")) {
        while (pass_words(&look, ", ") || pass_words(&look, "; "))
            continue;
        if (look.at < look.end && !is_line_end(*look.at))
            return false;
    }
    take_up_to(in, look);
    return true;
}

int32_t skip_blanks(scanner *in, unsigned what_else) {
    bool line_is_blank = scanner_place(in).column == 1;
    for (;;) {
        int32_t next = skip_spaces(in);
        if (next == '\n' || next == '\r') {
            if (!line_is_blank)
                scanner_keep_line(in, false); // should the input end here, an error will show it
            line_is_blank = true;
            scanner_advance(in);
        } else if ((next == ',' || next == ';') && (what_else & SKIP_COMMAS)) {
            scanner_advance(in);
        } else if (next == '#' && line_is_blank) {
            while (!is_line_end(scanner_peek(in)) && scanner_peek(in) != '\0')
                scanner_advance(in);
        } else if (!line_is_blank || !(what_else & SKIP_HEADINGS) || !skip_heading(in)) {
            return next;
        }
    }
}
