"""Solutions in every language and form, saved as people save them."""
import json
import os
import shutil
import sys

from checking import EXAMPLES, ONE, CheckTest, example
from harness import EMULATOR, TOPPLE, topple

OLDER_ENCODING = "utf-8" if EMULATOR else "cp949"  # a cross-compiler's iconv has no others
SAMPLE_ROW = ("-e", ".L.R...LR..L..")

# Each of these settles a row by replacing patterns, which is short but slow on long rows.
PYTHON_BODY = """
        while (after := s.replace("R.L", "x").replace(".L", "LL").replace("R.", "RR")
               .replace("x", "R.L")) != s:
            s = after
        return s
"""
SCRIPT_BODY = """{
    for (old = ""; old != s; ) {
        old = s;
        s = s.replace(/R\\.L/g, "x").replace(/\\.L/g, "LL").replace(/R\\./g, "RR");
        s = s.replace(/x/g, "R.L");
    }
    return s;
}
"""

CPP_FUNCTION = """#define int long long
class Solution {
    int force[100001];
    bool used;
public:
    string pushDominoes(string s) {
        if (exchange(used, true)) return "a Solution was used twice";
        new vector<int>(10);
        cout << "debug" << endl;
        int n = s.size(), f = 0;
        for (int i = 0; i < n; i++)
            force[i] += f = s[i] == 'R' ? n : s[i] == 'L' ? 0 : max(f - 1, 0LL);
        f = 0;
        for (int i = n - 1; i >= 0; i--)
            force[i] -= f = s[i] == 'L' ? n : s[i] == 'R' ? 0 : max(f - 1, 0LL);
        for (int i = 0; i < n; i++) s[i] = force[i] > 0 ? 'R' : force[i] < 0 ? 'L' : '.';
        return s;
    }
};
signed main() { cout << Solution().pushDominoes("R.") << endl; }
"""

JAVA_FUNCTION = """package leetcode.medium;

public class PushDominoes {
    static { System.out.println("loaded"); }
    public static void main(String[] args) { System.out.println("a test of my own"); }
}

class Solution {
    List<Pair<Integer, Character>> pushes = new ArrayList<>();
    public String pushDominoes(String s) {
        char[] row = ("L" + s + "R").toCharArray();
        for (int i = 0; i < row.length; i++) if (row[i] != '.') pushes.add(new Pair<>(i, row[i]));
        for (int k = 1; k < pushes.size(); k++) {
            int i = pushes.get(k - 1).getKey(), j = pushes.get(k).getKey();
            if (row[i] == row[j]) Arrays.fill(row, i, j, row[i]);
            else if (row[i] == 'R') while (++i < --j) { row[i] = 'R'; row[j] = 'L'; }
        }
        return new String(row, 1, s.length());
    }
}
"""


