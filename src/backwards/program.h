// The command line: reads the example, searches, and prints the result.
#ifndef BACKWARDS_PROGRAM_H
#define BACKWARDS_PROGRAM_H

#include <fcntl.h>
#include <sys/mman.h>

#include "search.h"

namespace backwards {

inline void *share(size_t size) {
    void *memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        _exit(2);
    return memory;
}

[[noreturn]] inline void run(const char *argument) {
    char block[1 << 16];
    for (ssize_t count; (count = read(STDIN_FILENO, block, sizeof block)) > 0;)
        example.append(block, count);
    FILE *out = fdopen(dup(STDOUT_FILENO), "w"), *notes = fdopen(dup(STDERR_FILENO), "w");
    int nowhere = open("/dev/null", O_WRONLY); // For whatever the validator prints itself.
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    rlimit no_core = {};
    setrlimit(RLIMIT_CORE, &no_core);
    shared = (Shared *)share(sizeof *shared);
    output = (char *)share(MOST_BYTES);
    best.text = (char *)share(MOST_BYTES);

    bool wants_names = strcmp(argument, "names") == 0;
    setting = {true, false, wants_names ? UNLIMITED : SMALL_SCALE, UNLIMITED};
    bool is_read = attempt();
    if (wants_names) {
        std::string names = is_read ? named_values(shared->outcome) : "";
        fprintf(out, "%s%s", names.c_str(), names.empty() ? "" : "\n");
    } else {
        if (!is_read)
            shared->last_line_site = -1;
        setting.is_forwards = false;
        style = (int)((unsigned)atoi(argument) % (SMALL + 1));
        search();
        if (!best.outcome.is_complete)
            _exit(1);
        fwrite(best.text, 1, best.outcome.bytes, out);
        fprintf(notes, "%s\n%s limits\n", named_values(best.outcome).c_str(),
                best.is_at_limits ? "at" : "below");
    }
    _exit(fclose(out) || fclose(notes) ? 2 : 0);
}

} // namespace backwards

#endif
