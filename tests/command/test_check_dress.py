"""Right programs in any ordinary dress, and files that are both a function and a program."""
import json
import re
import resource
import subprocess
import unittest

from checking import ONE, CheckTest
from harness import EMULATOR

ROW = ("-e", "R.")


def major_version(*command):
    said = subprocess.run(command, capture_output=True, text=True)
    return int(re.search(r"\d+", said.stdout + said.stderr)[0])


class Dress(CheckTest):
    def accept(self, sources, **settings):
        self.assert_verdict("AC", *self.judge_all("balloons", sources, *ONE, **settings).values())

    def test_the_newest_cpp_and_one_between(self):
        self.accept({
            "23.cpp": 'int main() { printf("%zu", 1uz); if consteval { puts("never"); } }',
            # C++17 lacks the first word, and C++23 refuses to bind the reference.
            "20.cpp": "consteval int one() { return 1; } int &same(int &&n) { return n; }\n"
                      'int main() { printf("%d", same(one())); }',
        })

    def test_a_standard_in_cxx_is_honoured(self):
        source = 'int main() { printf("%d", __cplusplus == 201402); }'
        self.accept({"a.cpp": source}, env={"CXX": "c++ -std=c++14"})

    def test_errors_are_those_of_the_standard_meant(self):
        record = self.judge("balloons", "a.cpp", "consteval int one() { return 1; }\n"
                            "int main() { return one() + oops; }", *ONE)
        self.assert_verdict("CE", record)
        self.assertEqual(re.findall(r"a\.cpp:(\d+):\d+: error", record["stderr"]), ["2"])

    def test_macros_before_the_first_include(self):
        self.accept({"a.cpp": "#define _GLIBCXX_DEBUG\n#include <debug/debug.h>\n"
                              "#include <vector>\n"
                              'int main() { printf("%zu", std::vector<int>(1).size()); }'})
        self.assert_verdict("AC", self.judge(
            "dominoes", "a.c", "#define _GNU_SOURCE\n#include <string.h>\n"
            "char *pushDominoes(char *s) { *strchrnul(s, '.') = 'R'; return s; }", *ROW))

    def test_a_raised_stack_limit(self):
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        self.accept({"a.py": "from resource import *\n"
                             f"setrlimit(RLIMIT_STACK, ({hard}, {hard}))\nprint(1)"})

    def test_modules_and_scripts(self):
        self.accept({
            "a.mjs": "console.log(this === undefined ? 1 : 0)",
            "awaits.js": "async function one() { return await 1; }\n{ console.log(await one()) }",
            "sloppy.js": "(async ({ a }) => { n = await a; console.log(n); })({ a: 1 })",
        })

    def test_output_followed_at_once_by_an_exit(self):
        source = 'process.stdout.write(" ".repeat(1 << 20)); console.log(1); process.exit()'
        self.accept({"a.js": source})
        self.write("b.js", source.replace("1 << 20", "900000"))
        done = self.check("balloons", *ONE, "--", "node", "b.js")
        self.assertEqual(done.returncode, 0, done.stdout[:500])

    def test_work_in_a_thread(self):
        records = self.judge_all("balloons", {
            "AC.c": '#include <pthread.h>\nvoid *work(void *p) { puts("1"); return p; }\n'
                    "int main() { pthread_t t; pthread_create(&t, 0, work, 0); pthread_exit(0); }",
            "AC.py": "from threading import Thread\nThread(target=lambda: 1 / 0).start()\nprint(1)",
            "RE.py": "from threading import Thread\nThread(target=lambda: 1 / 0).start()",
            "RE.java": "class A { public static void main(String[] a) {\n"
                       "new Thread(null, () -> a[0].trim(), \"deep\", 1 << 26).start(); } }",
        }, *ONE)
        for name, record in records.items():
            self.assert_verdict(name[:2], record)
        self.assertRegex(records["RE.py"]["fault"], "^ZeroDivisionError.* at RE.py:2")
        self.assertRegex(records["RE.java"]["fault"], "ArrayIndexOutOfBounds.* at RE.java:2")

    def test_java_outside_any_class(self):
        record = self.judge("balloons", "a.java", "record One(int n) {}\n"
                            "void main() { IO.println(List.of(new One(1)).get(0).n()); }", *ONE)
        if major_version("javac", "-version") >= 25:
            self.assert_verdict("AC", record)
        else:
            self.assert_verdict("CE", record)
            self.assertIn("needs JDK 25", record["note"])

    @unittest.skipIf(EMULATOR, "a cross-compiler's C library comes without iconv's encodings")
    def test_older_encodings(self):
        names = "#include <stdio.h>\nint main() { int 덱 = 1, 뒤 = 2; printf(\"%d\", 뒤 - 덱); }"
        self.accept({
            "cp949.c": names.encode("cp949"),
            "cp949.py": "# -*- coding: euc-kr -*-\n덱, 뒤 = '가', 0\nprint(len(덱))".encode("cp949"),
            "cp949.js": "let 덱 = 1, 뒤 = 2; console.log(덱)".encode("cp949"),
            "latin.py": "one = 1  # café, été\nprint(one)".encode("latin-1"),
            "declared.py": "# coding: latin-1\nété = 1\nprint(été)".encode("latin-1"),
            "utf16.py": "# 🎈\r\nprint(1)".encode("utf-16"),
        })
        self.assertEqual((self.folder / "cp949.c").read_bytes(), names.encode("cp949"))

    def test_void_main_fails_whatever_its_last_call_returns(self):
        records = self.judge_all("balloons", {
            "a.c": 'int zero(void) { return 0; }\nvoid main() { puts("1"); zero(); }',
            "b.c": 'void main() { puts("1"); return 0; }',
        }, *ONE)
        for record in records.values():
            self.assert_verdict("RE", record)
            self.assertIn("Write int main", record["note"])

    def test_python_2_is_recognised(self):
        records = self.judge_all("balloons", {
            "CE.py": "print 1", "RE.py": "print(xrange(2)[1])", "RE typo.py": "print(rnage(1))",
        }, *ONE)
        for name, record in records.items():
            self.assert_verdict(name[:2], record)
            self.assertEqual("looks like Python 2" in record.get("note", ""), "typo" not in name)


