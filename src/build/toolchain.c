#include "build/toolchain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "build/environment.h"
#include "language/errors.h"

static file_path beside(const char *program, const char *name) {
    file_path real;
    if (!realpath(program, real.text))
        return (file_path){""};
    *strrchr(real.text, '/') = '\0';
    return path_join(real.text, name);
}

// Replaces `path` with that of the real tool, or empties it if the program does not work. A link is
// not followed, since a virtual environment is known by it.
static bool locate(const tool *tool, file_path *path, pool *pool, trouble *why) {
    if (tool->locate.landmark &&
        access(beside(path->text, tool->locate.landmark).text, F_OK) == 0) {
        *path = beside(path->text, path_name(path->text));
        return true;
    }
    word_list command = {0}, environment = {0};
    words_add(&command, path->text);
    words_add(&command, tool->locate.option);
    words_add(&command, tool->locate.code);
    environment_add_users(&environment);
    pool_slot *slot = tool_run(pool, &command, &environment, why);
    buffer_free(&command);
    buffer_free(&environment);
    if (!slot)
        return false;
    buffer_append(&slot->output, &slot->errors);
    const char *told = text_after(buffer_text(&slot->output), tool->locate.mark);
    file_path real = first_line(told ? told : "");
    strncat(real.text, tool->locate.rest, sizeof real.text - strlen(real.text) - 1);
    if (!slot_succeeded(slot) || !told || !tool_find(real.text, path))
        path->text[0] = '\0';
    return true;
}

// `setting` is a program's path, or a program and its options.
static bool find_chosen(const tool *tool, const char *setting, word_list *words, trouble *why) {
    file_path name, path;
    size_t length = tool_find(setting, &path) ? strlen(setting) : strcspn(setting, " ");
    snprintf(name.text, sizeof name.text, "%.*s", (int)length, setting);
    if (!tool_find(name.text, &path))
        return trouble_say(
            why, TROUBLE_MACHINE, 0,
            tr(why->locale, "%s names '%s', which was not found; correct it, or unset it"),
            tool->variable, name.text);
    words_add(words, path.text);
    words_split(words, setting + length);
    return true;
}

// Leaves `words` empty if there is none.
static bool find_tool(const tool *tool, word_list *words, pool *pool, trouble *why) {
    const char *setting = tool->variable ? getenv(tool->variable) : NULL;
    if (setting && *(setting += strspn(setting, " ")))
        return find_chosen(tool, setting, words, why);
    word_list names = {0};
    words_split(&names, tool->names);
    bool good = true;
    for (const char *name = NULL; good && !words->length && (name = words_next(&names, name));) {
        file_path path;
        if (!tool_find(name, &path))
            continue;
        good = !tool->locate.code || locate(tool, &path, pool, why);
        if (*path.text)
            words_add(words, path.text);
    }
    buffer_free(&names);
    return good;
}

static bool require(const language *language, const tool *tool, word_list *words, pool *pool,
                    trouble *why) {
    if (!find_tool(tool, words, pool, why))
        return false;
    if (words->length > 0 || !tool->names)
        return true;
    file_path name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(tool->names, " "), tool->names);
    return trouble_say(why, TROUBLE_MACHINE, 0,
                       tr(why->locale, "%s solutions need %s, and no working one is on PATH; on "
                                       "Debian or Ubuntu, run: sudo apt install %s"),
                       language->title, name.text, tool->package);
}

// An interpreter that came with the compiler can run what that makes; another may be too old.
static void take_sibling(toolchain *toolchain, const char *name) {
    file_path path;
    if (name && toolchain->compiler.length &&
        tool_find(beside(toolchain->compiler.bytes, name).text, &path))
        words_add(&toolchain->interpreter, path.text);
}

static void find(machine *machine, const language *language, toolchain *toolchain, pool *pool) {
    if (!require(language, &language->compiler, &toolchain->compiler, pool, &toolchain->lack))
        return;
    take_sibling(toolchain, language->interpreter.names);
    require(language, &language->interpreter, &toolchain->interpreter, pool, &toolchain->lack);
    if (machine->sandboxed && toolchain->compiler.length)
        sandbox_show_program(&machine->sandbox, toolchain->compiler.bytes);
    if (machine->sandboxed && toolchain->interpreter.length)
        sandbox_show_program(&machine->sandbox, toolchain->interpreter.bytes);
}

const toolchain *toolchain_for(machine *machine, const language *language, pool *pool,
                               trouble *why) {
    size_t index = 0;
    while (all_languages[index] != language)
        index++;
    toolchain *toolchain = &machine->toolchains[index];
    trouble *lack = &toolchain->lack;
    lack->locale = why->locale;
    if (!toolchain->compiler.length && !toolchain->interpreter.length && lack->kind == TROUBLE_NONE)
        find(machine, language, toolchain, pool);
    if (lack->kind == TROUBLE_NONE)
        return toolchain;
    trouble_say(why, lack->kind, lack->error, "%.*s", (int)lack->text.length,
                lack->text.length ? lack->text.bytes : "");
    return NULL;
}

void machine_free(machine *machine) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        buffer_free(&machine->toolchains[i].compiler);
        buffer_free(&machine->toolchains[i].interpreter);
        buffer_free(&machine->toolchains[i].lack.text);
    }
    sandbox_free(&machine->sandbox);
}
