"""The steps lead to the bug: through items, tests that refused, and runs that are too long."""
import os
import unittest

from checking import EXAMPLES, CheckTest
from harness import EMULATOR, ROOT


@unittest.skipIf(EMULATOR, "the tracers are not the emulated program's")
class WhyTest(CheckTest):
    def report(self, name, given, expected, *options, source=None, **settings):
        """With single spaces. The program is from tests/solutions/steps, unless it is given."""
        self.write("problem/1.in", given + "\n")
        self.write("problem/1.out", expected + "\n")
        self.write(name, source or (ROOT / "tests/solutions/steps" / name).read_text())
        done = self.check("problem", name, *options, **settings)
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        return " ".join(done.stdout.split())

    def assert_in_order(self, report, *parts):
        at = 0
        for part in parts:
            self.assertIn(part, report[at:], report)
            at = report.index(part, at) + len(part)


class InPython(WhyTest):
    def test_the_test_that_refused_a_cell_is_shown_whole_on_that_turn(self):
        self.assert_in_order(
            self.report("strict_bound.py", "2 2\n0 1\n0 0", "2"),
            "Line 26 prints -1, where 2 is expected. That is because box[0][0] is still 0.",
            "box 0 1 0 [0] 1 1 3 2", "Line 19 could have set box[0][0].", "nx: 0 ny: 0",
            "18 if 0 < nx < n and 0 <= ny < m and box[nx][ny] == 0: false: 0 < 0",
            "19 box[nx][ny] = box[x][y] + 1 not reached", "26 print(-1)")

    def test_a_search_that_stops_short_shows_where_it_was_turned_back(self):
        maze = EXAMPLES / "maze"
        report = self.report("a.py", (maze / "sample_1.in").read_text().strip(), "16",
                             source=(maze / "rejected_top_row.py").read_text())
        self.assert_in_order(report, "moves[4][6] is still -1.",
                             "Line 14 never set moves[0][2] either.", "false: 0 < 0")

    def test_a_break_that_left_early_is_shown(self):
        self.assert_in_order(self.report("stray_break.py", "2 2\n1 1\n0 0", "1"),
                             "box 0 1", "[3]", "13 break", "queue: [(1, 0)]")

    def test_a_cell_is_followed_to_the_one_that_it_came_from(self):
        self.assert_in_order(
            self.report("elif_for_if.py", "30", "4"), "That comes from d[30], which is 5.", "[5]",
            "d[15]: 5 -> 4", "d[30]: 6 -> 5 d[15]: 4",
            "6 elif i%3==0: d[i]=min(d[i],d[i//3]+1) not reached")

    def test_a_sort_counts_though_it_changed_nothing(self):
        self.assert_in_order(self.report("sort_by_end.py", "2\n1 1\n0 1", "2"),
                             "3 jobs.sort(key=lambda j: j[1])", "false: 0 >= 1")

    def test_a_loop_that_ran_no_turn_is_shown(self):
        self.assert_in_order(self.report("named_do.py", "1", "1"),
                             "That is because total is still 0.",
                             "3 for i in range(1, n): no turn n: 1")

    def test_so_is_one_that_starts_or_ends_a_turn_short_of_the_item(self):
        for turns, row in (("1, 3", "i: 1"), ("2, 0, -1", "last turn i: 1")):
            source = f"a = [0] * 3\nfor i in range({turns}):\n    a[i] = i + 7\nprint(a[0])"
            self.assert_in_order(self.report("a.py", "0", "7", source=source),
                                 "Line 3 could have set a[0].", f"range({turns}): {row}")

    def test_an_item_that_was_never_written_shows_the_line_that_wrote_others(self):
        source = "a = [0] * 3\nfor i in range(3):\n    a[0] = i + 7\nb = a[2]\nprint(b + 1)"
        self.assert_in_order(self.report("a.py", "0", "10", source=source), "3 a[0] = i + 7")

    def test_a_line_that_prints_part_of_a_word_is_said_to(self):
        source = "print(1, end='')\nprint(3, end='')\nprint(4)"
        self.assert_in_order(self.report("a.py", "0", "124", source=source),
                             "Line 2 prints 3 as part of 134, where 124 is expected.")

    def test_a_cell_that_the_program_changed_is_shown_rather_than_one_that_it_never_touched(self):
        source = ("a = [5, 0, 0]\nfor i in range(1):\n    a[i] -= a[i]\ncount = 0\n"
                  "for i in range(3):\n    if a[i] != 0:\n        count += 1\nprint(count)")
        self.assert_in_order(self.report("a.py", "0", "1", source=source),
                             "a[0]: 5 -> 0", "false: 0 != 0 a[0]: 0")

    def test_a_hole_in_a_picture_is_followed_to_its_cell(self):
        self.write("problem/metadata.yaml", "externalLink: https://www.acmicpc.net/problem/1\n")
        source = ("row = [' '] * 4\nfor i in range(1, 4):\n    row[i] = '*'\n"
                  "print('****')\nprint(''.join(row))")
        self.assert_in_order(self.report("a.py", "0", "****\n****", source=source),
                             "Line 5 prints a space, where * is expected.", "row[0] is still ' '")

    def test_an_assignment_that_fails_shows_no_value(self):
        report = self.report("a.py", "0", "1", source="a = [0]\na[1] = 5")
        self.assertIn("there is no a[1]", report)
        self.assertNotIn("a[1]: 5", report)

    def test_the_keyword_of_another_language_is_a_name(self):
        self.assert_in_order(self.report("named_do.py", "3", "6"), "last turn i: 2",
                             "4 do = i do: 2 5 total += do total: 1 -> 3")

    def test_an_item_of_a_printed_list_is_followed(self):
        source = "a = [0] * 4\nfor i in range(3):\n    a[i] = i + 1\nprint(' '.join(map(str, a)))"
        self.assert_in_order(self.report("a.py", "0", "1 2 3 4", source=source),
                             "That is because a[3] is still 0.", "last turn i: 2")

    def test_a_test_within_a_function_is_shown_with_its_arguments(self):
        source = ("def inside(y):\n    return 0 < y < 3\nn = 0\nfor y in range(3):\n"
                  "    if inside(y):\n        n += 1\nprint(n)")
        self.assert_in_order(self.report("a.py", "0", "3", source=source),
                             "2 return 0 < y < 3 false: 0 < 0", "inside(0): False")

    def test_a_new_local_is_not_given_the_value_of_a_global(self):
        source = "x, a = 7, [1]\ndef f():\n    x, a = 2, []\n    return x + len(a)\nprint(f())"
        self.assertIn("3 x, a = 2, [] x: 2 a: []", self.report("a.py", "0", "3", source=source))

    def test_a_long_run_says_so_and_keeps_the_turn_that_meets_the_input(self):
        self.assert_in_order(self.report("long_search.py", "0 100000", "22"),
                             "dist[100000] is still -1", "false: 100000 < 100000",
                             "The run is too long to follow whole")

    def test_a_print_in_the_middle_of_a_very_long_run_is_found(self):
        source = "for x in range(300000):\n    if x == 150000:\n        print(x)"
        self.assertIn("Line 3 prints 150000", self.report("a.py", "0", "7", source=source))

    def test_calls_that_go_too_deep_show_the_call(self):
        edges = "".join(f"\n{i} {i + 1}" for i in range(1, 1200))
        report = self.report("deep_recursion.py", "1200 1199 1" + edges, "0")
        self.assert_in_order(report, "the calls go too deep", "20 dfs(nx)")

    def test_steps_that_stop_short_of_a_crash_say_so(self):
        source = "def down(n):\n    n += 1\n    return down(n)\ndown(0)"
        report = self.report("a.py", "0", "0", source=source)
        self.assertIn("The steps stop short of the place where it goes wrong", report)
        self.assertNotIn("fails here", report)

    def test_time_within_one_operator_goes_to_its_line(self):
        given = "60000\n" + "1 " * 60000 + "\n60000\n" + "2 " * 60000
        self.assertIn("Most of the time goes to line 5.",
                      self.report("list_search.py", given, "0\n" * 60000, "--time-limit", "0.1"))

    def test_an_exit_with_a_status_is_the_place(self):
        self.write("problem/1.in", "0\n")
        self.write("problem/1.out", "1\n")
        record = self.judge("problem", "a.py", "print(1)\nif True:\n    exit(1)\nprint(2)")
        self.assertEqual((record["verdict"], record["line"]), ("RE", 3))


