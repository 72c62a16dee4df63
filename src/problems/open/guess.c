#include "problems/open/guess.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "build/loading.h"
#include "problems/folder/finding.h"
#include "problems/folder/layouts.h"
#include "problems/folder/text_file.h"
#include "problems/open/leetcode_titles.h"
#include "problems/open/site.h"
#include "puzzles/puzzle.h"

enum { MOST_TEXT_BYTES = 4 << 20, MOST_NUMBERS = 8, HIGHEST_FOLDER = 3 };

// Different numbers, in the order in which they were met.
typedef struct {
    unsigned items[MOST_NUMBERS];
    size_t count;
} number_set;

typedef struct {
    const char *path;
    buffer whole_path; // from the root, with its Hangul composed
    source source;
    locale_id locale;
    problem_guess *guess;
    number_set in_name; // of the file, or of the nearest folder that has any
    span numbered_name; // that name
    site_kind site;     // the nearest that the path speaks of, unless an address says otherwise
    buffer site_sign;
} guessing;

static bool set_holds(const number_set *set, unsigned number) {
    for (size_t i = 0; i < set->count; i++)
        if (set->items[i] == number)
            return true;
    return false;
}

static void set_add(number_set *set, unsigned number) {
    if (!set_holds(set, number) && set->count < MOST_NUMBERS)
        set->items[set->count++] = number;
}

static void set_site(guessing *at, site_kind site, span sign) {
    at->site = site;
    at->site_sign.length = 0;
    buffer_add(&at->site_sign, sign.at, span_length(sign));
}

// Takes the last name off a path.
static span take_last_name(span *path) {
    span name = {path->end, path->end};
    while (name.at > path->at && name.at[-1] != '/')
        name.at--;
    path->end = name.at - (name.at > path->at);
    return name;
}

// A folder named 2023 is a year's work, unless a name near it speaks of Baekjoon.
static bool may_be_a_year(unsigned number) {
    return number >= 2015 && number <= 2035;
}

// A user called jo, or 1158, says nothing of a solution.
static span path_below_home(const guessing *at) {
    const char *home = getenv("HOME");
    span path = span_of(&at->whole_path);
    size_t length = home ? strlen(home) : 0;
    if (length > 1 && strncmp(path.at, home, length) == 0 && path.at[length] == '/')
        path.at += length;
    return path;
}

static void read_path(guessing *at) {
    span rest = path_below_home(at);
    for (size_t height = 0; span_length(rest) > 0; height++) {
        span name = take_last_name(&rest), digits = name;
        site_mark site = site_in_name(name);
        if (at->site == FOR_NONE && site.site != FOR_NONE)
            set_site(at, site.site, name);
        if (at->in_name.count > 0 || height > HIGHEST_FOLDER)
            continue;
        bool has_title = strchr(". ", name.at[strspn(name.at, "0123456789")]) &&
                         span_length(name) > strlen("2023. ");
        for (unsigned number; (number = site_take_number(&digits));)
            if (height == 0 || !may_be_a_year(number) || site.site == FOR_BAEKJOON || has_title)
                set_add(&at->in_name, number);
        at->numbered_name = name;
    }
}

static bool settle(guessing *at, int outcome, const char *reason, span sign) {
    at->guess->outcome = outcome;
    buffer_printf(&at->guess->reason, tr(at->locale, reason), (int)span_length(sign), sign.at);
    return true;
}

static bool settle_on_folder(guessing *at, const char *folder, const char *reason, span sign) {
    buffer_printf(&at->guess->name, "%s%s", strchr("./", *folder) ? "" : "./", folder);
    return settle(at, GUESS_FOUND, reason, sign);
}

static bool settle_on_numbers(guessing *at, const number_set *numbers, const char *reason,
                              span sign) {
    if (numbers->count == 1)
        buffer_printf(&at->guess->name, "%u", numbers->items[0]);
    if (numbers->count <= 1)
        return numbers->count == 1 && settle(at, GUESS_FOUND, reason, sign);
    at->guess->outcome = GUESS_AMBIGUOUS;
    buffer_printf(&at->guess->reason, tr(at->locale, "it could be %u or %u"), numbers->items[0],
                  numbers->items[1]);
    return true;
}

// A comment may cite a similar problem, or be left over from the last one. So an address decides
// only if the name has that number too, or none at all.
static bool try_addresses(guessing *at) {
    const char *reason = N_("by the address in %.*s");
    span text = span_of(&at->source.text), sign = span_of_text(path_name(at->path));
    number_set cited = {0}, agreed = {0};
    site_mark other = {0};
    for (site_mark mark; (mark = site_take_address(&text)).site != FOR_NONE;) {
        other = mark.site != FOR_BAEKJOON ? mark : other;
        if (mark.site == FOR_BAEKJOON)
            set_add(set_holds(&at->in_name, mark.number) ? &agreed : &cited, mark.number);
    }
    if (agreed.count > 0)
        return settle_on_numbers(at, &agreed, reason, sign);
    if (is_other_than_baekjoon(other.site) && cited.count == 0 && at->site != FOR_BAEKJOON)
        set_site(at, other.site, other.text);
    if (is_other_than_baekjoon(at->site))
        return false;
    for (size_t i = 0; cited.count > 0 && i < at->in_name.count; i++)
        set_add(&cited, at->in_name.items[i]);
    return settle_on_numbers(at, &cited, reason, sign);
}

