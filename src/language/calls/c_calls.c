// Functions in C, where an array's lengths are further parameters:
//
//   LeetCode      int** f(int** a, int aSize, int* aColSize, int* returnSize, int**
//   returnColumnSizes) Programmers   int* solution(int a[], size_t a_len, int** b, size_t b_rows,
//   size_t b_cols)
#include <stdio.h>
#include <string.h>

#include "language/calls/reading.h"
#include "language/calls/writing.h"
#include "language/source.h"

enum { MOST_C_PARAMETERS = 3 * MOST_PARAMETERS + 2, DEEPEST = 2 };

typedef enum {
    ROLE_VALUE,
    ROLE_COUNT,
    ROLE_COLUMNS, // the length of each row
    ROLE_WIDTH,   // that of all rows
    ROLE_RESULT_COUNT,
    ROLE_RESULT_COLUMNS
} role;

typedef struct {
    typed_parameter read; // with brackets counted as stars
    role role;
    size_t argument; // that it is, or tells of
} c_parameter;

typedef struct {
    c_parameter items[MOST_C_PARAMETERS + 2]; // with room to look past the last
    size_t count;
    declaration declared;
} c_function;

static void list(lexer text, definition_list *found) {
    definitions_list_typed(text, "", found);
}

static bool name_holds(const c_parameter *each, const char *part) {
    return each->read.name.length && span_holds(lexeme_span(each->read.name), span_of_text(part));
}

static bool is_integer(const c_parameter *each, unsigned stars) {
    base_type base = each->read.written.type.base;
    return (base == TYPE_INT || base == TYPE_LONG) && each->read.written.stars == stars;
}

// `length_count` is how many lengths come with it, which tells a string from characters.
static written_type value_type_of(written_type written, unsigned length_count) {
    base_type base = written.type.base;
    bool is_string = base == TYPE_CHARACTER && written.stars > length_count;
    bool is_pointer = is_string || base == TYPE_LIST_NODE || base == TYPE_TREE_NODE;
    written.type = (value_type){is_string ? TYPE_STRING : base,
                                written.stars - (is_pointer && written.stars > 0)};
    if (written.type.depth > DEEPEST && !written.strange.length)
        written.strange = (lexeme){LEXEME_MARK, "***", strlen("***")};
    return written;
}

// How many of the parameters after this one are its lengths, if it is made of characters.
static unsigned count_lengths(const c_parameter *each, const value_type *wanted) {
    if (wanted)
        return is_integer(each + 1, 0) && wanted->depth > 0
                   ? 1 + (is_integer(each + 2, 1) || name_holds(each + 2, "_cols"))
                   : 0;
    bool has_count = each->read.written.stars > 1 || name_holds(each + 1, "Size");
    return has_count + (name_holds(each + 2, "ColSize") || name_holds(each + 2, "_cols"));
}

// Returns how many parameters the argument takes up.
static size_t take_argument(c_function *function, c_parameter *first, const signature *wanted) {
    size_t number = function->declared.signature.count, taken = 1;
    const value_type *hint =
        wanted && number < wanted->count ? &wanted->parameters[number].type : NULL;
    unsigned lengths = count_lengths(first, hint);
    if (hint && hint->base == TYPE_STRING && lengths > hint->depth &&
        !name_holds(first + 2, "ColSize"))
        lengths = hint->depth;
    written_type written = value_type_of(first->read.written, lengths);
    if (written.type.depth > 0 && is_integer(first + taken, 0))
        first[taken++].role = ROLE_COUNT;
    if (written.type.depth > 1 && (is_integer(first + taken, 0) || is_integer(first + taken, 1))) {
        first[taken].role = is_integer(first + taken, 1) ? ROLE_COLUMNS : ROLE_WIDTH;
        taken++;
    }
    for (size_t i = 0; i < taken; i++)
        first[i].argument = number;
    declare_parameter(&function->declared, first->read.name, first->read.type_text, written);
    return taken;
}

static c_function read_function(const syntax *syntax, const definition *found,
                                const signature *wanted) {
    c_function function = {0};
    lexer parameters = lexer_over(syntax, found->parameters);
    for (span text; function.count < MOST_C_PARAMETERS && take_parameter(&parameters, &text);) {
        typed_parameter *read = &function.items[function.count].read;
        *read = parameter_read(syntax, text);
        read->written.stars += read->written.type.depth;
        function.count += read->written.type.base != TYPE_NOTHING || read->written.stars > 0;
    }
    written_type result = type_read(syntax, found->result);
    unsigned result_lengths = 0;
    for (size_t i = 0; i < function.count;) {
        c_parameter *each = &function.items[i];
        bool is_output = result.stars > 0 && !lexeme_is(found->name, "solution") &&
                         (is_integer(each, 1) || is_integer(each, 2)) && !is_integer(each + 1, 0);
        if (is_output)
            each->role = is_integer(each, 1) ? ROLE_RESULT_COUNT : ROLE_RESULT_COLUMNS;
        result_lengths += is_output;
        i += is_output ? 1 : take_argument(&function, each, wanted);
    }
    declare_result(&function.declared, value_type_of(result, result_lengths));
    return function;
}

