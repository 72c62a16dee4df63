// Reads and writes values for a function's driver, in C and in C++. It comes before the solution,
// so that none of its macros can reach this code, and brings no header that a starter lacks.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum {
    TOPPLE_INTEGER,
    TOPPLE_FLOAT,
    TOPPLE_BOOLEAN,
    TOPPLE_CHARACTER,
    TOPPLE_STRING,
    TOPPLE_NODES
} topple_kind;

static char *topple_at; // in the line that is being read
static FILE *topple_answers;

// Steps to the next item of an array, from its opening bracket or the end of an item. False, and
// steps out of the array, if there is none.
static inline bool topple_next_item(void) {
    if (*topple_at++ == ']')
        return false;
    return *topple_at != ']' || !topple_at++;
}

static inline size_t topple_count_items(void) {
    size_t count = topple_at[1] != ']', depth = 0;
    const char *at = topple_at;
    do {
        if (*at == '"')
            while (*++at != '"')
                at += *at == '\\';
        depth += (*at == '[') - (*at == ']');
        count += *at++ == ',' && depth == 1;
    } while (depth > 0);
    return count;
}

static inline double topple_read_float(void) {
    return strtod(topple_at, &topple_at);
}

static inline long long topple_read_integer(void) {
    char *start = topple_at;
    long long integer = strtoll(start, &topple_at, 10);
    if (*topple_at == '.')
        strtod(start, &topple_at);
    return integer;
}

static inline bool topple_read_boolean(void) {
    bool truth = *topple_at == 't';
    topple_at += truth ? 4 : 5;
    return truth;
}

