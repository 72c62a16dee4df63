// One set of rules checks inputs, makes them and shrinks them.
#include <string.h>

#include "base/array.h"
#include "rules/check.h"
#include "rules/inputs.h"
#include "rules/shrink.h"
#include "statement_text.h"

// Each kind of rule in docs/constraints.md, with an input that obeys it, and some that just do not.
static const struct {
    const char *rules, *good, *bad[4];
} cases[] = {
    {"1 <= k <= a.length <= 300; -10^9 <= a[i] <= 10^9",
     "a = [4,-4], k = 2",
     {"[4] 2", "[] 0", "[1000000001] 1"}},
    {"1 <= n <= 10^18; n % 2 == 0; 0 <= x < 1", "n = 4000000000, x = 0.5", {"3 0.5", "2 1"}},
    {"1 <= p.length <= 300; 1 <= p[i] <= p.length; distinct(p)", "p = [2,1]", {"[1,1]", "[1,3]"}},
    {"1 <= a.length <= 300; 0 <= a <= 999; increasing(a); t in a",
     "a = [1,5], t = 5",
     {"[5,1] 5", "[5,5] 5", "[1,5] 2"}},
    {"1 <= a.length <= 300; 1 <= a <= 50; reversed(a); sum(a) <= 900; max(a) > 1",
     "a = [3,3]",
     {"[2,3]", "[1,1]"}},
    {"1 <= p.length <= 300; p[0] == 7; 0 <= p[i] < i for i > 0", "p = [7,0,1]", {"[7,1]", "[0,0]"}},
    {"1 <= s.length <= 300; letters(s) in 'a'..'c', '*'; s[i] != s[i + 1]; count(s, 'a') >= 1",
     "s = \"a*\"",
     {"\"ad\"", "\"aa\"", "\"b\""}},
    {"1 <= m.length <= 300; m[i] in \"up\", \"down\"; 1 <= s.length <= 3; letters(s) in lowercase; "
     "s != m",
     "m = [\"up\"], s = \"u\"",
     {"[\"u\"] \"a\"", "[\"down\",\"up\"] \"up\""}},
    {"n == g.length; n == g[i].length; 1 <= n <= 20; 0 <= g < 999; distinct(g[*])",
     "g = [[1,2],[3,4]]",
     {"[[1,2],[3]]", "[[1,2],[3,1]]"}},
    {"1 <= g.length, g[i].length <= 20; g[i][j] in 1, 5..40; distinct(g[i][])",
     "g = [[1,5],[5]]",
     {"[[5,5]]", "[[2]]"}},
    {"2 <= n <= 300; e[i] = [u, v]; 0 <= u, v < n; tree(e)",
     "n = 3, e = [[0,1],[2,1]]",
     {"3 [[0,1],[1,0]]", "3 [[0,1]]"}},
    {"2 <= n <= 40; 1 <= e.length <= n; e[i] = [u, v, w]; 1 <= u, v <= n; 0 <= w <= 9; u != v; "
     "simple(e); connected(e)",
     "n = 2, e = [[2,1,0]]",
     {"2 [[1,2,0],[2,1,1]]", "4 [[1,2,0],[2,3,0],[1,3,0]]"}},
    {"2 <= n <= 40; 0 <= e.length <= 40; e[i] = [u, v]; 0 <= u, v < n; acyclic(e); distinct(u, v); "
     "sorted(u)",
     "n = 3, e = [[0,1],[2,1]]",
     {"2 [[0,1],[1,0]]", "2 [[0,1],[0,1]]", "3 [[2,1],[0,1]]"}},
    {"1 <= p.length <= 300; -1 <= p < p.length; tree(p)", "p = [-1,2,0]", {"[-1,2,1]", "[0]"}},
    {"1 <= s.length <= 300; letters(s) in '가'..'객'", "s = \"가\"", {"\"a\""}},
    {"0 <= root.length <= 300; 0 <= root <= 999; increasing(root)",
     "root = [2,1,3]",
     {"[2,3,1]", "[3,1,null,null,4]"}}};

static statement_reading read_case(size_t i) {
    statement_reading reading = read_parts("", cases[i].good, "0", cases[i].rules);
    if (!reading_is_complete(&reading) || !reading.makes_inputs)
        fail_msg("not understood: %s", cases[i].rules);
    return reading;
}

static bool obeys(const rule_set *rules, const char *input) {
    value arguments[MOST_PARAMETERS];
    if (!arguments_read(span_of_text(input), &rules->signature, arguments, NULL))
        fail_msg("unreadable: %s", input);
    call_cells call = call_cells_of(&rules->signature, arguments, NULL);
    bool is_obeyed = !rules_find_broken(rules, &call, false);
    call_cells_free(&call);
    values_free(arguments, rules->signature.count);
    return is_obeyed;
}

TEST(rules_refuse_what_breaks_them) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        statement_reading reading = read_case(i);
        assert_true(obeys(&reading.rules, cases[i].good));
        for (const char *const *bad = cases[i].bad; *bad; bad++)
            if (obeys(&reading.rules, *bad))
                fail_msg("%s obeys %s", *bad, cases[i].rules);
        reading_free(&reading);
    }
}