static void declare(const syntax *syntax, const definition *function, const signature *wanted,
                    declaration *out) {
    *out = read_function(syntax, function, wanted).declared;
}

static const type_spelling spelling = {{"int", "void", "int", "long long", "double", "bool", "char",
                                        "char*", "struct ListNode*", "struct TreeNode*"},
                                       "",
                                       "*"};

static void write_parameter(const parameter *each, function_site site, buffer *out) {
    const char *name = each->name;
    bool is_programmers = site == SITE_PROGRAMMERS,
         is_row = is_programmers && each->type.depth == 1;
    buffer_add_text(out, is_programmers && each->type.base == TYPE_STRING ? "const " : "");
    spell_type(&spelling, is_row ? type_of_items(each->type) : each->type, out);
    buffer_printf(out, is_row ? " %s[], size_t %s_len" : " %s", name, name);
    if (each->type.depth > 1 && is_programmers)
        buffer_printf(out, ", size_t %s_rows, size_t %s_cols", name, name);
    if (each->type.depth > 0 && !is_programmers)
        buffer_printf(out, each->type.depth > 1 ? ", int %sSize, int* %sColSize" : ", int %sSize",
                      name, name);
}

static void write_head(const signature *signature, buffer *out) {
    spell_type(&spelling, signature->result, out);
    buffer_printf(out, " %s(", signature->name);
    for (size_t i = 0; i < signature->count; i++) {
        buffer_add_text(out, i > 0 ? ", " : "");
        write_parameter(&signature->parameters[i], signature->site, out);
    }
    if (signature->site == SITE_LEETCODE && signature->result.depth > 0)
        buffer_add_text(out, signature->result.depth > 1
                                 ? ", int* returnSize, int** returnColumnSizes"
                                 : ", int* returnSize");
    buffer_add_char(out, ')');
}

static void write_starter(const signature *signature, span head, buffer *out) {
    if (signature->site == SITE_PROGRAMMERS)
        buffer_add_text(out, "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n");
    if (span_length(head) > 0)
        buffer_add(out, head.at, span_length(head));
    else
        write_head(signature, out);
    value_type result = signature->result;
    bool is_pointer = result.depth > 0 || result.base >= TYPE_STRING;
    buffer_printf(out, " {\n    return%s;\n}\n",
                  result.base == TYPE_NOTHING ? ""
                  : is_pointer                ? " NULL"
                                              : " 0");
}

// Declares NAME_type, which describes the variable NAME to topple_arrays.h.
static void describe_variable(const char *name, value_type type, buffer *out) {
    char item[48];
    snprintf(item, sizeof item, "%.*s%s", (int)type.depth, "****", name);
    if (type.base == TYPE_LIST_NODE || type.base == TYPE_TREE_NODE)
        buffer_printf(out,
                      "    topple_node_type %s_nodes = TOPPLE_NODE_TYPE(__typeof__(*%s), "
                      "topple_make_node, %s);\n",
                      name, item, type.base == TYPE_LIST_NODE ? "1, next, next" : "2, left, right");
    buffer_printf(out, "    topple_type %s_type = {%s, %u, sizeof %s", name,
                  native_kind_name(type.base), type.depth, item);
    if (type.base == TYPE_LIST_NODE || type.base == TYPE_TREE_NODE)
        buffer_printf(out, ", 0, &%s_nodes", name);
    else if (type.base == TYPE_LONG)
        buffer_printf(out, ", (__typeof__(%s))-1 > 0", item);
    buffer_add_text(out, "};\n");
}

static value_type known_or(value_type declared, value_type wanted) {
    return type_is_known(declared) ? declared : wanted;
}

