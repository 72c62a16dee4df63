// Functions in C++. The driver has the types as the solution wrote them, and templates do the rest.
#include "language/calls/reading.h"
#include "language/calls/writing.h"
#include "language/source.h"

static const type_spelling spelling = {{"int", "void", "int", "long long", "double", "bool", "char",
                                        "string", "ListNode*", "TreeNode*"},
                                       "vector<",
                                       ">"};

static void list(lexer text, definition_list *found) {
    definitions_list_typed(text, "::", found);
}

static written_type without_stars(written_type written) {
    if (written.type.base == TYPE_CHARACTER && written.stars > 0)
        written.type.base = TYPE_STRING;
    return written;
}

static void declare(const syntax *syntax, const definition *function, const signature *wanted,
                    declaration *out) {
    (void)wanted;
    lexer parameters = lexer_over(syntax, function->parameters);
    for (span text; take_parameter(&parameters, &text);) {
        typed_parameter each = parameter_read(syntax, text);
        bool has_brackets = span_holds((span){each.name.text, text.end}, span_of_text("["));
        if (has_brackets && each.written.type.base == TYPE_CHARACTER) {
            each.written.type = (value_type){TYPE_STRING, 0};
            each.type_text = span_of_text("char *");
        }
        if (each.written.type.base != TYPE_NOTHING)
            declare_parameter(out, each.name, each.type_text, without_stars(each.written));
    }
    declare_result(out, without_stars(type_read(syntax, function->result)));
}

static void write_starter(const signature *signature, span head, buffer *out) {
    bool in_class = signature->site == SITE_LEETCODE;
    buffer_add_text(out, in_class
                             ? "class Solution {\npublic:\n    "
                             : "#include <string>\n#include <vector>\n\nusing namespace std;\n\n");
    if (span_length(head) > 0) {
        buffer_add(out, head.at, span_length(head));
    } else {
        spell_type(&spelling, signature->result, out);
        buffer_printf(out, " %s(", signature->name);
        for (size_t i = 0; i < signature->count; i++) {
            const parameter *each = &signature->parameters[i];
            buffer_add_text(out, i > 0 ? ", " : "");
            spell_type(&spelling, each->type, out);
            buffer_printf(out, "%s %s", in_class && each->type.depth > 0 ? "&" : "", each->name);
        }
        buffer_add_char(out, ')');
    }
    buffer_printf(out, in_class ? " {\n        %s\n    }\n};\n" : " {\n    %s\n}\n",
                  signature->result.base == TYPE_NOTHING ? "return;" : "return {};");
}

// Programmers supplies nothing, and a header more would take names such as `visit` and `map`.
static void write_preamble(const call_site *call, buffer *out) {
    const source *source = call->source;
    bool is_leetcode = call->wanted->site == SITE_LEETCODE;
    if (is_leetcode || lexeme_is((lexeme){.text = "bits/stdc++.h", sizeof "bits/stdc++.h" - 1},
                                 source->facts.first_header))
        buffer_add_text(out, "#include <bits/stdc++.h>\n");
    native_write_settings(call, out);
    buffer_add_text(out, "#include \"topple_vectors.h\"\n");
    buffer_add_text(out, is_leetcode ? "using namespace std;\n" : "");
    if (call_needs_class(call, "ListNode"))
        buffer_add_text(out,
                        "struct ListNode { int val; ListNode *next;\n"
                        "  ListNode(int v = 0, ListNode *n = nullptr) : val(v), next(n) {} };\n");
    if (call_needs_class(call, "TreeNode"))
        buffer_add_text(out, "struct TreeNode { int val; TreeNode *left, *right;\n"
                             "  TreeNode(int v = 0, TreeNode *l = nullptr, TreeNode *r = nullptr)\n"
                             "    : val(v), left(l), right(r) {} };\n");
}

static void write_arguments(const call_site *call, buffer *out) {
    const syntax *syntax = call->source->language->syntax;
    declaration declared = {0};
    if (call->found)
        declare(syntax, call->found, call->wanted, &declared);
    for (size_t i = 0; i < call->wanted->count; i++) {
        span type = declared.parameter_types[i];
        bool is_open = i >= declared.signature.count || span_holds(type, span_of_text("auto")) ||
                       span_holds(call->found->result, span_of_text("template"));
        buffer_printf(out,
                      "    auto topple_%zu = [] { using namespace std; return topple_argument<", i);
        if (is_open)
            spell_type(&spelling, call->wanted->parameters[i].type, out);
        else
            buffer_add(out, type.at, span_length(type));
        buffer_printf(out, ">(%zu); }();\n", i);
    }
}

static void write_driver(const call_site *call, buffer *out) {
    const signature *wanted = call->wanted;
    const source_facts *facts = &call->source->facts;
    write_preamble(call, out);
    native_write_solution(call, out);
    write_arguments(call, out);
    if (*facts->function_class)
        buffer_printf(out, "    topple_owner<%s> topple_made;\n", facts->function_class);
    if (wanted->answer == ANSWER_PREFIX)
        buffer_printf(out, "    topple_write_prefix(topple_%zu, ", wanted->changed);
    else
        buffer_add_text(out, wanted->answer == ANSWER_RETURNED ? "    topple_write(" : "    (");
    buffer_printf(out, "%s%s(", *facts->function_class ? "topple_made.topple_object->" : "",
                  facts->called_name);
    for (size_t i = 0; i < wanted->count; i++)
        buffer_printf(out, "%stopple_%zu", i > 0 ? ", " : "", i);
    buffer_add_text(out, "));\n");
    if (wanted->answer == ANSWER_CHANGED)
        buffer_printf(out, "    topple_write(topple_%zu);\n", wanted->changed);
    buffer_add_text(out, "}\n");
}

const calling cpp_calling = {list, declare, write_starter, .driver_file = "topple_driver.cpp",
                             .write_driver = write_driver};
