// The statements and expressions of a source, in each language.
#include <string.h>

#include "steps/outline/statements.h"
#include "testing.h"

static void add_token(const outline *outline, uint32_t index, buffer *out) {
    span word = outline->tokens.items[index].word;
    buffer_add(out, word.at, span_length(word));
}

// In prefix form: a[i] + 1 is (+ (index a i) 1).
// NOLINTNEXTLINE(misc-no-recursion): an outline is a tree
static void add_expression(const outline *outline, node_id id, buffer *out) {
    static const char *const names[NODE_DECLARE + 1] = {
        [NODE_UNKNOWN] = "?",   [NODE_DEFERRED] = "later", [NODE_LIST] = "list",
        [NODE_INDEX] = "index", [NODE_CALL] = "call",      [NODE_CHOICE] = "choose",
        [NODE_DECLARE] = "new"};
    for (; id; id = outline->expressions.nodes[id].next) {
        const node *at = &outline->expressions.nodes[id];
        bool is_leaf = at->kind == NODE_NAME || at->kind == NODE_LITERAL;
        buffer_printf(out, " %s%s", is_leaf ? "" : "(", at->kind == NODE_MEMBER ? "." : "");
        if (names[at->kind])
            buffer_add_text(out, names[at->kind]);
        else
            add_token(outline, at->token, out);
        add_expression(outline, at->left, out);
        add_expression(outline, at->right, out);
        buffer_add_text(out, is_leaf ? "" : ")");
    }
}

// Each as its kind and line, with its body in braces.
// NOLINTNEXTLINE(misc-no-recursion): an outline is a tree
static void add_statement(const outline *outline, statement_id id, buffer *out) {
    static const char *const kinds[] = {"block",  "function", "plain",    "if",
                                        "switch", "while",    "do",       "for",
                                        "each",   "break",    "continue", "return"};
    const statement *own = &outline->statements[id];
    buffer_printf(out, " %s%u", kinds[own->kind], own->line);
    buffer_add_text(out, own->name ? ":" : "");
    if (own->name)
        add_token(outline, own->name, out);
    bool has_inner = false;
    for (statement_id inner = id + 1; inner <= outline->statement_count; inner++) {
        if (outline->statements[inner].parent != id)
            continue;
        buffer_add_text(out, inner == own->otherwise ? " } else {" : has_inner ? "" : " {");
        add_statement(outline, inner, out);
        has_inner = true;
    }
    buffer_add_text(out, has_inner ? " }" : "");
}

static void expect_statements(const language *language, const char *source, const char *wanted) {
    outline outline;
    buffer found = {0};
    outline_read(&outline, language, span_of_text(source));
    for (statement_id id = 1; id <= outline.statement_count; id++)
        if (!outline.statements[id].parent)
            add_statement(&outline, id, &found);
    assert_string_equal(buffer_text(&found) + 1, wanted);
    buffer_free(&found);
    outline_free(&outline);
}

static void expect_expression(const language *language, const char *source, const char *wanted) {
    outline outline;
    buffer found = {0};
    outline_read(&outline, language, span_of_text(source));
    add_expression(&outline, outline.statements[1].value, &found);
    assert_string_equal(buffer_text(&found) + 1, wanted);
    buffer_free(&found);
    outline_free(&outline);
}

TEST(python_blocks_go_by_their_indents) {
    expect_statements(&python_language,
                      "import sys\ndef f(a,\n  b):\n  for x in a:\n    if x: break\n    elif b:\n"
                      "      continue\n    else:\n      do = 1; switch = 2\n  return [\n1]\n"
                      "while f(1, 2):\n  exit(0)\n",
                      "function2:f { each4 { if5 { break5 } else { if6 { continue7 } else { plain9 "
                      "plain9 } } } return10 } while12 { return13 }");
}

TEST(c_has_bodies_without_braces_and_loops_that_test_last) {
    expect_statements(&c_language,
                      "int a[] = {1,\n2};\nint main(void)\n{\nfor (;;)\nif (a[0]) break;\nelse\n"
                      "a[0]--;\ndo {\nswitch (x) {\ncase 1: elif++; break;\n}\n} while (x);\n}",
                      "plain1 function3:main { for5 { if6 { break6 } else { plain8 } } do13 { "
                      "switch10 { plain11 break11 } } }");
}