static void write_argument(const call_site *call, const c_parameter *each, value_type type,
                           buffer *out) {
    char name[32];
    snprintf(name, sizeof name, "topple_%zu", each->argument);
    lexer words = lexer_over(call->source->language->syntax, each->read.type_text);
    buffer_add_text(out, "   ");
    while (lexer_next(&words).kind != LEXEME_END)
        if (words.last.kind == LEXEME_WORD && !lexeme_is(words.last, "const restrict"))
            buffer_printf(out, " %.*s", (int)words.last.length, words.last.text);
    buffer_add_char(out, ' ');
    buffer_repeat(out, '*', each->read.written.stars);
    buffer_printf(out, "%s;\n", name);
    describe_variable(name, type, out);
    buffer_printf(out, "    topple_at = topple_lines[%zu];\n", each->argument);
    buffer_printf(out, "    topple_shape %s_shape = topple_read(&%s, %s_type);\n", name, name,
                  name);
}

static void write_call(const call_site *call, const c_function *function, buffer *out) {
    static const char *const passed[] = {[ROLE_VALUE] = "topple_#",
                                         [ROLE_COUNT] = "topple_#_shape.count",
                                         [ROLE_COLUMNS] = "topple_#_shape.columns",
                                         [ROLE_WIDTH] = "topple_width(topple_#_shape)",
                                         [ROLE_RESULT_COUNT] = "&topple_result_shape.count",
                                         [ROLE_RESULT_COLUMNS] = "&topple_result_shape.columns"};
    bool returns = call->wanted->answer != ANSWER_CHANGED;
    buffer_printf(out, "    topple_shape topple_result_shape = {0, NULL};\n    %s%s(",
                  returns ? "__auto_type topple_result = " : "", call->source->facts.called_name);
    for (size_t i = 0; i < function->count; i++) {
        buffer_add_text(out, i > 0 ? ", " : "");
        for (const char *at = passed[function->items[i].role]; *at; at++)
            if (*at == '#')
                buffer_add_integer(out, (int64_t)function->items[i].argument);
            else
                buffer_add_char(out, *at);
    }
    buffer_add_text(out, ");\n");
}

static void write_answer(const call_site *call, value_type result, buffer *out) {
    const signature *wanted = call->wanted;
    char name[32] = "topple_result";
    if (wanted->answer == ANSWER_RETURNED)
        describe_variable(name, result, out);
    else
        snprintf(name, sizeof name, "topple_%zu", wanted->changed);
    if (source_needs_lengths(call->source))
        buffer_printf(out,
                      "    topple_at = topple_lines[%zu];\n"
                      "    topple_result_shape = topple_read_shape(topple_result_type);\n",
                      wanted->count);
    bool is_prefix = wanted->answer == ANSWER_PREFIX;
    buffer_printf(out, "    topple_write%s(&%s, %s_type, %s_shape%s);\n}\n",
                  is_prefix ? "_prefix" : "", name, name, name, is_prefix ? ", topple_result" : "");
}

static void write_preamble(const call_site *call, buffer *out) {
    native_write_settings(call, out);
    buffer_add_text(out, "#include \"topple_arrays.h\"\n");
    if (call->wanted->site == SITE_PROGRAMMERS)
        return;
    span headers = span_of_text("assert ctype float limits math stddef stdint string time");
    for (span each; span_length(each = take_token(&headers)) > 0;)
        buffer_printf(out, "#include <%.*s.h>\n", (int)span_length(each), each.at);
    if (mentions_class(source_lexer(call->source), "UT_hash_handle"))
        buffer_add_text(out, "#include \"uthash.h\"\n");
    if (call_needs_class(call, "ListNode"))
        buffer_add_text(out, "struct ListNode { int val; struct ListNode *next; };\n");
    if (call_needs_class(call, "TreeNode"))
        buffer_add_text(out, "struct TreeNode { int val; struct TreeNode *left, *right; };\n");
}

static void write_driver(const call_site *call, buffer *out) {
    const syntax *syntax = call->source->language->syntax;
    const signature *wanted = call->wanted;
    definition of_line = {.result = span_of_text("char *"),
                          .parameters = span_of_text("char *line")};
    c_function function = read_function(
        syntax, call->found && call->source->signature ? call->found : &of_line, wanted);
    const signature *declared = &function.declared.signature;
    write_preamble(call, out);
    native_write_solution(call, out);
    for (const c_parameter *each = function.items; each < function.items + function.count; each++)
        if (each->role == ROLE_VALUE && each->argument < wanted->count)
            write_argument(call, each,
                           known_or(declared->parameters[each->argument].type,
                                    wanted->parameters[each->argument].type),
                           out);
    write_call(call, &function, out);
    write_answer(call, known_or(declared->result, wanted->result), out);
}

const calling c_calling = {list,
                           declare,
                           write_starter,
                           .driver_file = "topple_driver.c",
                           .write_driver = write_driver,
                           .hides_lengths = true};
