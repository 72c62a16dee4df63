// Reading a function's statement. The statements are our own.
#include "statement/statement.h"
#include "testing.h"

TEST(a_statement_gives_its_examples_and_rules) {
    const char *text = "<p>Count the tall posts.</p><p>Example 1:</p>"
                       "<pre>Input: posts = [3,1], k = 2\nOutput: 1</pre><p>Constraints:</p><ul>"
                       "<li><code>1 &lt;= k &lt;= posts.length &lt;= 10<sup>5</sup></code></li>"
                       "<li><code>0 &lt;= posts[i] &lt;= 9</code></li></ul>";
    statement_sections sections = {0};
    statement_reading reading;
    buffer why = {0};
    assert_true(sections_read(span_of_text(text), &sections, LOCALE_EN, &why));
    assert_true(statement_understand(&sections, &(signature){0}, false, &reading, LOCALE_EN, &why));
    assert_int_equal(reading.example_count, 1);
    assert_true(reading_is_complete(&reading) && reading.makes_inputs);
    assert_string_equal(buffer_text(&reading.lines[0].notation), "1 <= k <= posts.length <= 10^5");
    reading_free(&reading);
    sections_free(&sections);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_statement_gives_its_examples_and_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
