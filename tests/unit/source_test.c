// What is read from people's source files.
#include <string.h>

#include "base/array.h"
#include "language/source.h"
#include "os/encoding.h"
#include "testing.h"

static source_facts inspect(const language *language, const char *text) {
    source source = {language, .function_name = "solve"};
    source_read(&source, text, strlen(text));
    buffer_free(&source.text);
    return source.facts;
}

static void expect_decoded(const char *bytes, size_t length, const char *expected) {
    buffer text = {0};
    source source = {.language = &java_language};
    assert_true(encoding_to_utf8((span){bytes, bytes + length}, &text));
    source_read(&source, buffer_text(&text), text.length);
    assert_string_equal(source.text.bytes, expected);
    buffer_free(&source.text);
    buffer_free(&text);
}

#define EXPECT_DECODED(bytes, expected) expect_decoded(bytes, sizeof(bytes) - 1, expected)

TEST(encodings_become_utf8) {
    EXPECT_DECODED("", "");
    EXPECT_DECODED("\xEF\xBB\xBFx\r\ny\rz\n// 풍선", "x\ny\nz\n// 풍선");
    EXPECT_DECODED("\xFF\xFEx\0\r\0\n\0\x8D\xD4", "x\n풍");
    EXPECT_DECODED("\xFE\xFF\0x\xD4\x8D\xD8\x3C\xDF\x88", "x풍🎈");
    EXPECT_DECODED("int \xC7\xB3\xBC\xB1; // \xC7\xB3", "int 풍선; // 풍");
    EXPECT_DECODED("// caf\xE9\nx", "// caf\uFFFD\nx");
}

TEST(a_script_that_could_tell_a_warm_run_gets_its_own_process) {
    static const char *const telling[] = {"require('util').isDeepStrictEqual(a, b)",
                                          "require(name)",
                                          "require('./tools')",
                                          "const load = require",
                                          "process.argv instanceof Array",
                                          "Array.prototype.last = f",
                                          "structuredClone(a).constructor",
                                          "fs.cache = 1",
                                          "globalThis[name]",
                                          "process.uptime()"};
    for (size_t i = 0; i < COUNT_OF(telling); i++)
        assert_true(inspect(&javascript_language, telling[i]).needs_own_process);
    assert_false(inspect(&javascript_language,
                         "const fs = require('fs'), lines = require(\"node:readline\");"
                         "class Heap { constructor() {} } // instanceof\n"
                         "if (require.main === module && path.length === 1) process.exit()")
                     .needs_own_process);
}

static void expect_uses(const language *language, const char *text, const char *expected) {
    source source = {language, .name = "lib/a"};
    source_read(&source, text, strlen(text));
    buffer uses = {0}, listed = {0};
    language->uses.find(&source, "lib/", &uses);
    for (size_t at = 0; at < uses.length; at += strlen(uses.bytes + at) + 1)
        buffer_printf(&listed, "%s%s ", uses.bytes[at] == USE_LINKED ? "+" : "",
                      uses.bytes + at + 1);
    assert_string_equal(buffer_text(&listed), expected);
    buffer_free(&uses);
    buffer_free(&listed);
    source_free(&source);
}

TEST(each_language_names_the_files_that_a_source_may_use) {
    expect_uses(&c_language, "#include <x.h>\n # include \"../y.h\"\n#include\"/z.inc\"",
                "lib/../y.h +lib/../y.c /z.inc ");
    expect_uses(&python_language, "import a as b, c\nyield from d\n'import e'",
                "a.py a/__init__.py c.py c/__init__.py ");
    expect_uses(&python_language, "from .. import x", "lib/../x.py lib/../x/__init__.py ");
    expect_uses(&javascript_language, "require('fs'); require('./x')",
                "lib/./x lib/./x.js lib/./x.json lib/./x/index.js ");
    expect_uses(&java_language, "package p; import java.a.b; import q.r; class Own { Other o; }",
                "+lib/Other.java +lib/../q.java +lib/../q/r.java ");
    expect_uses(&rust_language, "mod x; mod y {} fn f<'a>(c: &'a u8) { '\"' }",
                "lib/a/x.rs lib/a/x/mod.rs ");
}

