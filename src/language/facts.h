// What can be told about a source from its bytes alone.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { NAME_ROOM = 200 };

// A name that is absent, or too long to be real, is "". Classes are named as the language's runtime
// names them: "pack.age.Outer$Inner".
typedef struct {
    bool has_main;  // in a script: it is a program by itself, and no mere module
    bool void_main; // where the exit status is then left to chance
    char main_class[NAME_ROOM];

    bool has_function;
    char called_name[NAME_ROOM]; // which a site would call it by
    char function_class[NAME_ROOM];

    bool reads_input;
    bool reads_clock; // in whole seconds, as a seed that many runs would share
    bool drops_slash; // it names dev/stdin, as programs that were run from the root folder could
    bool needs_own_process;     // its language's server cannot run it
    char input_file[NAME_ROOM]; // a file name in quotes, such as input.txt
    size_t input_file_line;
    char foreign_call[NAME_ROOM]; // one that the judges' compilers lack

    // Our copy: its name, where the language's imports join it, and what follows a function.
    char file_name[NAME_ROOM + 8];
    size_t imports_at;
    const char *epilogue; // or NULL

    const char *options[2]; // that the compiler needs for it as a program, and as a function
    bool needs_shared_libraries;
    char first_header[NAME_ROOM]; // if no other directive comes before it
} source_facts;
