// Stands in for testlib.h, and makes a validator run backwards: each read chooses a value and
// writes it. Both commands take a legal input, the example, on standard input.
//
//   PROGRAM STYLE   Prints a large input in one of the styles 0 to 5, or exits with 1. Standard
//                   error gets "N = 100000, K = 7", and then "at limits" or "below limits".
//   PROGRAM names   Prints the example's first values, as in "N = 1, K = 1", if they have names.
//
// What it prints is a candidate, which the real validator must still accept.
#ifndef BACKWARDS_TESTLIB_H
#define BACKWARDS_TESTLIB_H

// Validators count on testlib.h for these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#include "program.h"

struct pattern {
    std::string source;

    pattern(const std::string &source) : source(source) {
    }
    pattern(const char *source) : source(source) {
    }
};

struct InStream {
    using Name = backwards::Name;

    long long readLong(long long low = LLONG_MIN + 1, long long high = LLONG_MAX, Name name = {}) {
        return backwards::read_number(low, high, name);
    }
    int readInt(int low = INT_MIN, int high = INT_MAX, Name name = {}) {
        return (int)backwards::read_number(low, high, name);
    }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high,
                                        Name name = {}) {
        return readLong((long long)low, high > LLONG_MAX ? LLONG_MAX : (long long)high, name);
    }
    double readStrictDouble(double low, double high, int fewest, int most, Name name = {}) {
        int decimals = std::max(fewest, std::min(most, 2));
        double unit = std::pow(10, decimals);
        return (double)backwards::read_number((long long)std::max(std::ceil(low * unit), -1e18),
                                              (long long)std::min(std::floor(high * unit), 1e18),
                                              name, decimals) /
               unit;
    }
    double readDouble(double low = -1e9, double high = 1e9, Name name = {}) {
        return readStrictDouble(low, high, 0, 2, name);
    }
    std::vector<int> readInts(int count, int low = INT_MIN, int high = INT_MAX, Name name = {}) {
        return read_list<int>(count, low, high, name);
    }
    std::vector<long long> readLongs(int count, long long low = LLONG_MIN + 1,
                                     long long high = LLONG_MAX, Name name = {}) {
        return read_list<long long>(count, low, high, name);
    }

    std::string readToken(const pattern &form = "[^]+", Name name = {}) {
        return backwards::read_text(form.source.c_str(), name, true);
    }
    std::string readWord(const pattern &form = "[^]+", Name name = {}) {
        return readToken(form, name);
    }
    std::string readLine(const pattern &form = "[^]*", Name name = {}) {
        std::string line = backwards::read_text(form.source.c_str(), name, false);
        readEoln();
        return line;
    }
    std::string readString(const pattern &form = "[^]*", Name name = {}) {
        return readLine(form, name);
    }
    char readChar(char expected) {
        backwards::separate(expected);
        return expected;
    }

    char readSpace() {
        return readChar(' ');
    }
    void readEoln() {
        backwards::separate('\n');
    }
    void readEof() {
    }
    bool eof() {
        return backwards::is_at_end();
    }
    bool seekEof() {
        return eof();
    }
    void setTestCase(int) {
    }

  private:
    template <class Number>
    std::vector<Number> read_list(int count, Number low, Number high, Name name) {
        int id = backwards::find_site(name, false);
        backwards::shared->sites[id].is_list = true;
        std::vector<Number> values(std::max(0, std::min(count, backwards::MOST_BYTES)));
        Number *value = values.data();
        for (size_t i = 0, size = values.size(); i < size; i++) {
            if (i > 0)
                readSpace();
            value[i] = (Number)backwards::read_number(low, high, name);
        }
        return values;
    }
};

static InStream inf;

// Returns only in a child process, once for each attempt.
inline void registerValidation(int argc = 0, char **argv = nullptr) {
    if (setjmp(backwards::validator) == 0)
        backwards::run(argc > 1 ? argv[1] : "0");
}

#define ensure(condition) backwards::check(static_cast<bool>(condition), __LINE__)
#define ensuref(condition, ...) ensure(condition)
#define quitf(...) (backwards::fail(__LINE__), _exit(1))

inline void setTestCase(int) {
}

inline void unsetTestCase() {
}

inline std::string format(const char *form, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, form);
    vsnprintf(text, sizeof text, form, arguments);
    va_end(arguments);
    return text;
}

template <class Value> std::string toString(const Value &value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class Value> std::string vtos(const Value &value) {
    return toString(value);
}

#endif
