#include "language/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "language/calls/choice.h"
#include "language/scan.h"

static void find_typed_function(const source *source, scan *scan) {
    const calling *calling = source->language->calling;
    source_facts *facts = &scan->facts;
    lexer text = source_lexer(source);
    definition_list all = definitions_of(calling, text);
    const definition *found = choose_for_signature(calling, text, &all, source->signature);
    // A script may give the name to any value, as in "solution = max".
    facts->has_function = found || (is_script(source->language) && scan->saw_function_name);
    if (found) {
        name_set(facts->called_name, found->name);
        memcpy(facts->function_class, scan->package, NAME_ROOM);
        name_append(facts->function_class, found->owner_path, strlen(found->owner_path));
    }
    free(all.items);
}

void source_read(source *source, const char *bytes, size_t length) {
    const language *language = source->language;
    text_add_plain(&source->text, (span){bytes, bytes + length});
    // The text is UTF-8 by now, whatever it declares. A capital letter spoils a declaration.
    for (size_t at; language->find_declaration &&
                    (at = language->find_declaration(span_of(&source->text))) > 0;)
        source->text.bytes[at] = 'C';
    const char *text = buffer_text(&source->text);
    scan scan = {.in = {.syntax = language->syntax, .text = text, .length = source->text.length},
                 .name = source->name ? source->name : "",
                 .function_name = source->function_name};
    snprintf(scan.facts.file_name, sizeof scan.facts.file_name, "%s", language->file_name);
    language->inspect(&scan);
    const char *called = source->signature ? source->signature->name : source->function_name;
    snprintf(scan.facts.called_name, NAME_ROOM, "%s", called ? called : "");
    if (source->signature && language->calling)
        find_typed_function(source, &scan);
    source->facts = scan.facts;
}

void source_free(source *source) {
    for (size_t i = 0; i < source->companion_count; i++) {
        buffer_free(&source->companions[i].path);
        buffer_free(&source->companions[i].content);
    }
    free(source->companions);
    source->companions = NULL;
    source->companion_count = source->companion_capacity = 0;
    buffer_free(&source->text);
    buffer_free(&source->withheld);
}

companion *source_find_companion(const source *source, const char *path) {
    for (size_t i = 0; i < source->companion_count; i++)
        if (strcmp(source->companions[i].path.bytes, path) == 0)
            return &source->companions[i];
    return NULL;
}

companion *source_add_companion(source *source, const char *path, span content, use_kind kind) {
    companion *added = source_find_companion(source, path);
    if (!added) {
        source->companions = array_grow(source->companions, &source->companion_capacity,
                                        source->companion_count + 1, sizeof *added);
        added = &source->companions[source->companion_count++];
        *added = (companion){0};
        buffer_add(&added->path, path, strlen(path) + 1);
    }
    added->kind = kind;
    added->is_spare = false;
    added->content.length = 0;
    buffer_add(&added->content, content.at, span_length(content));
    return added;
}

void source_remove_companion(source *source, const char *path) {
    companion *found = source_find_companion(source, path);
    if (!found)
        return;
    buffer_free(&found->path);
    buffer_free(&found->content);
    *found = source->companions[--source->companion_count];
}

source source_like(const source *from) {
    return (source){from->language, from->name, .function_name = from->function_name,
                    .signature = from->signature, .defines = from->defines};
}

bool source_needs_lengths(const source *source) {
    const calling *calling = source->language->calling;
    return source_is_for_programmers(source) && calling && calling->hides_lengths &&
           source->signature->answer == ANSWER_RETURNED && source->signature->result.depth > 0;
}

lexer source_lexer(const source *source) {
    return (lexer){.syntax = source->language->syntax,
                   .text = source->text.bytes,
                   .length = source->text.length};
}

void source_write_copy(const source *source, form form, buffer *out) {
    size_t split = source->facts.imports_at;
    buffer_add(out, source->text.bytes, split);
    if (form == FORM_FUNCTION && source->language->imports && !source_is_for_programmers(source))
        buffer_add_text(out, source->language->imports);
    buffer_add(out, source->text.bytes + split, source->text.length - split);
    if (form == FORM_FUNCTION && source->facts.epilogue)
        buffer_add_text(out, source->facts.epilogue);
}

static const char *local_input_file(const source *source) {
    const char *name = source->facts.input_file;
    if (strncmp(name, "./", 2) == 0 || strrchr(name, '/') == name) // as in __dirname + "/input.txt"
        name = strchr(name, '/') + 1;
    return *name && *name != '/' && !strstr(name, "..") && !strpbrk(name, "\\:") ? name : NULL;
}

bool source_names_distant_file(const source *source) {
    return *source->facts.input_file && !local_input_file(source);
}

const char *source_input_file(const source *source) {
    return source_names_distant_file(source) ? "input.txt" : local_input_file(source);
}

void source_add_defines(const source *source, const char *option, buffer *words) {
    for (const char *const *define = source->defines; option && define && *define; define++) {
        buffer_printf(words, "%s%s%s", option, *define, strchr(*define, '=') ? "" : "=1");
        buffer_add_char(words, '\0');
    }
}
