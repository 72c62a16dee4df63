#include "problems/folder/settings.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/memory.h"
#include "problems/folder/text_file.h"

#ifdef TOPPLE_HAS_YAML
#include <yaml.h>

// Aliases can make a small file stand for a great deal.
enum { DEEPEST = 4, MOST_NODES = 20000, LONGEST_KEY = 512 };

typedef struct {
    settings *settings;
    yaml_document_t document;
    size_t nodes;
    trouble *why;
} reading;

static const yaml_node_t *node_at(reading *reading, int index) {
    return yaml_document_get_node(&reading->document, index);
}

static const char *text_of(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

static bool is_first_of_its_name(reading *reading, const yaml_node_t *map,
                                 const yaml_node_pair_t *pair) {
    const yaml_node_t *name = node_at(reading, pair->key);
    for (const yaml_node_pair_t *other = map->data.mapping.pairs.start; other < pair; other++)
        if (strcmp(text_of(node_at(reading, other->key)), text_of(name)) == 0)
            return trouble_say(reading->why, TROUBLE_INPUT, 0,
                               tr(reading->why->locale, "%s:%zu: %s is set twice; keep one"),
                               reading->settings->path, name->start_mark.line + 1, text_of(name));
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST
static bool add_node(reading *reading, const yaml_node_t *node, const char *key, int depth) {
    settings *settings = reading->settings;
    if (depth > DEEPEST || ++reading->nodes > MOST_NODES)
        return true;
    bool good = true;
    if (node->type == YAML_SCALAR_NODE) {
        settings->items =
            array_grow(settings->items, &settings->capacity, settings->count + 1, sizeof(setting));
        settings->items[settings->count++] = (setting){
            memory_copy_text(key), memory_copy_text(text_of(node)), node->start_mark.line + 1};
    } else if (node->type == YAML_SEQUENCE_NODE) {
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             good && item < node->data.sequence.items.top; item++)
            good = add_node(reading, node_at(reading, *item), key, depth + 1);
    } else {
        for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
             good && reading->nodes < MOST_NODES && pair < node->data.mapping.pairs.top; pair++) {
            char inner[LONGEST_KEY];
            snprintf(inner, sizeof inner, "%s%s%s", key, *key ? "/" : "",
                     text_of(node_at(reading, pair->key)));
            good = is_first_of_its_name(reading, node, pair) &&
                   add_node(reading, node_at(reading, pair->value), inner, depth + 1);
        }
    }
    return good;
}

static bool take_root(reading *reading) {
    const yaml_node_t *root = yaml_document_get_root_node(&reading->document);
    trouble *why = reading->why;
    if (!root || (root->type == YAML_SCALAR_NODE && !*text_of(root)))
        return true;
    if (root->type != YAML_MAPPING_NODE)
        return trouble_say(why, TROUBLE_INPUT, 0,
                           tr(why->locale, "%s:%zu: expected lines such as 'key: value'"),
                           reading->settings->path, root->start_mark.line + 1);
    return add_node(reading, root, "", 0) &&
           (reading->nodes <= MOST_NODES ||
            trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, "%s has more than %d values"),
                        reading->settings->path, MOST_NODES));
}

