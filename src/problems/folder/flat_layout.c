#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/memory.h"
#include "language/language.h"
#include "problems/folder/layouts.h"
#include "problems/folder/settings.h"
#include "problems/folder/test_files.h"

enum { DEEPEST_FOLDER = 3, MOST_NAME_BYTES = 1 << 20 };

#define METADATA_NAMES                                                                             \
    "metadata.yaml metadata.yml metadata.yaml.txt metadata.txt meta.yaml meta.yml problem.yaml "   \
    "problem.yml config.yaml config.yml"
#define METADATA_KEYS                                                                              \
    "title externalLink authors timeLimitMs memoryLimitMb tolerance isSpecialJudge outputOnly "    \
    "codes"

// A helper's name starts with its role's usual word. Where there is no such file, another word will
// do, if it stands alone: gen.py and gen_large.py, but not general.py.
static const struct {
    const char *usual, *others;
} helper_words[HELPER_ROLES] = {
    [HELPER_GENERATOR] = {"generator", "gen generate"},
    [HELPER_FIXED_GENERATOR] = {"singlegen", ""},
    [HELPER_VALIDATOR] = {"validator", "val validate validation verifier"},
    [HELPER_REFERENCE] = {"correct",
                          "reference ref brute bruteforce naive model jury accepted answer"},
    [HELPER_CHECKER] = {"checker", "check chk spj"}};

static bool starts_with(const char *name, const char *start) {
    return strncasecmp(name, start, strlen(start)) == 0;
}

static bool starts_with_one_of(const char *name, const char *words) {
    for (span rest = span_of_text(words), word; span_length(word = take_token(&rest)) > 0;)
        if (strncasecmp(name, word.at, span_length(word)) == 0 &&
            !islower((unsigned char)name[span_length(word)]))
            return true;
    return false;
}

bool is_name_of_helper(const char *name) {
    bool is_one_word = name[strspn(name, "abcdefghijklmnopqrstuvwxyz")] == '.';
    bool found = false;
    for (helper_role role = 0; role < HELPER_ROLES; role++)
        found |=
            helper_words[role].usual && (starts_with(name, helper_words[role].usual) ||
                                         (is_one_word && role != HELPER_REFERENCE &&
                                          starts_with_one_of(name, helper_words[role].others)));
    return found;
}

// In any language. A source that was saved as gen.py.txt is one too.
static bool is_source(const char *name) {
    static const char others[] = "kt rb go cs swift ts php sh pl hs pas lua scala ml d jl ipynb";
    file_path stem = path_join(".", name);
    const char *dot = strrchr(name, '.');
    if (!dot || language_of_file(name))
        return dot;
    *strrchr(stem.text, '.') = '\0';
    return starts_with_one_of(dot + 1, others) ||
           (strcasecmp(dot, ".txt") == 0 && language_of_file(stem.text));
}

// A file's tag in `codes` may pin its standard: cpp14, c99.
static void set_dialect(helper_file *helper, const settings *metadata) {
    const char *tag = settings_text(metadata, path_join("codes", path_name(helper->path)).text);
    size_t letters = strcspn(tag, "0123456789");
    bool plus = starts_with(tag, "cpp");
    if (*tag == 'c' && letters == (plus ? 3 : 1) && strlen(tag) == letters + 2 &&
        strcmp(tag, "cpp23") != 0)
        snprintf(helper->dialect, sizeof helper->dialect, "-std=gnu%s%.2s", plus ? "++" : "",
                 tag + letters);
}

static void add_helper(problem_folder *folder, helper_role role, const char *name,
                       const settings *metadata) {
    file_path path = path_join(folder->path.bytes, name);
    helper_file *helper = folder_add_helper(folder, role, path.text);
    if (!helper)
        return;
    set_dialect(helper, metadata);
    char answer[PATH_MAX + sizeof ".out"];
    snprintf(answer, sizeof answer, "%s.out", path.text);
    if (role == HELPER_FIXED_GENERATOR && path_is_file(answer))
        helper->answer = memory_copy_text(answer);
}

// The solution that is being judged is not taken for a helper by one of the other words.
static void add_helpers(problem_folder *folder, helper_role role, const word_list *names,
                        const char *solution, const settings *metadata) {
    for (const char *name = NULL; (name = words_next(names, name));)
        if (is_source(name) && starts_with(name, helper_words[role].usual))
            add_helper(folder, role, name, metadata);
    bool has_usual = folder_helper(folder, role);
    for (const char *name = NULL; (name = words_next(names, name));) {
        file_path path = path_join(folder->path.bytes, name);
        if (!is_source(name) || !starts_with_one_of(name, helper_words[role].others) ||
            (solution && file_stamp(solution) == file_stamp(path.text)))
            continue;
        if (has_usual)
            words_add(&folder->unused, name);
        else
            add_helper(folder, role, name, metadata);
    }
    // One that is already compiled, with no source beside it.
    file_path built = path_join(folder->path.bytes, helper_words[role].usual);
    if (!folder_helper(folder, role) && (path_is_file(built.text) || path_is_folder(built.text)))
        words_add(&folder->unusable[role], helper_words[role].usual);
}

