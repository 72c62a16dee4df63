#include "problems/folder/finding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "problems/folder/layouts.h"
#include "problems/home.h"

#define COLLECTION_ADDRESS "https://github.com/testcase-ac/testcase-ac"
#define LEETCODE_ADDRESS "https://github.com/doocs/leetcode"
#define COLLECTION_TESTLIB "third_party/testlib/testlib.h"

static file_path data_folder(void) {
    const char *base = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    return base && *base == '/' ? path_join(base, "topple/problems")
                                : path_join(home ? home : "", ".local/share/topple/problems");
}

void folder_list_collections(word_list *collections) {
    for (const char *rest = getenv("TOPPLE_PROBLEMS"); rest && *rest; rest += *rest == ':') {
        int length = (int)strcspn(rest, ":");
        words_printf(collections, "%.*s", length, rest);
        rest += length;
    }
    file_path data = data_folder();
    word_list names = {0};
    folder_list(data.text, &names);
    for (const char *name = NULL; (name = words_next(&names, name));)
        words_add(collections, path_join(data.text, name).text);
    buffer_free(&names);
}

// A problem may also lie in the data folder itself.
static void list_collections(word_list *collections) {
    folder_list_collections(collections);
    words_add(collections, data_folder().text);
}

// Looks for `name` under each of the places in each collection.
static bool search_collections(const char *const *places, const char *name,
                               bool (*fits)(const char *path), file_path *found) {
    word_list collections = {0};
    list_collections(&collections);
    bool known = false;
    for (const char *top = NULL; !known && (top = words_next(&collections, top));)
        for (const char *const *place = places; !known && *place; place++) {
            *found = path_join(path_join(top, *place).text, name);
            known = fits(found->text);
        }
    buffer_free(&collections);
    return known;
}

bool folder_holds_a_problem(const char *path, const char *solution) {
    if (!path_is_folder(path))
        return false;
    problem_folder folder = {0};
    trouble ignored = {0};
    folder_read(&folder, "", path, solution, &ignored);
    bool has_metadata =
        folder.settings_paths.length > 0 && !strstr(folder.settings_paths.bytes, "/.cph/");
    bool holds = folder.kattis || has_metadata || folder.unusable[HELPER_REFERENCE].length > 0 ||
                 folder_helper(&folder, HELPER_GENERATOR) ||
                 (folder.fixed_count > 0 && folder_helper(&folder, HELPER_REFERENCE));
    // An editor's tests are of one solution, and say nothing of the folder without that.
    for (size_t i = 0; i < folder.fixed_count; i++)
        holds |= folder.fixed[i].answer && (solution || !folder.fixed[i].saved_in);
    folder_free(&folder);
    buffer_free(&ignored.text);
    return holds;
}

bool folder_find_leetcode_clone(file_path *found) {
    return search_collections((const char *const[]){"", "leetcode", NULL}, "", leetcode_is_clone,
                              found);
}

bool folder_find_collected(const char *name, file_path *found) {
    static const char *const places[] = {"testcase/boj", "testcase", "boj", "", NULL};
    file_path clone;
    if (leetcode_number(name) > 0)
        return folder_find_leetcode_clone(&clone) &&
               leetcode_find(clone.text, leetcode_number(name), found);
    return *name && *name != '.' && *name != '/' &&
           search_collections(places, name, path_is_folder, found);
}

// Learners keep their own solutions in folders named by number, which must not hide the problem.
bool folder_find(const char *name, file_path *found) {
    bool here = folder_holds_a_problem(name, NULL);
    if (!here && folder_find_collected(name, found))
        return true;
    snprintf(found->text, PATH_MAX, "%s", name);
    return here || (!is_problem_number(name) && !leetcode_number(name) && path_is_folder(name));
}

static bool lies_in_a_collection(const char *path) {
    word_list collections = {0};
    list_collections(&collections);
    bool found = false;
    for (const char *top = NULL; (top = words_next(&collections, top));)
        found |= path_lies_in(path, top);
    buffer_free(&collections);
    return found;
}

// testcase.ac keeps a problem at testcase/JUDGE/..., in a clone that has its third_party folder.
static bool is_testcase_acs(const char *real) {
    for (const char *at = real; (at = strstr(at, "/testcase/")); at++) {
        file_path top;
        snprintf(top.text, PATH_MAX, "%.*s", (int)(at - real), real);
        if (path_is_folder(path_join(top.text, "third_party").text) ||
            path_is_file(path_join(top.text, "testcase/FORMAT.md").text))
            return true;
    }
    return false;
}