class Forms(CheckTest):
    RIGHT_FUNCTION = 'def pushDominoes(s): return "RR"\n'
    C_MAIN = '\nint main() { char s[9]; scanf("%%s", s); %s }'

    def test_each_form_of_a_file_with_both_is_judged(self):
        needs_main = 'int n;\nchar *pushDominoes(char *s) { return n == 2 ? "RR" : ""; }'
        records = self.judge_all("dominoes", {
            "function.c": 'char *pushDominoes(char *s) { return "RR"; }' + self.C_MAIN % "puts(s);",
            "program.c": needs_main + self.C_MAIN % "n = strlen(s); puts(pushDominoes(s));",
            "function.py": self.RIGHT_FUNCTION + "print(input())",
            "program.js": 'function pushDominoes(s) { return s[0].repeat(n); }\n'
                          'const row = require("fs").readFileSync(0, "utf8").trim();\n'
                          "n = row.length; console.log(pushDominoes(row));",
        }, *ROW)
        for name, record in records.items():
            form, other = ("function", "program") if "function" in name else ("program", "function")
            self.assertEqual((record["verdict"], record["judged_as"]), ("AC", form))
            self.assertRegex(record["note"], f"^Warning: .* --as {other}")

    def test_no_warning_without_a_wrong_main_that_reads_input(self):
        for record in self.judge_all("dominoes", {
            "both.py": self.RIGHT_FUNCTION + "print(pushDominoes(input()))",
            "tests.py": self.RIGHT_FUNCTION + "for input in 'LR': print(pushDominoes(input))",
        }, *ROW).values():
            self.assertEqual((record["verdict"], record["judged_as"], record.get("note")),
                             ("AC", "function", None))

    def test_the_form_that_gets_further_is_the_one_reported(self):
        record = self.judge("dominoes", "a.py", "def pushDominoes(s): return s[:n]\n"
                            "s = input()\nn = len(s)\nprint(pushDominoes(s))")
        self.assertEqual((record["verdict"], record["judged_as"]), ("WA", "program"))

    def test_as_chooses(self):
        self.write("a.py", self.RIGHT_FUNCTION + "print(input())")
        done = self.check("dominoes", "a.py", *ROW, "--as", "program")
        self.assertRegex(done.stdout, "^a.py: wrong answer .*, as a whole program\n")
        done = self.check("dominoes", "a.py", *ROW, "--as", "function", "--json")
        self.assertEqual((done.returncode, json.loads(done.stdout).get("note")), (0, None))
        self.write("b.py", "print(input())")
        for puzzle, message in ("dominoes", "no function pushDominoes"), ("balloons", "--as"):
            done = self.check(puzzle, "b.py", "--as", "function")
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(message, done.stderr)

    def test_an_error_in_an_unused_main_names_main(self):
        record = self.judge("dominoes", "a.c", "char *pushDominoes(char *s) { return s; }\n"
                            "int main(void) { return oops; }", *ROW)
        self.assertRegex(record["stderr"], "In function .main.")
        self.assertNotIn("topple", record["stderr"])
