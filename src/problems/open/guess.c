#include "problems/open/guess.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "build/loading.h"
#include "problems/folder/finding.h"
#include "problems/folder/layouts.h"
#include "problems/folder/test_files.h"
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

// A folder named 2023 is a year's work, and kim1158 a person's, unless the name speaks of Baekjoon.
static bool may_number_a_folder(span name, const char *end, unsigned number) {
    enum { SHORT_WORD = 2 };
    bool has_title = strchr(". ", name.at[strspn(name.at, "0123456789")]) &&
                     span_length(name) > strlen("2023. ");
    span word = {end, end};
    while (word.end > name.at && isdigit((unsigned char)word.end[-1]))
        word.at = --word.end;
    while (word.at > name.at && isalpha((unsigned char)word.at[-1]))
        word.at--;
    bool follows_a_name = span_length(word) > SHORT_WORD && strncasecmp(word.at, "prob", 4) != 0;
    bool is_year = number >= 2015 && number <= 2035 && !has_title;
    return site_in_name(name).site == FOR_BAEKJOON || (!follows_a_name && !is_year);
}

// How many folders above the source may be one problem's. One that holds much is not.
static size_t count_small_folders(const char *source_path) {
    enum { MOST_ENTRIES = 24 };
    file_path folder = path_folder(source_path);
    word_list names = {0};
    size_t count = 0;
    for (; count < HIGHEST_FOLDER; count++, folder = path_join(folder.text, "..")) {
        names.length = 0;
        folder_list(folder.text, &names);
        size_t entries = 0;
        for (const char *name = NULL; (name = words_next(&names, name));)
            entries += language_of_file(name) || !strchr(name, '.');
        if (entries > MOST_ENTRIES)
            break;
    }
    buffer_free(&names);
    return count;
}

// In "12100. 2048 (Easy)/2048 (Easy).py", the file's number is a part of the title.
static void prefer_folders_number(guessing *at, span folder) {
    span stem = {at->numbered_name.at, strrchr(at->numbered_name.at, '.')}, title = folder;
    unsigned number = site_take_number(&title);
    if (stem.end && number && span_holds(title, stem) && !set_holds(&at->in_name, number)) {
        bool is_titled =
            strncmp(title.at, ".", 1) == 0; // else it could be either, as in 1000_1158/
        at->in_name.count = is_titled ? 0 : at->in_name.count;
        set_add(&at->in_name, number);
        at->numbered_name = folder;
    }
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
        if (height == 1 && at->in_name.count > 0)
            prefer_folders_number(at, name);
        if (at->in_name.count > 0 || height > HIGHEST_FOLDER)
            continue;
        for (unsigned number; (number = site_take_number(&digits));)
            if (height == 0 || (may_number_a_folder(name, digits.at, number) &&
                                height <= count_small_folders(at->path)))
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
    if (is_other_than_baekjoon(other.site) && cited.count == 0 && at->site == FOR_NONE)
        set_site(at, other.site, other.text);
    if (is_other_than_baekjoon(at->site))
        return false;
    for (size_t i = 0; cited.count > 0 && i < at->in_name.count; i++)
        set_add(&cited, at->in_name.items[i]);
    return settle_on_numbers(at, &cited, reason, sign);
}

static bool holds_number(span text, unsigned wanted) {
    unsigned number;
    do
        number = site_take_number(&text);
    while (number && number != wanted);
    return number;
}

