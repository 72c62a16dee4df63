"""Judging by a problem folder, and by the files that `stress` is given."""
import json
import os
import unittest

from checking import EXAMPLES
from folders import (ADD, GENERATOR, RIGHT, SAMPLE, SKIPS_SEVENS, SUM, FolderTest, in_c, needs_yaml,
                     summing)
from harness import EMULATOR

NEAR = in_c('''double given, wanted;
    if (fscanf(fopen(argv[2], "r"), "%lf", &given) != 1) return 2;
    fscanf(fopen(argv[3], "r"), "%lf", &wanted);
    return given > wanted - 0.5 && given < wanted + 0.5 ? 0 : (fputs("too far", stderr), 1);''')


class Judging(FolderTest):
    def test_a_failure_is_shrunk_through_the_validator(self):
        self.make(SUM)
        self.write("mine.c", SKIPS_SEVENS)
        record = self.record("check", "sum", "mine.c", "--save", "kept.txt")
        self.assertRegex(record["input"], r"\A1\n\d?7\n\Z")
        self.assertEqual((record["verdict"], record["actual"], record["reference"]),
                         ("WA", "0\n", "correct.c"))
        self.assertRegex(record["input_from"], r"\Agenerator\.c, seed \d+\Z")
        self.assertEqual((self.folder / "kept.txt").read_text(), record["input"])
        self.assertEqual(self.run_topple("validate", "sum", "kept.txt").returncode, 0)

    def test_without_a_validator_the_shortest_failure_is_shown(self):
        self.make(SUM)
        done = self.run_topple("stress", "--reference", "sum/correct.c", "--generator",
                               "sum/generator.c", "--json", "--", "echo", "0")
        record = json.loads(done.stdout)
        self.assertEqual((record["cases"], len(record["input"])), (1, len("6\n") + 6 * 3))
        self.assertIn("not shrunk", record["problem_note"])
        seed = record["input_from"].split()[-1]
        self.assertEqual(self.run_topple("gen", "sum", "--seed", seed).stdout, record["input"])

    def test_the_report_says_how_large_the_inputs_were(self):
        self.make({**SUM, "validator.c": None})
        record = self.record("check", "sum", "sum/correct.c", "--cases", 7)
        self.assertEqual(record["verdict"], "AC")
        self.assertIn(record["cases"], range(100, 108))
        self.assertRegex(record["problem_note"],
                         "largest input had 36 bytes. None is known to be near")

    def test_a_checker_decides_and_is_quoted(self):
        self.make({**SAMPLE, "checker.c": NEAR})
        self.assertEqual(self.verdict_of("echo 7.25")["verdict"], "AC")
        record = self.verdict_of("echo 8")
        self.assertEqual((record["verdict"], record["departure"]),
                         ("WA", "The checker says: too far"))

    def test_flags_add_to_a_folder_and_replace_its_parts(self):
        self.make({"generator.c": GENERATOR, "correct.go": "package main"})
        self.write("right.c", RIGHT)
        self.assert_refused("cannot build correct.go, its reference", "check", "sum", "right.c")
        self.make({"correct.c": SKIPS_SEVENS})
        self.assertIn("correct.go", self.record("check", "sum", "right.c")["problem_note"])
        record = self.record("check", "sum", "right.c", "--reference", "right.c")
        self.assertEqual(record["verdict"], "AC")
        self.assert_refused("built in", "check", "balloons", "right.c", "--reference", "right.c")
        self.assert_refused("--generator", "stress", "right.c", "--reference", "right.c")

    def test_a_given_input_may_be_typed_loosely_but_must_be_legal(self):
        self.make(SUM)
        self.write("in.txt", "\ufeff2 \r\n\r\n3  4".encode("utf-8" if EMULATOR else "utf-16-le"))
        record = self.verdict_of(ADD, "--input", "in.txt")
        self.assertEqual((record["verdict"], record["input"]), ("AC", "2\n3 4\n"))
        self.assertEqual(self.run_topple("solve", "sum", "in.txt").stdout, "7\n")
        self.assertEqual(self.run_topple("validate", "sum", "in.txt").returncode, 1)
        self.assert_refused("not legal; validator.c: bad value", "solve", "sum", "-e", "1\n0")
        self.assert_refused("not legal", "check", "sum", "-e", "0", "--", "true")

    def test_blanks_in_an_input_can_be_seen_and_a_report_fits_a_screen(self):
        self.make({"a.in": "\nx  \n" + "word " * 50000 + "\n1\n" * 999, "a.out": "1\n" * 9999})
        for locale, marks in (("en", r"\[empty line\]\n +x\[2 spaces\]"), ("ko", r"\[빈 줄\]")):
            report = self.run_topple("check", "sum", "--locale", locale, "--", "seq", "9999").stdout
            self.assertRegex(report, marks)
            self.assertLessEqual(len(report.splitlines()), 32, report)

    def test_a_class_is_judged_by_a_folder(self):
        self.make(SUM)
        self.make({"ann.c": RIGHT, "bo.c": SKIPS_SEVENS}, "class")
        rows = self.run_topple("check", "sum", "class", "--csv").stdout.splitlines()
        self.assertEqual([",AC," in row for row in rows[1:]], [True, False])

    @needs_yaml
    def test_the_example(self):
        folder = EXAMPLES / "josephus"
        wrong = self.record("check", folder, folder / "rejected_last_comma.py")
        self.assertEqual((wrong["input"], wrong["expected"], wrong["cause"]),
                         ("1 1\n", "<1>\n", "wrong-separators"))
        statement = self.run_topple("statement", folder).stdout
        self.assertRegex(statement, r"(?s)Josephus.*in a circle.*1000 ms and 128 MB.*5 2\n")
        self.assertRegex(self.run_topple("list", folder).stdout, "reference +correct_list.c")


