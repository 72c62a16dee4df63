"""Inputs that a folder's generator does not make, and helpers that are built only when needed."""
import json

from folders import GENERATOR, RIGHT, SAMPLE, SUM, FolderTest, in_c, summing

# The generator's values are from 10 to 99, and the validator's from 1 to 100.
MISSES_ONE = summing(step="sum += x == 1 ? 0 : x;")


class NearMisses(FolderTest):
    def test_they_find_what_the_generator_never_makes(self):
        self.make(SUM)
        self.write("mine.c", MISSES_ONE)
        record = self.record("check", "sum", "mine.c")
        self.assertEqual((record["verdict"], record["input"]), ("WA", "1\n1\n"))
        self.assertIn("changed a little", record["input_from"])

    def test_but_count_only_where_the_references_agree(self):
        self.make({**SUM, "correct_2.c": MISSES_ONE})
        self.assertEqual(self.record("check", "sum", "sum/correct_2.c")["verdict"], "AC")

    def test_and_not_where_the_reference_overflows_or_falls_silent(self):
        self.write("mine.c", RIGHT)
        for step in ("volatile int top = 2147483647; sum += x + (x == 1 ? top + 1 : 0);",
                     "sum += x; if (x == 1) return 0;"):
            self.remake({**SUM, "correct.c": summing(step=step)})
            self.assertEqual(self.record("check", "sum", "mine.c")["verdict"], "AC")

    def test_in_a_collection_the_first_answer_past_32_bits_may_break_a_promise(self):
        self.write("mine.c", RIGHT)
        wide = {**SUM, "correct.c": summing(step="sum += x == 1 ? 1L << 31 : x;")}
        self.make(wide, "data/topple/problems/some/1000")
        record = self.record("check", "1000", "mine.c")
        self.assertEqual((record["verdict"], record["verdict_if_legal"]), ("UNSURE", "WA"))
        self.assertIn("fits in 32 bits", record["doubt"])
        self.make({"1.in": "2\n1 50\n"}, "data/topple/problems/some/1000")
        record = self.record("check", "1000", "mine.c")
        self.assertEqual((record["verdict"], record["input"]), ("WA", "1\n1\n"))
        self.make(wide)
        self.assertEqual(self.record("check", "sum", "mine.c")["verdict"], "WA")


class Cuts(FolderTest):
    def stress(self, reference, solution):
        self.make({"gen.c": in_c('''srand(atoi(argv[1])); puts("30");
            for (int i = 0; i < 30; i++) printf("%d %d\\n", rand() % 40, rand() % 40);''')})
        for name, step in (("ref.c", reference), ("mine.c", solution)):
            self.write(name, in_c(f'''int t, a, b, sum = 0; scanf("%d", &t);
                while (t--) {{ scanf("%d %d", &a, &b); printf("%d\\n", {step}); }}'''))
        return self.record("stress", "mine.c", "--reference", "ref.c", "--generator", "sum/gen.c")

    def test_without_a_validator_many_tests_are_cut_down_to_one(self):
        self.assertRegex(self.stress("a >= b", "a > b")["input"], r"\A1\n(\d+) \1\n\Z")

    def test_but_not_if_they_depend_on_each_other(self):
        record = self.stress("sum += a + 1", "sum += a")
        self.assertEqual(len(record["input"].splitlines()), 31)


class Building(FolderTest):
    def test_a_solution_that_fails_a_sample_needs_no_generator(self):
        self.make({**SUM, **SAMPLE, "generator.c": "?"})
        self.assertEqual(self.verdict_of("echo 0")["input"], "1\n1\n")
        self.assert_refused("generator.c does not build", "check", "sum", "--", "echo", "7")

    def judge_with_second_reference(self, second, solution):
        self.make({**SUM, "correct_2.c": second}, "clone/testcase/boj/1")
        self.write("clone/testcase/FORMAT.md", "")
        self.write("mine.c", solution)
        return self.record("check", "clone/testcase/boj/1", "mine.c")

    def test_in_a_verified_folder_a_second_reference_only_confirms_a_failure(self):
        self.assertNotIn("correct_2.c", str(self.judge_with_second_reference("?", RIGHT)))
        record = self.judge_with_second_reference("?", MISSES_ONE)
        self.assertEqual(record["verdict"], "WA")
        self.assertIn("correct_2.c does not build", str(record))

    def test_and_it_can_overrule_the_first_on_an_input_of_ours(self):
        crashes = summing(step="sum += x; if (x == 1) abort();")
        overruns = summing(step="sum += x; volatile char *p = malloc(1); p[x == 1] = 0;")
        for solution in (MISSES_ONE, crashes, overruns):
            record = self.judge_with_second_reference(MISSES_ONE, solution)
            self.assertEqual(record["verdict"], "AC")
            self.assertNotIn("heap-buffer-overflow", str(record))

    def test_but_not_by_crashing_on_every_input(self):
        record = self.judge_with_second_reference(in_c("abort();"), MISSES_ONE)
        self.assertEqual((record["verdict"], record["input"]), ("WA", "1\n1\n"))

    def test_there_a_failure_counts_only_once_the_real_validator_has_passed_the_input(self):
        """This testlib.h is stricter than ours, and refuses 1."""
        self.make({"sample.in": "5\n", "sample.out": "5\n", "correct.py": "print(input())",
                   "testlib.h": """#include <cstdio>
                       #include <cstdlib>
                       struct { void readInt(int, int high, const char *) {
                           int n; if (scanf("%d", &n) != 1 || n < 2 || n > high) exit(3); }
                           void readEoln() { if (getchar() != 10 || getchar() != EOF) exit(3); }
                       } inf;
                       inline void registerValidation(int, char **) {}""",
                   "validator.cpp": '#include "testlib.h"\nint main(int argc, char **argv) {\n'
                                    'registerValidation(argc, argv);\n'
                                    'inf.readInt(1, 9, "N"); inf.readEoln(); }'},
                  "clone/testcase/boj/1")
        self.write("clone/testcase/FORMAT.md", "")
        for wrong, verdict in ("1", "AC"), ("2", "WA"):
            record = self.verdict_of(f"tr {wrong} 0", problem="clone/testcase/boj/1")
            self.assertEqual(record["verdict"], verdict)

    def test_a_class_may_have_many_failures_on_inputs_of_ours(self):
        self.make({**SUM, **SAMPLE})
        self.make({f"{n}.c": in_c(f'puts("{n}");') for n in range(3)}, "class")
        done = self.run_topple("check", "sum", "class", "--no-sandbox", "--json")
        self.assertEqual([json.loads(line).get("verdict") for line in done.stdout.splitlines()],
                         ["WA"] * 3)

    def test_there_an_empty_answer_to_the_user_s_input_is_believed(self):
        silent = summing(ending='if (sum != 5) printf("%ld\\n", sum);')
        self.make({**SUM, "correct.c": silent}, "clone/testcase/boj/1")
        self.write("clone/testcase/FORMAT.md", "")
        for script, verdict in (("true", "AC"), ("echo 5", "WA")):
            record = self.verdict_of(script, "-e", "1\\n5", problem="clone/testcase/boj/1")
            self.assertEqual(record["verdict"], verdict)

    def test_one_that_does_not_compile_needs_no_helper(self):
        self.make({"correct.c": "?", "generator.c": GENERATOR})
        self.write("mine.c", "?")
        done = self.run_topple("check", "sum", "mine.c", "--json")
        self.assertEqual(json.loads(done.stdout)["verdict"], "CE")