// Takes the first step that obeys the rules and still has `kept`, for as long as there is one.
static void shrink(const rule_set *rules, buffer *input, const char *kept) {
    input_shrinker shrinker = {0};
    buffer next = {0};
    shrinker_plan(&shrinker, &rules->signature, span_of(input));
    for (size_t step = 0, taken = 0; step < shrinker.count; step++) {
        next.length = 0;
        shrinker_apply(&shrinker, step, &next);
        if (!obeys(rules, buffer_text(&next)) || !strstr(next.bytes, kept))
            continue;
        assert_in_range(taken++, 0, 2000);
        input->length = 0;
        buffer_append(input, &next);
        shrinker_plan(&shrinker, &rules->signature, span_of(input));
        step = SIZE_MAX;
    }
    buffer_free(&next);
    shrinker_free(&shrinker);
}

TEST(whatever_is_made_or_shrunk_obeys_the_rules) {
    enum { SEED = 7, EACH = 24 };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        statement_reading reading = read_case(i);
        input_list list = {0};
        inputs_add_tiny(&reading.rules, EACH, &list);
        inputs_add_short(&reading.rules, INPUTS_RANDOM, SEED, EACH, &list);
        inputs_add_short(&reading.rules, INPUTS_CORNER, SEED, EACH, &list);
        if (list.count <= EACH)
            fail_msg("only %zu inputs of %s", list.count, cases[i].rules);
        for (size_t made = 0; made < list.count; made++) {
            buffer *text = &list.inputs[made].text;
            assert_true(obeys(&reading.rules, buffer_text(text)));
            size_t length = text->length;
            if (made % 8 == 0)
                shrink(&reading.rules, text, "");
            assert_true(obeys(&reading.rules, buffer_text(text)) && text->length <= length);
        }
        input_list_free(&list);
        reading_free(&reading);
    }
}

TEST(some_large_input_is_at_the_limits) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        statement_reading reading = read_case(i);
        bool reaches = false;
        for (size_t number = 0; number < LARGE_INPUTS; number++) {
            written_input input;
            if (inputs_write_one(&reading.rules, INPUTS_LARGE, MOST_MADE_LENGTH, number, &input))
                assert_true(obeys(&reading.rules, buffer_text(&input.text)));
            reaches |= input.at_limits;
            buffer_free(&input.text);
        }
        if (!reaches)
            fail_msg("none of %s", cases[i].rules);
        reading_free(&reading);
    }
}

TEST(a_lone_number_is_at_its_limit_however_it_was_made) {
    statement_reading reading = read_parts("", "n = 1", "0", "1 <= n <= 9");
    input_list list = {0};
    inputs_add_tiny(&reading.rules, 50, &list);
    assert_int_equal(list.count, 9);
    for (size_t i = 0; i < list.count; i++)
        assert_int_equal(list.inputs[i].at_limits, i == 8);
    input_list_free(&list);
    reading_free(&reading);
}

TEST(every_tiny_input_is_made_shortest_first) {
    statement_reading reading = read_parts("", "a = [1]", "0", "0 <= a.length <= 2; a[i] in 0, 1");
    input_list list = {0};
    inputs_add_tiny(&reading.rules, 50, &list);
    buffer all = {0};
    for (size_t i = 0; i < list.count; i++)
        buffer_append(&all, &list.inputs[i].text);
    assert_string_equal(buffer_text(&all), "[]\n[0]\n[1]\n[0,0]\n[0,1]\n[1,0]\n[1,1]\n");
    buffer_free(&all);
    input_list_free(&list);
    reading_free(&reading);
}

TEST(shrinking_keeps_only_what_the_failure_needs) {
    static const struct {
        size_t of;
        const char *from, *kept, *to;
    } runs[] = {{0, "[500,-31,77,8] 3", "-", "[-1]\n1\n"},
                {2, "[4,2,1,3]", "2,1", "[2,1]\n"},
                {6, "\"cbac*bc\"", "*", "\"a*\"\n"},
                {10, "5 [[3,1],[0,4],[4,1],[2,0]]", "", "2\n[[0,1]]\n"},
                {15, "[50,20,70,null,30]", "null", "[0,null,1]\n"}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        statement_reading reading = read_case(runs[i].of);
        buffer input = {0};
        buffer_add_text(&input, runs[i].from);
        shrink(&reading.rules, &input, runs[i].kept);
        assert_string_equal(buffer_text(&input), runs[i].to);
        buffer_free(&input);
        reading_free(&reading);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_refuse_what_breaks_them),
        cmocka_unit_test(whatever_is_made_or_shrunk_obeys_the_rules),
        cmocka_unit_test(some_large_input_is_at_the_limits),
        cmocka_unit_test(a_lone_number_is_at_its_limit_however_it_was_made),
        cmocka_unit_test(every_tiny_input_is_made_shortest_first),
        cmocka_unit_test(shrinking_keeps_only_what_the_failure_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
