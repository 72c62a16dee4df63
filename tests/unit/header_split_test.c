// Splitting a C++ header into declarations and definitions.
#include "base/array.h"
#include "build/header_split.h"
#include "language/language.h"
#include "testing.h"

static void assert_same_code(buffer *got, const char *wanted) {
    lexer ours = {cpp_language.syntax, buffer_text(got), .length = got->length};
    lexer theirs = {cpp_language.syntax, wanted, .length = span_length(span_of_text(wanted))};
    do
        if (!span_equal(lexeme_span(lexer_next(&ours)), lexeme_span(lexer_next(&theirs))))
            assert_string_equal(buffer_text(got), wanted);
    while (theirs.last.kind != LEXEME_END);
}

static header_halves split(const char *header) {
    header_halves halves = {0};
    header_split(cpp_language.syntax, span_of_text(header), &halves);
    return halves;
}

static void free_halves(header_halves *halves) {
    buffer_free(&halves->declarations);
    buffer_free(&halves->definitions);
}

TEST(each_definition_is_in_one_half_and_can_be_reached_from_the_other) {
    static const struct {
        const char *header, *declarations, *definitions; // NULL for the same as the header
    } examples[] = {
        {"int f(int a = 1) { return \"}\"[a]; }", "int f(int a = 1);", NULL},
        {"static inline int f() { return 1; }", "int f();", "int f() { return 1; }"},
        {"static char text[9] = {1};", "extern char text[9];", "char text[9] = {1};"},
        {"const char *names[] = {0};", "extern const char *names[];", NULL},
        {"std::function<int(int)> f;", "extern std::function<int(int)> f;", NULL},
        {"const std::string s = \"\";", "extern const std::string s;",
         "extern const std::string s = \"\";"},
        {"A::A() : x(1) {} A::~A() {} std::string A::f() const {} const int A::n = 1;", "", NULL},
        {"class A { public: A() : x(1) {} virtual int f() = 0; int x; } a;",
         "extern class A { public: A(); virtual int f() = 0; int x; } a;",
         "class A { public: __attribute__((used)) A() : x(1) {} virtual int f() = 0; int x; } a;"},
        {"template <> __attribute__((const)) int f<int>(int) {}",
         "template <> __attribute__((const)) int f<int>(int);", NULL},
        {"const int most = 5; enum E { X = 1 }; class A; using std::min;", NULL, NULL},
        {"template <class T> static T f(T) {} struct A { template <int N> void g() {} };", NULL,
         NULL}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const char *header = examples[i].header;
        header_halves halves = split(header);
        assert_same_code(&halves.declarations,
                         examples[i].declarations ? examples[i].declarations : header);
        assert_same_code(&halves.definitions,
                         examples[i].definitions ? examples[i].definitions : header);
        free_halves(&halves);
    }
}

TEST(the_preprocessor_s_lines_stay_where_they_are) {
    header_halves halves = split("#if A\nlong\n#endif\nint A::f() {\n#undef B\n}\n");
    assert_string_equal(buffer_text(&halves.declarations), "#if A\n\n#endif\n  \n#undef B\n\n");
    free_halves(&halves);
}

TEST(a_header_that_is_cut_short_does_no_harm) {
    static const char whole[] = "template <class T> T f(); struct A { A() : x{1} {} } a; int b[2];";
    for (size_t length = 0; length < sizeof whole; length++) {
        header_halves halves = {0};
        header_split(cpp_language.syntax, (span){whole, whole + length}, &halves);
        assert_true(halves.definitions.length >= length);
        free_halves(&halves);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_definition_is_in_one_half_and_can_be_reached_from_the_other),
        cmocka_unit_test(the_preprocessor_s_lines_stay_where_they_are),
        cmocka_unit_test(a_header_that_is_cut_short_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
