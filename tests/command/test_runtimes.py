"""A program runs here as it would by hand, or on its judge."""
import unittest

from checking import ONE, CheckTest
from harness import EMULATOR, SANITIZED

JAVA = "%s public class Main { %s public static void main(String[] a) { System.out.println(%s); } }"
DEPTHS = """import sys
def depth(n):
    try:
        return depth(n + 1)
    except RecursionError:
        return n
limit, first = sys.getrecursionlimit(), depth(0)
sys.setrecursionlimit(2000)
print(limit, first, depth(0))"""


@unittest.skipIf(EMULATOR, "nothing here depends on the processor")
class Runtimes(CheckTest):
    def prints(self, expected, name, source, *options):
        self.write("p/1.in", "1\n")
        self.write("p/1.out", expected + "\n")
        self.assert_verdict("AC", self.judge("./p", name, source, *options))

    def test_pythons_limit_on_recursion_is_exact(self):
        self.prints("1000 998 1998", "deep.py", DEPTHS)

    def test_a_source_is_read_in_the_encoding_that_it_declares(self):
        for encoding, word in ("latin-1", "Äpfel"), ("cp1252", "Äpfel"), ("euc_kr", "풍선"):
            with self.subTest(encoding):
                source = f"# -*- coding: {encoding} -*-\nprint('{word}')"
                self.prints(word, "a.py", source.encode(encoding))
        twice = "# coding: cp949\n# vim: set fileencoding=cp949\nprint('풍선')"
        self.prints("풍선", "a.py", twice.encode("cp949"))

    def test_an_encoding_that_nobody_knows(self):
        self.write("a.py", "# coding: klingon\nprint(1)")
        done = self.check("balloons", "a.py", *ONE)
        self.assertEqual(done.returncode, 2)
        self.assertIn("encoding klingon", done.stderr)

    def test_a_function_that_is_exported_as_an_expression(self):
        for source in ("module.exports = function pushDominoes(s) { return s; };",
                       "exports.solve = function pushDominoes(s) { return s; };",
                       "module.exports = class Solution { pushDominoes(s) { return s; } };"):
            with self.subTest(source):
                self.assert_verdict("AC", self.judge("dominoes", "a.js", source, "-e", "RL"))

    def test_an_import_that_only_java_8_allows(self):
        record = self.judge("balloons", "Main.java",
                            JAVA % ("import sun.awt.image.ImageWatched;\n", "", "1"), *ONE)
        self.assertRegex(record["note"], "import sun.awt.image.ImageWatched;.*Java 8.*delete")

    def test_java_has_the_judges_stack_and_compiler(self):
        options = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()"
        self.prints("4000000 false", "Main.java", JAVA % (
            "", "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }",
            f'depth(4000000) + " " + {options}.toString().contains("TieredStopAtLevel")'),
            "--memory-limit", "1024", "--time-limit", "30")

    def test_too_old_a_node_is_named(self):
        self.write("bin/node", "#!/bin/sh\necho version:12.22.9; echo path:$0").chmod(0o755)
        self.write("a.js", "console.log(1)")
        done = self.check("balloons", "a.js", *ONE, env={"PATH": str(self.folder / "bin")})
        self.assertEqual(done.returncode, 3)
        self.assertIn("need node 16 or newer, but the one on PATH is 12.22.9", done.stderr)

    @unittest.skipIf(SANITIZED, "it would take long")
    def test_an_output_may_pass_64_megabytes(self):
        source = "print('x' * 70_000_000)"
        self.write("p/correct.py", source)
        self.write("a.py", source)
        done = self.check("./p", "a.py", *ONE, env={"XDG_CACHE_HOME": str(self.folder / "cache")})
        self.assertEqual(done.returncode, 0, done.stderr)