static const home_judge *find_home(const problem_folder *folder, const char *real) {
    const char *link = folder->link.bytes, *name = path_name(real);
    bool under_boj = name - real >= (ptrdiff_t)strlen("/boj/") &&
                     strncmp(name - strlen("/boj/"), "/boj/", strlen("/boj/")) == 0;
    if (folder->kattis)
        return &kattis_home;
    if (under_boj || strstr(link, "acmicpc.net/") || strstr(link, "boj.kr/"))
        return &baekjoon_home;
    return folder->is_verified ? &testcase_ac_home : &own_home;
}

bool folder_read(problem_folder *folder, const char *name, const char *path, const char *solution,
                 trouble *why) {
    file_path real = {""};
    buffer_add_text(&folder->name, name ? name : "");
    buffer_add_text(&folder->path, path);
    buffer_text(&folder->name);
    buffer_text(&folder->path);
    folder_add_group(folder, &(test_group){0});
    folder->in_collection = name && lies_in_a_collection(path);
    folder->is_verified = realpath(path, real.text) && is_testcase_acs(real.text);
    bool is_leetcodes = name && leetcode_layout_fits(path);
    if (is_leetcodes)
        leetcode_layout_read(folder);
    bool good = !name || is_leetcodes ||
                (kattis_layout_fits(path) ? kattis_layout_read(folder, why)
                                          : flat_layout_read(folder, solution, why));
    buffer_text(&folder->title);
    buffer_text(&folder->link);
    buffer_text(&folder->statement_path);
    folder->home = find_home(folder, real.text);
    if (!folder->kattis)
        folder->groups->rules.spacing = folder->home->spacing;
    return good;
}

static const char *without_judge(const char *number) {
    return strncmp(number, "boj/", strlen("boj/")) == 0 ? number + strlen("boj/") : number;
}

bool is_problem_number(const char *name) {
    const char *digits = without_judge(name);
    return *digits && !digits[strspn(digits, "0123456789")];
}

static bool is_sparse_clone(const char *path) {
    return path_is_file(path_join(path, ".git/info/sparse-checkout").text) &&
           !leetcode_is_clone(path);
}

static bool is_whole_collection(const char *path) {
    return path_is_folder(path_join(path, "testcase/boj").text);
}

// Without its pictures and its other languages, the clone is a small part of the whole.
static void tell_how_to_get_leetcode(buffer *out) {
    file_path found;
    if (folder_find_leetcode_clone(&found))
        return;
    buffer place = {0};
    text_shell_quote(&place, path_join(data_folder().text, "leetcode").text);
    buffer_printf(out,
                  "git clone --depth 1 --filter=blob:none --sparse " LEETCODE_ADDRESS " %s &&\n"
                  "  git -C %s sparse-checkout set --no-cone "
                  "README_EN.md 'Solution*.py' Solution.java Solution.cpp\n",
                  buffer_text(&place), buffer_text(&place));
    buffer_free(&place);
}

void folder_tell_how_to_get(const char *number, buffer *out) {
    static const char *const top[] = {"", NULL};
    file_path found;
    if (leetcode_number(number) > 0) {
        tell_how_to_get_leetcode(out);
    } else if (search_collections(top, "", is_sparse_clone, &found)) {
        buffer_add_text(out, "git -C ");
        text_shell_quote(out, found.text);
        buffer_printf(out, " sparse-checkout add testcase/boj/%s\n", without_judge(number));
    } else if (!search_collections(top, "", is_whole_collection, &found)) {
        buffer_add_text(out, "git clone --depth 1 " COLLECTION_ADDRESS " ");
        text_shell_quote(out, path_join(data_folder().text, "testcase-ac").text);
        buffer_add_char(out, '\n');
    }
}

bool folder_find_testlib(const char *helper_path, file_path *found) {
    static const char *const above[] = {"", "..", "../..", NULL};
    file_path place;
    if (!realpath(helper_path, place.text))
        return false;
    *strrchr(place.text, '/') = '\0';
    *found = path_join(place.text, "testlib.h");
    for (char *end; !path_is_file(found->text) && (end = strrchr(place.text, '/')); *end = '\0')
        *found = path_join(place.text, COLLECTION_TESTLIB);
    return path_is_file(found->text) ||
           search_collections(above, COLLECTION_TESTLIB, path_is_file, found);
}
