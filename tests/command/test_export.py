"""topple export: whole problems for other judges."""
import os
import random
import resource
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import packages
from harness import TOPPLE, CommandTest, environment, topple

PUZZLES = ("balloons", "flipshift", "dominoes")
FORMATS = ("oj", "kattis-legacy")

# Inputs at and just past each limit, which a mutation would seldom reach.
EDGES = {
    "balloons": [b"%d\n%s%d\n" % (n, b"1 " * (n - 1), note)
                 for n in (1, 1000, 1001) for note in (n, n + 1, -n, -n - 1)] + [b"0\n\n"],
    "flipshift": [b"1\n%d%s\n" % (n, b" 1" * n) for n in (9, 10, 30, 31)]
    + [b"0\n", b"101\n" + b"10 0 0 0 0 0 0 0 0 0 0\n" * 101, b"1\n10 -0" + b" 0" * 9 + b"\n"],
    "dominoes": [b"." * n + b"\n" for n in (0, 1, 100000, 100001)],
}
SCRAPS = [b"", b" ", b"\n", b"\r", b"\t", b"\0", b"\xff", b"0", b"1", b"2", b"-", b"+", b".",
          b"L", b"r", b" 1", b"9" * 20]


def mutate(text, chance):
    at = chance.choice([0, len(text) - 1, len(text)] + chance.choices(range(len(text)), k=6))
    return text[:at] + chance.choice(SCRAPS) + text[at + chance.randrange(2):]


SHARED = tempfile.TemporaryDirectory()
unittest.addModuleCleanup(SHARED.cleanup)


class ExportTest(CommandTest):
    def export(self, puzzle, kind="kattis-legacy", seed=None, **options):
        """Each folder is written once, for all the tests that only read it."""
        path = Path(SHARED.name, f"{puzzle}{kind.replace('-', '')}{seed or ''}")
        if not path.exists():
            more = ["--seed", seed] if seed else []
            printed = self.output("export", puzzle, path, "--format", kind, *more, **options)
            self.assertEqual(printed, "")
        return path


class Contents(ExportTest):
    def test_packages_are_whole_and_their_submissions_get_their_verdicts(self):
        for puzzle in PUZZLES:
            with self.subTest(puzzle=puzzle):
                package = self.export(puzzle)
                packages.check_structure(self, package)
                packages.check_submissions(self, package, self.folder)
                self.assertRegex((package / "attachments/statement.ko.md").read_text("utf-8"),
                                 r"\A# [가-힣]")

    def test_the_validator_agrees_with_validate(self):
        chance = random.Random(1)
        for puzzle in PUZZLES:
            package = self.export(puzzle)
            validator = packages.check_validator(self, package, self.folder)
            small = [path.read_bytes() for path in packages.inputs(package)
                     if path.stat().st_size < 100]
            mutants = [mutate(chance.choice(small), chance) for _ in range(40)]
            seen = set()
            for text in [b""] + EDGES[puzzle] + mutants:
                theirs = packages.run(validator, text).returncode
                ours = topple("validate", puzzle, stdin=text).returncode
                self.assertIn((theirs, ours), ((42, 0), (43, 1)), text[:200])
                seen.add(ours)
            self.assertEqual(seen, {0, 1})

    def test_the_slow_submission_is_right_but_meets_a_test_of_ten_billion_steps(self):
        package = self.export("dominoes")
        slow, = package.glob("submissions/time_limit_exceeded/*")
        program = packages.build(slow, self.folder)
        rows = {path.read_bytes(): path.with_suffix(".ans") for path in packages.inputs(package)}
        self.assertIn(b"R" + b"." * 99999 + b"\n", rows)
        for row, answer in rows.items():
            if len(row) < 2000:
                self.assertEqual(packages.run(program, row).stdout, answer.read_bytes())

    def test_oj_gets_the_same_tests_and_nothing_else(self):
        for puzzle in PUZZLES:
            expected = {name.replace("/", "-").replace(".ans", ".out"): content
                        for name, content in packages.tree(self.export(puzzle) / "data").items()
                        if name.endswith((".in", ".ans"))}
            self.assertEqual(packages.tree(self.export(puzzle, "oj")), expected)
            self.assertLessEqual({"sample-1.in", "secret-01-smallest.out"}, set(expected))

    def test_the_seed_alone_decides_the_bytes(self):
        elsewhere = {"LANG": "ko_KR", "TOPPLE_CPU": "portable"}
        for puzzle in PUZZLES:
            first = packages.tree(self.export(puzzle))
            again = packages.tree(self.export(puzzle, seed=1, env=elsewhere))
            other = packages.tree(self.export(puzzle, seed=2))
            self.assertTrue(first == again)
            self.assertNotEqual({text for name, text in first.items() if name.endswith(".in")},
                                {text for name, text in other.items() if name.endswith(".in")})

    def test_the_statement_is_tex(self):
        text = (self.export("balloons") / "problem_statement/problem.en.tex").read_text()
        self.assertIn("\\begin{itemize}\n  \\item $N$ is from 1 to 1000.\n", text)
        self.assertIn("from $-N$ to $N$", text)
        self.assertTrue(text.endswith("\\end{itemize}\n"))
        text = (self.export("flipshift") / "problem_statement/problem.en.tex").read_text()
        self.assertIn("\\texttt{YES}", text)


