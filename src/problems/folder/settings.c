#include "problems/folder/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/span.h"
#include "os/files.h"

#ifdef TOPPLE_HAS_YAML
#include <yaml.h>

enum { MOST_PAIRS_BYTES = 1 << 20 }; // aliases can make a small file stand for a great deal

// NOLINTNEXTLINE(misc-no-recursion): one level deep
static void add_pairs(yaml_document_t *document, const yaml_node_t *map, const char *outer,
                      word_list *pairs) {
    const yaml_node_pair_t *pair = map->data.mapping.pairs.start;
    for (; pair < map->data.mapping.pairs.top && pairs->length < MOST_PAIRS_BYTES; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        const yaml_node_t *value = yaml_document_get_node(document, pair->value);
        if (key->type != YAML_SCALAR_NODE)
            continue;
        const char *name = (const char *)key->data.scalar.value;
        if (value->type == YAML_MAPPING_NODE && !outer) {
            add_pairs(document, value, name, pairs);
        } else if (value->type == YAML_SCALAR_NODE) {
            words_printf(pairs, "%s%s%s", outer ? outer : "", outer ? "/" : "", name);
            words_add(pairs, (const char *)value->data.scalar.value);
        }
    }
}

static bool parse(settings *settings, buffer *text, trouble *why) {
    yaml_parser_t parser;
    yaml_document_t document;
    if (!yaml_parser_initialize(&parser))
        memory_exhausted();
    yaml_parser_set_input_string(&parser, (const unsigned char *)buffer_text(text), text->length);
    bool good = yaml_parser_load(&parser, &document);
    if (good) {
        const yaml_node_t *root = yaml_document_get_root_node(&document);
        if (root && root->type == YAML_MAPPING_NODE)
            add_pairs(&document, root, NULL, &settings->pairs);
        else if (root && (root->type != YAML_SCALAR_NODE || root->data.scalar.length > 0))
            good = trouble_say(why, TROUBLE_INPUT, 0,
                               tr(why->locale, "%s:%zu: expected lines such as 'key: value'"),
                               settings->path, root->start_mark.line + 1);
        yaml_document_delete(&document);
    } else if (parser.error == YAML_MEMORY_ERROR) {
        memory_exhausted();
    } else {
        size_t line = parser.error == YAML_READER_ERROR
                          ? count_lines((span){text->bytes, text->bytes + parser.problem_offset})
                          : parser.problem_mark.line;
        trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, "%s:%zu: this is not YAML in UTF-8: %s"),
                    settings->path, line + 1, parser.problem);
    }
    yaml_parser_delete(&parser);
    return good;
}
#else
static bool parse(settings *settings, buffer *text, trouble *why) {
    (void)text;
    return trouble_say(why, TROUBLE_MACHINE, 0,
                       tr(why->locale, "cannot read %s: this topple was built without libyaml; "
                                       "install libyaml-dev, and build it again"),
                       settings->path);
}
#endif

bool settings_read(settings *settings, trouble *why) {
    enum { MOST_BYTES = 1 << 20 };
    buffer text = {0};
    bool good = file_read(settings->path, MOST_BYTES, &text)
                    ? parse(settings, &text, why)
                    : errno == ENOENT || errno == ENOTDIR ||
                          trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"),
                                      settings->path);
    buffer_free(&text);
    return good;
}

const char *settings_text(const settings *settings, const char *key) {
    const word_list *pairs = &settings->pairs;
    for (const char *word = NULL; (word = words_next(pairs, word));) {
        bool found = strcmp(word, key) == 0;
        word = words_next(pairs, word);
        if (found)
            return word;
    }
    return "";
}

bool settings_is_true(const settings *settings, const char *key) {
    const char *text = settings_text(settings, key);
    return strcasecmp(text, "true") == 0 || strcasecmp(text, "yes") == 0;
}

bool settings_number(const settings *settings, const char *key, double scale, uint32_t *value,
                     trouble *why) {
    enum { MOST = 3600000 };
    const char *text = settings_text(settings, key);
    char *end;
    double number = strtod(text, &end) * scale;
    if (*end || !(number >= 0 && number <= MOST))
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "%s: %s cannot be '%s'; expected a number up to %.0f"),
                           settings->path, key, text, MOST / scale);
    *value = *text ? (uint32_t)(number + 0.5) : *value;
    return true;
}