// What follows a backslash. topple escapes no character past U+FFFF.
static inline char *topple_read_escape(char *out) {
    char letter = *topple_at++, digits[5] = "";
    if (letter != 'u') {
        *out++ = letter == 'n' ? '\n' : letter;
        return out;
    }
    __builtin_memcpy(digits, topple_at, 4);
    topple_at += 4;
    unsigned long code = strtoul(digits, NULL, 16);
    int more = code < 0x80 ? 0 : code < 0x800 ? 1 : 2;
    *out++ = (char)(more ? (more == 1 ? 0xC0 : 0xE0) | code >> 6 * more : code);
    while (more-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return out;
}

// A string, or an array of characters. Its bytes take the place of its text in the line.
static inline const char *topple_read_text(size_t *length) {
    char *start = topple_at, *end = start;
    if (TOPPLE_BARE) {
        *length = __builtin_strcspn(start, "\n");
        return start;
    }
    bool is_array = *start == '[';
    for (bool more = !is_array || topple_next_item(); more; more = is_array && topple_next_item()) {
        for (char letter = *++topple_at; topple_at++, letter != '"'; letter = *topple_at) {
            if (letter == '\\')
                end = topple_read_escape(end);
            else
                *end++ = letter;
        }
    }
    *length = (size_t)(end - start);
    return start;
}

// A block of the exact size lets a sanitizer see any step past its end. Like every argument, it is
// never freed, since the solution may have done that.
static inline char *topple_read_string(void) {
    size_t length;
    const char *text = topple_read_text(&length);
    char *copy = (char *)__builtin_memcpy(malloc(length + 1), text, length);
    copy[length] = '\0';
    return copy;
}

static inline void topple_put(char letter) {
    putc_unlocked(letter, topple_answers);
}

// A number is written as the problem's type has it, whatever type the function declares.
static inline void topple_write_integer(long long integer) {
    if (TOPPLE_ANSWER == TOPPLE_BOOLEAN)
        fputs(integer ? "true" : "false", topple_answers);
    else
        fprintf(topple_answers, TOPPLE_ANSWER == TOPPLE_FLOAT ? "%lld.0" : "%lld", integer);
}

static inline void topple_write_float(double real) {
    if (real > -9e18 && real < 9e18 && real == (double)(long long)real) {
        topple_write_integer((long long)real);
        return;
    }
    char text[32];
    int digits = 15;
    do
        snprintf(text, sizeof text, "%.*g", digits, real);
    while (digits++ < 17 && strtod(text, NULL) != real);
    fputs(text, topple_answers);
}

static inline void topple_write_text(const char *text, size_t length) {
    fputs(TOPPLE_BARE ? "" : "\"", topple_answers);
    for (const char *at = text; at < text + length; at++) {
        if (*at == '\n')
            fputs("\\n", topple_answers);
        else if (TOPPLE_BARE || ((unsigned char)*at >= ' ' && *at != '"' && *at != '\\'))
            topple_put(*at);
        else
            fprintf(topple_answers, *at < ' ' ? "\\u%04x" : "\\%c", *at);
    }
    fputs(TOPPLE_BARE ? "" : "\"", topple_answers);
}

static inline void topple_write_string(const char *text) {
    if (text)
        topple_write_text(text, __builtin_strlen(text));
    else
        fputs("NULL", topple_answers);
}

static inline void topple_store(void *place, size_t size, long long integer) {
    if (size == sizeof(int))
        *(int *)place = (int)integer;
    else if (size == sizeof(short))
        *(short *)place = (short)integer;
    else if (size == 1)
        *(char *)place = (char)integer;
    else
        *(long long *)place = integer;
}

static inline long long topple_load(const void *place, size_t size) {
    return size == sizeof(int)     ? *(const int *)place
           : size == sizeof(short) ? *(const short *)place
           : size == 1             ? *(const signed char *)place
                                   : *(const long long *)place;
}

// Where a node keeps what. A list is a tree whose nodes have one link each.
typedef struct {
    size_t size, value_at, value_size, link_count, links_at[2];
    void *(*make)(size_t size);
} topple_node_type;

#define TOPPLE_NODE_TYPE(node, make, count, first, second)                                         \
    {                                                                                              \
        sizeof(node), __builtin_offsetof(node, val), sizeof((node *)0)->val, count,                \
            {__builtin_offsetof(node, first), __builtin_offsetof(node, second)}, make              \
    }

static inline void **topple_link(const topple_node_type *type, const void *node, size_t side) {
    return (void **)((char *)node + type->links_at[side]);
}

static inline void *topple_read_nodes(const topple_node_type *type) {
    void *root = NULL, ***places = (void ***)malloc((2 * topple_count_items() + 1) * sizeof root);
    size_t count = 0;
    places[count++] = &root;
    for (size_t i = 0; topple_next_item(); i++) {
        if (*topple_at == 'n') {
            topple_at += 4;
            continue;
        }
        char *node = (char *)(*places[i] = type->make(type->size));
        topple_store(node + type->value_at, type->value_size, topple_read_integer());
        for (size_t side = 0; side < type->link_count; side++)
            *(places[count++] = topple_link(type, node, side)) = NULL;
    }
    free(places);
    return root;
}

// Brent's method along each path: the anchor moves down at every depth that is a power of two.
static inline bool topple_has_cycle(const topple_node_type *type, const void *node,
                                    const void *anchor, size_t depth) {
    for (; node && node != anchor; node = *topple_link(type, node, type->link_count - 1)) {
        anchor = depth & (depth - 1) ? anchor : node;
        depth++;
        if (type->link_count > 1 &&
            topple_has_cycle(type, *topple_link(type, node, 0), anchor, depth))
            return true;
    }
    return node != NULL;
}

// Level by level. Of one with a cycle, only the start.
static inline void topple_write_nodes(const topple_node_type *type, const void *root) {
    enum { SHOWN = 10 };
    bool cyclic = topple_has_cycle(type, root, NULL, 1);
    size_t room = 64, count = 0, written = 0;
    const void **queue = (const void **)malloc(room * sizeof root);
    queue[count++] = root;
    topple_put('[');
    for (size_t i = 0; i < count && !(cyclic && i == SHOWN); i++) {
        if (!queue[i])
            continue;
        for (; written < i; written++)
            fputs(",null", topple_answers);
        fprintf(topple_answers, written++ ? ",%lld" : "%lld",
                topple_load((const char *)queue[i] + type->value_at, type->value_size));
        if (count + 2 > room)
            queue = (const void **)realloc(queue, (room *= 2) * sizeof root);
        for (size_t side = 0; side < type->link_count; side++)
            queue[count++] = *topple_link(type, queue[i], side);
    }
    fputs(cyclic ? ",...]" : "]", topple_answers);
    free(queue);
}
