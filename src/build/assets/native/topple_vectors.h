// C++'s values for a function's driver. The types that the solution declares decide how each is
// read and written.
#include <string>
#include <type_traits>
#include <vector>

#include "topple_main.h"

template <class Node> void *topple_make_node(size_t) {
    if constexpr (std::is_default_constructible_v<Node>)
        return new Node();
    else
        return new Node(0);
}

template <class Node>
auto topple_type_of(Node *, int) -> decltype(&Node::left, topple_node_type()) {
    return TOPPLE_NODE_TYPE(Node, topple_make_node<Node>, 2, left, right);
}

template <class Node> topple_node_type topple_type_of(Node *, long) {
    return TOPPLE_NODE_TYPE(Node, topple_make_node<Node>, 1, next, next);
}

template <class Value> Value topple_read() {
    size_t length;
    if constexpr (std::is_same_v<Value, bool>) {
        return topple_read_boolean();
    } else if constexpr (std::is_same_v<Value, char>) {
        return *topple_read_text(&length);
    } else if constexpr (std::is_integral_v<Value>) {
        return static_cast<Value>(topple_read_integer());
    } else if constexpr (std::is_floating_point_v<Value>) {
        return static_cast<Value>(topple_read_float());
    } else if constexpr (std::is_same_v<Value, std::string_view> ||
                         std::is_same_v<Value, const char *> || std::is_same_v<Value, char *>) {
        return topple_read_string();
    } else if constexpr (std::is_pointer_v<Value>) {
        topple_node_type type = topple_type_of(Value(), 0);
        return static_cast<Value>(topple_read_nodes(&type));
    } else if constexpr (std::is_same_v<typename Value::value_type, char>) {
        const char *text = topple_read_text(&length);
        return Value(text, text + length);
    } else {
        Value items(topple_count_items()); // with no room to spare, for the sanitizer
        for (auto item = items.begin(); topple_next_item(); ++item)
            *item = topple_read<typename Value::value_type>();
        return items;
    }
}

template <class Value> void topple_write(const Value &value) {
    if constexpr (std::is_same_v<Value, char>) {
        topple_write_text(&value, 1);
    } else if constexpr (std::is_integral_v<Value>) {
        topple_write_integer(static_cast<long long>(value));
    } else if constexpr (std::is_floating_point_v<Value>) {
        topple_write_float(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<Value, const char *>) {
        topple_write_string(value);
    } else if constexpr (std::is_pointer_v<Value>) {
        topple_node_type type = topple_type_of(Value(), 0);
        topple_write_nodes(&type, value);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        topple_write_text(value.data(), value.size());
    } else if constexpr (std::is_same_v<Value, std::vector<char>> &&
                         TOPPLE_ANSWER == TOPPLE_STRING) {
        topple_write_text(value.data(), value.size());
    } else {
        topple_put('[');
        const char *comma = "";
        for (const typename Value::value_type &item : value) {
            fputs(comma, topple_answers);
            topple_write(item);
            comma = ",";
        }
        topple_put(']');
    }
}

// A length that no start of the array has is written by itself.
template <class Array> void topple_write_prefix(const Array &array, long long length) {
    if (length < 0 || length > static_cast<long long>(array.size()))
        fprintf(topple_answers, "%lld", length);
    else
        topple_write(Array(array.begin(), array.begin() + length));
}

template <class Declared> std::decay_t<Declared> topple_argument(size_t line) {
    topple_at = topple_lines[line];
    return topple_read<std::decay_t<Declared>>();
}

// On the heap, since some solutions keep large arrays as members.
template <class Solution> struct topple_owner {
    Solution *topple_object = new Solution();
    ~topple_owner() {
        delete topple_object;
    }
};
