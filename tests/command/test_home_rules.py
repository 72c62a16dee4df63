"""A verdict is the one that the problem's own judge would give."""
import shutil
import unittest

from folders import FolderTest, in_c, needs_yaml

BAEKJOON = "externalLink: https://www.acmicpc.net/problem/1\n"
ONE = {"data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
CURRENT = "problem_format_version: 2025-09\n"
BUSY = "import time\nwhile time.process_time() < %s: pass\nprint(1)"


def burning(seconds, above=0):
    return "#include <time.h>\n" + in_c(f'''int n; scanf("%d", &n);
        while (n > {above} && clock() < CLOCKS_PER_SEC * {seconds}); printf("%d\\n", n);''')


@needs_yaml
class Baekjoon(FolderTest):
    def verdicts(self, *outputs):
        return [self.verdict_of(f"printf -- '{output}'")["verdict"] for output in outputs]

    def test_spaces_count_but_for_those_at_the_ends_of_lines(self):
        self.make({"1.in": "2\n", "1.out": " *\n**\n"})
        self.assertEqual(self.verdicts("*\\n**"), ["AC"])
        self.make({"metadata.yaml": BAEKJOON})
        self.assertEqual(self.verdicts(" * \\r\\n**", " * **\\n\\n"), ["AC"] * 2)
        self.assertEqual(self.verdicts("*\\n**", "  *\\n**", " *\\n\\n**"), ["WA"] * 3)

    def test_a_checker_gets_no_blanks_at_the_ends(self):
        for end in ("", "\\n"):  # one that insists on the last line end is given it
            checker = in_c('char text[99] = ""; fread(text, 1, 98, fopen(argv[2], "r"));\n'
                           f'return strcmp(text, "a\\nb{end}") && strcmp(text, "b\\na{end}");')
            self.remake({"1.in": "1\n", "1.out": "a \nb\n",
                         "checker.c": "#include <string.h>\n" + checker})
            self.assertEqual(self.verdicts("b \\na \\n\\n", "b\\na", "b a", ""),
                             ["AC", "AC", "WA", "WA"])

    def test_python_has_twice_the_memory_and_32_mb(self):
        self.make({"1.in": "1\n", "1.out": "1\n", "metadata.yaml": BAEKJOON + "memoryLimitMb: 12"})
        for megabytes, verdict in ((45, "AC"), (70, "MLE")):
            self.write("mine.py", f"held = b'x' * ({megabytes} << 20)\nprint(1)")
            self.assertEqual(self.record("check", "sum", "mine.py")["verdict"], verdict)

    def test_the_stack_may_take_all_the_memory(self):
        self.make({"1.in": "1\n", "1.out": "1\n", "metadata.yaml": BAEKJOON + "memoryLimitMb: 512"})
        self.write("mine.c", in_c('volatile char a[300 << 20]; a[0] = 1; printf("%d", a[0]);'))
        self.assertEqual(self.record("check", "sum", "mine.c")["verdict"], "AC")

    def test_extra_time_is_told_and_is_given_only_there(self):
        files = {"1.in": "1\n", "1.out": "1\n", "metadata.yaml": "timeLimitMs: 100"}
        self.write("mine.py", BUSY % 0.4)
        self.make({"FORMAT.md": ""}, "clone/testcase")
        for judge in ("boj", "koi"):
            self.make(files, f"clone/testcase/{judge}/1")
        record = self.record("check", "clone/testcase/boj/1", "mine.py")
        self.assertEqual(record["verdict"], "AC")
        self.assertIn("passed only with Python's extra time", record["note"])
        self.assertEqual(self.record("check", "clone/testcase/koi/1", "mine.py")["verdict"], "TLE")

    def test_a_stated_limit_holds_unless_the_reference_is_as_slow(self):
        self.write("mine.c", burning(0.3))
        self.make({"1.in": "1000\n", "metadata.yaml": "timeLimitMs: 100",
                   "correct.py": BUSY.replace("(1)", "(1000)") % 0.3})
        self.assertEqual(self.record("check", "sum", "mine.c")["verdict"], "TLE")
        self.make({"correct.c": burning(0.3)})
        record = self.record("check", "sum", "mine.c")
        self.assertEqual(record["verdict"], "UNSURE")
        self.assertIn("correct.c, itself takes", str(record))

    @unittest.skipUnless(shutil.which("pypy3"), "PyPy is not installed")
    def test_python_that_is_too_slow_is_tried_under_pypy(self):
        self.make({"1.in": "1000\n", "1.out": "1\n"})
        for answer, words in ((1, "pypy3 it passes"), (2, "not pass either (wrong answer)")):
            self.write("mine.py", "import sys\nwhile sys.implementation.name != 'pypy': pass\n"
                                  f"print({answer})")
            record = self.record("check", "sum", "mine.py", "--time-limit", "0.3")
            self.assertEqual(record["verdict"], "TLE")
            self.assertIn(words, record["note"])


@needs_yaml
class Packages(FolderTest):
    def verdicts(self, *outputs):
        return [self.verdict_of(f"printf -- '{output}'")["verdict"] for output in outputs]

    def test_one_time_limit_serves_all_languages(self):
        self.write("mine.py", BUSY % 0.4)
        for files in ({"problem.yaml": "", ".timelimit": "0.1\r\n"},
                      {"problem.yaml": CURRENT + "limits: {time_limit: 0.1}"}):
            self.remake({**ONE, **files})
            self.assertEqual(self.record("check", "sum", "mine.py")["verdict"], "TLE")

    def test_a_program_that_fills_the_limit_has_no_room_for_itself(self):
        self.make({**ONE, "problem.yaml": "limits:\n  memory: 64\n"})
        for kilobytes, verdict in (60 << 10, "AC"), ((64 << 10) - 300, "MLE"):
            self.write("a.c", in_c(f"""static volatile char a[{kilobytes} << 10];
                for (size_t i = 0; i < sizeof a; i += 512) a[i] = 1; puts("1");"""))
            self.assertEqual(self.record("check", "sum", "a.c")["verdict"], verdict)

    def test_the_default_validator_s_flags(self):
        for flags, answer, right, wrong in (
                ("space_change_sensitive", " a b\n", " A b\\n", " a b"),
                ("float_tolerance 0", "1.50\n", "15e-1", "1.5000001"),
                ("float_tolerance 1e-6", f"{10 ** 130}\n", "1e130", str(10 ** 200)),
                ("case_sensitive", "Yes\n", "Yes", "YES")):
            self.remake({**ONE, "data/secret/1.ans": answer,
                         "problem.yaml": f"validator_flags: {flags}"})
            self.assertEqual(self.verdicts(right, wrong), ["AC", "WA"], flags)
        self.assert_blamed("cannot take 'float_tolerence'",
                           {**ONE, "problem.yaml": "validator_flags: float_tolerence 1"})

    def test_a_group_inherits_or_overrides_them(self):
        tests = {"problem.yaml": "", "data/secret/g/1.in": "1\n",
                 "data/secret/g/1.ans": "yes 0.33\n"}
        flags = "output_validator_flags: float_tolerance 0.1"
        arguments = "output_validator_args: [float_tolerance, 0.1]"
        for files in ({"data/secret/g/testdata.yaml": flags},
                      {"data/testdata.yaml": "output_validator_flags: case_sensitive",
                       "data/secret/testdata.yaml": flags},
                      {"data/secret/test_group.yaml": arguments},
                      {"data/secret/g/1.yaml": arguments}):
            self.remake({**tests, **files})
            self.assertEqual(self.verdicts("YES 0.3", "yes 0.5"), ["AC", "WA"], files)

    def test_a_shrunk_input_keeps_to_its_group_s_flags(self):
        self.make({"problem.yaml": "", "data/secret/1.in": "95\n", "data/secret/1.ans": "95\n",
                   "data/secret/testdata.yaml": "input_validator_flags: {name: v, flags: '40'}",
                   "input_validators/v.c": in_c(
                       'int n; return scanf("%d", &n) == 1 && n >= atoi(argv[1]) ? 42 : 43;'),
                   "submissions/accepted/a.c": burning(0)})
        self.assertEqual(self.verdict_of("echo 0")["input"], "40\n")

    def test_every_output_validator_must_accept_and_an_answer_may_be_a_hint(self):
        def demanding(test, message):
            return in_c(f'''int n; if (scanf("%d", &n) == 1 && {test}) return 42;
                char path[999]; sprintf(path, "%sjudgemessage.txt", argv[3]);
                fputs("{message}\\n", fopen(path, "w")); return 43;''')

        self.make({**ONE, "data/secret/1.ans": "possible\n", "problem.yaml": "validation: custom",
                   "output_validators/a/a.c": demanding("n % 2 == 0", "it is odd"),
                   "output_validators/b/b.c": demanding("n > 0", "it is too low")})
        self.assertEqual(self.verdicts("2", "possible"), ["AC", "WA"])
        self.assertFalse(self.verdict_of("echo 3").get("expected"))
        self.assertIn("it is odd", self.verdict_of("echo 3")["departure"])
        self.assertIn("it is too low", self.verdict_of("echo 0")["departure"])
        self.make({"submissions/accepted/a.c": burning(0)})
        self.assert_refused("rejects .*a.c, an accepted submission", "check", "sum", "--", "true")

    def test_the_format_of_2025(self):
        current = {**ONE, "problem.yaml": CURRENT + "name: {en: Odd}"}
        self.make({**current, "data/invalid_input/bad.in": "x", "data/secret/1.in.statement": "",
                   "output_validator/v.c": in_c(
                       "return getchar() % 2 == 1 && getchar() < 33 ? 42 : 43;")})
        self.assertEqual(self.verdicts("3", "4"), ["AC", "WA"])
        for files, words in (({"problem.yaml": "type: [interactive]"}, "interactive"),
                             ({"problem.yaml": "problem_format_version: 2031-01"}, "2031-01"),
                             ({"problem.yaml": "time_limit: 1"}, "the key time_limit"),
                             ({"data/secret/1.yaml": "args: [x]"}, "only standard input"),
                             ({"data/secret/2.in": "2\n"}, "2.in is a test without an answer")):
            self.assert_blamed(words, {**current, **files})

    def test_included_files_come_beside_the_solution(self):
        self.make({**ONE, "problem.yaml": "", "include/python3/given.py": "ANSWER = 1"})
        self.write("mine.py", "import given\nprint(given.ANSWER)")
        self.assertEqual(self.record("check", "sum", "mine.py")["verdict"], "AC")