class Folder(ExportTest):
    def refusal(self, *arguments, status=2, **options):
        before = sorted(self.folder.rglob("*")), packages.tree(self.folder)
        done = topple("export", "dominoes", *arguments, cwd=self.folder, **options)
        self.assertEqual((done.returncode, done.stdout), (status, ""))
        self.assertEqual((sorted(self.folder.rglob("*")), packages.tree(self.folder)), before)
        return done.stderr

    def test_refuses_what_is_not_an_empty_folder(self):
        self.write("full/.hidden", "mine")
        self.assertIn("'full' is not empty", self.refusal("full", "--format", "oj"))
        self.assertIn("is not a folder", self.refusal("full/.hidden", "--format", "oj"))
        self.assertIn("is not a folder", self.refusal("", "--format", "oj"))

    def test_refuses_a_missing_or_unknown_format(self):
        self.assertIn("--format is missing; expected oj|kattis-legacy", self.refusal("new"))
        self.assertIn("expected oj|kattis-legacy", self.refusal("new", "--format", "polygon"))

    def test_fills_an_empty_folder_in_place(self):
        kept = self.folder / "kept"
        kept.mkdir(0o700)
        before = kept.stat()
        self.output("export", "balloons", ".", "--format", "kattis-legacy", cwd=kept)
        self.assertEqual((kept.stat().st_ino, kept.stat().st_mode), (before.st_ino, before.st_mode))
        self.assertTrue(packages.tree(kept) == packages.tree(self.export("balloons")))

    def test_makes_the_folders_on_the_way(self):
        self.output("export", "balloons", "a/b/c/", "--format", "oj", cwd=self.folder)
        self.assertEqual(os.listdir(self.folder / "a/b"), ["c"])
        self.assertTrue((self.folder / "a/b/c/sample-1.in").exists())

    def test_warns_of_a_name_that_a_package_cannot_have(self):
        done = topple("export", "balloons", self.folder / "My_set", "--format", "kattis-legacy")
        self.assertEqual(done.returncode, 0)
        self.assertIn("rename 'My_set'", done.stderr)

    def test_a_failed_write_leaves_nothing(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000))

        (self.folder / "empty").mkdir()
        for kind in FORMATS:
            for path in ("empty", "a/b/new"):
                self.assertEqual(
                    self.refusal(path, "--format", kind, status=3, preexec_fn=limit_file_size),
                    f"topple: cannot write {path}: the file would be too large\n")

    def test_a_signal_during_the_writing_leaves_the_folder_whole(self):
        whole = packages.tree(self.export("dominoes"))
        for number in (signal.SIGINT, signal.SIGTERM):
            parent = self.folder / number.name
            parent.mkdir()
            command = [*TOPPLE, "export", "dominoes", parent / "new", "--format", "kattis-legacy"]
            with subprocess.Popen(command, env=environment()) as process:
                while not os.listdir(parent) and process.poll() is None:
                    time.sleep(0)
                process.send_signal(number)
            self.assertEqual(os.listdir(parent), ["new"])
            self.assertTrue(packages.tree(parent / "new") == whole)