@unittest.skipIf(EMULATOR, "these are the compiler's work, and slow")
class AtTheLimits(FolderTest):
    """The answer is the number itself. The solution is wrong from 1000 on."""

    SOLUTION = "head -c 3"
    FILES = {
        "sample.in": "5\n", "correct.c": in_c("for (int c; (c = getchar()) != EOF;) putchar(c);"),
        "testlib.h": """#include <cstdio>
            #include <cstdlib>
            struct { void readEoln() { if (getchar() != 10 || getchar() != EOF) exit(3); }
                     void readInt(int low, int high, const char *) {
                int n; if (scanf("%d", &n) != 1 || n < low || n > high) exit(3); } } inf;
            inline void registerValidation(int, char **) {}""",
        "validator.cpp": '#include "testlib.h"\nint main(int argc, char **argv) {\n'
                         'registerValidation(argc, argv);\n'
                         'inf.readInt(1, 90000, "N"); inf.readEoln(); }'}

    def test_a_failure_counts_unless_a_reference_is_too_slow_there(self):
        self.make(self.FILES)
        self.assertIn("at the limits (N = 90000)", self.verdict_of("cat")["problem_note"])
        record = self.verdict_of(self.SOLUTION)
        self.assertEqual((record["verdict"], record["input_from"], len(record["input"])),
                         ("WA", "the extremes that validator.cpp allows", len("1000\n")))
        self.make({"metadata.yaml": "timeLimitMs: 50", "correct_2.c": in_c(
            'int n; scanf("%d", &n); while (n > 5); printf("%d", n);')})
        self.assertEqual(self.verdict_of(self.SOLUTION)["verdict"], "UNSURE")

    def test_a_narrow_time_out_on_our_own_input_is_no_verdict_of_another_judge(self):
        files = {**self.FILES, "metadata.yaml": "timeLimitMs: 300"}
        for folder, ticks, verdict in (("boj/1", 400000, "UNSURE"), ("boj/1", 900000, "TLE"),
                                       ("own", 400000, "TLE")):
            self.make(files, folder)
            self.write("mine.c", "#include <time.h>\n" + in_c(
                f'int n; scanf("%d", &n); while (n == 90000 && clock() < {ticks});'
                'printf("%d", n);'))
            self.assertEqual(self.record("check", folder, "mine.c")["verdict"], verdict)

    def test_doubt_attaches_to_the_bound_that_is_in_doubt(self):
        validator = self.FILES["validator.cpp"]
        guessed = validator.replace("inf.readInt",
                                    "// CHECK: no upper bound is given for N.\ninf.readInt")
        self.make({**self.FILES, "validator.cpp": guessed})
        record = self.verdict_of(self.SOLUTION, "--save", "kept")
        self.assertEqual((record["verdict"], record["verdict_if_legal"]), ("UNSURE", "WA"))
        kept = int((self.folder / "kept").read_text())
        self.assertIn(kept, range(1000, 1010))  # Shrinking takes off no less than 1 in 128.
        self.assertRegex(record["doubt"], f"N is {kept}, but only 1 to 5 .*validator.cpp")
        self.make({"large.in": "70000\n"})
        self.assertEqual(self.verdict_of("head -c 3 | sed s/700/70000/")["verdict"], "WA")

    def test_tiny_inputs_prove_a_failure_the_smallest_and_a_pass_complete(self):
        up_to_nine = self.FILES["validator.cpp"].replace("90000", "9")
        self.make({**self.FILES, "validator.cpp": up_to_nine})
        record = self.verdict_of("tr 8 0")
        self.assertEqual((record["input"], record["smallest"]), ("8\n", True))
        record = self.verdict_of("cat")
        self.assertEqual((record["cases"], record["tested"]), (9, "limits"))
        self.assertIn("Every legal input", record["problem_note"])


