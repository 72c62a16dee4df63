"""Fails each allocation and each write in turn. In the sanitized build, a leak fails this too."""
import contextlib
import os
import shutil
from pathlib import Path

from harness import BUILD, EMULATOR, CommandTest, topple

# A command with more calls than this has an even spread of them failed. FAULT_POINTS widens it.
MOST_POINTS = int(os.environ.get("FAULT_POINTS", 10 if EMULATOR else 40))
CAUSES = {"FAIL_ALLOCATION": "out of memory", "FAIL_WRITE": "no space left"}
EXAMPLES = {"balloons": "3 2 -1", "flipshift": "0010111100", "dominoes": "R..L."}


class Faults(CommandTest):
    def setUp(self):
        super().setUp()
        self.program = [*EMULATOR, shutil.copy(BUILD / "tests" / "topple_faulty", self.folder)]
        self.write("topple.html", "")

    def processes(self):
        """Those that still have the command's environment: its copies, and all that they ran."""
        mark, found = f"HOME={self.folder}\0".encode(), []
        for path in Path("/proc").glob("[0-9]*/environ"):
            with contextlib.suppress(OSError):
                if mark in path.read_bytes():
                    found.append(path.parent.name)
        return found

    def attempt(self, arguments, stdin, failing=None, point=0):
        """Returns the run, the files that it left, and how many calls of each kind it made."""
        work, counts = self.folder / "work", self.folder / "counts"
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        counts.write_text("")
        # Padded, since the size of the environment changes how often a copy of it has to grow.
        points = {variable: f"{point if variable == failing else 0:09}"
                  for variable in (*CAUSES, "FAIL_IN_CHILD")}
        done = topple(*arguments, stdin=stdin, program=self.program, cwd=work,
                      env={"TMPDIR": str(work), "BROWSER": "true", "HOME": str(self.folder),
                           "XDG_CACHE_HOME": "", "COUNTS_FILE": str(counts), **points})
        calls = dict(zip(CAUSES, map(int, counts.read_text().split())))
        self.assertTrue(calls, f"it did not end in good order: {done.returncode} {done.stderr}")
        return done, sorted(str(path.relative_to(work)) for path in work.rglob("*")), calls

    def fail_call(self, arguments, stdin, variable, point):
        done, left, calls = self.attempt(arguments, stdin, variable, point)
        # A report holds measured figures, so one run may need fewer calls than another.
        while 0 < calls[variable] < point:
            point = calls[variable]
            done, left, calls = self.attempt(arguments, stdin, variable, point)
        self.assertEqual((done.returncode, left, self.processes()), (3, [], []), done.stderr)
        self.assertRegex(done.stderr, rf"\Atopple: .*{CAUSES[variable]}.*\n\Z")

    def survive(self, *arguments, stdin="", most=MOST_POINTS):
        healthy, _, calls = self.attempt(arguments, stdin)
        self.assertIn(healthy.returncode, (0, 1, 2), healthy.stderr)
        self.assertGreater(calls["FAIL_ALLOCATION"], 0)
        for variable, count in calls.items():
            spread = {1 + (count - 1) * i // (most - 1) for i in range(most)} if count else ()
            for point in sorted(spread):
                with self.subTest(arguments=arguments, variable=variable, point=point):
                    self.fail_call(arguments, stdin, variable, point)

    def test_solve(self):
        for name, example in EXAMPLES.items():
            self.survive("solve", name, "-e", example, "-o", "answer.txt")
            self.survive("solve", name, "-e", example, "--textbook", "--json")
            self.survive("solve", name, "-e", "?")
        self.survive("solve", "balloons", stdin="70000\n" + "999 " * 70000)
        self.survive("solve", "flipshift", "--moves", stdin="2\n6 1 0 0 1 0 0\n5 1 0 1 0 0\n")
        self.survive("solve", "dominoes", "--at", "9", stdin="R" + "." * 400000)

    def test_help_and_usage(self):
        self.survive("--help")
        self.survive("solve", "--help")
        self.survive("solve", "nothing")
        self.survive("list")

    def test_explain_and_statement(self):
        for name, example in EXAMPLES.items():
            self.survive("explain", name, "-e", example)
            self.survive("explain", name, "-e", example, "--svg", "-o", "story.svg")
        self.survive("statement", "flipshift", "--locale", "en")

    def test_gen_validate_and_template(self):
        self.survive("gen", "flipshift", "--count", "3")
        self.survive("validate", "balloons", stdin="2\n1 -1\n")
        self.survive("validate", "balloons", stdin="2\n1 -3\n")
        self.survive("template", "dominoes", "c")

    def test_lesson(self):
        self.survive("lesson", "dominoes", "post", "-e", "R.", most=MOST_POINTS // 2)

    def test_export(self):
        self.survive("export", "flipshift", "problem", "--format", "kattis-legacy",
                     most=MOST_POINTS // 2)

    def test_check(self):
        self.survive("check", "flipshift", "--jobs", "1", "--", "/bin/echo", "YES",
                     most=MOST_POINTS // 2)
        source = self.write("wrong.py", "print(2)")
        self.survive("check", "balloons", source, "-e", "1", "--save", "input.txt", "--jobs", "1",
                     most=MOST_POINTS // 2)

    def test_a_class(self):
        sources = [self.write(name, "print(1)") for name in ("ann.py", "bo.py")]
        self.survive("check", "balloons", *sources, "-e", "1", "--csv", "-o", "marks.csv",
                     most=MOST_POINTS // 4)

    def test_the_process_that_judges_one_of_a_class(self):
        sources = [self.write(name, "print(1)") for name in ("ann.py", "bo.py")]
        for point in (1, 20, 60):
            with self.subTest(point=point):
                done, left, _ = self.attempt(("check", "balloons", *sources, "-e", "1"), "",
                                             "FAIL_IN_CHILD", point)
                self.assertEqual((done.returncode, left, self.processes()), (3, [], []))
                self.assertIn("topple: out of memory", done.stderr)

    def test_play(self):
        self.survive("play", "balloons", "-e", EXAMPLES["balloons"])