TEST(cpp_has_methods_lambdas_and_loops_made_of_macros) {
    expect_statements(&cpp_language,
                      "#define rep(i, n) for (int i = 0; i < n; i++)\nstruct P {\n"
                      "int get() const { return 1; }\n};\nint main() {\nvector<int> v{1, 2};\n"
                      "auto go = [&](int x) {\nreturn x;\n};\nfor (auto &x : v) x++;\n"
                      "rep(i, 3)\ngo(i);\n}",
                      "block2 { function3:get { return3 } } function5:main { plain6 plain7 { "
                      "function7:go { return8 } } each10 { plain10 } each11 { plain12 } }");
}

TEST(java_has_labels_and_blocks_that_simply_run) {
    expect_statements(
        &java_language,
        "import java.util.*;\nclass Main {\nstatic void f(List<int[]> a) throws E {\n"
        "outer:\nwhile (a.size() >\n1) {\ntry {\ncontinue outer;\n} catch (E e) {\n"
        "System.exit(0);\n}\n}\n}\n}",
        "block2 { function3:f { while5 { block7 { continue8 } block9 { return10 } } } }");
}

TEST(javascript_statements_may_end_with_their_lines) {
    expect_statements(&javascript_language,
                      "let a = 1 +\n2\nlines.on('line', (l) => {\nfor (const x of l)\na += x\n})\n"
                      "function f() { return a }",
                      "plain1 plain3 { function3 { each4 { plain5 } } } function7:f { return7 }");
}

TEST(operators_have_the_ranks_of_their_language) {
    expect_expression(&c_language, "x = a & 1 == b || !c[i + 1] && -d * 2 < e;",
                      "(= x (|| (& a (== 1 b)) (&& (! (index c (+ i 1))) (< (* (- d) 2) e))))");
    expect_expression(&python_language, "x = not a & 1 == b or -c ** 2 not in d",
                      "(= x (or (not (== (& a 1) b)) (not (- (** c 2)) d)))");
    expect_expression(&java_language, "x -= a - b - c > 0 ? p.q++ : 1.5e-3;",
                      "(-= x (choose (> (- (- a b) c) 0) (++ (.q p)) 1.5e-3))");
    expect_expression(&python_language, "a, b = (b if c else 0), f(key=1)",
                      "(= (list a b) (list (choose c b 0) (call f 1)))");
}

TEST(declarations_are_told_from_comparisons_and_products) {
    expect_expression(&cpp_language, "map<int, vector<int>> m, *p = &m;",
                      "(list (new m) (new p (& m)))");
    expect_expression(&cpp_language, "x = i < n && j > 0;", "(= x (&& (< i n) (> j 0)))");
    expect_expression(&java_language, "int[][] g = new int[n][];",
                      "(list (new g (? (index (list n)))))");
    expect_expression(&javascript_language, "const [a, b] = c", "(list (new (list a b) c))");
}

TEST(what_has_names_of_its_own_is_not_worked_out) {
    expect_expression(&python_language, "s = sum(a[i] for i in b)", "(= s (call sum (later)))");
    expect_expression(&java_language, "sort(a, (x, y) -> x - y);", "(call sort a (later))");
}

TEST(macros_of_one_word_and_expressions_in_strings_are_read) {
    expect_expression(&cpp_language, "#define X first\n#define N 5\ny = p.X + N;",
                      "(= y (+ (.first p) 5))");
    expect_expression(&python_language, "print(f'{a[0]} {b}')",
                      "(call print (call f'{a[0]} {b}' (index a 0) b))");
}

TEST(a_step_has_all_its_lines_and_no_comment) {
    outline outline;
    buffer text = {0};
    outline_read(&outline, &cpp_language,
                 span_of_text("\tif (a<b &&  // why\n\t    c) { // so\nset<int> s;\n}"));
    outline_add_source(&outline, 1, &text);
    assert_string_equal(buffer_text(&text), "if (a<b && c) {");
    assert_int_equal(outline.lines[2].head, 1);
    assert_int_equal(outline_find_declaration(&outline, 3, span_of_text("s")), 3);
    buffer_free(&text);
    outline_free(&outline);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(python_blocks_go_by_their_indents),
        cmocka_unit_test(c_has_bodies_without_braces_and_loops_that_test_last),
        cmocka_unit_test(cpp_has_methods_lambdas_and_loops_made_of_macros),
        cmocka_unit_test(java_has_labels_and_blocks_that_simply_run),
        cmocka_unit_test(javascript_statements_may_end_with_their_lines),
        cmocka_unit_test(operators_have_the_ranks_of_their_language),
        cmocka_unit_test(declarations_are_told_from_comparisons_and_products),
        cmocka_unit_test(what_has_names_of_its_own_is_not_worked_out),
        cmocka_unit_test(macros_of_one_word_and_expressions_in_strings_are_read),
        cmocka_unit_test(a_step_has_all_its_lines_and_no_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
