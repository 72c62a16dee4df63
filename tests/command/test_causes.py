"""Real programs whose causes come in layers, or need a sanitizer or a remedy to be proved."""
import unittest

from checking import CheckTest
from harness import EMULATOR, ROOT

SOLUTIONS = ROOT / "tests/solutions/causes"


@unittest.skipIf(EMULATOR, "thousands of starts are too slow under an emulator")
class Causes(CheckTest):
    def judge_files(self, puzzle, *names, limit="1"):
        sources = {name: (SOLUTIONS / name).read_text() for name in names}
        return self.judge_all(puzzle, sources, "--time-limit", limit).values()

    def assert_causes(self, record, verdict, *causes):
        self.assertEqual((record["verdict"], record["causes"]), (verdict, list(causes)), record)
        self.assertEqual(record["cause"], causes[0] if causes else None)

    def write_tests(self, *cases):
        (self.folder / "tests").mkdir()
        for number, (given, expected) in enumerate(cases):
            self.write(f"tests/{number}.in", f"{given}\n")
            self.write(f"tests/{number}.out", f"{expected}\n")
        return "tests"

    def test_two_mistakes_get_two_causes(self):
        debug, prompt = self.judge_files("balloons", "debug_print_and_bug.py", "prompt_and_hang.py",
                                         limit="0.4")
        self.assert_causes(debug, "RE", "extra-output", "wrap-around")
        self.assert_causes(prompt, "TLE", "extra-output")
        self.assertEqual(prompt["departure"],
                         "The answer is right, but the program had not ended when its time "
                         "ran out.")

    def test_a_memory_error_gets_a_cause_only_from_a_model_of_that_error(self):
        erased, walks = self.judge_files("balloons", "erased_iterator.cpp", "walks_after_last.c")
        self.assert_causes(erased, "RE")
        self.assertIn("erased_iterator.cpp:23", erased["fault"])
        self.assert_causes(walks, "RE", "steps-after-last")

    def test_a_pattern_is_the_narrowest_that_holds(self):
        two, = self.judge_files("balloons", "only_two.c")
        self.assertIn("It fails only when N is 2.", two["pattern"])

    def test_an_empty_last_line_and_an_answer_that_never_changes(self):
        extra, same = self.judge_files("flipshift", "no_trim.js", "counts_strings.py")
        self.assert_causes(extra, "WA", "last-line-end")
        self.assertIn("one answer too many, for an empty last line", extra["cause_text"])
        self.assert_causes(same, "WA", "constant-answer")
        self.assertEqual(same["pattern"], "It always answers YES, whatever the input.")

    def test_advice_on_what_a_function_returns_fits_its_language(self):
        records = self.judge_all("dominoes", {
            "list.py": (SOLUTIONS / "returns_list.py").read_text(),
            "none.py": "def pushDominoes(row): pass",
            "none.js": "var pushDominoes = function (row) {};",
            "local.c": "char *pushDominoes(char *row) { return 0; }"})
        self.assertIn("return a string", records["list.py"]["cause_text"])
        self.assertNotIn("departure", records["list.py"])
        for name in "none.py", "none.js", "local.c":
            self.assert_causes(records[name], "WA", "returns-nothing")
            self.assertEqual("local array" in records[name]["cause_text"], name == "local.c")

    def test_a_higher_limit_or_a_wider_type_proves_its_cause(self):
        folder = self.write_tests((3, 6), (100000, 5000050000))
        in_c = '#include <stdio.h>\nint main(void) { int n; scanf("%%d", &n); printf("%%d", %s); }'
        records = self.judge_all(folder, {
            "deep.py": "def f(n): return n and n + f(n - 1)\nprint(f(int(input())))",
            "wrong.py": "def f(n): return n and min(n, 9) + f(n - 1)\nprint(f(int(input())))",
            "narrow.c": in_c % "n * (n + 1) / 2",
            "wrong.c": in_c % "n * (n + 1) / 2 % 1000",
            "greedy.py": "print(input(), input())"})
        self.assert_causes(records["deep.py"], "RE", "recursion-depth")
        self.assertIn("sys.setrecursionlimit", records["deep.py"]["note"])
        self.assert_causes(records["wrong.py"], "RE")
        self.assert_causes(records["narrow.c"], "WA", "int-overflow")
        self.assert_causes(records["wrong.c"], "WA")
        self.assert_causes(records["greedy.py"], "RE", "reads-past-end")

    def test_slow_input_or_output_is_blamed_only_if_faster_ones_pass(self):
        # Each spins while it has the slow kind, so that nothing depends on how slow that really is.
        folder = self.write_tests(("7 " * 20000, 7))
        records = self.judge_all(folder, {
            "slow.py": "while input is __import__('builtins').input: pass\nprint(input()[0])",
            "slow.js": "while (console.log.name === 'log');\nconsole.log(7);",
            "slow.cpp": "#include <iostream>\nvolatile bool tied;\n"
                        "int main() { for (tied = std::cin.tie(); tied;); std::cout << 7; }",
            "Slow.java": "import java.util.Scanner;\nclass Main {"
                         "public static void main(String[] a) { Object in = new Scanner(System.in);"
                         "while (in instanceof java.util.Iterator);"
                         "System.out.println(((Scanner) in).nextInt()); } }",
            "spins.py": "while True: pass"}, "--time-limit", "0.4")
        self.assert_causes(records.pop("spins.py"), "TLE")
        advices = "readline", "join", "cin.tie", "BufferedReader"
        for record, advice in zip(records.values(), advices):
            self.assert_causes(record, "TLE", "slow-io")
            self.assertIn(advice, record["note"])

    def test_an_overflow_is_named_only_when_it_is_proved(self):
        folder = self.write_tests(("1 2", 3), ("-5 2", -3), (f"{2**49} {2**49 - 1}", 2**50 - 1))
        records = self.judge_all(folder, {
            "unsigned.c": '#include <stdio.h>\nint main(void) { long long a, b;'
                          'scanf("%lld %lld", &a, &b); printf("%u", (unsigned)(a + b)); }',
            "filler.py": "total = sum(map(int, input().split()))\n"
                         "print(total if total < 99 else -1)"})
        for record in records.values():
            self.assert_causes(record, "WA")

    def test_an_overflow_in_java_is_proved_and_gets_its_line(self):
        folder = self.write_tests(("2\n5 4", 9), ("3\n2000000000 1000000000 3", 500000001))
        source = (SOLUTIONS / "NarrowSum.java").read_text()
        records = self.judge_all(folder, {"NarrowSum.java": source,
                                          "Wrong.java": source.replace("sum / 6", "sum / 7")})
        self.assert_causes(records["NarrowSum.java"], "WA", "int-overflow")
        self.assertRegex(records["NarrowSum.java"]["fault"],
                         r"3000000000 does not fit in an int at NarrowSum.java:38\n\s*sum \+= ")
        self.assert_causes(records["Wrong.java"], "WA")

    def test_a_true_division_is_blamed_only_if_an_integer_one_passes(self):
        records = self.judge_all(self.write_tests((6, 3)), {
            "prints.py": "print(int(input()) / 2)",
            "counts.py": "print(len(range(int(input()) / 2)))",
            "other.py": "print(int(input()) / 4)"})
        self.assert_causes(records["prints.py"], "WA", "true-division")
        self.assertIn("Write //", records["prints.py"]["note"])
        self.assert_causes(records["counts.py"], "RE", "true-division")
        self.assert_causes(records["other.py"], "WA")

    def test_a_file_on_any_path_is_the_cause_and_not_the_crash_that_follows(self):
        record = self.judge(self.write_tests((2, 2)), "far.c", r"""#include <stdio.h>
            int main(void) {
                int n = 1 << 28, seen[4];
                freopen("data\\in.txt", "r", stdin);
                scanf("%d", &n);
                printf("%d", ((volatile int *)seen)[n] = n);
            }""")
        self.assert_causes(record, "RE", "reads-input-file")
        self.assertEqual((record["line"], record.get("fault")), (4, None))

    def test_an_exit_status_is_the_cause_only_after_the_right_answer(self):
        records = self.judge_all(self.write_tests((1, 1)), {
            "exits.py": "print(1)\nexit(1)", "wrong.py": "print(2)\nexit(1)",
            "raises.py": "print(1)\nprint([][0])"})
        self.assert_causes(records.pop("exits.py"), "RE", "exit-status")
        for record in records.values():
            self.assert_causes(record, "RE")
