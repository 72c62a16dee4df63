// C's values for a function's driver: arrays are pointers, and their lengths are kept apart.
#include "topple_main.h"

typedef struct {
    topple_kind kind;
    int depth;   // of arrays: 0, 1 or 2
    size_t size; // of an innermost item
    bool is_unsigned;
    const topple_node_type *nodes;
} topple_type;

typedef struct {
    int count;
    int *columns; // the length of each row
} topple_shape;

static inline void *topple_make_node(size_t size) {
    return calloc(1, size);
}

static inline topple_type topple_items_of(topple_type array) {
    array.depth--;
    return array;
}

static inline size_t topple_size_of(topple_type type) {
    return type.depth > 0 ? sizeof(void *) : type.size;
}

static inline topple_shape topple_read(void *place, topple_type type) {
    topple_shape shape = {0, NULL};
    size_t length;
    if (type.kind == TOPPLE_CHARACTER && type.depth == 1) {
        shape.count = (int)__builtin_strlen(*(char **)place = topple_read_string());
    } else if (type.depth > 0) {
        topple_type items = topple_items_of(type);
        shape.count = (int)topple_count_items();
        shape.columns = items.depth > 0 ? malloc(shape.count * sizeof(int)) : NULL;
        char *item = *(char **)place = malloc(shape.count * topple_size_of(items));
        for (int i = 0; topple_next_item(); i++, item += topple_size_of(items)) {
            int width = topple_read(item, items).count;
            if (shape.columns)
                shape.columns[i] = width;
        }
    } else if (type.kind == TOPPLE_NODES) {
        *(void **)place = topple_read_nodes(type.nodes);
    } else if (type.kind == TOPPLE_STRING) {
        *(char **)place = topple_read_string();
    } else if (type.kind == TOPPLE_CHARACTER) {
        *(char *)place = *topple_read_text(&length);
    } else if (type.kind == TOPPLE_FLOAT && type.size == sizeof(float)) {
        *(float *)place = (float)topple_read_float();
    } else if (type.kind == TOPPLE_FLOAT && type.size == sizeof(double)) {
        *(double *)place = topple_read_float();
    } else if (type.kind == TOPPLE_FLOAT) {
        *(long double *)place = topple_read_float();
    } else {
        topple_store(place, type.size,
                     type.kind == TOPPLE_BOOLEAN ? topple_read_boolean() : topple_read_integer());
    }
    return shape;
}

static inline void topple_write_item(const void *place, topple_type type) {
    if (type.kind == TOPPLE_NODES)
        topple_write_nodes(type.nodes, *(void *const *)place);
    else if (type.kind == TOPPLE_STRING)
        topple_write_string(*(char *const *)place);
    else if (type.kind == TOPPLE_CHARACTER)
        topple_write_text(place, 1);
    else if (type.kind == TOPPLE_FLOAT)
        topple_write_float(type.size == sizeof(float)    ? *(const float *)place
                           : type.size == sizeof(double) ? *(const double *)place
                                                         : (double)*(const long double *)place);
    else if (type.is_unsigned && type.size == sizeof(unsigned))
        topple_write_integer(*(const unsigned *)place);
    else
        topple_write_integer(topple_load(place, type.size));
}

static inline void topple_write(const void *place, topple_type type, topple_shape shape) {
    if (type.depth == 0) {
        topple_write_item(place, type);
        return;
    }
    topple_type items = topple_items_of(type);
    const char *item = *(char *const *)place;
    if (shape.count > 0 && (!item || (items.depth > 0 && !shape.columns))) {
        fputs("NULL", topple_answers);
    } else if (type.kind == TOPPLE_CHARACTER && type.depth == 1 && TOPPLE_ANSWER == TOPPLE_STRING) {
        topple_write_text(item, shape.count > 0 ? shape.count : 0);
    } else {
        topple_put('[');
        for (int i = 0; i < shape.count; i++, item += topple_size_of(items)) {
            fputs(i > 0 ? "," : "", topple_answers);
            topple_write(item, items, (topple_shape){items.depth > 0 ? shape.columns[i] : 0, NULL});
        }
        fputs(shape.count < 0 ? "...]" : "]", topple_answers);
    }
}

static inline int topple_width(topple_shape shape) {
    return shape.count > 0 ? shape.columns[0] : 0;
}

// A length that no start of the array has is written by itself.
static inline void topple_write_prefix(const void *place, topple_type type, topple_shape shape,
                                       long long length) {
    if (length < 0 || length > shape.count)
        fprintf(topple_answers, "%lld", length);
    else
        topple_write(place, type, (topple_shape){(int)length, shape.columns});
}

// The shape of the array in this line. Without one, the count is -1.
static inline topple_shape topple_read_shape(topple_type type) {
    if (*topple_at != '[')
        return (topple_shape){-1, NULL};
    void *unused;
    return topple_read(&unused, type);
}
