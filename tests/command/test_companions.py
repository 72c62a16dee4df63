"""The files beside a solution come along, and never another student's."""
import json
import unittest

from checking import ONE, needs_sandbox
from folders import FolderTest
from harness import EMULATOR

ADDS = "print(sum(map(int, input().split())))"
USES_TOOLS = "from tools import total\nprint(total(input()))"
TOOLS = "def total(line): return sum(map(int, line.split()))"
JAVA_MAIN = """%s public class Main { public static void main(String[] arguments) {
    var in = new java.util.Scanner(System.in); System.out.println(%s); } }"""
C_MAIN = '#include <stdio.h>\n#include "%s"\n' \
         'int main(void) { int a, b; scanf("%%d %%d", &a, &b); printf("%%d\\n", add(a, b)); }'


@unittest.skipIf(EMULATOR, "nothing here depends on the processor")
class CompanionTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.make({"1.in": "1 2\n", "1.out": "3\n"})

    def rows(self, files, *operands):
        self.make(files, name=".")
        done = self.run_topple("check", "sum", "--json", *operands)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return {row["file"]: row for row in map(json.loads, done.stdout.splitlines())}

    def verdicts(self, files, *operands):
        return {name: row["verdict"] for name, row in self.rows(files, *operands).items()}


class OneSolution(CompanionTest):
    def accept(self, files):
        main = next(iter(files))
        self.assert_verdict("AC", self.rows(files, main)[main])

    def test_python_modules_and_packages(self):
        self.accept({"a/main.py": "import sys, tools as t\nprint(t.total(input()))",
                     "a/tools.py": "from lib import (text,)\ntotal = text.total",
                     "a/lib/text.py": "from .deep.sums import total",
                     "a/lib/deep/sums.py": TOOLS})

    def test_headers_above_and_their_sources(self):
        self.accept({"a/b/main.c": C_MAIN % "../lib/add.h",
                     "a/lib/add.h": '#include "../../types.h"\nnumber add(int, int);',
                     "a/lib/add.c": '#include "add.h"\nnumber add(int a, int b) { return a + b; }',
                     "types.h": "typedef int number;"})

    def test_javascript_modules(self):
        self.accept({"a/main.js": "console.log(require('../lib').total(require('./read')));",
                     "a/read.js": "module.exports = require('fs').readFileSync(0, 'utf8');",
                     "lib/index.js": "exports.total = (text) => eval(text.replace(' ', '+'));"})

    def test_rust_modules(self):
        self.accept({"a/main.rs": 'mod tools; fn main() { println!("{}", tools::sums::THREE); }',
                     "a/tools.rs": "pub mod sums;", "a/tools/sums.rs": "pub const THREE: i32 = 3;"})

    def test_a_java_class_beside_it_does_not_hide_the_librarys(self):
        self.accept({"a/Main.java": JAVA_MAIN % ("import java.util.*;", "new Stack<>().push(3)"),
                     "a/Stack.java": "class Stack {}"})

    def test_a_header_for_debugging_stays_out_if_the_source_builds_alone(self):
        self.accept({"a/main.c": '#if __has_include("debug.h")\n#include "debug.h"\n#endif\n'
                                 '#include <stdio.h>\nint main(void) { puts("3"); }',
                     "a/debug.h": '#include <stdio.h>\n#define puts(text) puts("debug " text)'})

    def test_definitions(self):
        self.make({"mine.c": '#include <stdio.h>\n#ifdef LOCAL\n#include "peek.h"\n#endif\n'
                             'int main(void) { PEEK(WORD); puts("1"); }',
                   "peek.h": '#define PEEK(text) fprintf(stderr, "peek %s", text)',
                   "mine.py": "import os\nprint(os.environ['LOCAL'])"}, name=".")
        record = self.record("check", "balloons", "mine.c", *ONE, "-D", "LOCAL", '-DWORD="a b"')
        self.assertEqual((record["verdict"], record["stderr"]), ("AC", "peek a b"))
        self.assert_verdict("AC", self.record("check", "balloons", "mine.py", *ONE, "-D", "LOCAL"))
        self.assert_refused("NAME=VALUE", "check", "balloons", "mine.c", "-D", "1 2")

    def test_a_missing_library_is_the_machines_trouble(self):
        self.write("mine.cpp", "#include <boost/no_such_part.hpp>\nint main() {}")
        done = self.run_topple("check", "sum", "mine.cpp")
        self.assertEqual(done.returncode, 3)
        self.assertIn("install libboost-dev", done.stderr)