// BaekjoonHub saves the statement as README.md, with the address near its top. A README that lists
// many problems says nothing of this one.
static bool try_readme(guessing *at, const char *folder) {
    file_path path = path_join(folder, "README.md");
    buffer text = {0};
    text_file_read(path.text, MOST_TEXT_BYTES, &text);
    span rest = span_of(&text), first = take_line(&rest), all = span_of(&text);
    site_mark mark = site_take_address(&all);
    bool is_of_one = mark.site != FOR_NONE && site_take_address(&all).site == FOR_NONE &&
                     span_holds(first, span_of_text("# ["));
    number_set only = {{mark.number}, mark.site == FOR_BAEKJOON};
    if (is_of_one && is_other_than_baekjoon(mark.site))
        set_site(at, mark.site, mark.text);
    buffer_free(&text);
    if (is_of_one && mark.site == FOR_PROGRAMMERS) {
        words_add(&at->guess->statement, path.text);
        at->guess->is_sure = true;
        return settle_on_folder(at, folder, N_("by the statement in %.*s"),
                                span_of_text("README.md"));
    }
    return is_of_one && (at->in_name.count == 0 || set_holds(&at->in_name, mark.number)) &&
           settle_on_numbers(at, &only, N_("by the address in %.*s"), span_of_text("README.md"));
}

// Baekjoon takes whole programs only.
static bool is_a_function(const guessing *at) {
    static const char *const signs[] = {"class Solution", " solution(", "@param {", NULL};
    bool has_sign = false;
    for (const char *const *sign = signs; *sign; sign++)
        has_sign |= span_holds(span_of(&at->source.text), span_of_text(*sign));
    return has_sign && !at->source.facts.reads_input;
}

// The file's name, or else its folder's.
static unsigned find_leetcode_name(const guessing *at, span *name) {
    span rest = path_below_home(at);
    unsigned number = 0;
    for (size_t height = 0; !number && height < 2; height++) {
        span stem = *name = take_last_name(&rest);
        if (height == 0 && memchr(stem.at, '.', span_length(stem)))
            stem.end = strrchr(stem.at, '.');
        number = leetcode_by_name(stem, at->site == FOR_LEETCODE);
    }
    return number;
}

// As for Baekjoon, an address decides only if the name agrees with it, or says nothing.
static bool try_leetcode(guessing *at) {
    if (at->site != FOR_LEETCODE && (at->site != FOR_NONE || !is_a_function(at)))
        return false;
    span name, text = span_of(&at->source.text);
    unsigned named = find_leetcode_name(at, &name);
    number_set found = {0};
    for (site_mark mark; (mark = site_take_address(&text)).site != FOR_NONE;)
        if (leetcode_by_title(mark.title))
            set_add(&found, leetcode_by_title(mark.title));
    bool is_cited = found.count > 0;
    if (set_holds(&found, named))
        found.count = 0;
    if (named)
        set_add(&found, named);
    if (found.count == 1)
        buffer_add_text(&at->guess->name, "leetcode/");
    at->guess->is_here = found.count == 1;
    return is_cited ? settle_on_numbers(at, &found, N_("by the address in %.*s"),
                                        span_of_text(path_name(at->path)))
                    : settle_on_numbers(at, &found, N_("by the name %.*s"), name);
}

static bool is_in_a_collection(const char *name) {
    file_path found;
    return puzzle_find(name) || folder_find_collected(name, &found);
}

// A number that is in no collection leaves the tests beside the source their chance.
static bool try_name(guessing *at) {
    if (at->site == FOR_NONE && is_a_function(at))
        at->in_name.count = 0;
    bool is_known = false;
    for (size_t i = 0; !is_other_than_baekjoon(at->site) && i < at->in_name.count; i++) {
        buffer name = {0};
        buffer_printf(&name, "%u", at->in_name.items[i]);
        is_known |= is_in_a_collection(buffer_text(&name));
        buffer_free(&name);
    }
    return is_known &&
           settle_on_numbers(at, &at->in_name, N_("by the name %.*s"), at->numbered_name);
}

// balloons.py, or josephus.py where a collection has a folder josephus.
static bool try_stem(guessing *at) {
    const char *name = path_name(at->path);
    buffer *stem = &at->guess->name;
    buffer_add(stem, name, strcspn(name, "."));
    const char *text = buffer_text(stem);
    file_path found;
    if (*text && !is_problem_number(text) &&
        (puzzle_find(text) ||
         (folder_find_collected(text, &found) && folder_holds_a_problem(found.text, NULL))))
        return settle(at, GUESS_FOUND, N_("by the name %.*s"), span_of_text(name));
    stem->length = 0;
    return false;
}