class InOtherLanguages(WhyTest):
    def test_a_grid_search_shows_the_turn_that_set_the_answer(self):
        self.assert_in_order(self.report("FireLast.java", "2 3\n#.#\n#JF", "3"),
                             "true: 2 >= 2",
                             "24 best = Math.min(best, at[2] + 1); best: 2147483647 -> 1")

    def test_boxed_integers_that_differ_show_both_operands(self):
        self.assertIn("false: 1000 == 1000 (two different objects) a[0]: 1000 target: 1000",
                      self.report("BoxedIntegers.java", "1\n1000\n1\n1000", "1"))

    def test_a_global_string_is_shown_with_the_nul_that_ends_it(self):
        self.assertIn("true: 0 == 0 a[1]: 0 b[1]: 0",
                      self.report("past_the_end.cpp", "A B", "0"))

    def test_a_table_is_shown_as_a_library_call_leaves_it(self):
        source = ('#include <stdio.h>\n#include <string.h>\nint t[2][2];\nint main() {\n'
                  'memset(t, -1, sizeof t);\nprintf("%d", t[1][1]);\n}\n')
        self.assertIn("memset(t, -1, sizeof t); t: [[-1, -1], [-1, -1]]",
                      self.report("a.c", "1", "0", source=source))

    def test_an_address_is_no_read_and_stoi_reaches_for_no_position(self):
        source = ("#include <algorithm>\n#include <string>\nint a[2];\nint main() {\n"
                  "std::fill(&a[0], &a[2], 9);\nreturn std::stoi(std::string(a[1] + 2, '9'));\n}\n")
        report = self.report("a.cpp", "1", "0", source=source)
        self.assert_in_order(report, "On line 6 a number is too large for its type", "a: [9, 9]")
        self.assertNotIn("a[0]: 0", report)

    def test_an_array_whose_length_is_a_variable_hides_no_step(self):
        source = """#include <cstdio>
            int main() {
                int n = 2, sum = 0;
                int first[n];
                first[1] = 5;
                while (n > 1) {
                    int second[n--];
                    second[0] = first[1];
                    sum += second[0];
                }
                printf("%d", sum);
            }"""
        self.assert_in_order(self.report("a.cpp", "0", "6", source=source), "first[1] = 5;",
                             "while (n > 1) { true: 2 > 1", "second[0] = first[1];", "sum: 0 -> 5")

    def test_a_loop_that_ends_before_it_sorts_a_list_is_shown_with_its_counter(self):
        source = """#include <algorithm>
            #include <cstdio>
            #include <vector>
            int main() {
                std::vector<int> lists[2] = {{}, {2, 1}};
                for (int i = 0; i < 1; i++)
                    std::sort(lists[i].begin(), lists[i].end());
                printf("%d", lists[1][0]);
            }"""
        self.assert_in_order(self.report("a.cpp", "0", "1", source=source),
                             "false: 1 < 1 i: 0 -> 1", "7 std::sort(", "not reached")

    def test_a_run_that_differs_under_the_debugger_is_said_to(self):
        source = '#include <stdio.h>\n#include <unistd.h>\nint main() {\nprintf("%d", getpid());\n}'
        self.assertIn("under the tracer, the program printed something else",
                      self.report("a.c", "0", "0", source=source))

    def test_a_double_has_all_its_digits(self):
        self.assertIn("y: 28.999999999999996", self.report("rounded.c", "20 9", "29"))

    def test_a_bitset_is_shown_as_its_bits(self):
        self.assert_in_order(self.report("bitset.cpp", "3 4", "7"), "bs: 00000111", "bs: 00000101")

    def test_a_variable_that_hides_another_has_a_value_of_its_own(self):
        self.assert_in_order(self.report("hidden_sum.js", "3 4", "7"),
                             "4 let sum = a + b; sum: 7", "6 console.log(sum); prints 0 sum: 0")
        self.assert_in_order(self.report("hidden_counter.js", "3 4", "7"),
                             "2 let i = 0; i: 0", "6 console.log(i); prints 0 i: 0")
        self.assert_in_order(self.report("hidden_sum.cpp", "3 4", "7"),
                             "8 int sum = a + b; sum: 7", "prints 0 sum: 0")

    def test_a_debugger_that_cannot_start_is_named_with_its_complaint(self):
        self.write("bin/gdb", "#!/bin/sh\necho 'ptrace: Operation not permitted' >&2\nexit 1\n")
        os.chmod(self.folder / "bin/gdb", 0o755)
        report = self.report("rounded.c", "20 9", "29", "--trace",
                             env={"PATH": f"{self.folder}/bin:{os.environ['PATH']}"})
        self.assertIn("gdb could not run the program. It said: ptrace: Operation not permitted",
                      report)
        self.assertNotIn("the same again", report)
