// What the stand-in testlib.h asks of the engine, which is compiled once for all validators.
#ifndef BACKWARDS_CALLS_H
#define BACKWARDS_CALLS_H

#include <string>

namespace backwards {

using number = long long;

constexpr int MOST_BYTES = 30 << 20; // Of an input.

// The statement's name for a value, and the line of the validator that reads it.
struct Name {
    const char *text;
    int line;

    Name(const char *text = "", int line = __builtin_LINE()) : text(text), line(line) {
    }
    Name(const std::string &text, int line = __builtin_LINE()) : text(text.c_str()), line(line) {
    }
};

// Does the job on standard input. Returns only in a child process, once for each attempt.
void start();

number read_number(number low, number high, const Name &name);
double read_fraction(double low, double high, int fewest_decimals, int most_decimals,
                     const Name &name);
std::string read_text(const char *source, const Name &name, bool is_token);
char read_letter(const Name &name);
char peek_letter(const Name &name);
void unread_letter();
void read_separator(char separator);
void skip_blanks(int line);
bool take_line_end();
bool is_at_end(int line);

void expect_list(const Name &name);
void expect_no_bounds(const Name &name);

void check(bool holds, int line);
[[noreturn]] void refuse(int line);

} // namespace backwards

#endif