// CPH notes the address of the page that its tests came from.
static bool try_saved_address(guessing *at, const char *folder) {
    problem_folder saved = {0};
    trouble ignored = {0};
    folder_read(&saved, "", folder, at->path, &ignored);
    span link = span_of(&saved.link);
    site_mark mark = site_take_address(&link);
    buffer name = {0};
    buffer_printf(&name, "%u", mark.number);
    bool is_saved = saved.fixed_count > 0 && saved.fixed[saved.fixed_count - 1].saved_in;
    if (is_saved && is_other_than_baekjoon(mark.site))
        set_site(at, mark.site, mark.text);
    bool found = is_saved && mark.site == FOR_BAEKJOON && is_in_a_collection(buffer_text(&name)) &&
                 settle_on_numbers(at, &(number_set){{mark.number}, 1},
                                   N_("by the address in %.*s"), span_of_text(".cph"));
    buffer_free(&name);
    buffer_free(&ignored.text);
    folder_free(&saved);
    return found;
}

typedef enum { TESTS_NONE, TESTS_SHARED, TESTS_OWN } tests_kind;

// Editors save tests for one source, and name them after it.
static tests_kind find_tests(const guessing *at, const char *path) {
    problem_folder folder = {0};
    trouble ignored = {0};
    folder_read(&folder, "", path, at->path, &ignored);
    const char *name = path_name(at->path);
    size_t stem = strcspn(name, ".");
    bool has_inputs = folder.fixed_count > 0 || folder_helper(&folder, HELPER_GENERATOR);
    bool has_answers = folder_helper(&folder, HELPER_REFERENCE), has_own = false;
    for (const fixed_case *test = folder.fixed; test < folder.fixed + folder.fixed_count; test++) {
        has_answers |= test->answer != NULL;
        has_own |= test->saved_in || (strncmp(path_name(test->input), name, stem) == 0 &&
                                      strchr("._-", path_name(test->input)[stem]));
    }
    buffer_free(&ignored.text);
    folder_free(&folder);
    return !has_inputs || !has_answers ? TESTS_NONE : has_own ? TESTS_OWN : TESTS_SHARED;
}

static size_t count_sources(const char *folder) {
    word_list names = {0};
    size_t count = 0;
    folder_list(folder, &names);
    for (const char *name = NULL; (name = words_next(&names, name));)
        count += language_of_file(name) && !is_name_of_helper(name);
    buffer_free(&names);
    return count;
}

// Among many sources, input.txt and output.txt are for whichever was written last.
static bool try_tests(guessing *at, const char *folder) {
    enum { FEW_SOURCES = 5 };
    tests_kind tests = find_tests(at, folder);
    if (tests == TESTS_NONE)
        return false;
    size_t sources = tests == TESTS_OWN ? 1 : count_sources(folder);
    if (sources > FEW_SOURCES)
        return false;
    at->guess->is_sure = sources <= 1;
    return settle_on_folder(at, folder, N_("by the tests beside %.*s"),
                            span_of_text(path_name(at->path)));
}

static void give_up(guessing *at) {
    if (at->site == FOR_LEETCODE)
        settle(at, GUESS_OTHER_SITE,
               N_("by %.*s, it is for LeetCode, but no such problem is in a collection here"),
               span_of(&at->site_sign));
    else if (is_other_than_baekjoon(at->site))
        settle(at, GUESS_OTHER_SITE, N_("by %.*s, it is for a judge other than Baekjoon"),
               span_of(&at->site_sign));
    else if (!settle_on_numbers(at, &at->in_name, N_("by the name %.*s"), at->numbered_name))
        settle(at, GUESS_NONE,
               N_("%.*s has no problem's number or address, and no tests beside it"),
               span_of_text(path_name(at->path)));
}

bool guess_problem(const char *source_path, locale_id locale, problem_guess *guess) {
    guessing at = {source_path, .source = {language_of_file(source_path), source_path},
                   .locale = locale, .guess = guess};
    trouble ignored = {0};
    source_load(&at.source, &ignored);
    file_path real, folder = path_folder(source_path);
    text_compose_hangul(&at.whole_path, realpath(source_path, real.text) ? real.text : source_path);
    buffer_text(&at.whole_path);
    read_path(&at);
    bool has_saved = path_is_folder(path_join(folder.text, ".cph").text);
    if (!(has_saved && try_saved_address(&at, folder.text)) && !try_readme(&at, folder.text) &&
        !try_addresses(&at) && !try_leetcode(&at) && !try_name(&at) && !try_stem(&at) &&
        !try_tests(&at, folder.text))
        give_up(&at);
    const char *name = buffer_text(&guess->name);
    guess->is_here |= guess_is_a_folder(guess) || is_in_a_collection(name);
    buffer_text(&guess->reason);
    buffer_free(&at.whole_path);
    buffer_free(&at.site_sign);
    buffer_free(&ignored.text);
    source_free(&at.source);
    return guess->outcome == GUESS_FOUND;
}

void problem_guess_free(problem_guess *guess) {
    buffer_free(&guess->name);
    buffer_free(&guess->reason);
    buffer_free(&guess->statement);
}
