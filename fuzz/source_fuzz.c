// Source inspection, on any bytes. The first byte chooses the language.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "language/scan.h"
#include "language/source.h"
#include "os/encoding.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds)
        abort();
}

static buffer decoded(const language *language, const char *bytes, size_t length) {
    buffer text = {0};
    source source = {.language = language};
    require(encoding_to_utf8((span){bytes, bytes + length}, &text));
    source_read(&source, buffer_text(&text), text.length);
    buffer_free(&text);
    return source.text;
}

static void require_same(buffer *a, buffer b) {
    require(a->length == b.length && memcmp(a->bytes, b.bytes, b.length) == 0);
    buffer_free(&b);
}

// The text is clean, stays as it is when decoded again, and is what a Windows copy of it gives.
static void check_decoding(const language *language, buffer *text) {
    buffer windows = {0};
    buffer_add_text(&windows, "\xEF\xBB\xBF");
    for (size_t at = 0, size; at < text->length; at += size) {
        int32_t character;
        size = utf8_decode(text->bytes + at, text->length - at, &character);
        require(character != UTF8_INVALID && character != '\r');
        buffer_repeat(&windows, '\r', character == '\n');
        buffer_add(&windows, text->bytes + at, size);
    }
    require_same(text, decoded(language, text->bytes, text->length));
    require_same(text, decoded(language, windows.bytes, windows.length));
    buffer_free(&windows);
}

// iconv takes such numbers for characters, in a file that says it is UTF-8.
static bool is_beyond_unicode(span text) {
    for (const char *at = text.at; at + 1 < text.end; at++)
        if ((uint8_t)at[0] > 0xF4 || ((uint8_t)at[0] == 0xF4 && (uint8_t)at[1] >= 0x90))
            return true;
    return false;
}

static void check_tokens(const language *language, const char *text, size_t length) {
    lexer in = {.syntax = language->syntax, .text = text, .length = length};
    const char *end = text;
    for (lexeme next; (next = lexer_next(&in)).kind != LEXEME_END; end = next.text + next.length)
        require(next.length > 0 && next.text >= end && next.text + next.length <= text + length);
    require(in.at == length);
}

// These names go into command lines and file names: none may pass for an option or a path.
static void check_name(const char *name, const char *separators) {
    require(strnlen(name, NAME_ROOM) < NAME_ROOM);
    for (const char *at = name; *at; at++)
        require((*at & 0x80) || strchr("_$'", *at) || (at > name && strchr(separators, *at)) ||
                (*at >= '0' && *at <= '9') || ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z'));
}

static source_facts inspect(const language *language, const char *text, size_t length,
                            const char *function_name) {
    scan scan = {.in = {.syntax = language->syntax, .text = text, .length = length},
                 .name = "",
                 .function_name = function_name};
    language->inspect(&scan);
    return scan.facts;
}

static void check_facts(const language *language, const char *text, size_t length) {
    source_facts facts = inspect(language, text, length, "solve");
    check_name(facts.main_class, ".");
    check_name(facts.function_class, ".:");
    check_name(facts.file_name, ".");
    require(facts.imports_at <= length);
    require(!facts.has_function || memmem(text, length, "solve", strlen("solve")));
    require(!inspect(language, text, length, NULL).has_function);

    // What a comment says changes nothing.
    buffer longer = {0};
    buffer_add_text(&longer, language == &python_language ? "#" : "//");
    buffer_add_text(&longer, " public class A { String solve(String s) { main(\"input.txt\n");
    buffer_add(&longer, text, length);
    source_facts again = inspect(language, longer.bytes, longer.length, "solve");
    require(again.has_function == facts.has_function && again.has_main == facts.has_main);
    require(strcmp(again.function_class, facts.function_class) == 0);
    require(strcmp(again.input_file, facts.input_file) == 0);
    buffer_free(&longer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    const language *language = all_languages[1 + data[0] % (LANGUAGE_COUNT - 1)]; // C is as C++;
    const char *bytes = (const char *)data + 1;
    // On the raw bytes too, where a sanitizer sees any read past their end.
    check_tokens(language, bytes, size - 1);
    check_facts(language, bytes, size - 1);
    buffer text = decoded(language, bytes, size - 1);
    if (!is_beyond_unicode(span_of(&text)))
        check_decoding(language, &text);
    check_facts(language, text.bytes, text.length);
    buffer_free(&text);
    return 0;
}
