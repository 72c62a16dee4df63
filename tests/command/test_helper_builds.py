"""How a problem's helpers are built, kept and run."""
import time
import unittest

from checking import needs_sandbox, wait_until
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

    def test_a_linker_that_fails_is_passed_over(self):
        compiler = self.write("cc",
                              '#!/bin/sh\ncase "$*" in *-fuse-ld*) exit 1; esac\nexec cc "$@"')
        compiler.chmod(0o755)
        self.make({"correct.c": "#define COMBINE(a, b) a + b\n" + COMBINES})
        self.assertEqual(self.answer(CC=str(compiler)), "5")


@unittest.skipIf(EMULATOR, "nothing here depends on the processor")
class SplitTestlib(FolderTest):
    """A small header stands in for the real one, and the compiler logs what it is given."""

    HEADER = """#include <cstdio>
        static int calls;
        struct Counter { int step; Counter() : step(10) {} int next(); } counter;
        int Counter::next() { return ++calls * step; }
        static void show() { printf("%d\\n", counter.next() + 12); }
        """

    def generate(self):
        """Runs the generator after an edit. Returns how often it had to be compiled."""
        self.make({"generator.cpp": f"""#include "testlib.h"
            int early = counter.next();  // {time.time()}
            int main() {{ calls += early; show(); }}"""})
        log = self.write("log", "")
        compiler = self.folder / "c++"
        if not compiler.exists():
            self.write("c++", f'#!/bin/sh\necho "$*" >>{log}\nexec c++ "$@"').chmod(0o755)
        done = self.run_topple("gen", "sum", env={"CXX": str(compiler),
                                                  "XDG_CACHE_HOME": str(self.folder / "cache")})
        self.assertEqual((done.stdout, done.returncode), ("132\n", 0), done.stderr)
        return sum("-MF" in line and "testlib/" in line for line in log.read_text().splitlines())

    def cached_header(self):
        found = [path for path in self.folder.glob("cache/topple/*/testlib.h")
                 if not path.parent.name.startswith("draft")]
        return found[0].read_text() if found else ""

    def test_a_helper_does_the_same_with_the_declarations_alone(self):
        self.make({"testlib.h": self.HEADER})
        self.generate()
        wait_until(self.cached_header)
        self.assertIn("extern", self.cached_header())
        self.assertEqual(self.generate(), 1)

    def test_a_header_that_does_not_split_is_precompiled_whole(self):
        self.make({"testlib.h": self.HEADER + "int made_with_arguments(5);"})
        self.generate()
        wait_until(self.cached_header)
        self.assertIn("include_next", self.cached_header())
        self.assertEqual(self.generate(), 1)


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