class InAClass(CompanionTest):
    def test_a_students_files_are_one_row(self):
        files = {"class/ann/main.py": USES_TOOLS, "class/ann/tools.py": TOOLS,
                 "class/ann/old.py": "print(0)",
                 "class/bo/src/app/Main.java": JAVA_MAIN % (
                     "package app; import util.*;", "Tools.add(in.nextInt(), new Two().value)"),
                 "class/bo/src/app/Numbers.java": "package app; class Two { int value = 2; }",
                 "class/bo/src/util/Tools.java": "package util; public class Tools {"
                 "public static int add(int a, int b) { return a + b; } }"}
        self.assertEqual(self.verdicts(files, "class"),
                         {"class/ann/main.py": "AC", "class/ann/old.py": "WA",
                          "class/bo/src/app/Main.java": "AC"})

    def test_one_students_folder_or_files_alone(self):
        files = {"ann/main.py": USES_TOOLS, "ann/tools.py": TOOLS}
        for operands in ("ann",), ("ann/tools.py", "ann/main.py"):
            self.assertEqual(self.verdicts(files, *operands), {"ann/main.py": "AC"})

    def test_nobody_gets_anothers_file(self):
        files = {"flat/ann.py": "import bo", "flat/bo.py": ADDS,
                 "flat/cy.py": USES_TOOLS, "flat/tools.py": TOOLS,
                 "nested/ann/add.h": "#define add(a, b) a + b",
                 "nested/ann/main.py": ADDS, "nested/bo/main.c": C_MAIN % "../ann/add.h",
                 "nested/cy/main.py": USES_TOOLS,
                 "sections/one/main.py": "import bo", "sections/one/bo.py": ADDS,
                 "sections/two/cy.py": ADDS}
        rows = self.rows(files, "flat")
        self.assertEqual([row["verdict"] for row in rows.values()], ["RE", "AC", "RE", "WA"])
        self.assertIn("It uses bo.py, which was left out", rows["flat/ann.py"]["note"])
        (self.folder / "nested/cy/tools.py").symlink_to("../../flat/tools.py")
        self.assertEqual(list(self.verdicts({}, "nested").values()), ["AC", "CE", "RE"])
        self.assertEqual(list(self.verdicts({}, "sections").values()), ["AC", "RE", "AC"])

    def test_two_students_may_declare_one_class(self):
        files = {f"class/{name}.java": (JAVA_MAIN % ("", "Node.VALUE")).replace("Main", name)
                 + f"class Node {{ static final int VALUE = {value}; }}"
                 for name, value in (("Ann", 3), ("Bo", 4))}
        self.assertEqual(list(self.verdicts(files, "class").values()), ["AC", "WA"])

    @needs_sandbox
    def test_it_runs_in_the_sandbox_by_default(self):
        files = {"class/ann/main.py": ADDS,
                 "class/bo/main.py": f"exec(open('{self.folder}/class/ann/main.py').read())"}
        self.assertEqual(list(self.verdicts(files, "class").values()), ["AC", "RE"])
        self.assertEqual(list(self.verdicts({}, "class", "--no-sandbox").values()), ["AC", "AC"])

    @needs_sandbox
    def test_without_a_sandbox_it_refuses_and_names_the_way_out(self):
        self.make({"a.py": ADDS, "b.py": ADDS}, name="class")
        done = self.run_topple("check", "sum", "class", env={"PATH": str(self.temporary)})
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertRegex(done.stderr, "bubblewrap.*--no-sandbox")
