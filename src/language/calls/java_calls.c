// Functions in Java. The driver finds their types by reflection, so only LeetCode's classes are
// written for each solution.
#include "language/calls/reading.h"
#include "language/calls/writing.h"
#include "language/source.h"

static const type_spelling spelling = {{"Object", "void", "int", "long", "double", "boolean",
                                        "char", "String", "ListNode", "TreeNode"},
                                       "",
                                       "[]"};

static void list(lexer text, definition_list *found) {
    definitions_list_typed(text, "$", found);
}

static void declare(const syntax *syntax, const definition *function, const signature *wanted,
                    declaration *out) {
    (void)wanted;
    lexer parameters = lexer_over(syntax, function->parameters);
    for (span text; take_parameter(&parameters, &text);) {
        typed_parameter each = parameter_read(syntax, text);
        declare_parameter(out, each.name, each.type_text, each.written);
    }
    declare_result(out, type_read(syntax, function->result));
}

static void write_starter(const signature *signature, span head, buffer *out) {
    buffer_add_text(out, signature->site == SITE_PROGRAMMERS ? "import java.util.*;\n\n" : "");
    buffer_add_text(out, "class Solution {\n    ");
    if (span_length(head) > 0) {
        buffer_add(out, head.at, span_length(head));
    } else {
        buffer_add_text(out, "public ");
        spell_type(&spelling, signature->result, out);
        buffer_printf(out, " %s(", signature->name);
        for (size_t i = 0; i < signature->count; i++) {
            buffer_add_text(out, i > 0 ? ", " : "");
            spell_type(&spelling, signature->parameters[i].type, out);
            buffer_printf(out, " %s", signature->parameters[i].name);
        }
        buffer_add_char(out, ')');
    }
    value_type result = signature->result;
    buffer_printf(out, " {\n        return%s;\n    }\n}\n",
                  result.base == TYPE_NOTHING                      ? ""
                  : result.depth > 0 || result.base >= TYPE_STRING ? " null"
                  : result.base == TYPE_BOOLEAN                    ? " false"
                                                                   : " 0");
}

// In a file of their own, so that their lines are never taken for the solution's.
static void write_nodes(const call_site *call, buffer *out) {
    const source *source = call->source;
    lexer start = source_lexer(source);
    if (lexeme_is(lexer_next(&start), "package"))
        buffer_add(out, source->text.bytes, source->facts.imports_at);
    if (call_needs_class(call, "ListNode"))
        buffer_add_text(out, "\nclass ListNode { int val; ListNode next;\n"
                             "  ListNode() {} ListNode(int v) { val = v; }\n"
                             "  ListNode(int v, ListNode n) { val = v; next = n; } }\n");
    if (call_needs_class(call, "TreeNode"))
        buffer_add_text(
            out, "\nclass TreeNode { int val; TreeNode left, right;\n"
                 "  TreeNode() {} TreeNode(int v) { val = v; }\n"
                 "  TreeNode(int v, TreeNode l, TreeNode r) { val = v; left = l; right = r; } }\n");
}

const calling java_calling = {list, declare, write_starter, .driver_file = "ToppleNodes.java",
                              .write_driver = write_nodes};