class WholePrograms(CheckTest):
    def test_c_as_people_save_it(self):
        right = example("balloons/right.c")
        windows = "#define _CRT_SECURE_NO_WARNINGS\n// 풍선 터뜨리기\n#include <malloc.h>\n" + right
        inline = "__attribute__((noinline)) inline int one(void) { return 1; }\n"
        sources = {
            "[백준] 2346 풍선.v2.c": windows.replace("\n", "\r\n").encode("utf-8-sig"),
            "capital.C": windows,
            "it's \"$(x)\".c": inline + right.replace("note - 1", "note - one()"),
            "local.c": right.replace("    int left", '#ifndef ONLINE_JUDGE\n'
                                     'freopen("input.txt", "r", stdin);\n#endif\nint left'),
        }
        self.assert_verdict("AC", *self.judge_all("balloons", sources, "-e", "2 -1 1").values())

    def test_cpp_of_either_standard(self):
        self.assert_verdict("AC", *self.judge_all("balloons", {
            "old.cc": "#include <iostream>\nint main() { char s[9]; int n; scanf(\"%d\", &n);\n"
                      "std::cin >> s + 1; std::cout << n; }",
            "new.cpp": "#include <bit>\nint main() { printf(\"%d\", std::popcount(4u)); }",
        }, *ONE).values())

    def test_java_of_any_name(self):
        main = "public static void main(String[] a) { System.out.println(1); }"
        self.assert_verdict("AC", *self.judge_all("balloons", {
            "2346.balloons.java": f"\ufeffpackage 백준.silver;\r\npublic class 풍선 {{ {main} }}",
            "Main.java": ("// 풍선 class A {\nclass 도우미 { static class Node {} }\n"
                          f"class 풀이 {{ {main} }}").encode(OLDER_ENCODING),
        }, *ONE).values())

    def test_scripts_read_standard_input_in_every_way(self):
        self.write("package.json", '{"type": "module"}')
        self.assert_verdict("AC", *self.judge_all("balloons", {
            "device.js": 'n = require("fs").readFileSync(process.platform === "linux" ? '
                         '"/dev/stdin" : "input.txt", "utf8")[0]; console.log(n)',
            "relative.js": 'console.log(require("fs").readFileSync("./dev/stdin", "utf8")[0])',
            "lines.js": 'require("readline").createInterface({input: process.stdin})'
                        '.once("line", console.log)',
            "module.js": 'import fs from "fs"; console.log(fs.readFileSync(0, "utf8")[0])',
            "random.py": "# 풍선\nimport random\nprint(open(0).read()[0]); exit()".encode(
                OLDER_ENCODING),
            "mapped.py": "import mmap\nprint(mmap.mmap(0, 0, prot=mmap.PROT_READ)[0] - 48)",
        }, *ONE).values())

    def test_a_right_one_in_each_language(self):
        python = ("for _ in range(int(input())):\n    n, *d = map(int, input().split())\n"
                  "    print('YES' if n % 2 or abs(sum(d[::2]) - sum(d[1::2])) <= 1 else 'NO')\n")
        right = {"a.c": example("flipshift/right.c"), "a.cpp": example("flipshift/right.c"),
                 "a.java": example("flipshift/Right.java"), "a.py": python,
                 "a.js": example("flipshift/forgets_odd_rings.js").replace(
                     "Math.abs", 'line.split(" ")[0] % 2 || Math.abs')}
        self.write("rings", self.output("gen", "flipshift", "--count", "100"))
        records = self.judge_all("flipshift", right, "--input", "rings")
        self.assert_verdict("AC", *records.values())
        self.assertEqual([record["language"] for record in records.values()],
                         ["c", "cpp", "java", "python", "javascript"])
        self.assert_verdict("AC", self.judge("flipshift", "a.py", python))

    def test_a_command(self):
        self.write("mine.sh", "read n; seq $n")
        done = self.check("balloons", "--json", "--", "sh", "mine.sh")
        record = json.loads(done.stdout)
        self.assertEqual((done.returncode, record["file"], record["language"], record["input"][0]),
                         (1, "sh mine.sh", None, "3"))

    def test_an_input_file_is_named_as_the_cause(self):
        records = self.judge_all("balloons", {
            "a.c": example("balloons/right.c").replace(
                "    int left", 'freopen("input.txt", "r", stdin); int left'),
            "a.py": "import sys\nsys.stdin = open('./data/in.txt')\n"
                    + example("balloons/right.py"),
            "a.js": 'console.log(require("fs").readFileSync(__dirname + "/input.txt", "utf8")[0])',
            "far.py": r"print(open('C:\\Users\\me\\input.txt').read())",
        })
        for record in records.values():
            self.assertEqual(record["cause"], "reads-input-file", record)