TEST(functions_are_found_with_their_classes) {
    static const struct {
        const language *language;
        const char *text, *owner; // no owner where there is no function
    } cases[] = {
        {&cpp_language, "char* solve(char s[]) {} int main() {}", ""},
        {&cpp_language, "struct node *f() {} const char *solve(const char *s) {} int main() {}",
         ""},
        {&cpp_language, "class S { struct T {}; std::string solve(const string &s); }; main()",
         "S"},
        {&cpp_language,
         "class A { string solve(string); }; class Solution { string solve(string); };",
         "Solution"},
        {&cpp_language,
         "#define F {\nint n = 1'000; auto r = R\"(\"{)\"; string solve(string); main()", ""},
        {&cpp_language, "using namespace std; namespace p { class S { string solve(string); }; }",
         "p::S"},
        {&cpp_language, "void solve(char *s) {}", ""}, // for the compiler to explain
        {&cpp_language, "void solve(char *s) {} int main() {}", NULL},
        {&cpp_language, "char *solve(char *s, int n) {} int main() {}", NULL},
        {&cpp_language, "/* char *solve(char *s) */ // char *solve(char *s)", NULL},
        {&java_language, "package a.b; class A { class B { String solve(String s) {} } }",
         "a.b.A$B"},
        {&java_language, "class A { Object o = A.class; char c = '{'; String solve(String s) {} }",
         "A"},
        {&java_language, "class A { String solve(char[] s) {} static void main(String[] a) {} }",
         NULL},
        {&python_language, "class A:\n  pass\ndef solve(s):\n  pass", ""},
        {&python_language, "class A(object):\n  x = '''\ndef'''\n  def solve(self, s): pass", "A"},
        {&python_language, "def main():\n  def solve(s): pass", NULL},
        {&python_language, "# def solve(s)\n\"\"\"\ndef solve(s)\"\"\"", NULL},
        {&javascript_language, "x = /[{\"]/; y = `{`; z = a / 2; let solve = s => s / 2", ""},
        {&javascript_language, "class A { static solve(s) {} }", "A"},
        {&javascript_language, "line(() => { function solve(s) {} }); solve == 1", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        source_facts facts = inspect(cases[i].language, cases[i].text);
        if (facts.has_function != (cases[i].owner != NULL))
            fail_msg("wrong about a function in: %s", cases[i].text);
        if (cases[i].owner)
            assert_string_equal(facts.function_class, cases[i].owner);
    }
}

TEST(the_java_class_to_run_is_the_one_meant) {
    const char *text = "// public class X\n"
                       "package 백준 . a;class Test { public static void main(String[] a) {} }\n"
                       "@Tag(\"x\") public final class 풍선 { public class In {}\n"
                       "    record P(int a) {} static public void main(String... a) {} }";
    source_facts facts = inspect(&java_language, text);
    assert_string_equal(facts.main_class, "백준.a.풍선");
    assert_string_equal(facts.file_name, "풍선.java");
    assert_memory_equal(text + facts.imports_at, "class Test", strlen("class Test"));
}

TEST(an_input_file_is_told_from_an_output_file) {
    source_facts facts =
        inspect(&cpp_language, "f(\"output.txt\", \"%d.\", \"a.b/풍선.in\"); gets_s(s)");
    assert_string_equal(facts.input_file, "a.b/풍선.in");
    assert_string_equal(facts.foreign_call, "gets_s");
    facts = inspect(&python_language, "# open('input.txt')");
    assert_string_equal(facts.input_file, "");
}

TEST(modules_are_told_from_scripts) {
    source_facts facts = inspect(&javascript_language, "import * as fs from 'fs'");
    assert_string_equal(facts.file_name, "topple_source.mjs");
    facts = inspect(&javascript_language, "import('fs'); a.export = 'import'");
    assert_string_equal(facts.file_name, "topple_source.cjs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(encodings_become_utf8),
        cmocka_unit_test(a_script_that_could_tell_a_warm_run_gets_its_own_process),
        cmocka_unit_test(each_language_names_the_files_that_a_source_may_use),
        cmocka_unit_test(functions_are_found_with_their_classes),
        cmocka_unit_test(the_java_class_to_run_is_the_one_meant),
        cmocka_unit_test(an_input_file_is_told_from_an_output_file),
        cmocka_unit_test(modules_are_told_from_scripts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
