// The signature that a source declares, and what is refused.
#include <string.h>

#include "base/array.h"
#include "language/declared.h"
#include "testing.h"

static source source_of(const char *extension, const char *text, const signature *wanted) {
    source read = {language_named(extension), "a", wanted ? wanted->name : NULL,
                   .signature = wanted};
    source_read(&read, text, strlen(text));
    return read;
}

// The signature, or else what is said.
static buffer describe(const char *extension, const char *text, signature *declared) {
    source read = source_of(extension, text, NULL);
    buffer out = {0};
    if (source_declares(&read, NULL, declared, LOCALE_EN, &out))
        signature_write(&out, declared);
    source_free(&read);
    return out;
}

TEST(the_function_that_no_other_calls_is_found_with_its_types) {
    static const char *const cases[][3] = {
        {"c",
         "int cmp(const void *a, const void *b) {} int main() { f(); }\n"
         "char** f(char** g, int gSize, int* gColSize, char* s, int k, char* t, int tSize,"
         " int* returnSize) { qsort(cmp); }",
         "string[] f(char[][] g, string s, int k, char[] t)"},
        {"c",
         "long long* solution(const char* w[], size_t w_len, int** a, size_t a_rows,"
         " size_t a_cols, bool b) {}",
         "long[] solution(string[] w, int[][] a, boolean b)"},
        {"c", "struct ListNode* f(struct ListNode** all, int allSize) {}",
         "ListNode f(ListNode[] all)"},
        {"cpp",
         "auto fast = [] { return go(1); }(); struct T { T(int a) : b(a) {} int g(int) {} };\n"
         "class Solution { int unused(T t) {} public: int f2(int a) {}\n"
         "  auto f(const std::vector<vector<long long>>& a, string_view) const -> double"
         " { f2(1); } };",
         "double f(long[][] a, string argument2)"},
        {"cpp",
         "typedef long long ll; class Solution { public: ll f(ll n); };\n"
         "ll Solution::f(ll n) {}",
         "? f(? n)"},
        {"java",
         "class Solution { int[] a = new int[] {1}; record P(int a) {} int h(P p) {}\n"
         "  @SuppressWarnings(\"x\") public List<List<Integer>> f(final char g[][],"
         " TreeNode t) throws Exception {}\n  public static void main(String[] a) {} }",
         "int[][] f(char[][] g, TreeNode t)"},
        {"py",
         "class Solution:\n    class Inner:\n        def a(self): pass\n"
         "    def f(self, a: list[List[str]],\n  h: 'ListNode | None', memo={}) -> None:\n"
         "        def inner(): self.g()\n    @cache\n    def g(self): pass\n",
         "void f(string[][] a, ListNode h)"},
        {"py",
         "class Solution(object):\n  def f(self, n, a):\n    '''\n    :type n: int\n"
         "    :type a: List[float]\n    :rtype: None Do not return anything\n    '''\n",
         "void f(int n, double[] a)"},
        {"py", "def g(x): return x\nsolution = lambda a, b: a\n", "? solution(? a, ? b)"},
        {"js",
         "function ListNode(v) {}\n/** @param {character[][]} g\n@param {TreeNode} t\n"
         "@return {boolean} */\nvar f = function (g, t) { return h(g) };\nconst h = x => x;\n"
         "class Heap { push(x) {} pop() {} }\nconsole.log(f([]))",
         "boolean f(char[][] g, TreeNode t)"},
        {"js", "function f(a) { if (!a) return; a.sort() }", "void f(? a)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        signature declared;
        buffer said = describe(cases[i][0], cases[i][1], &declared);
        assert_string_equal(buffer_text(&said), cases[i][2]);
        assert_int_equal(declared.answer == ANSWER_CHANGED, *cases[i][2] == 'v');
        assert_int_equal(declared.site == SITE_PROGRAMMERS,
                         strstr(cases[i][2], "solution") != NULL);
        buffer_free(&said);
    }
}

TEST(what_cannot_be_judged_is_refused) {
    static const char *const cases[][3] = {
        {"py",
         "class Cache:\n  def __init__(self): pass\n  def get(self, k): pass\n"
         "  def put(self, k): self.get(k)\n",
         "in turn (get, put)"},
        {"java", "class Solution { public Solution(int[] w) {} public int pick(int a) {} }",
         "in turn (pick)"},
        {"js", "var Cache = function (n) {};\nCache.prototype.get = function (k) {};",
         "in turn (get)"},
        {"c", "Set* setCreate() {} void setAdd(Set* s, int a) {}", "in turn (setCreate, setAdd)"},
        {"cpp", "class Solution { public: Node* f(Node* n) {} };", "for its type 'Node'"},
        {"c", "int f(int*** a, int aSize) {}", "for its type '***'"},
        {"cpp", "void solution(int n) {}", "returns nothing, and has no array"},
        {"py", "def solution(): return 1", "from 1 to 12 parameters"},
        {"py", "print(input())", "has no function to call"},
        {"rs", "fn solution(a: i32) {}", "cannot call a function in Rust"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer said = describe(cases[i][0], cases[i][1], &(signature){0});
        if (!strstr(buffer_text(&said), cases[i][2]))
            fail_msg("%s: %s", cases[i][1], buffer_text(&said));
        buffer_free(&said);
    }
}

TEST(a_solution_must_take_the_problem_s_arguments) {
    const signature wanted = {
        .name = "f", {{"g", {TYPE_CHARACTER, 2}}}, 1, .result = {TYPE_INT, 0}};
    static const char *const cases[][3] = {
        {"java", "class Solution { long f(List<String> g) {} }", ""},
        {"cpp", "struct Solution { int renamed(vector<string> g) {} };", ""},
        {"py", "class Solution:\n  def f(self, g: int): pass", ""},
        {"java", "class Solution { int f(int[] g) {} }",
         "a declares int f(int[] g), but the problem's function is int f(char[][] g)"},
        {"c", "void f(char **g, int n, int *m) {}",
         "a declares void f(char[][] g), but the problem's function is int f(char[][] g)"},
        {"js", "function other(a, b) {}", "a lacks the problem's function, int f(char[][] g)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        source read = source_of(cases[i][0], cases[i][1], &wanted);
        buffer said = {0};
        assert_int_equal(source_fits_signature(&read, LOCALE_EN, &said), !*cases[i][2]);
        assert_string_equal(buffer_text(&said), cases[i][2]);
        buffer_free(&said);
        source_free(&read);
    }
}

TEST(a_starter_declares_its_signature) {
    static const char *const extensions[] = {"c", "cpp", "java", "py", "js"};
    const signature wanted = {.name = "f",
                              {{"a", {TYPE_STRING, 2}}, {"t", {TYPE_TREE_NODE, 0}}},
                              2,
                              .result = {TYPE_INT, 2}};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        buffer starter = {0};
        assert_true(
            signature_write_starter(&wanted, language_named(extensions[i]), NULL, &starter));
        buffer said = describe(extensions[i], buffer_text(&starter), &(signature){0});
        assert_string_equal(buffer_text(&said), "int[][] f(string[][] a, TreeNode t)");
        buffer_free(&said);
        buffer_free(&starter);
    }
    source model = source_of(
        "java", "class Solution { public List<int[]> f(String[][] a, TreeNode t) { secret(); } }",
        NULL);
    buffer starter = {0};
    signature_write_starter(&wanted, model.language, &model, &starter);
    assert_string_equal(buffer_text(&starter),
                        "class Solution {\n    public List<int[]> f(String[][] a, TreeNode t) {\n"
                        "        return null;\n    }\n}\n");
    buffer_free(&starter);
    source_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_function_that_no_other_calls_is_found_with_its_types),
        cmocka_unit_test(what_cannot_be_judged_is_refused),
        cmocka_unit_test(a_solution_must_take_the_problem_s_arguments),
        cmocka_unit_test(a_starter_declares_its_signature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
