// doocs/leetcode keeps problem 3 in solution/0000-0099/0003.TITLE/, with its statement in
// README_EN.md, and right solutions as Solution.py, Solution2.py, Solution.java and so on.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "problems/folder/layouts.h"

#define STATEMENT "README_EN.md"

enum { MOST_SOURCE_BYTES = 1 << 20 };

unsigned leetcode_number(const char *name) {
    if (strncmp(name, "leetcode/", strlen("leetcode/")) != 0)
        return 0;
    const char *digits = name + strlen("leetcode/");
    size_t length = strspn(digits, "0123456789");
    return length <= 6 && !digits[length] ? (unsigned)strtoul(digits, NULL, 10) : 0;
}

bool leetcode_is_clone(const char *path) {
    return path_is_folder(path_join(path, "solution/0000-0099").text);
}

bool leetcode_find(const char *clone, unsigned number, file_path *found) {
    char hundred[40], start[16];
    unsigned first = number - number % 100;
    snprintf(hundred, sizeof hundred, "solution/%04u-%04u", first, first + 99);
    snprintf(start, sizeof start, "%04u.", number);
    file_path place = path_join(clone, hundred);
    word_list names = {0};
    folder_list(place.text, &names);
    const char *name = words_next(&names, NULL);
    while (name && strncmp(name, start, strlen(start)) != 0)
        name = words_next(&names, name);
    *found = path_join(place.text, name ? name : "");
    buffer_free(&names);
    return name && leetcode_layout_fits(found->text);
}

bool leetcode_layout_fits(const char *path) {
    file_path real;
    return path_is_file(path_join(path, STATEMENT).text) && realpath(path, real.text) &&
           strspn(path_name(real.text), "0123456789") == 4 && path_name(real.text)[4] == '.';
}

// Python needs no compiler, and its integers never overflow. But a source is left out if it needs
// sortedcontainers, which few have installed.
static void add_python_reference(problem_folder *folder, const char *name) {
    file_path path = path_join(folder->path.bytes, name);
    buffer text = {0};
    if (file_read(path.text, MOST_SOURCE_BYTES, &text) && !strstr(buffer_text(&text), "Sorted"))
        folder_add_helper(folder, HELPER_REFERENCE, path.text);
    buffer_free(&text);
}

void leetcode_layout_read(problem_folder *folder) {
    static const char *const models[] = {"Solution.java", "Solution.cpp", "Solution.py"};
    const char *path = folder->path.bytes;
    buffer_add_text(&folder->statement_path, path_join(path, STATEMENT).text);
    folder->is_function = true;
    for (size_t i = 0; i < COUNT_OF(models); i++)
        if (path_is_file(path_join(path, models[i]).text))
            words_add(&folder->models, path_join(path, models[i]).text);
    add_python_reference(folder, "Solution.py");
    add_python_reference(folder, "Solution2.py");
    file_path cpp = path_join(path, "Solution.cpp"), java = path_join(path, "Solution.java");
    bool has_python = folder->helper_count > 0;
    if (path_is_file(cpp.text))
        folder_add_helper(folder, has_python ? HELPER_SANITIZED_REFERENCE : HELPER_REFERENCE,
                          cpp.text);
    else if (!has_python && path_is_file(java.text))
        folder_add_helper(folder, HELPER_REFERENCE, java.text);
}
