// Finds the programs that build and run a language's sources, when they are first needed.
#pragma once

#include "language/language.h"
#include "os/sandbox.h"

// Each list starts with a whole path, or is empty if the language needs no such tool.
typedef struct {
    word_list compiler, interpreter;
    word_list faster_interpreter;
    bool has_sought_faster;
    bool has_tried_quick_ways, has_quick_start, has_quick_link;
    char version[16]; // of a tool that has told it, or ""
    trouble lack;     // why there is none
} toolchain;

// What this machine has. Runners may share it, across a fork too. Start from {0}.
typedef struct {
    toolchain toolchains[LANGUAGE_COUNT];
    sandbox sandbox;       // once it is open, each toolchain is shown in it
    bool sandboxed;        // every program runs there
    bool sandbox_declined; // none does, by the user's choice
} machine;

// Where what is learnt of that language's tools is kept.
toolchain *toolchain_entry(machine *machine, const language *language);

// In all that follows, the pool must be idle.

// Opens the sandbox, unless it is open.
bool machine_open_sandbox(machine *machine, pool *pool, trouble *why);

// NULL after a trouble.
const toolchain *toolchain_for(machine *machine, const language *language, pool *pool,
                               trouble *why);

// NULL if the language has none, or this machine.
const word_list *toolchain_faster_interpreter(machine *machine, const language *language,
                                              pool *pool);

void machine_free(machine *machine);
