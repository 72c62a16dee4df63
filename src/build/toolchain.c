#include "build/toolchain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "build/environment.h"
#include "language/errors.h"

static file_path beside(const char *program, const char *name) {
    file_path real;
    if (!realpath(program, real.text))
        return (file_path){""};
    *strrchr(real.text, '/') = '\0';
    return path_join(real.text, name);
}

static bool is_older(const char *version, const char *least) {
    unsigned have[2] = {0}, need[2] = {0};
    // NOLINTBEGIN(cert-err34-c): a part that is missing counts as 0
    sscanf(version, "%u.%u", &have[0], &have[1]);
    sscanf(least, "%u.%u", &need[0], &need[1]);
    // NOLINTEND(cert-err34-c)
    return have[0] != need[0] ? have[0] < need[0] : have[1] < need[1];
}

// Replaces `path` with that of the real tool, or empties it if the program does not work or is too
// old. A link is not followed, since a virtual environment is known by it.
static bool locate(const tool *tool, file_path *path, toolchain *found, pool *pool) {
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
    pool_slot *slot = tool_run(pool, &command, &environment, &found->lack);
    buffer_free(&command);
    buffer_free(&environment);
    if (!slot)
        return false;
    buffer_append(&slot->output, &slot->errors);
    const char *told = text_after(buffer_text(&slot->output), tool->locate.mark);
    file_path real = first_line(told ? told : "");
    strncat(real.text, tool->locate.rest, sizeof real.text - strlen(real.text) - 1);
    const char *version = tool->least_version ? text_after(slot->output.bytes, "version:") : NULL;
    if (version)
        snprintf(found->version, sizeof found->version, "%.*s", (int)strcspn(version, "\n"),
                 version);
    if (!slot_succeeded(slot) || !told || !tool_find(real.text, path) ||
        (version && is_older(version, tool->least_version)))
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
static bool find_tool(const tool *tool, word_list *words, toolchain *found, pool *pool) {
    const char *setting = tool->variable ? getenv(tool->variable) : NULL;
    if (setting && *(setting += strspn(setting, " ")))
        return find_chosen(tool, setting, words, &found->lack);
    word_list names = {0};
    words_split(&names, tool->names);
    bool good = true;
    for (const char *name = NULL; good && !words->length && (name = words_next(&names, name));) {
        file_path path;
        if (!tool_find(name, &path))
            continue;
        good = !tool->locate.code || locate(tool, &path, found, pool);
        if (*path.text)
            words_add(words, path.text);
    }
    buffer_free(&names);
    return good;
}

static bool require(const language *language, const tool *tool, word_list *words, toolchain *found,
                    pool *pool) {
    trouble *why = &found->lack;
    if (!find_tool(tool, words, found, pool))
        return false;
    if (words->length > 0 || !tool->names)
        return true;
    file_path name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(tool->names, " "), tool->names);
    if (*found->version && is_older(found->version, tool->least_version))
        return trouble_say(
            why, TROUBLE_MACHINE, 0,
            tr(why->locale, "%s solutions need %s %s or newer, but the one on PATH is %s"),
            language->title, name.text, tool->least_version, found->version);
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

static void show_in_sandbox(machine *machine, const toolchain *toolchain) {
    const word_list *tools[] = {&toolchain->compiler, &toolchain->interpreter,
                                &toolchain->faster_interpreter};
    for (size_t i = 0; machine->sandbox.is_open && i < COUNT_OF(tools); i++)
        if (tools[i]->length > 0)
            sandbox_show_program(&machine->sandbox, tools[i]->bytes);
}

bool machine_open_sandbox(machine *machine, pool *pool, trouble *why) {
    if (machine->sandbox.is_open)
        return true;
    if (!sandbox_open(&machine->sandbox, pool, why))
        return false;
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        show_in_sandbox(machine, &machine->toolchains[i]);
    return true;
}

static void find(machine *machine, const language *language, toolchain *toolchain, pool *pool) {
    if (!require(language, &language->compiler, &toolchain->compiler, toolchain, pool))
        return;
    take_sibling(toolchain, language->interpreter.names);
    require(language, &language->interpreter, &toolchain->interpreter, toolchain, pool);
    show_in_sandbox(machine, toolchain);
}

toolchain *toolchain_entry(machine *machine, const language *language) {
    size_t index = 0;
    while (all_languages[index] != language)
        index++;
    return &machine->toolchains[index];
}

const toolchain *toolchain_for(machine *machine, const language *language, pool *pool,
                               trouble *why) {
    toolchain *toolchain = toolchain_entry(machine, language);
    trouble *lack = &toolchain->lack;
    lack->locale = why->locale;
    if (!toolchain->compiler.length && !toolchain->interpreter.length && lack->kind == TROUBLE_NONE)
        find(machine, language, toolchain, pool);
    if (lack->kind == TROUBLE_NONE)
        return toolchain;
    trouble_copy(why, lack);
    return NULL;
}

const word_list *toolchain_faster_interpreter(machine *machine, const language *language,
                                              pool *pool) {
    toolchain *usual = toolchain_entry(machine, language), other = {0};
    if (!usual->has_sought_faster)
        find_tool(&language->faster_interpreter, &usual->faster_interpreter, &other, pool);
    usual->has_sought_faster = true;
    buffer_free(&other.lack.text);
    show_in_sandbox(machine, usual);
    return usual->faster_interpreter.length > 0 ? &usual->faster_interpreter : NULL;
}

void machine_free(machine *machine) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        buffer_free(&machine->toolchains[i].compiler);
        buffer_free(&machine->toolchains[i].interpreter);
        buffer_free(&machine->toolchains[i].faster_interpreter);
        buffer_free(&machine->toolchains[i].lack.text);
    }
    sandbox_free(&machine->sandbox);
}
