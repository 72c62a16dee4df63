// Reads the validator's comments for what its author had to guess. The collection marks most such
// comments with "CHECK:". One that only makes the validator stricter casts no doubt.
#ifndef BACKWARDS_REMARKS_H
#define BACKWARDS_REMARKS_H

#include <initializer_list>

#include "habits.h"

namespace backwards {

using Lines = std::vector<std::string>; // Of the source, from 1.

// A comment, and the statement that it stands before or beside.
struct Remark {
    std::string text; // In lower case, with one space before each word.
    bool is_marked;
    int line, first, last;

    bool says(std::initializer_list<const char *> phrases) const {
        for (const char *phrase : phrases)
            if (text.find(phrase) != text.npos)
                return true;
        return false;
    }
};

inline bool holds(const std::string &text, const std::string &part) {
    return text.find(part) != text.npos;
}

inline std::string code_of(const std::string &line) {
    std::string code = line.substr(0, line.find("//"));
    return code.find_first_not_of(" \t\r") == code.npos ? "" : code;
}

inline void add_words(std::string &text, const std::string &line) {
    for (char letter : " " + line.substr(line.find("//") + 2) + " ") {
        bool is_gap = isspace((unsigned char)letter) || strchr(",;:()\"", letter);
        if (!is_gap || text.empty() || text.back() != ' ')
            text += is_gap ? ' ' : (char)tolower((unsigned char)letter);
    }
}

inline std::vector<Remark> find_remarks(const Lines &lines) {
    std::vector<Remark> remarks;
    int count = (int)lines.size();
    for (int at = 1; at < count; at++) {
        if (!holds(lines[at], "//"))
            continue;
        Remark remark = {"", holds(lines[at], "CHECK:"), at, at, at};
        add_words(remark.text, lines[at]);
        while (code_of(lines[remark.line]).empty() && at + 1 < count &&
               holds(lines[at + 1], "//") && code_of(lines[at + 1]).empty() &&
               !holds(lines[at + 1], "CHECK:"))
            add_words(remark.text, lines[++at]);
        while (remark.first + 1 < count && code_of(lines[remark.first]).empty())
            remark.first++;
        for (remark.last = remark.first; remark.last + 1 < count; remark.last++)
            if (code_of(lines[remark.last]).find_first_of(";{}") != std::string::npos)
                break;
        remarks.push_back(remark);
    }
    return remarks;
}

inline bool admits_to_a_cap(const Remark &remark) {
    return remark.says({" cap ", " cap.", " caps keep", " caps.", " capping ", " practical",
                        " unbounded", " conventional", " local default"});
}

// As in "gives no explicit upper bound" and "does not limit", but not "has no lower bound".
inline bool misses_a_bound(const Remark &remark) {
    constexpr size_t REACH = 56;
    for (const char *denial : {" no ", " not ", " omit", " without "})
        for (size_t at = 0; (at = remark.text.find(denial, at)) != std::string::npos; at++) {
            Remark after = {remark.text.substr(at, REACH), false, 0, 0, 0};
            if (after.says({" bound", " limit", " maximum", " range", "-count"}) &&
                (after.says({" upper "}) || !after.says({" lower ", " forbid", " require"})))
                return true;
        }
    return false;
}

// An unmarked comment may be about anything, so it must say plainly that it assumes a limit.
inline bool is_an_assumption(const Remark &remark) {
    return remark.says({"not specif", "n't specif", "unspecified", "not give", "n't give",
                        "not state", "n't state", "no upper", "no explicit", "have explicit",
                        "no limit", "no bound", "not bound", "unbounded"}) &&
           remark.says({"assum", "practical", " cap ", " up to ", "reasonabl", " use int", " wide ",
                        " generous", " safe bound", " safe limit", " safe upper"});
}

inline bool guesses_a_ceiling(const Remark &remark) {
    if (!remark.is_marked)
        return is_an_assumption(remark) && (remark.says({" upper "}) || !remark.says({" lower "}));
    return admits_to_a_cap(remark) || misses_a_bound(remark) ||
           remark.says({" corrupted", " truncated", " typo", "interpret the bound", " not bound",
                        " but not total", " but not length", " int range"});
}

inline bool guesses_that_zero_is_legal(const Remark &remark) {
    return (remark.is_marked || is_an_assumption(remark)) &&
           remark.says({" lower ", " only ", " zero", " empty", " 0 is", " minimum"}) &&
           !remark.says({"non-negative", "nonnegative"});
}

inline bool leaves_a_promise_unchecked(const Remark &remark) {
    return remark.says({"guarantee", "promise"}) &&
           !remark.says({"not guarantee", "not promise"}) &&
           remark.says({"not validate", "not enforce", "not check", "not verif", "not solve",
                        "not prove", " left to ", " outside ", "without implementing",
                        "too expensive", "trusted"});
}

inline bool is_about_the_amount(const Remark &remark) {
    return remark.says({"case",       " test",    " total",   " aggregate", " lines",  "line-count",
                        "line count", "dataset",  "data set", "input size", " stream", " scenario",
                        " eof",       " t is ",   " t has ",  " for t ",    " for t.", " bound t ",
                        " bound t.",  " t bound", " no t "});
}

inline bool is_in(const Lines &lines, int first, int last, const Site &site) {
    for (int at = first; at <= last; at++)
        if (at == site.line || (*site.name && holds(lines[at], '"' + std::string(site.name) + '"')))
            return true;
    return false;
}

// The names of the constants that the remark stands before, such as MAX_T.
inline std::vector<std::string> constants_after(const Lines &lines, const Remark &remark) {
    std::vector<std::string> names;
    for (int at = remark.first; at < (int)lines.size(); at++) {
        std::string code = code_of(lines[at]);
        size_t end = code.find(" =");
        if (!holds(code, "const") || holds(code, "read") || end == code.npos)
            break;
        size_t start = code.rfind(' ', end - 1) + 1;
        names.push_back(code.substr(start, end - start));
        if (remark.first == remark.line)
            break;
    }
    return names;
}

// The sites that the remark's statement reads, or whose bounds its constants are.
inline std::vector<int> sites_of(const Lines &lines, const Remark &remark) {
    std::vector<int> found;
    std::vector<std::string> constants = constants_after(lines, remark);
    for (int id = 0; id < known->site_count; id++) {
        const Site &site = known->sites[id];
        bool is_meant = is_in(lines, remark.first, remark.last, site);
        for (const std::string &constant : constants)
            is_meant |= site.line < (int)lines.size() && holds(lines[site.line], constant);
        // What is said of x is said of the y after it.
        const Site *before = id > 0 ? &site - 1 : nullptr;
        is_meant |= !found.empty() && found.back() == id - 1 && !(id == 1 && before->is_size) &&
                    site.limit == before->limit && site.line - before->line <= 4;
        if (is_meant)
            found.push_back(id);
    }
    return found;
}

// For a check that follows its read, as in `ensure(word.size() <= 1000)`, or a loop around one.
inline std::vector<int> sites_around(const Remark &remark) {
    std::vector<int> found;
    for (int id = 0; id < known->site_count; id++) {
        int line = known->sites[id].line;
        if (line > remark.line ? line <= remark.last + 2 : line >= remark.line - 6)
            found.push_back(id);
    }
    return found;
}

inline void guess_ceiling(Site &site, int line) {
    site.ceiling_guess = line;
    if (site.least < 0)
        site.floor_guess = site.ceiling_guess;
}

inline void apply_to_bounds(const Lines &lines, const Remark &remark) {
    std::vector<int> ids = sites_of(lines, remark);
    for (int id : ids)
        if (known->sites[id].least <= 0 && guesses_that_zero_is_legal(remark))
            known->sites[id].floor_guess = remark.line;
    if (!guesses_a_ceiling(remark))
        return;
    if (is_about_the_amount(remark) && (ids.empty() || ids[0] == 0)) {
        known->amount_guess = remark.line;
        if (known->sites[0].is_size && !known->sites[0].is_list)
            guess_ceiling(known->sites[0], remark.line);
    } else if (ids.empty() && remark.is_marked) {
        ids = sites_around(remark);
    }
    // A limit that follows from other values is no guess.
    for (int id : ids)
        if (!known->sites[id].limit_varies || admits_to_a_cap(remark))
            guess_ceiling(known->sites[id], remark.line);
}

inline bool is_named_like_a_count_of_tests(const Site &site) {
    std::string name = site.name;
    std::transform(name.begin(), name.end(), name.begin(), tolower);
    return name == "t" || name == "tc" || holds(name, "test") || holds(name, "case");
}

// Guesses that come with no comment: a missing bound, and the collection's usual count of tests.
inline void find_silent_guesses(const std::string &source) {
    constexpr number USUAL_MOST_TESTS = 100000;
    bool checks_lengths =
        holds(source, "size()") || holds(source, "length()") || holds(source, "strlen");
    for (int id = 0; id < known->site_count; id++) {
        Site &site = known->sites[id];
        bool is_usual_count = id == 0 && site.is_size && site.limit >= USUAL_MOST_TESTS &&
                              is_named_like_a_count_of_tests(site);
        if (site.has_no_bounds || (site.is_open && !checks_lengths) || is_usual_count)
            guess_ceiling(site, site.line);
        if (is_usual_count)
            known->amount_guess = site.line;
    }
    for (const char *million : {"1000000", "1'000'000", "1e6"})
        known->has_long_limit |= holds(source, million);
}

// Returns a bit for each kind of doubt that the validator admits it lets through.
inline uint32_t read_remarks(const std::string &source) {
    Lines lines(2);
    for (char letter : source)
        letter == '\n' ? lines.emplace_back() : lines.back() += letter;
    find_silent_guesses(source);
    uint32_t admitted = 0;
    for (const Remark &remark : find_remarks(lines)) {
        apply_to_bounds(lines, remark);
        if (!remark.is_marked)
            continue;
        if (leaves_a_promise_unchecked(remark))
            known->unchecked_line = remark.line;
        if (remark.says({"reject", "invalid"}) ||
            !remark.says({" accept", " allow", " not forbid", " not require", " not explicitly",
                          " not say", " not state", " not exclude", " not prohibit", " imposes no",
                          " permit"}))
            continue;
        if (remark.says({"duplicate", "repeat", "distinct", "unique", "parallel", "overlap"}))
            admitted |= 1 << DOUBT_REPEAT;
        if (remark.says({"loop", " self", " equal", "==", "!=", " same ", "distinct", "differ"}))
            admitted |= 1 << DOUBT_EQUAL;
        if (remark.says({"sorted", " order"}))
            admitted |= 1 << DOUBT_ORDER | 1 << DOUBT_SWAPPED;
        if (remark.says({"connected", "connectivity", "reachab"}))
            admitted |= 1 << DOUBT_DISCONNECTED;
    }
    if (has_tests() && known->sites[0].ceiling_guess)
        known->amount_guess = known->sites[0].ceiling_guess;
    return admitted;
}

} // namespace backwards

#endif