class Functions(CheckTest):
    def test_whole_suite_in_each_language(self):
        own_main = '\nint main(void) { puts(pushDominoes("R.")); }\n'
        right = {
            "a.c": example("dominoes/right.c").replace("    int length", 'puts("in"); int length')
            + own_main,
            "a.cpp": CPP_FUNCTION,
            "838.push-dominoes.java": JAVA_FUNCTION,
            "a.py": example("dominoes/right.py") + "print(Solution().pushDominoes('R.'))\n",
            "a.js": r"""var pushDominoes = function (s) {
                return ("L" + s + "R").replace(/(?<=([LR]))\.+(?=([LR]))/g, (gap, a, b) => {
                    half = gap.length >> 1;
                    if (a == b) return a.repeat(gap.length);
                    return a == "L" ? gap : "R".repeat(half) + ".".repeat(gap.length % 2)
                        + "L".repeat(half);
                }).slice(1, -1);
            };
            console.log(pushDominoes("R."));""",
        }
        self.assert_verdict("AC", *self.judge_all("dominoes", right).values())

    def test_a_script_s_own_tests_are_no_verdict(self):
        solution = "class Solution:\n    def pushDominoes(self, s: 'List'):" + PYTHON_BODY
        self.assert_verdict("AC", *self.judge_all("dominoes", {
            "asserts.py": solution + "assert Solution().pushDominoes('R.') == 'oops'\nexit(1)",
            "prompts.py": solution + "print(Solution().pushDominoes(input('Row: ')))",
            "guarded.py": solution + "if __name__ == '__main__':\n    while True: pass",
            "supplied.py": "x: List[int] = deque([inf, bisect([], 1), bisect.bisect_left([], 1)])\n"
                           "y = collections.Counter(), heapq.heapify, re.sub, cache, pow(2, 3, 5)\n"
                           + solution.replace("return s", "return x and y and s"),
            "bare.py": "def pushDominoes(s):" + PYTHON_BODY,
            "throws.js": f"const pushDominoes = (s) => {SCRIPT_BODY}; test(); process.exit(1)",
            "class.js": f"class Solution {{ pushDominoes(s) {{ let old; {SCRIPT_BODY} }} }}",
            "exports.js": f"function pushDominoes(s) {SCRIPT_BODY} module.exports = pushDominoes;"
                          "setInterval(() => {}, 10)",
            "renamed.js": f"const f = (s) => {SCRIPT_BODY}; module.exports = {{ pushDominoes: f }}",
            "method.js": f"module.exports = {{ pushDominoes(s) {SCRIPT_BODY} }}",
            "module.js": f"let old; export default function pushDominoes(s) {SCRIPT_BODY}",
        }, *SAMPLE_ROW).values())

    def test_a_solution_may_be_an_inner_class(self):
        inner = JAVA_FUNCTION.replace("}\n\nclass Solution", "class Solution") + "}"
        self.assert_verdict("AC", self.judge("dominoes", "a.java", inner, *SAMPLE_ROW))

    def test_a_whole_program_is_welcome(self):
        helper = example("dominoes/right.c").replace("pushDominoes", "settle")
        self.assert_verdict("AC", *self.judge_all("dominoes", {
            "a.c": "#include <stdio.h>\n" + helper
                   + "void pushDominoes(char *s) { puts(settle(s)); }\n"
                     'int main(void) { char s[99]; scanf("%s", s); pushDominoes(s); }',
            "a.py": "def pushDominoes(s, unused):" + PYTHON_BODY
                    + "print(pushDominoes(input(), 0))",
        }, *SAMPLE_ROW).values())

    def test_a_misspelt_name_is_pointed_out(self):
        record = self.judge("dominoes", "a.py", "def push_dominoes(s): return s", *SAMPLE_ROW)
        self.assertIn("No function pushDominoes", record["note"])

    def test_debug_prints_are_shown_for_one_input(self):
        self.write("a.py", "def pushDominoes(s):\n    print('seen', s)\n    return s")
        done = self.check("dominoes", "a.py", "-e", "LR")
        self.assertEqual(done.returncode, 0)
        self.assertIn("seen LR", done.stdout)