static bool parse(settings *settings, buffer *text, trouble *why) {
    yaml_parser_t parser;
    reading reading = {settings, .why = why};
    if (!yaml_parser_initialize(&parser))
        memory_exhausted();
    yaml_parser_set_input_string(&parser, (const unsigned char *)buffer_text(text), text->length);
    bool good = yaml_parser_load(&parser, &reading.document);
    if (good) {
        good = take_root(&reading);
        yaml_document_delete(&reading.document);
    } else if (parser.error == YAML_MEMORY_ERROR) {
        memory_exhausted();
    } else {
        size_t line = parser.error == YAML_READER_ERROR
                          ? count_lines((span){text->bytes, text->bytes + parser.problem_offset})
                          : parser.problem_mark.line;
        trouble_say(why, TROUBLE_INPUT, 0, tr(why->locale, "%s:%zu: this is not YAML: %s"),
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

bool settings_read(settings *settings, problem_folder *folder, const char *path, trouble *why) {
    enum { MOST_BYTES = 4 << 20 };
    settings->path = path;
    if (!*path)
        return true;
    words_add(&folder->settings_paths, path);
    buffer text = {0};
    bool good =
        text_file_read(path, MOST_BYTES, &text)
            ? parse(settings, &text, why)
            : trouble_say(why, TROUBLE_INPUT, errno, tr(why->locale, "cannot read %s"), path);
    buffer_free(&text);
    return good;
}

void settings_free(settings *settings) {
    for (size_t i = 0; i < settings->count; i++) {
        free(settings->items[i].key);
        free(settings->items[i].value);
    }
    free(settings->items);
}

const char *setting_within(const setting *item, const char *key) {
    for (const char *at = item->key;; at++, key++) {
        at += strspn(at, "_- ");
        key += strspn(key, "_-");
        if (!*key)
            return *at == '/' ? at + 1 : *at ? NULL : at;
        if (tolower((unsigned char)*at) != tolower((unsigned char)*key))
            return NULL;
    }
}

const setting *settings_find(const settings *settings, const char *key) {
    for (size_t i = 0; i < settings->count; i++)
        if (setting_within(&settings->items[i], key))
            return &settings->items[i];
    return NULL;
}

const char *settings_text(const settings *settings, const char *key) {
    const setting *item = settings_find(settings, key);
    return item ? item->value : "";
}

bool setting_refuse(const settings *settings, const setting *item, const char *expected,
                    trouble *why) {
    return trouble_say(why, TROUBLE_INPUT, 0,
                       tr(why->locale, "%s:%zu: %s cannot be '%s'; expected %s"), settings->path,
                       item->line, item->key, item->value, expected);
}

bool settings_flag(const settings *settings, const char *key, bool *value, trouble *why) {
    const char *text = settings_text(settings, key);
    bool yes = strcasecmp(text, "true") == 0 || strcasecmp(text, "yes") == 0;
    if (*text && !yes && strcasecmp(text, "false") != 0 && strcasecmp(text, "no") != 0)
        return setting_refuse(settings, settings_find(settings, key),
                              tr(why->locale, "true or false"), why);
    *value = *text ? yes : *value;
    return true;
}

bool settings_number(const settings *settings, const char *key, double scale, uint32_t *value,
                     trouble *why) {
    enum { MOST = 3600000 };
    const setting *item = settings_find(settings, key);
    double number;
    if (!item || !*item->value)
        return true;
    if (!*setting_within(item, key) && token_is_real(span_of_text(item->value), &number) &&
        (number == 0 || (number * scale >= 1 && number * scale <= MOST))) {
        *value = (uint32_t)(number * scale + 0.5);
        return true;
    }
    char expected[80];
    snprintf(expected, sizeof expected, tr(why->locale, "a number from %g to %.0f"), 1 / scale,
             MOST / scale);
    return setting_refuse(settings, item, expected, why);
}

static bool bears_on_a_verdict(const char *key) {
    static const char *const words[] = {"time",    "mem",      "limit", "toler", "eps",  "precis",
                                        "special", "spj",      "check", "valid", "flag", "args",
                                        "compar",  "interact", "only",  "제한"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasestr(key, words[i]))
            return true;
    return strcasecmp(key, "tl") == 0 || strcasecmp(key, "ml") == 0;
}

bool settings_refuse_unknown(const settings *settings, const char *known, trouble *why) {
    word_list keys = {0};
    words_split(&keys, known);
    bool good = true;
    for (size_t i = 0; good && i < settings->count; i++) {
        const setting *item = &settings->items[i];
        const char *key = words_next(&keys, NULL);
        while (key && !setting_within(item, key))
            key = words_next(&keys, key);
        if (!key && bears_on_a_verdict(item->key))
            good = trouble_say(why, TROUBLE_INPUT, 0,
                               tr(why->locale, "%s:%zu: topple does not know the key %s; expected "
                                               "one of: %s"),
                               settings->path, item->line, item->key, known);
    }
    buffer_free(&keys);
    return good;
}
