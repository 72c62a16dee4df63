"""How a problem's helpers are built, kept and run."""
import unittest

from checking import needs_sandbox
from folders import FolderTest, in_c
from harness import EMULATOR

ADDS = "print(sum(map(int, input().split())))"
COMBINES = in_c('int a, b; scanf("%d %d", &a, &b); printf("%d\\n", COMBINE(a, b));')


@unittest.skipIf(EMULATOR, "nothing here depends on the processor")
class Builds(FolderTest):
    def answer(self, **env):
        done = self.run_topple("solve", "sum", "-e", "2 3",
                               env={"XDG_CACHE_HOME": str(self.folder / "cache"), **env})
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.strip()

    def test_what_a_helper_imports_comes_along(self):
        self.make({"correct.py": "import sys, util\nprint(util.total(input()))",
                   "util.py": "def total(line): return sum(map(int, line.split()))"})
        self.assertEqual(self.answer(), "5")
        self.make({"util.py": "def total(line): return 6"})
        self.assertEqual(self.answer(), "6")

    def test_a_build_is_keyed_by_every_header_that_it_read(self):
        self.make({"a.h": '#include "../far away/op.h"'})
        far = self.folder / "far away"
        for include in '"a.h"', f'"{far}/op.h"', "<op.h>":
            self.make({"correct.c": f"#include {include}\n{COMBINES}"})
            for sign, answer in ("+", "5"), ("*", "6"), ("-", "-1"):
                with self.subTest(include=include, sign=sign):
                    self.write("far away/op.h", f"#define COMBINE(a, b) a {sign} b")
                    self.assertEqual(self.answer(CPATH=str(far)), answer)

    def test_a_damaged_entry_is_made_again(self):
        self.make({"correct.py": ADDS})
        for damage in (lambda data: data.replace(b"sum(", b"max(").replace(b"5\n", b"7\n"),
                       lambda data: data[:len(data) // 2], lambda data: b"",
                       lambda data: bytes(len(data))):
            self.assertEqual(self.answer(), "5")
            entries = [path for path in (self.folder / "cache").rglob("*") if path.is_file()]
            self.assertTrue(any(b"sum(" in path.read_bytes() for path in entries))
            for path in entries:
                path.write_bytes(damage(path.read_bytes()))
        self.assertEqual(self.answer(), "5")

    def test_a_generator_that_takes_its_seed_from_the_clock(self):
        generators = {
            "generator.c": "#include <time.h>\n" + in_c('srand(time(0)); printf("%d\\n", rand());'),
            "generator.py": "import random, time\nrandom.seed(int(time.time()))\n"
                            "print(random.randrange(10 ** 9))"}
        for name, source in generators.items():
            self.make({name: source}, name=name + "-problem")
            inputs = [self.run_topple("gen", f"./{name}-problem", "--seed", seed).stdout
                      for seed in (1, 2, 3, 1)]
            self.assertEqual((len(set(inputs)), inputs[0]), (3, inputs[3]), inputs)


@needs_sandbox
@unittest.skipIf(EMULATOR, "nothing here depends on the processor")
class InACollection(FolderTest):
    PLACE = "data/topple/problems/some/boj/77"

    def test_helpers_run_in_the_sandbox_unless_that_is_declined(self):
        looks = f"import os\nprint(os.path.exists('{self.write('private', '')}'))"
        self.make({"correct.py": looks}, name=self.PLACE)
        self.write("mine.py", looks)
        for options, expected in ((), "False\n"), (("--no-sandbox",), "True\n"):
            record = self.record("check", "77", "mine.py", "-e", len(options), *options)
            self.assertEqual((record["expected"], record["actual"]), (expected, "True\n"))

    def test_a_crash_there_is_told_as_anywhere(self):
        self.make({"correct.c": in_c("abort();")}, name=self.PLACE)
        done = self.run_topple("solve", "77", "-e", "1")
        self.assertIn("SIGABRT", done.stderr)
        self.assertNotIn("Aborted", done.stderr)