class Faults(CheckTest):
    def test_they_point_at_the_user_s_file_and_line(self):
        java = "package p;\npublic class A { public static void main(String[] a) {\n%s } }"
        records = self.judge_all("balloons", {
            "내 것/a.c": "int main(void) {\n\n  oops }",
            "내 것/a.java": java % "oops",
            "내 것/a.py": "\n\n1 +",
            "내 것/a.js": "\n\n1 +* 2",
            "내 것/b.c": "int main(void) {\n  int *volatile p = 0;\n  return *p; }",
            "내 것/b.java": java % "a[0] = null;",
            "내 것/b.py": "def f():\n\n    return [][0]\nf()",
            "내 것/b.js": "function f() {\n\n  return null.x; }\nf()",
        }, *ONE)
        for name, record in records.items():
            compiled = "/b." in name
            self.assert_verdict("RE" if compiled else "CE", record)
            self.assertRegex(record["fault" if compiled else "stderr"], name + '(:|", line )3')
            self.assertNotIn("topple", str(record).lower())

    def test_a_function_s_too(self):
        for name, record in self.judge_all("dominoes", {
            "a.c": "char *pushDominoes(char *s) {\n\n  s[strlen(s) + 1] = 0; return s; }",
            "a.py": "def pushDominoes(s):\n\n    return s[99]\npushDominoes('')",
            "a.js": "var pushDominoes = (s) => {\n\n  return s.x.y; }",
        }, "-e", "LR").items():
            self.assert_verdict("RE", record)
            self.assertIn(f"{name}:3", record["fault"])
            if name != "a.c":  # a sanitizer's report is passed on whole
                self.assertNotIn("topple", record["stderr"])

    def test_a_finding_in_a_right_program_is_a_warning(self):
        record = self.judge("balloons", "a.c", "#include <stdio.h>\n#include <stdlib.h>\n"
                            "int main(void) { volatile char *p = malloc(1); p[1] = 0; puts(\"1\");"
                            "}", *ONE)
        self.assert_verdict("AC", record)
        self.assertIn("a.c:3", record["warning"])

    def test_output_survives_a_crash(self):
        record = self.judge("balloons", "a.c", "#include <stdio.h>\n"
                            "int main(void) { printf(\"1 \"); __builtin_trap(); }", *ONE)
        self.assertEqual((record["verdict"], record["actual"]), ("RE", "1 "))

    def test_a_telling_warning_is_quoted_after_a_failure(self):
        records = self.judge_all("dominoes", {
            "local.c": "char *pushDominoes(char *s) {\n char a[9] = {0};\n return a; }",
            "none.c": "char *pushDominoes(char *s) {\n if (++*s == 'R') return s;\n}",
            "format.c": '#include <stdio.h>\nint main(void) { long n = 0;\n scanf("%s", n); }',
            "own_main.c": 'char *pushDominoes(char *s) { return "R"; }\nint main(void) { }',
            "right.c": 'int f(void) { }\nchar *pushDominoes(char *s) { return s; }',
        }, "-e", "L")
        for name in "local.c", "none.c", "format.c":
            self.assertRegex(records[name]["note"], rf"The compiler says: {name}:3:\d+: warning")
        self.assertEqual([(records[name]["verdict"], records[name].get("note"))
                          for name in ("own_main.c", "right.c")], [("WA", None), ("AC", None)])

    def test_a_block_s_origin_is_not_passed_off_as_the_faulty_line(self):
        record = self.judge("dominoes", "a.c", "char *pushDominoes(char *s) {\n"
                            "return memcpy(malloc(strlen(s) + 1), s, strlen(s)); }", "-e", "L")
        self.assertIn("heap-buffer-overflow in the block allocated at a.c:2", record["fault"])

    def test_void_main(self):
        record = self.judge("balloons", "a.c", "#include <stdlib.h>\nvoid main() { exit(2); }",
                            *ONE)
        self.assert_verdict("RE", record)
        self.assertIn("Write int main", record["note"])

    def test_scanf_s(self):
        record = self.judge("balloons", "a.c", 'int main() { int n; scanf_s("%d", &n); }')
        self.assert_verdict("CE", record)
        self.assertIn("Write scanf instead", record["note"])


