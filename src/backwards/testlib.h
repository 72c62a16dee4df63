// Stands in for testlib.h, and makes a validator run backwards: each read chooses a value and
// writes it. engine.cpp lists the program's jobs, and docs/inputs.md explains the method.
#ifndef BACKWARDS_TESTLIB_H
#define BACKWARDS_TESTLIB_H

// Validators count on testlib.h for these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <vector>

#include "calls.h"

const char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ', EOFC = (char)255;

enum TResult { _ok, _wa, _pe, _fail };

struct pattern {
    std::string source;

    pattern(const std::string &source) : source(source) {
    }
    pattern(const char *source) : source(source) {
    }
};

struct InStream {
    using Name = backwards::Name;

    long long readLong(long long low, long long high, Name name = {}) {
        return backwards::read_number(low, high, name);
    }
    long long readLong(Name name = {}) {
        backwards::expect_no_bounds(name);
        return readLong(LLONG_MIN + 1, LLONG_MAX, name);
    }
    int readInt(int low, int high, Name name = {}) {
        return (int)backwards::read_number(low, high, name);
    }
    int readInt(Name name = {}) {
        backwards::expect_no_bounds(name);
        return readInt(INT_MIN, INT_MAX, name);
    }
    int readInteger(int low, int high, Name name = {}) {
        return readInt(low, high, name);
    }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high,
                                        Name name = {}) {
        return readLong((long long)low, high > LLONG_MAX ? LLONG_MAX : (long long)high, name);
    }

    double readStrictDouble(double low, double high, int fewest, int most, Name name = {}) {
        return backwards::read_fraction(low, high, fewest, most, name);
    }
    double readStrictReal(double low, double high, int fewest, int most, Name name = {}) {
        return readStrictDouble(low, high, fewest, most, name);
    }
    double readDouble(double low, double high, Name name = {}) {
        return readStrictDouble(low, high, 0, 6, name);
    }
    double readDouble(Name name = {}) {
        backwards::expect_no_bounds(name);
        return readDouble(-1e9, 1e9, name);
    }
    double readReal(double low, double high, Name name = {}) {
        return readDouble(low, high, name);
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

    std::vector<int> readInts(int count, int low, int high, Name name = {}, int = 1) {
        return read_list<int>(count, name, [&] { return readInt(low, high, name); });
    }
    std::vector<int> readInts(int count, Name name = {}) {
        return read_list<int>(count, name, [&] { return readInt(name); });
    }
    std::vector<long long> readLongs(int count, long long low, long long high, Name name = {},
                                     int = 1) {
        return read_list<long long>(count, name, [&] { return readLong(low, high, name); });
    }
    std::vector<long long> readLongs(int count, Name name = {}) {
        return read_list<long long>(count, name, [&] { return readLong(name); });
    }
    std::vector<double> readDoubles(int count, double low, double high, Name name = {}, int = 1) {
        return read_list<double>(count, name, [&] { return readDouble(low, high, name); });
    }
    std::vector<std::string> readTokens(int count, const pattern &form = "[^]+", Name name = {},
                                        int = 1) {
        return read_list<std::string>(count, name, [&] { return readToken(form, name); });
    }
    std::vector<std::string> readLines(int count, const pattern &form = "[^]*", Name name = {},
                                       int = 1) {
        std::vector<std::string> lines;
        while (count-- > 0)
            lines.push_back(readLine(form, name));
        return lines;
    }

    char readChar(char expected) {
        backwards::read_separator(expected);
        return expected;
    }
    char readChar(Name name = {}) {
        return backwards::read_letter(name);
    }
    char nextChar(Name name = {}) {
        return readChar(name);
    }
    void skipChar(Name name = {}) {
        readChar(name);
    }
    char curChar(Name name = {}) {
        return backwards::peek_letter(name);
    }
    void unreadChar(char) {
        backwards::unread_letter();
    }
    void skipBlanks(int line = __builtin_LINE()) {
        backwards::skip_blanks(line);
    }

    char readSpace() {
        return readChar(' ');
    }
    void readEoln() {
        readChar('\n');
    }
    bool eoln() {
        return backwards::take_line_end();
    }
    void readEof() {
    }
    bool eof(int line = __builtin_LINE()) {
        return backwards::is_at_end(line);
    }
    bool seekEof(int line = __builtin_LINE()) {
        skipBlanks(line);
        return eof(line);
    }
    void setTestCase(int) {
    }

  private:
    template <class Value, class Read>
    std::vector<Value> read_list(int count, const Name &name, Read read) {
        backwards::expect_list(name);
        std::vector<Value> values(std::max(0, std::min(count, backwards::MOST_BYTES)));
        Value *value = values.data();
        for (size_t i = 0, size = values.size(); i < size; i++) {
            if (i > 0)
                readSpace();
            value[i] = read();
        }
        return values;
    }
};

static InStream inf;

inline void registerValidation(int = 0, char ** = nullptr) {
    backwards::start();
}

#define ensure(condition) backwards::check(static_cast<bool>(condition), __LINE__)
#define ensuref(condition, ...) ensure(condition)
#define quitf(...) backwards::refuse(__LINE__)

inline void setTestCase(int) {
}

inline void unsetTestCase() {
}

inline bool isBlanks(char letter) {
    return letter == LF || letter == CR || letter == SPACE || letter == TAB;
}

inline long long stringToLongLong(InStream &, const std::string &text,
                                  int line = __builtin_LINE()) {
    long long value = std::atoll(text.c_str());
    backwards::check(text == std::to_string(value), line);
    return value;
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
