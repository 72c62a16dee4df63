"""A program's own steps, through each language's real tracer."""
import os
import shutil
import unittest
from pathlib import Path

from checking import CheckTest, needs_sandbox
from harness import EMULATOR

# Each adds up 1 to n, but stops one short. If n is 4 it crashes, and if n is 5 it never ends. All
# do the same on the same lines.
ADD, CRASH, LOOP, PRINT = 5, 7, 8, 10
SUMS = {
    "a.py": """
n = int(input())
total, seen = 0, [7]
for i in range(1, n):
    total += i
if n == 4:
    total = seen[n]
while n == 5:
    total += 1
print(total)
""",
    "a.js": """
const n = Number(require("fs").readFileSync(0, "utf8"));
let total = 0, seen = [7];
for (let i = 1; i < n; i++)
    total += i;
if (n === 4)
    total = seen[n].length;
while (n === 5)
    total += 1;
console.log(total);
""",
    "a.java": """class Main { public static void main(String[] words) {
int n = new java.util.Scanner(System.in).nextInt();
int total = 0; int[] seen = {7};
for (int i = 1; i < n; i++)
    total += i;
if (n == 4)
    total = seen[n];
while (n == 5)
    total += 1;
System.out.println(total);
} }""",
    "a.c": """int scanf(const char *, ...), printf(const char *, ...); void *calloc();
int main(void) { int n; scanf("%d", &n);
volatile unsigned total = 0; int *seen = calloc(2UL, sizeof(int)); seen[0] = 7;
for (int i = 1; i < n; i++)
    total += i;
if (n == 4)
    total = seen[1 << 28];
while (n == 5)
    total += 1;
printf("%u", total);
}""",
}
DEQUE = """#include <cstdio>
#include <deque>
int main() {
std::deque<int> items{4};
items.push_back(5);
std::printf("%d", items.back());
}"""


def values_of(record, name, line):
    return [step["values"].get(name) for step in record["steps"] if step["line"] == line]


@unittest.skipIf(EMULATOR, "the tracers are not the emulated program's")
class Steps(CheckTest):
    def problem(self, n):
        self.write(f"sum{n}/1.in", f"{n}\n")
        self.write(f"sum{n}/1.out", f"{n * (n + 1) // 2}\n")
        return f"sum{n}"

    def assert_wrong_sum(self, name, *options):
        record = self.judge(self.problem(3), name, SUMS[name], *options)
        self.assertEqual((record["verdict"], record["line"]), ("WA", PRINT), record)
        self.assertEqual(values_of(record, "total", ADD)[-1], "3", record)
        self.assertEqual(record["steps"][-1]["printed"].strip(), "3")
        self.assertLessEqual(len(record["steps"]), 12)

    def test_a_wrong_answer(self):
        self.assert_wrong_sum("a.c")

    @needs_sandbox
    def test_a_wrong_answer_in_the_sandbox(self):
        for name in "a.py", "a.js", "a.java":
            with self.subTest(name):
                self.assert_wrong_sum(name, "--sandbox")
        record = self.judge(self.problem(3), "a.cpp", DEQUE, "--sandbox")
        self.assertEqual(values_of(record, "items", 5), ["[4, 5]"], record)

    def test_a_crash(self):
        for name, seen in ("a.py", "[7]"), ("a.js", "[7]"), ("a.java", "[7]"), ("a.c", "[7, 0]"):
            with self.subTest(name):
                record = self.judge(self.problem(4), name, SUMS[name])
                self.assertEqual((record["verdict"], record["line"]), ("RE", CRASH), record)
                self.assertEqual(values_of(record, "seen", CRASH), [seen], record)

    def test_an_endless_loop(self):
        for name in "a.py", "a.js", "a.java", "a.c":
            with self.subTest(name):
                self.write(name, SUMS[name])
                report = self.check(self.problem(5), name, "--time-limit", "0.2").stdout
                self.assertIn(f"The loop on line {LOOP} is still going round when the program is "
                              "stopped. Each of its last turns finds n = 5.",
                              " ".join(report.split()))

    def test_a_slow_program(self):
        self.write("long/1.in", "1 " * 50000)
        self.write("long/1.out", "0")
        slow = "a = input().split()\nfor x in a:\n  for y in range(99):\n    a.count(y)\nprint(0)"
        record = self.judge("long", "a.py", slow, "--time-limit", "0.2")
        self.assertEqual((record["verdict"], record["line"]), ("TLE", 4), record)

    def test_a_function_shows_its_own_lines_alone(self):
        record = self.judge("dominoes", "a.py", "def pushDominoes(row):\n  cells = list(row)\n"
                            "  cells[1] = 'L'\n  return ''.join(cells)", "-e", "R.")
        self.assertEqual((record["line"], [step["line"] for step in record["steps"]]),
                         (3, [2, 3, 4]))

    def test_all_steps_of_a_right_program_up_to_the_limit(self):
        self.write("a.py", "for i in range(2000):\n  x = i\nprint(1)")
        done = self.check("balloons", "a.py", "-e", "1", "--trace")
        self.assertEqual((done.returncode, done.stdout.count("x = i")), (0, 500))
        self.assertIn("only its first 1000 steps are shown", done.stdout)

    def test_a_run_that_differs_under_the_tracer_is_dropped_and_changes_no_verdict(self):
        shy = "import sys\nprint(6 if sys.gettrace() else 0)"
        record = self.judge(self.problem(3), "a.py", shy, "--trace")
        self.assertEqual((record["verdict"], record["line"], record["steps"]), ("WA", None, []))
        self.assertIn("did not do the same again", record["note"])

    def test_without_gdb_the_report_says_what_to_install(self):
        (self.folder / "bin").mkdir()
        for tool in "cc", "as", "ld":
            os.symlink(Path(shutil.which(tool)).resolve(), self.folder / "bin" / tool)
        record = self.judge(self.problem(3), "a.c", SUMS["a.c"],
                            env={"PATH": str(self.folder / "bin")})
        self.assertEqual((record["verdict"], record["steps"]), ("WA", []))
        self.assertIn("apt install gdb", record["note"])

    def test_a_class_is_traced_only_for_feedback_or_trace(self):
        pupils = {"a.py": SUMS["a.py"], "b.py": SUMS["a.py"]}
        for options, line in ((), None), (("--trace",), PRINT), (("--feedback", "out"), PRINT):
            records = self.judge_all(self.problem(3), pupils, *options).values()
            self.assertEqual([record["line"] for record in records], [line, line], options)
