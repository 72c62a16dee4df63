"""A whole repository: each solution on its own problem, and only once."""
import csv
import io
import json
import os
import signal
import subprocess

from checking import wait_until
from folders import FolderTest
from harness import TOPPLE, environment

BOJ = "data/topple/problems/any/testcase/boj"
DOUBLE, SQUARE = "print(2 * int(input()))", "print(int(input()) ** 2)"
WRONG = "print(int(input()) + 2)"  # for both, though it passes their first sample


class TwoProblems(FolderTest):
    """1001 doubles a number, and 1002 squares it."""

    def setUp(self):
        super().setUp()
        for number, answer in (1001, "6"), (1002, "9"):
            self.make({"sample_1.in": "2\n", "sample_1.out": "4\n", "sample_2.in": "3\n",
                       "sample_2.out": answer}, f"{BOJ}/{number}")

    def check(self, *arguments):
        return self.run_topple("check", *arguments)

    def records(self, *arguments):
        return [json.loads(line) for line in self.check(*arguments, "--json").stdout.splitlines()]


class Rows(TwoProblems):
    def test_each_solution_has_a_row_and_the_failures_come_last(self):
        self.make({"a/1001.py": WRONG, "a/BOJ_1002.py": "print(input())", "b/p1002/main.py": SQUARE,
                   "b/p1002/gen.py": "print(1)", "b/p1002/tools.py": "X = 1", "c/1003.py": DOUBLE,
                   "c/1001_1002.py": DOUBLE, "SWEA/1001.py": DOUBLE, "try.py": DOUBLE,
                   "1001.kt": "", "README.md": "", ".git/1001.py": ""}, "mine")
        done = self.check("mine")
        self.assertEqual((done.returncode, done.stderr), (1, ""))
        table, summary = done.stdout.split("\n\n")
        self.assertEqual([line.split()[:3] for line in table.splitlines()], [
            ["File", "Problem", "Verdict"], ["mine/c/1001_1002.py", "-", "-"],
            ["mine/c/1003.py", "1003", "-"], ["mine/b/p1002/main.py", "1002", "AC"],
            ["mine/a/BOJ_1002.py", "1002", "UNSURE"], ["mine/a/1001.py", "1001", "WA"]])
        self.assertRegex(table, "could be 1001 or 1002\n.*1003 is in no collection")
        self.assertEqual(summary.splitlines()[:-1], [
            "Files that were left out:",
            "    1  with no sign of a problem: mine/try.py",
            "    1  for a judge whose problems are not here: mine/SWEA/1001.py",
            "    1  in another language: mine/1001.kt",
            "    2  with code, but no solution: mine/b/p1002/gen.py, mine/b/p1002/tools.py",
            "    1  without code",
            "1 of 5 accepted, 1 failed, 1 unsure, 2 not judged"])

        records = self.records("mine")
        self.assertEqual([record["verdict"] for record in records if "error" not in record],
                         ["WA", "UNSURE", "AC"])
        rows = csv.DictReader(io.StringIO(self.check("mine", "--csv").stdout[1:], newline=""))
        self.assertEqual([(row["file"], row["problem"], row["verdict"]) for row in rows],
                         [(record["file"], record.get("problem", ""), record["verdict"] or "")
                          for record in records])
        self.assertEqual(len(records), 10)

    def test_files_for_different_problems(self):
        self.make({"1001.py": DOUBLE, "1002.py": SQUARE}, ".")
        self.assertEqual([(record["problem"], record["verdict"])
                          for record in self.records("1002.py", "1001.py")],
                         [("1002", "AC"), ("1001", "AC")])

    def test_what_cannot_work_is_said(self):
        self.make({"a.py": ""}, "mine")
        done = self.check("mine")
        self.assertEqual(done.returncode, 2)
        self.assertIn("topple check PROBLEM FOLDER", done.stderr)
        self.assert_refused("--example is for one problem", "check", "mine", "-e", "1")
        self.assert_refused("--save keeps the failing input of one", "check", "mine", "--save", "a")


class SecondRun(TwoProblems):
    def judged(self, *options):
        """The solutions that were really run, and the verdicts."""
        log = self.folder / "log"
        log.write_text("")
        verdicts = [record["verdict"] for record in self.records("mine", "--no-sandbox", *options)]
        return sorted(set(log.read_text())), verdicts

    def logging(self, letter, source):
        return f"open('{self.folder}/log', 'a').write('{letter}')\n{source}"

    def test_only_what_has_changed_is_judged_again(self):
        self.make({"1001.py": self.logging("a", "import tools\nprint(tools.K * int(input()))"),
                   "1002.py": self.logging("b", SQUARE)}, "mine")
        self.write("mine/tools.py", "K = 2")
        self.assertEqual(self.judged(), (["a", "b"], ["AC", "AC", None]))
        os.utime(self.folder / "mine/1001.py")
        self.assertEqual(self.judged("--jobs", "1"), ([], ["AC", "AC", None]))
        self.assertIn("2 verdicts are from an earlier run",
                      self.check("mine", "--no-sandbox").stdout)
        self.write("mine/tools.py", "K = 3")
        self.assertEqual(self.judged(), (["a"], ["UNSURE", "AC", None]))
        self.write(f"{BOJ}/1002/sample_2.out", "8")
        self.assertEqual(self.judged(), (["b"], ["UNSURE", "WA", None]))
        for options in ["--redo"], ["--time-limit", "9"], ["-D", "X"]:
            self.assertEqual(self.judged(*options)[0], ["a", "b"], options)

    def test_a_library_may_be_installed_in_between(self):
        self.write("mine/1001.py", self.logging("a", f"import no_such_library\n{DOUBLE}"))
        self.assertEqual([self.judged()[0], self.judged()[0]], [["a"], ["a"]])

    def test_ctrl_c_keeps_the_rows_so_far(self):
        log = self.write("log", "")
        waits = "import time\ntime.sleep(100)\n" + SQUARE
        self.make({"a1002.py": self.logging("a", waits), "b1001.py": DOUBLE,
                   "c1002.py": self.logging("c", waits)}, "mine")
        running = subprocess.Popen(
            [*TOPPLE, "check", "mine", "--no-sandbox", "--jobs", "2", "--time-limit", "100"],
            cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
            env=environment(XDG_DATA_HOME=f"{self.folder}/data", TMPDIR=str(self.temporary)),
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(running.kill)
        wait_until(lambda: "c" in log.read_text())
        os.killpg(running.pid, signal.SIGINT)
        out, errors = running.communicate(timeout=50)
        self.assertRegex(out, r"\AFile.*\nmine/b1001.py +1001 +AC.*\n\n1 of 1 accepted\n\Z")
        self.assertEqual((errors, running.returncode),
                         ("topple: stopped after 1 of 3 rows\n", -signal.SIGINT))
