#include "cli/files/overwrite.h"

#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "os/files.h"

static bool are_one_entry(const char *first, const char *second, mode_t kind) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && (a.st_mode & S_IFMT) == kind &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static file_path folder_of(const char *path) {
    file_path folder = path_join(*path == '/' ? "/" : ".", path);
    folder.text[path_name(folder.text) - folder.text] = '\0';
    return folder;
}

// Neither need exist yet.
static bool name_one_file(const char *first, const char *second) {
    struct stat found;
    if (stat(first, &found) == 0)
        return are_one_entry(first, second, S_IFREG);
    return strcmp(path_name(first), path_name(second)) == 0 &&
           are_one_entry(folder_of(first).text, folder_of(second).text, S_IFDIR);
}

// The options whose FILE is written, and not read.
static const char *const writers[] = {"output", "save", "html"};

// NULL if the option names no file.
static const char *destination(const command_call *call, const char *option) {
    const char *path = option_value(call, option);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

exit_status refuse_overwriting_of(const command_call *call, const char *input) {
    bool clashes = !destination(call, "output") && are_one_entry("/dev/stdout", input, S_IFREG);
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        const char *path = destination(call, writers[i]);
        clashes = clashes || (path && are_one_entry(path, input, S_IFREG));
    }
    if (clashes)
        return complain(EXIT_USAGE,
                        tr(call->locale, "%s is one of this command's inputs, and will not be "
                                         "overwritten; expected another file for the output"),
                        input);
    return EXIT_DONE;
}

static bool names_an_input(const option_spec *option) {
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        if (strcmp(option->name, writers[i]) == 0)
            return false;
    return option->value && strcmp(option->value, "FILE") == 0;
}

exit_status refuse_overwriting(const command_call *call) {
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        for (size_t k = 0; k < i; k++) {
            const char *first = destination(call, writers[k]),
                       *second = destination(call, writers[i]);
            if (first && second && name_one_file(first, second))
                return complain(EXIT_USAGE,
                                tr(call->locale, "--%s and --%s both name %s; expected two files"),
                                writers[k], writers[i], second);
        }
    exit_status status = refuse_overwriting_of(call, "/dev/stdin");
    for (size_t i = 0; status == EXIT_DONE && i < call->operand_count; i++)
        status = refuse_overwriting_of(call, call->operands[i]);
    for (char **word = call->trailing; status == EXIT_DONE && word && *word; word++)
        status = refuse_overwriting_of(call, *word);
    for (size_t i = 0; status == EXIT_DONE && i < call->option_count; i++)
        if (call->values[i] && names_an_input(&call->options[i]))
            status = refuse_overwriting_of(call, call->values[i]);
    return status;
}