// BaekjoonHub saves the statement as README.md. It starts "# [Silver IV] TITLE - 1158", and then
// gives the address.
static bool try_readme(guessing *at, const char *folder) {
    file_path path = path_join(folder, "README.md");
    buffer text = {0};
    text_file_read(path.text, MOST_TEXT_BYTES, &text);
    span rest = span_of(&text), heading = take_line(&rest), link = take_line(&rest);
    link.end = take_line(&rest).end;
    site_mark mark =
        span_holds(heading, span_of_text("# [")) && span_holds(heading, span_of_text(" - "))
            ? site_take_address(&link)
            : (site_mark){0};
    if (is_other_than_baekjoon(mark.site))
        set_site(at, mark.site, mark.text);
    bool agrees = mark.site == FOR_BAEKJOON && holds_number(heading, mark.number) &&
                  (at->in_name.count == 0 || holds_number(heading, at->in_name.items[0]));
    buffer_free(&text);
    span sign = span_of_text("README.md");
    if (mark.site != FOR_PROGRAMMERS)
        return agrees && settle_on_numbers(at, &(number_set){{mark.number}, 1},
                                           N_("by the address in %.*s"), sign);
    words_add(&at->guess->statement, path.text);
    at->guess->is_sure = true;
    return settle_on_folder(at, folder, N_("by the statement in %.*s"), sign);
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
static unsigned find_leetcode_name(const guessing *at, bool trusts_number, span *name) {
    span rest = path_below_home(at);
    unsigned number = 0;
    for (size_t height = 0; !number && height < 2; height++) {
        span stem = *name = take_last_name(&rest);
        if (height == 0 && memchr(stem.at, '.', span_length(stem)))
            stem.end = strrchr(stem.at, '.');
        number = leetcode_by_name(stem, trusts_number);
    }
    return number;
}

// As for Baekjoon, an address decides only if the name agrees with it, or says nothing.
static bool try_leetcode(guessing *at) {
    if (at->site != FOR_LEETCODE && (at->site != FOR_NONE || !is_a_function(at)))
        return false;
    span name, text = span_of(&at->source.text);
    unsigned named = find_leetcode_name(at, false, &name);
    if (!named && at->site == FOR_LEETCODE)
        named = find_leetcode_name(at, true, &name);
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

// What a folder holds itself, which is quicker to learn than what lies below it.
typedef struct {
    size_t sources;
    bool has_helper_or_test, has_own_test;
} folder_glance;

// Editors save tests for one source, and name them after it.
static bool is_named_after(const char *test, const char *source_path) {
    const char *name = path_name(source_path);
    size_t stem = strcspn(name, ".");
    return strncmp(test, name, stem) == 0 && strchr("._-", test[stem]);
}

static folder_glance glance_at(const guessing *at, const char *folder) {
    word_list names = {0};
    folder_glance seen = {.has_own_test = path_is_folder(path_join(folder, ".cph").text)};
    folder_list(folder, &names);
    for (const char *name = NULL; (name = words_next(&names, name));) {
        bool is_source = language_of_file(name), is_test = !is_source && is_test_name(name);
        seen.sources += is_source && !is_name_of_helper(name);
        seen.has_helper_or_test |= is_test || is_name_of_helper(name) || strstr(name, ".yaml");
        seen.has_own_test |= is_test && is_named_after(name, at->path);
    }
    buffer_free(&names);
    return seen;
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
         (folder_find_collected(text, &found) && glance_at(at, found.text).has_helper_or_test)))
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

static tests_kind find_tests(const guessing *at, const char *path) {
    problem_folder folder = {0};
    trouble ignored = {0};
    folder_read(&folder, "", path, at->path, &ignored);
    bool has_inputs = folder.fixed_count > 0 || folder_helper(&folder, HELPER_GENERATOR);
    bool has_answers = folder_helper(&folder, HELPER_REFERENCE), has_own = false;
    for (size_t i = 0; i < folder.fixed_count; i++) {
        const fixed_case *test = &folder.fixed[i];
        has_answers |= test->answer != NULL;
        has_own |= test->saved_in || is_named_after(path_name(test->input), at->path);
    }
    buffer_free(&ignored.text);
    folder_free(&folder);
    return !has_inputs || !has_answers ? TESTS_NONE : has_own ? TESTS_OWN : TESTS_SHARED;
}

// Among many sources, input.txt and output.txt are for whichever was written last.
static bool try_tests(guessing *at, const char *folder) {
    enum { FEW_SOURCES = 5 };
    folder_glance seen = glance_at(at, folder);
    bool are_few = seen.sources <= FEW_SOURCES;
    tests_kind tests = are_few || seen.has_own_test ? find_tests(at, folder) : TESTS_NONE;
    if (tests == TESTS_NONE || (tests == TESTS_SHARED && !are_few))
        return false;
    at->guess->is_sure = tests == TESTS_OWN || seen.sources <= 1;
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
    guessing at = {source_path, .source = {language_of_file(source_path), .name = source_path},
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
