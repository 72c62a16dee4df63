#include "os/sandbox.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/memory.h"

enum {
    MOST_THREADS = 128, // the kernel counts these, and a JVM has about twenty
    // The kernel holds root to no such limit, so root's sandboxes run as one of these users, whom
    // Debian gives to no person.
    FIRST_SPARE_USER = 61000,
    SPARE_USERS = 3000,
};

void sandbox_show_file(sandbox *sandbox, const char *path) {
    if (access(path, F_OK) == 0 && !sandbox_exposes(sandbox, path))
        words_add(&sandbox->shown, path);
}

static void show_matches(sandbox *sandbox, const char *pattern) {
    glob_t found;
    int outcome = glob(pattern, 0, NULL, &found);
    for (size_t i = 0; outcome == 0 && i < found.gl_pathc; i++)
        words_add(&sandbox->shown, found.gl_pathv[i]);
    if (outcome == GLOB_NOSPACE)
        memory_exhausted();
    globfree(&found);
}

static bool is_home(const char *path) {
    const char *home = getenv("HOME");
    file_path real;
    return home && realpath(home, real.text) && strcmp(real.text, path) == 0;
}

// Only the parts that hold programs and libraries: a prefix such as ~/.local holds much else.
static void show_installation(sandbox *sandbox, const char *program) {
    static const char *const parts[] = {"bin",
                                        "lib",
                                        "lib64",
                                        "libexec",
                                        "include",
                                        "conf",
                                        "pyvenv.cfg",
                                        "x86_64-conda-linux-gnu",
                                        "aarch64-conda-linux-gnu"};
    file_path folder, prefix;
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(path_name(program) - program), program);
    if (!realpath(folder.text, prefix.text) || strcmp(path_name(prefix.text), "bin") != 0)
        return;
    *strrchr(prefix.text, '/') = '\0';
    for (size_t i = 0; i < COUNT_OF(parts) && !is_home(prefix.text); i++) {
        file_path part = path_join(prefix.text, parts[i]);
        sandbox_show_file(sandbox, part.text);
    }
}

void sandbox_show_program(sandbox *sandbox, const char *path) {
    file_path real;
    if (!realpath(path, real.text))
        return;
    show_installation(sandbox, real.text);
    show_installation(sandbox, path);
    sandbox_show_file(sandbox, real.text);
    sandbox_show_file(sandbox, path);
}

const char *sandbox_exposes(const sandbox *sandbox, const char *path) {
    for (const char *shown = NULL; (shown = words_next(&sandbox->shown, shown));) {
        size_t length = strlen(shown);
        if (strncmp(path, shown, length) == 0 && (path[length] == '/' || path[length] == '\0'))
            return shown;
    }
    return NULL;
}

static void add_binding(word_list *command, const char *how, const char *from, const char *to) {
    // Left to itself, bubblewrap makes the folders above for their owner alone.
    words_add(command, "--dir");
    words_printf(command, "%.*s", (int)(path_name(to) - to), to);
    words_add(command, how);
    words_add(command, from);
    words_add(command, to);
}

// A link such as /lib to usr/lib stays one: gdb finds the C++ library's printers by its real path.
static void add_shown(word_list *command, const char *path) {
    file_path target = {""};
    bool merged = readlink(path, target.text, sizeof target.text - 1) > 0 &&
                  strncmp(target.text, "usr", strlen("usr")) == 0 &&
                  strcmp(target.text + strlen("usr"), path) == 0;
    add_binding(command, merged ? "--symlink" : "--ro-bind", merged ? target.text : path, path);
}

