// A program that a language needs: a compiler, an interpreter or a debugger.
#pragma once

typedef struct {
    const char *names;    // to look for on PATH, the best first; NULL if the language needs none
    const char *variable; // that names another, perhaps with options; or NULL
    const char *package;  // Debian's, for the message when it is missing
    // What PATH finds is often a version manager's script, which is slow, and lost in a sandbox.
    // These arguments make the tool name its real self, after `mark`; `rest` completes the path.
    struct {
        const char *option, *code, *mark, *rest;
        const char *landmark; // a path that leads from the real one's folder alone; or NULL
    } locate;
    const char *least_version; // that will do, or NULL; `locate` then prints "version:" and its own
} tool;