class BadData(FolderTest):
    def test_illegal_inputs_are_set_aside_and_counted(self):
        every_fourth = in_c('int s = atoi(argv[1]); printf("1\\n%d\\n", s % 4 ? s : 0);')
        self.make({**SUM, "generator.c": every_fourth})
        record = self.record("check", "sum", "sum/correct.c")
        self.assertEqual(record["verdict"], "AC")
        self.assertIn("25 illegal inputs were set aside (validator.c: bad value)",
                      record["problem_note"])
        self.assert_blamed("not one input is legal; validator.c: bad N",
                           {**SUM, "generator.c": in_c('puts("0");')})

    def test_a_broken_helper_is_named_and_gives_no_verdict(self):
        crash = in_c("return *(volatile int *)0;")
        for name in SUM:
            self.assert_blamed(f"sum/{name} fails: .*seed 1", {**SUM, name: crash})
        self.assert_blamed("sum/generator.c does not build: .*error", {**SUM, "generator.c": "?"})
        self.assert_blamed("sum/checker.c fails", {**SAMPLE, "checker.c": crash})
        self.assert_blamed("checker.py fails: .*NameError", {**SAMPLE, "checker.py": "oops"})
        self.assert_blamed("checker.c rejects the expected answer",
                           {**SAMPLE, "checker.c": in_c("return 1;")})
        self.assert_blamed("needs testlib.h", {**SUM, "generator.c": '#include "testlib.h"'})

    def test_references_that_disagree_are_the_problem_s_fault(self):
        self.assert_blamed("at fault: sum/correct.c and sum/correct_2.c disagree",
                           {**SUM, "correct_2.c": SKIPS_SEVENS})
        self.assert_blamed("sample.out and sum/correct.c disagree, with '8' against '7'",
                           {**SAMPLE, "sample.out": "8", "correct.c": RIGHT})
        self.assert_blamed("correct.c answers differently",
                           {"a.in": "1\n", "correct.c": in_c('printf("%d", getpid());')})

    def test_a_shrunk_input_on_which_the_references_differ_is_not_shown(self):
        alone = summing('printf("%ld\\n", sum + (n == 1));')
        self.make({**SUM, "correct_2.c": alone})
        self.assertEqual(self.verdict_of("echo 0")["input"], "2\n1 1\n")

    def test_the_folder_s_files_are_not_overwritten(self):
        self.make({**SUM, **SAMPLE})
        self.assert_refused("will not be overwritten", "gen", "sum", "-o", "sum/sample.out")

    @needs_yaml
    def test_metadata(self):
        self.assert_blamed(r"metadata.yaml:2: this is not YAML",
                           {**SAMPLE, "metadata.yaml": "title: a\nb: c: d\n"})
        self.assert_blamed("timeLimitMs cannot be '2s'",
                           {**SAMPLE, "metadata.yaml": "timeLimitMs: 2s"})
        self.assert_blamed("no checker", {**SAMPLE, "metadata.yaml": "isSpecialJudge: true"})
        self.make({"metadata.yaml": "\ufefftimeLimitMs: 50\r\n"})
        self.assertEqual(self.verdict_of("sleep 5")["verdict"], "TLE")


