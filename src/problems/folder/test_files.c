#include "problems/folder/test_files.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/array.h"
#include "base/memory.h"
#include "language/language.h"
#include "os/files.h"

typedef enum { FILE_INPUT, FILE_UNMARKED, FILE_ANSWER } file_kind;

// The words that tell which of the two a file is. Of two answers, the one higher up is taken.
static const struct {
    const char *word;
    file_kind kind;
    bool only_as_extension;
} marks[] = {{"in", FILE_INPUT, false},        {"input", FILE_INPUT, false},
             {"inputs", FILE_INPUT, false},    {"inp", FILE_INPUT, false},
             {"stdin", FILE_INPUT, false},     {"입력", FILE_INPUT, false},
             {"expected", FILE_ANSWER, false}, {"out", FILE_ANSWER, false},
             {"ans", FILE_ANSWER, false},      {"output", FILE_ANSWER, false},
             {"outputs", FILE_ANSWER, false},  {"answer", FILE_ANSWER, false},
             {"answers", FILE_ANSWER, false},  {"stdout", FILE_ANSWER, false},
             {"출력", FILE_ANSWER, false},     {"정답", FILE_ANSWER, false},
             {"a", FILE_ANSWER, true},         {"sol", FILE_ANSWER, true},
             {"exp", FILE_ANSWER, true},       {"res", FILE_ANSWER, true},
             {"ok", FILE_ANSWER, true}};

enum { NO_MARK = COUNT_OF(marks) };

// Files are paired by their strict keys, and those that are left over by their loose ones.
enum { STRICT_KEY, LOOSE_KEY, KEY_COUNT };

typedef struct {
    const char *path;
    size_t mark; // the last in its name
    file_kind kind;
    buffer keys[KEY_COUNT]; // its name without that mark; without any mark or punctuation
    const char *key;        // the one in use
    const char *answer;     // of an input, once it is paired
    bool is_paired;
} test_file;

// A word is a run of digits, a run of letters up to the next capital, or one other character.
static size_t word_length(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    size_t length = 1;
    while (isdigit(*at) ? isdigit(at[length])
                        : isalpha(*at) && isalpha(at[length]) &&
                              !(islower(at[length - 1]) && isupper(at[length])))
        length++;
    return length;
}

static size_t find_mark(const char *name, const char *word, const char *end) {
    for (size_t i = 0; i < NO_MARK; i++) {
        size_t length = strlen(marks[i].word);
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it is in the name
        bool is_extension = word > name && word[-1] == '.' && word + length == end;
        if (strncasecmp(word, marks[i].word, length) == 0 &&
            (!isalpha((unsigned char)*word) || word_length(word) == length) &&
            (is_extension || !marks[i].only_as_extension))
            return i;
    }
    return NO_MARK;
}

static const char *extension_of(const char *name) {
    const char *dot = strrchr(path_name(name), '.');
    return dot ? dot + 1 : "";
}

static bool is_among(const char *word, const char *words) {
    for (span rest = span_of_text(words), other; span_length(other = take_token(&rest)) > 0;)
        if (span_length(other) == strlen(word) && strncasecmp(other.at, word, strlen(word)) == 0)
            return true;
    return false;
}

static test_file read_name(const char *name) {
    test_file file = {.mark = NO_MARK};
    const char *end = name + strlen(name), *mark_at = end;
    end -= is_among(extension_of(name), "txt dat") ? strlen(".txt") : 0;
    for (const char *word = name; word < end;) {
        size_t mark = find_mark(name, word, end);
        size_t length = mark == NO_MARK ? word_length(word) : strlen(marks[mark].word);
        if (mark != NO_MARK) {
            file.mark = mark;
            mark_at = word;
        } else if (isalnum((unsigned char)*word) || *word & 0x80) {
            buffer_printf(&file.keys[LOOSE_KEY], "%.*s/", (int)length, word);
        }
        word += length;
    }
    bool marked = file.mark != NO_MARK;
    buffer_printf(&file.keys[STRICT_KEY], "%.*s*%s", (int)(mark_at - name), name,
                  marked ? mark_at + strlen(marks[file.mark].word) : "");
    bool is_testcase = strncasecmp(path_name(name), "testcase", strlen("testcase")) == 0;
    file.kind = marked ? marks[file.mark].kind : is_testcase ? FILE_INPUT : FILE_UNMARKED;
    return file;
}

static void free_keys(test_file *file) {
    for (size_t i = 0; i < KEY_COUNT; i++)
        buffer_free(&file->keys[i]);
}

static bool has_text_extension(const char *name) {
    const char *extension = extension_of(name), *end = name + strlen(name);
    size_t mark = find_mark(name, extension, end);
    return !extension[strspn(extension, "0123456789")] || is_among(extension, "txt dat") ||
           (mark != NO_MARK && strlen(marks[mark].word) == strlen(extension));
}

bool is_test_name(const char *name) {
    test_file file = read_name(name);
    free_keys(&file);
    return file.kind != FILE_UNMARKED && has_text_extension(name);
}

// a.out, say.
static bool is_program(const char *path) {
    char start[4] = "";
    int descriptor = access(path, X_OK) == 0 ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (descriptor < 0)
        return false;
    read_whole(descriptor, start, sizeof start);
    close(descriptor);
    return memcmp(start, "\177ELF", sizeof start) == 0;
}

