#include "problems/open/guess.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "problems/folder/finding.h"
#include "problems/folder/text_file.h"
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

static void read_path(guessing *at) {
    span rest = span_of(&at->whole_path);
    for (size_t height = 0; span_length(rest) > 0; height++) {
        span name = take_last_name(&rest), digits = name;
        site_mark site = site_in_name(name);
        if (at->site == SITE_NONE && site.site != SITE_NONE)
            set_site(at, site.site, name);
        if (at->in_name.count > 0 || height > HIGHEST_FOLDER)
            continue;
        bool has_title = strchr(". ", name.at[strspn(name.at, "0123456789")]) &&
                         span_length(name) > strlen("2023. ");
        for (unsigned number; (number = site_take_number(&digits));)
            if (height == 0 || !may_be_a_year(number) || site.site == SITE_BAEKJOON || has_title)
                set_add(&at->in_name, number);
        at->numbered_name = name;
    }
}

static bool settle(guessing *at, int outcome, const char *reason, span sign) {
    at->guess->outcome = outcome;
    buffer_printf(&at->guess->reason, tr(at->locale, reason), (int)span_length(sign), sign.at);
    return true;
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
static bool try_addresses(guessing *at, span text, const char *reason, span sign) {
    number_set cited = {0}, agreed = {0};
    site_mark other = {0};
    for (site_mark mark; (mark = site_take_address(&text)).site != SITE_NONE;) {
        other = mark.site == SITE_OTHER ? mark : other;
        if (mark.site == SITE_BAEKJOON)
            set_add(set_holds(&at->in_name, mark.number) ? &agreed : &cited, mark.number);
    }
    if (agreed.count > 0)
        return settle_on_numbers(at, &agreed, reason, sign);
    if (other.site == SITE_OTHER && cited.count == 0 && at->site != SITE_BAEKJOON)
        set_site(at, SITE_OTHER, other.text);
    if (at->site == SITE_OTHER)
        return false;
    for (size_t i = 0; cited.count > 0 && i < at->in_name.count; i++)
        set_add(&cited, at->in_name.items[i]);
    return settle_on_numbers(at, &cited, reason, sign);
}

static bool try_file(guessing *at, const char *path, const char *reason) {
    buffer text = {0};
    bool found = text_file_read(path, MOST_TEXT_BYTES, &text) &&
                 try_addresses(at, span_of(&text), reason, span_of_text(path_name(path)));
    buffer_free(&text);
    return found;
}

// BaekjoonHub saves the statement as README.md, with the address near its top. A README that lists
// many problems says nothing of this one.
static bool try_readme(guessing *at, const char *folder) {
    file_path path = path_join(folder, "README.md");
    buffer text = {0};
    text_file_read(path.text, MOST_TEXT_BYTES, &text);
    span rest = span_of(&text), first = take_line(&rest), all = span_of(&text);
    site_mark mark = site_take_address(&all);
    bool is_of_one = mark.site != SITE_NONE && site_take_address(&all).site == SITE_NONE &&
                     span_holds(first, span_of_text("# ["));
    number_set only = {{mark.number}, mark.site == SITE_BAEKJOON};
    if (is_of_one && mark.site == SITE_OTHER)
        set_site(at, SITE_OTHER, mark.text);
    buffer_free(&text);
    return is_of_one && (at->in_name.count == 0 || set_holds(&at->in_name, mark.number)) &&
           settle_on_numbers(at, &only, N_("by the address in %.*s"), span_of_text("README.md"));
}

static bool is_in_a_collection(const char *name) {
    file_path found;
    return puzzle_find(name) || folder_find_collected(name, &found);
}

// A number that is in no collection leaves the tests beside the source their chance.
static bool try_name(guessing *at) {
    bool is_known = false;
    for (size_t i = 0; at->site != SITE_OTHER && i < at->in_name.count; i++) {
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
    if (is_saved && mark.site == SITE_OTHER)
        set_site(at, SITE_OTHER, mark.text);
    bool found = is_saved && mark.site == SITE_BAEKJOON && is_in_a_collection(buffer_text(&name)) &&
                 settle_on_numbers(at, &(number_set){{mark.number}, 1},
                                   N_("by the address in %.*s"), span_of_text(".cph"));
    buffer_free(&name);
    buffer_free(&ignored.text);
    folder_free(&saved);
    return found;
}

static bool try_tests(guessing *at, const char *folder) {
    if (!folder_holds_a_problem(folder, at->path))
        return false;
    buffer_printf(&at->guess->name, "%s%s", strchr("./", *folder) ? "" : "./", folder);
    return settle(at, GUESS_FOUND, N_("by the tests beside %.*s"),
                  span_of_text(path_name(at->path)));
}

static void give_up(guessing *at) {
    if (at->site == SITE_OTHER)
        settle(at, GUESS_OTHER_SITE, N_("by %.*s, it is for a judge other than Baekjoon"),
               span_of(&at->site_sign));
    else if (!settle_on_numbers(at, &at->in_name, N_("by the name %.*s"), at->numbered_name))
        settle(at, GUESS_NONE,
               N_("%.*s has no problem's number or address, and no tests beside it"),
               span_of_text(path_name(at->path)));
}

bool guess_problem(const char *source_path, locale_id locale, problem_guess *guess) {
    guessing at = {source_path, .locale = locale, .guess = guess};
    file_path real, folder = path_folder(source_path);
    text_compose_hangul(&at.whole_path, realpath(source_path, real.text) ? real.text : source_path);
    buffer_text(&at.whole_path);
    read_path(&at);
    bool has_own_tests = path_is_folder(path_join(folder.text, ".cph").text);
    if (!(has_own_tests && try_saved_address(&at, folder.text)) && !try_readme(&at, folder.text) &&
        !try_file(&at, source_path, N_("by the address in %.*s")) && !try_name(&at) &&
        !try_stem(&at) && !try_tests(&at, folder.text))
        give_up(&at);
    buffer_text(&guess->name);
    buffer_text(&guess->reason);
    buffer_free(&at.whole_path);
    buffer_free(&at.site_sign);
    return guess->outcome == GUESS_FOUND;
}

void problem_guess_free(problem_guess *guess) {
    buffer_free(&guess->name);
    buffer_free(&guess->reason);
}