class Tools(CheckTest):
    def test_a_missing_one_is_named(self):
        self.write("a.java", "")
        done = self.check("balloons", "a.java", env={"PATH": str(self.folder)},
                          executable=shutil.which(TOPPLE[0]))
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertRegex(done.stderr, "need javac.*apt install default-jdk")

    def test_cc_is_honoured(self):
        source = '#include <stdio.h>\nint main(void) { printf("%d", ANSWER); }'
        self.assert_verdict("AC", self.judge("balloons", "a.c", source, *ONE,
                                             env={"CC": "cc -DANSWER=1"}))
        for compiler, message in ("no-such-cc", "CC names"), ("false", "even an empty C"):
            done = self.check("balloons", "a.c", env={"CC": compiler})
            self.assertEqual(done.returncode, 3)
            self.assertIn(message, done.stderr)

    def test_a_compiler_without_static_libraries_or_sanitizers(self):
        self.write("lean", '#!/bin/sh\ncase "$*" in *-static*|*-fsanitize*) exit 1; esac\n'
                           'exec cc "$@"').chmod(0o755)
        record = self.judge("balloons", "a.c", example("balloons/right.c"), *ONE,
                            env={"CC": "./lean"})
        self.assert_verdict("AC", record)
        self.assertIn("sanitizer", record["note"])

    def test_a_version_manager_s_script_runs_once(self):
        self.write("shims/python3", f'#!/bin/sh\necho >>"{self.folder}/log"\n'
                                    f'exec "{sys.executable}" "$@"').chmod(0o755)
        self.judge_all("balloons", {"a.py": "print(1)", "b.py": "print(1)"}, *ONE,
                       env={"PATH": f"{self.folder}/shims:{os.environ['PATH']}"})
        self.assertEqual((self.folder / "log").read_text(), "\n")


class Provided(CheckTest):
    def test_starters_compile_read_the_input_and_are_wrong(self):
        for puzzle, instance, answer in (("balloons", "-1 1 1", "1 2 3"), ("dominoes", "R.", "R."),
                                         ("flipshift", "1010000000", "YES")):
            sources = {f"{puzzle}.{name}": self.output("template", puzzle, name)
                       for name in ("c", "cpp", "java", "py", "js")}
            for record in self.judge_all(puzzle, sources, "-e", instance).values():
                self.assert_verdict("WA", record)
                self.assertEqual(record["actual"].strip(), answer)

    def test_language_names(self):
        for name, twin in ("python", "py"), ("C++", "cpp"), ("JavaScript", "js"):
            self.assertEqual(self.output("template", "838", name),
                             self.output("template", "838", twin))
        done = topple("template", "balloons", "pyhton")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("did you mean 'python'", done.stderr)

    def test_examples_are_what_their_names_say(self):
        for name, verdict, *options in (
            ("balloons/right.py", "AC", "-e", "3 2 1 -3 -1"),
            ("balloons/one_step_too_far.py", "WA"),
            ("balloons/empty_deque.cpp", "RE", "-e", "-1"),
            ("flipshift/forgets_odd_rings.js", "WA", "-e", "10100000000"),
            ("dominoes/middle_falls.py", "WA", "-e", "R.L"),
            ("dominoes/no_room_for_nul.c", "RE", "-e", "."),
            ("dominoes/second_by_second.js", "AC", *SAMPLE_ROW),
            ("dominoes/second_by_second.js", "TLE", "-e", "R" + "." * 99999, "--time-limit", "0.3"),
        ):
            done = self.check(name.split("/")[0], EXAMPLES / name, "--json", *options)
            self.assert_verdict(verdict, json.loads(done.stdout))
