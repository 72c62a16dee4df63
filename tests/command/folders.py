"""What the tests of problem folders share: a problem that asks for the sum of N numbers."""
import json
import shutil
import unittest

from checking import CheckTest
from harness import EMULATOR, topple

needs_yaml = unittest.skipIf(EMULATOR, "the cross build has no libyaml")


def in_c(body):
    return ("#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
            f"int main(int argc, char **argv) {{\n{body}\n}}\n")


def summing(ending='printf("%ld\\n", sum);', step="sum += x;"):
    return in_c('long n, x, sum = 0; scanf("%ld", &n);\n'
                f'for (long i = 0; i < n; i++) {{ scanf("%ld", &x); {step} }}\n{ending}')


RIGHT = summing()
SKIPS_SEVENS = summing(step="sum += x % 10 == 7 ? 0 : x;")
GENERATOR = in_c('srand(atoi(argv[1])); int n = 6 + rand() % 6; printf("%d\\n", n);\n'
                 'while (n--) printf(n ? "%d " : "%d\\n", 10 + rand() % 90);')
VALIDATOR = in_c('''int n, x; char gap;
    if (scanf("%d%c", &n, &gap) != 2 || gap != '\\n' || n < 1) return puts("bad N"), 1;
    while (n--)
        if (scanf("%d%c", &x, &gap) != 2 || gap != (n ? ' ' : '\\n') || x < 1 || x > 100)
            return puts("bad value"), 1;
    return getchar() != EOF;''')
SUM = {"correct.c": RIGHT, "generator.c": GENERATOR, "validator.c": VALIDATOR}
SAMPLE = {"sample.in": "2\n3 4\n", "sample.out": "7\n"}
ADD = "read n; read line; echo $(($(echo $line | tr ' ' +)))"


class FolderTest(CheckTest):
    def make(self, files, name="sum"):
        for file, content in files.items():
            if content is not None:
                self.write(f"{name}/{file}", content)

    def remake(self, files):
        shutil.rmtree(self.folder / "sum", ignore_errors=True)
        self.make(files)

    def run_topple(self, *arguments, env=None, **options):
        quiet = {"TMPDIR": str(self.temporary), "TOPPLE_PROBLEMS": "",
                 "XDG_DATA_HOME": str(self.folder / "data")}
        return topple(*arguments, cwd=self.folder, env={**quiet, **(env or {})}, **options)

    def record(self, *arguments, **options):
        done = self.run_topple(*arguments, "--json", **options)
        self.assertIn(done.returncode, (0, 1, 4), done.stderr)
        return json.loads(done.stdout)

    def verdict_of(self, script, *options, problem="sum"):
        """Judges a line of shell, which needs no compiler."""
        done = self.run_topple("check", problem, "--json", *options, "--", "sh", "-c", script)
        self.assertIn(done.returncode, (0, 1, 4), done.stderr)
        return json.loads(done.stdout)

    def assert_refused(self, words, *arguments, **options):
        done = self.run_topple(*arguments, **options)
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        self.assertRegex(done.stderr, words)

    def assert_blamed(self, words, files, solution="echo 0"):
        self.remake(files)
        self.assert_refused(words, "check", "sum", "--", "sh", "-c", solution)