static int by_key(const void *first, const void *second) {
    const test_file *a = first, *b = second;
    int order = strcasecmp(a->key, b->key);
    return order                ? order
           : a->kind != b->kind ? (a->kind < b->kind ? -1 : 1)
           : a->mark != b->mark ? (a->mark < b->mark ? -1 : 1)
                                : strcmp(a->path, b->path);
}

static int by_path(const void *first, const void *second) {
    return strverscmp(((const test_file *)first)->path, ((const test_file *)second)->path);
}

// The files have one key, with the inputs first. A package's .out is only an example.
static void pair_up(test_file *files, size_t count, bool prefers_ans) {
    test_file *input = NULL;
    for (test_file *file = files; file < files + count; file++) {
        if (file->is_paired)
            continue;
        if (!input && file->kind == FILE_ANSWER)
            return;
        if (input && file->kind == input->kind)
            return; // it is not clear which of the two the answer is for
        input = input ? input : file;
        if (file->kind != FILE_ANSWER)
            continue;
        if (!input->answer || (prefers_ans && is_among(extension_of(file->path), "ans")))
            input->answer = file->path;
        input->is_paired = file->is_paired = true;
    }
}

static void pair_all(test_file *files, size_t count, bool prefers_ans) {
    for (size_t key = 0; key < KEY_COUNT; key++) {
        for (size_t i = 0; i < count; i++)
            files[i].key = buffer_text(&files[i].keys[key]);
        qsort(files, count, sizeof *files, by_key);
        for (size_t first = 0, end = 0; first < count; first = end) {
            while (end < count && strcasecmp(files[end].key, files[first].key) == 0)
                end++;
            pair_up(files + first, end - first, prefers_ans);
        }
    }
    qsort(files, count, sizeof *files, by_path);
}

static bool add_test(problem_folder *folder, const test_file *file, trouble *why) {
    bool is_bare = !*file->key; // input.txt or output.txt, which may be anyone's scratch paper
    if (file->kind == FILE_UNMARKED && !file->answer)
        return true;
    if (!path_is_file(file->path))
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "%s looks like a test, but is no ordinary file"),
                           file->path);
    if (is_bare && !file->is_paired &&
        (file->kind == FILE_ANSWER || !folder_helper(folder, HELPER_REFERENCE)))
        words_add(&folder->unused, folder_shorten(folder, file->path));
    else if (file->kind != FILE_ANSWER)
        folder_add_fixed(folder, file->path, file->answer);
    else if (!file->is_paired)
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "%s looks like a test's answer, but no one input goes "
                                           "with it; name the two alike, as in 1.in and 1.out"),
                           file->path);
    return true;
}

// 1.in.gz or tests.zip, but no backup or picture.
static bool is_test_in_another_form(const char *name) {
    const char *extension = extension_of(name);
    file_path stem = path_join(".", path_name(name));
    *strrchr(stem.text, '.') = '\0';
    if (is_among(extension, "zip 7z rar tar gz tgz xz bz2 zst"))
        return is_test_name(stem.text) || strcasestr(stem.text, "test");
    return is_among(extension, "rtf doc docx hwp hwpx csv xlsx text") && is_test_name(stem.text);
}

static bool is_owned_by(const char *path, const char *owner) {
    const char *name = path_name(path);
    return owner && strncmp(name, owner, strlen(owner)) == 0 &&
           (strncmp(name + strlen(owner), "_input", strlen("_input")) == 0 ||
            strncmp(name + strlen(owner), "_output", strlen("_output")) == 0);
}

// mine_input0.txt is the first test of mine.py, and says nothing about other.py beside it.
static bool belongs_to_another_source(const char *path, const char *owner, const word_list *paths) {
    for (const char *other = NULL;
         !is_owned_by(path, owner) && (other = words_next(paths, other));) {
        file_path stem = path_join(".", path_name(other));
        if (!language_of_file(other))
            continue;
        *strrchr(stem.text, '.') = '\0';
        if (is_owned_by(path, path_name(stem.text)))
            return true;
    }
    return false;
}

bool test_files_add(problem_folder *folder, const word_list *paths, const char *owner,
                    trouble *why) {
    test_file *files = memory_new(0, sizeof *files);
    size_t count = 0, capacity = 0;
    bool good = true, has_owner = false;
    for (const char *path = NULL; (path = words_next(paths, path));)
        has_owner |= is_owned_by(path, owner);
    for (const char *path = NULL; good && (path = words_next(paths, path));) {
        const char *name = folder_shorten(folder, path);
        if (!has_text_extension(name)) {
            good = !is_test_in_another_form(name) || folder->is_verified ||
                   trouble_say(why, TROUBLE_INPUT, 0,
                               tr(why->locale, "%s looks like a test, but topple reads only plain "
                                               "text; unpack it, or move it away"),
                               path);
        } else if (!is_program(path) &&
                   !(has_owner && belongs_to_another_source(path, owner, paths))) {
            files = array_grow(files, &capacity, count + 1, sizeof *files);
            files[count] = read_name(name);
            files[count++].path = path;
        }
    }
    pair_all(files, count, folder->kattis);
    for (size_t i = 0; i < count; i++) {
        good = good && add_test(folder, &files[i], why);
        free_keys(&files[i]);
    }
    free(files);
    return good;
}