// A folder within that has sources is another problem or someone's work, unless its name says
// that it holds tests.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_FOLDER
static void gather_files(problem_folder *folder, const char *place, int depth, word_list *paths) {
    word_list names = {0};
    folder_list(place, &names);
    bool has_sources = false, has_tests = false;
    for (const char *name = NULL; (name = words_next(&names, name));) {
        has_sources |= is_source(name);
        has_tests |= is_test_name(name);
    }
    bool is_foreign = depth > 0 && has_sources &&
                      !starts_with_one_of(path_name(place), "test tests testcase testcases data");
    if (is_foreign && has_tests)
        words_add(&folder->unused, folder_shorten(folder, place));
    for (const char *name = NULL; !is_foreign && (name = words_next(&names, name));) {
        file_path path = path_join(place, name);
        if (!path_is_folder(path.text) && !starts_with(name, "singlegen"))
            words_add(paths, path.text);
        else if (depth < DEEPEST_FOLDER && paths->length < MOST_NAME_BYTES &&
                 !starts_with_one_of(name, "node_modules __pycache__ __MACOSX venv build feedback"))
            gather_files(folder, path.text, depth + 1, paths);
    }
    buffer_free(&names);
}

static bool add_tests(problem_folder *folder, const char *solution, trouble *why) {
    word_list paths = {0};
    gather_files(folder, folder->path.bytes, 0, &paths);
    char owner[NAME_MAX + 1] = "";
    if (solution)
        snprintf(owner, sizeof owner, "%.*s", (int)strcspn(path_name(solution), "."),
                 path_name(solution));
    bool good = paths.length < MOST_NAME_BYTES
                    ? test_files_add(folder, &paths, solution ? owner : NULL, why)
                    : trouble_say(why, TROUBLE_INPUT, 0,
                                  tr(why->locale, "%s holds too many files to be one problem"),
                                  folder->path.bytes);
    buffer_free(&paths);
    return good && cph_tests_read(folder, solution, why);
}

static bool take_metadata(problem_folder *folder, const settings *metadata, trouble *why) {
    buffer_add_text(&folder->title, settings_text(metadata, "title"));
    buffer_add_text(&folder->link, settings_text(metadata, "externalLink"));
    const setting *tolerance = settings_find(metadata, "tolerance");
    if (tolerance && !rules_take_tolerance(&folder->groups->rules, tolerance->value))
        return setting_refuse(metadata, tolerance,
                              tr(why->locale, "a number from 0 to below 1, such as 1e-6"), why);
    return settings_refuse_unknown(metadata, METADATA_KEYS, why) &&
           settings_number(metadata, "timeLimitMs", 1, &folder->milliseconds, why) &&
           settings_number(metadata, "memoryLimitMb", 1, &folder->megabytes, why) &&
           settings_flag(metadata, "outputOnly", &folder->without_input, why) &&
           settings_flag(metadata, "isSpecialJudge", &folder->needs_checker, why);
}

// atcoder-tools keeps its own keys in metadata.json, so there an unknown one is no mistake.
static bool take_json(problem_folder *folder, const settings *metadata, trouble *why) {
    const char *kind = settings_text(metadata, "judge/judge_type");
    if (strcmp(kind, "interactive") == 0)
        return refuse_interactive(metadata->path, why);
    if (!settings_find(metadata, "code_filename"))
        return take_metadata(folder, metadata, why);
    folder->needs_checker = *kind && strcmp(kind, "normal") != 0;
    rules_take_tolerance(&folder->groups->rules, settings_text(metadata, "judge/diff"));
    return settings_number(metadata, "timeout_ms", 1, &folder->milliseconds, why);
}

// Of several, the first in this list is the statement.
static bool find_statement(problem_folder *folder, trouble *why) {
    static const char *const names[] = {"description.md", "statement.md", "statement.txt",
                                        "statement.html", "README.md"};
    file_path found = {""};
    for (size_t i = 0; i < COUNT_OF(names) && !*found.text; i++)
        if (!find_entry(folder->path.bytes, names[i], &found, why))
            return false;
    buffer_add_text(&folder->statement_path, found.text);
    return true;
}

bool flat_layout_read(problem_folder *folder, const char *solution, trouble *why) {
    const char *path = folder->path.bytes;
    word_list names = {0};
    settings metadata = {0};
    file_path found;
    bool good = folder_list(path, &names) ||
                trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), path);
    good = good && find_entry(path, METADATA_NAMES " metadata.json", &found, why) &&
           settings_read(&metadata, folder, found.text, why) &&
           (strcasestr(path_name(found.text), ".json") ? take_json : take_metadata)(folder,
                                                                                    &metadata, why);
    for (helper_role role = 0; good && role < HELPER_ROLES; role++)
        if (helper_words[role].usual)
            add_helpers(folder, role, &names, solution, &metadata);
    for (const char *name = NULL; good && (name = words_next(&names, name));)
        if (is_source(name) && starts_with(name, "interactor"))
            good = refuse_interactive(path_join(path, name).text, why);
    settings_free(&metadata);
    buffer_free(&names);
    return good && add_tests(folder, solution, why) && find_statement(folder, why);
}