class Layouts(FolderTest):
    def test_a_number_is_found_in_a_collection_or_gets_the_line_that_brings_it(self):
        self.assert_refused(r"\n  git clone .*testcase-ac .*data/topple/problems/testcase-ac\n",
                            "list", "1000")
        self.make(SAMPLE, "data/topple/problems/any/testcase/boj/1000")
        self.make({"mine.py": "print(7)"}, "1000")
        for name in ("1000", "boj/1000"):
            self.assertEqual(self.verdict_of("echo 7", problem=name)["verdict"], "AC")
        self.assert_refused("in no collection", "list", "1001")
        self.make(SAMPLE, "other/1001")
        found = self.run_topple("list", "1001", env={"TOPPLE_PROBLEMS": "none:other"})
        self.assertIn("other/1001", found.stdout)

    def test_every_kind_of_fixed_input(self):
        self.make({"testcase_1.in.txt": "1\r\n", "testcase_1.out.txt": "1", "b.in": "22",
                   "b.ans": "22", "singlegen.c": in_c('puts("333");'), "singlegen.c.out": "333"})
        record = self.verdict_of("cat")
        self.assertEqual((record["verdict"], record["cases"]), ("AC", 3))
        record = self.verdict_of("head -c 2")
        self.assertEqual((record["input_from"], record["reference"]),
                         ("singlegen.c", "singlegen.c.out"))

    @needs_yaml
    def test_a_problem_without_input(self):
        self.make({"metadata.yaml": "outputOnly: true", "correct.c": in_c('puts("hi");')})
        self.assertEqual(self.verdict_of("echo hi")["verdict"], "AC")
        record = self.verdict_of("echo ho")
        self.assertEqual((record["input"], record["expected"]), ("", "hi\n"))

    @needs_yaml
    def test_a_package_has_its_own_ways_to_compare(self):
        tests = {"data/secret/group/1.in": "x\n", "data/secret/group/1.ans": "Yes 1.5\n"}
        self.make({**tests, "problem.yaml": "validator_flags: float_tolerance 0.01"})
        verdicts = [self.verdict_of(f"echo {answer}")["verdict"]
                    for answer in ("YES 1.505", "Yes 1.6", "Yes 1.5 0", "Yes nan")]
        self.assertEqual(verdicts, ["AC", "WA", "WA", "WA"])
        self.make({"problem.yaml": "validation: custom\nvalidator_flags: Y",
                   "output_validators/first/status.h": "enum { RIGHT = 42, WRONG };",
                   "output_validators/first/main.c": '#include "status.h"\n' + in_c(
                       "return getchar() == *argv[4] ? RIGHT : WRONG;")})
        self.assertEqual([self.verdict_of(f"echo {answer}")["verdict"] for answer in "YN"],
                         ["AC", "WA"])
        self.make({"problem.yaml": "validation: custom interactive"})
        self.assert_refused("interactive", "check", "sum", "--", "true")

    @needs_yaml
    def test_our_own_exports_are_judged_and_shrunk(self):
        for layout in ("kattis-legacy", "oj"):
            self.assertEqual(
                self.run_topple("export", "balloons", layout[:6], "--format", layout).returncode, 0)
            right = self.record("check", layout[:6], EXAMPLES / "balloons/right.c")
            self.assertEqual(right["verdict"], "AC")
        wrong = self.record("check", "kattis", "kattis/submissions/wrong_answer/step_too_far.c")
        self.assertEqual(wrong["input"], "3\n1 1 1\n")


class Cache(FolderTest):
    def test_it_is_private_follows_the_content_and_may_be_damaged_or_missing(self):
        log = self.folder / "log"
        noting = summing(f'fputs("x", fopen("{log}", "a")); printf("%ld\\n", sum);')
        self.make({"a.in": "1\n5\n", "correct.c": noting})
        cache = self.folder / "cache"

        def check(place=cache):
            done = self.run_topple("check", "sum", "--", "echo", "5",
                                   env={"XDG_CACHE_HOME": str(place)})
            return done.returncode, len(log.read_text())

        self.assertEqual([check(), check()], [(0, 1), (0, 1)])
        self.assertEqual(os.stat(cache / "topple").st_mode & 0o777, 0o700)
        for entry in (cache / "topple").iterdir():
            if entry.is_file():
                entry.write_bytes(entry.read_bytes()[:-3])
        self.assertEqual(check(), (0, 2))
        self.assertEqual(check(log)[0], 0)
        self.make({"correct.c": summing('puts("6");')})
        self.assertEqual(check()[0], 1)

    def test_it_is_bounded(self):
        cache = self.folder / "cache"
        for age in (1, 2):
            with self.write(f"cache/topple/old{age}", "").open("wb") as file:
                file.truncate(600 << 20)
            os.utime(cache / f"topple/old{age}", (0, 1000 - age))
        self.make({"correct.c": RIGHT})
        self.run_topple("solve", "sum", "-e", "1 1", env={"XDG_CACHE_HOME": str(cache)})
        self.assertEqual([path.name for path in cache.glob("topple/old*")], ["old1"])