void sandbox_wrap(const sandbox *sandbox, const sandbox_visit *visit, word_list *command) {
    bool root = geteuid() == 0;
    words_add(command, sandbox->bubblewrap.text);
    words_split(command, "--unshare-net --unshare-pid --unshare-ipc --unshare-uts "
                         "--unshare-cgroup-try --die-with-parent --cap-drop ALL");
    words_split(command, root ? "--cap-add CAP_SETUID --cap-add CAP_SETGID" : "--unshare-user");
    words_split(command, "--proc /proc --dev /dev --remount-ro /dev --perms 1777");
    if (sandbox->has_size) {
        words_add(command, "--size");
        words_printf(command, "%d", MOST_FILE_BYTES);
    }
    words_split(command, "--tmpfs /tmp");
    for (const char *shown = NULL; (shown = words_next(&sandbox->shown, shown));)
        add_shown(command, shown);
    if (visit->folder)
        add_binding(command, visit->works_in ? "--bind" : "--ro-bind", visit->folder,
                    visit->folder);
    for (const char *shown = NULL; visit->shown && (shown = words_next(visit->shown, shown));)
        add_binding(command, "--ro-bind-try", shown, shown);
    for (const char *file = NULL; visit->files && (file = words_next(visit->files, file));) {
        file_path from = path_join(visit->scratch, file), to = path_join("/tmp", file);
        add_binding(command, "--ro-bind", from.text, to.text);
    }
    if (visit->links_input)
        words_split(command, "--dir /tmp/dev --symlink /dev/stdin /tmp/dev/stdin");
    words_split(command, "--remount-ro / --chdir");
    words_add(command, visit->works_in ? visit->works_in : "/tmp");
    words_add(command, "--");
    if (root) {
        int user = FIRST_SPARE_USER +
                   ((int)visit->owner + (visit->lasts ? SPARE_USERS / 2 : 0)) % SPARE_USERS;
        words_add(command, sandbox->setpriv.text);
        words_printf(command, "--reuid=%d", user);
        words_printf(command, "--regid=%d", user);
        words_split(command, "--clear-groups --inh-caps=-all --");
    }
    // Set outside the sandbox, this limit would count all of the user's processes.
    words_add(command, sandbox->prlimit.text);
    words_printf(command, "--nproc=%d", MOST_THREADS);
    words_add(command, "--");
}

static bool require(const char *name, const char *package, file_path *found, trouble *why) {
    return tool_find(name, found) ||
           trouble_say(why, TROUBLE_MACHINE, 0,
                       tr(why->locale, "the sandbox needs %s, which is not on PATH; on Debian or "
                                       "Ubuntu, run: sudo apt install %s"),
                       name, package);
}

// What bubblewrap says where a process may make a user namespace, but gets no rights in it.
static bool suggests_apparmor(const char *said) {
    return strstr(said, "uid map: Permission denied") || strstr(said, "RTM_NEWADDR");
}

// NOLINTNEXTLINE(misc-no-recursion): it tries once more at most
static bool try_out(sandbox *sandbox, pool *pool, trouble *why) {
    word_list command = {0};
    sandbox_wrap(sandbox, &(sandbox_visit){.owner = getpid()}, &command);
    words_split(&command, "/bin/sh -c :");
    word_list environment = {0};
    words_add(&environment, "LC_ALL=C");
    pool_slot *slot = tool_run(pool, &command, &environment, why);
    buffer_free(&command);
    buffer_free(&environment);
    if (!slot || slot_succeeded(slot))
        return slot != NULL;
    file_path line = first_line(buffer_text(&slot->errors));
    if (sandbox->has_size && strstr(line.text, "--size")) {
        sandbox->has_size = false;
        return try_out(sandbox, pool, why);
    }
    if (suggests_apparmor(line.text))
        return trouble_say(
            why, TROUBLE_MACHINE, 0,
            tr(why->locale,
               "the sandbox cannot start, so nothing was run: %s. AppArmor does this where it "
               "forbids user namespaces, as on Ubuntu 24.04. Give bwrap an AppArmor profile "
               "that allows 'userns', or run: sudo sysctl "
               "kernel.apparmor_restrict_unprivileged_userns=0"),
            line.text);
    return trouble_say(why, TROUBLE_MACHINE, 0,
                       tr(why->locale, "the sandbox cannot start, so nothing was run: %s"),
                       *line.text ? line.text : sandbox->bubblewrap.text);
}

bool sandbox_open(sandbox *sandbox, pool *pool, trouble *why) {
    static const char *const system[] = {"/usr",
                                         "/bin",
                                         "/lib",
                                         "/lib64",
                                         "/nix/store",
                                         "/etc/alternatives",
                                         "/etc/ld.so.cache",
                                         "/etc/java*",
                                         "/etc/crypto-policies"};
    if (!require("bwrap", "bubblewrap", &sandbox->bubblewrap, why) ||
        !require("prlimit", "util-linux", &sandbox->prlimit, why) ||
        (geteuid() == 0 && !require("setpriv", "util-linux", &sandbox->setpriv, why)))
        return false;
    for (size_t i = 0; i < COUNT_OF(system); i++)
        show_matches(sandbox, system[i]);
    sandbox_show_program(sandbox, sandbox->prlimit.text);
    sandbox_show_program(sandbox, sandbox->setpriv.text);
    sandbox->has_size = true;
    sandbox->is_open = try_out(sandbox, pool, why);
    return sandbox->is_open;
}

void sandbox_free(sandbox *sandbox) {
    buffer_free(&sandbox->shown);
}
