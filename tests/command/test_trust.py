"""A problem is tested before it is trusted, and a verdict says what it rests on."""
import csv
import io
import json

from folders import (ADD, GENERATOR, RIGHT, SAMPLE, SKIPS_SEVENS, SUM, VALIDATOR, FolderTest, in_c,
                     needs_yaml, summing)

SEEDS = {"correct.c": RIGHT, "generator.c": GENERATOR}
READS_BOTH = "import sys\ngot, want = (sorted(open(f).read().split()) for f in sys.argv[2:4])\n"


def checking(test):
    """A checker of one number, `got`, which is NaN if there is none."""
    return in_c('double got = 0.0 / 0.0, want; fscanf(fopen(argv[2], "r"), "%lf", &got);\n'
                f'fscanf(fopen(argv[3], "r"), "%lf", &want);\n{test}')


class BrokenHelpers(FolderTest):
    def test_a_reference_that_never_prints(self):
        self.assert_blamed("correct.c prints nothing, whatever the input; .*whole program",
                           {**SEEDS, "correct.c": in_c("")}, solution="true")
        self.assert_blamed("every answer in sum is empty", {"1.in": "1\n", "1.out": ""},
                           solution="true")
        self.remake({"correct.c": in_c("")})
        for solution in ("true", "echo 3"):
            record = self.verdict_of(solution, "-e", "1 2")
            self.assertEqual(record["verdict"], "UNSURE")
            self.assertIn("reference prints nothing", str(record))

    def test_a_generator_that_prints_nothing(self):
        for name in ("generator.c", "singlegen.c"):
            self.assert_blamed(f"{name} prints nothing|prints nothing.*{name}",
                               {**SAMPLE, "correct.c": RIGHT, name: in_c('puts(" ");')},
                               solution=ADD)

    def test_a_generator_that_repeats_itself_earns_no_acceptance(self):
        for body, words in (('puts("1\\n7");', "same input for every seed"),
                            ('printf("1\\n%d\\n", atoi(argv[1]) % 3 + 5);', "only 3 different")):
            self.remake({**SUM, "generator.c": in_c(body)})
            done = self.run_topple("check", "sum", "sum/correct.c", "--json")
            self.assertEqual((done.returncode, json.loads(done.stdout)["verdict"]), (4, "UNSURE"))
            self.assertRegex(done.stdout, f"generator.c gave (the )?{words}")
            self.assertEqual(self.verdict_of("echo 0")["verdict"], "WA")

    def test_one_that_is_seeded_from_the_clock_is_made_to_work(self):
        by_clock = GENERATOR.replace("atoi(argv[1])", "time(0)").replace("unistd", "time")
        self.make({**SEEDS, "generator.c": by_clock})
        record = self.record("check", "sum", "sum/correct.c")
        self.assertEqual((record["verdict"], record["cases"]), ("AC", 100))

    def test_inputs_that_all_have_one_answer_earn_none(self):
        self.make({**SEEDS, "correct.c": in_c('puts("NO");')})
        record = self.verdict_of("echo NO")
        self.assertEqual(record["verdict"], "UNSURE")
        self.assertIn("All 100 inputs have the same answer", str(record))

    def test_a_checker_that_passes_rubbish(self):
        for test, words in (('puts(got == want ? "AC" : "WA");', "an empty output"),
                            ("return got > want || got < want;", "an empty output"),
                            ("return !(got - want < 1e-6);", "-987654321 in place of")):
            self.assert_blamed(f"checker.c accepts {words}.*exit with 1",
                               {**SAMPLE, "checker.c": checking(test)}, solution="echo 7")

    def test_a_checker_that_refuses_the_reference(self):
        for solution in ("echo 7", "echo 8"):
            self.assert_blamed("checker.c rejects the expected answer itself",
                               {**SAMPLE, "checker.c": checking("return got == want;")},
                               solution=solution)

    def test_a_failed_assertion_is_a_refusal_and_any_other_crash_a_fault(self):
        in_c_too = "#include <assert.h>\n" + checking("assert(got == want);")
        for name, checker in (("checker.py", READS_BOTH + "assert got == want"),
                              ("checker.c", in_c_too)):
            self.remake({**SAMPLE, name: checker})
            self.assertEqual([self.verdict_of(f"echo {n}")["verdict"] for n in (7, 8)],
                             ["AC", "WA"])
        self.assert_blamed("checker.py fails: .*NameError",
                           {**SAMPLE, "checker.py": READS_BOTH + "assert got == wnat"})

    def test_an_answer_that_is_too_long_to_keep_is_not_used_to_try_it(self):
        self.make({"correct.c": in_c('printf("%0300000d", 7);'),
                   "checker.c": checking("return got != want;")})
        self.assertEqual(self.verdict_of("echo 7", "-e", "1")["verdict"], "AC")

    def test_a_checker_that_gives_points(self):
        self.assert_blamed("checker.c gives points", {**SAMPLE, "checker.c": in_c("return 7;")},
                           solution="echo 7")

    def test_a_test_that_the_validator_refuses(self):
        self.assert_blamed("tests is not legal; validator.c: bad value.*b.in",
                           {**SAMPLE, "validator.c": VALIDATOR, "b.in": "1\n-5\n", "b.out": "-5"},
                           solution="echo 7")

    def test_one_that_does_not_build_is_passed_over_if_another_serves(self):
        self.make({**SEEDS, "correct_2.py": "type Pair = = int", "generator_2.c": "?"})
        record = self.record("check", "sum", "sum/correct.c")
        self.assertEqual(record["verdict"], "AC")
        self.assertRegex(record["problem_note"], "generator_2.c does not.*correct_2.py does not")


class Grounds(FolderTest):
    def test_an_acceptance_says_what_was_tested(self):
        for files, tested in ((SAMPLE, "samples"), (SEEDS, "small")):
            self.remake(files)
            self.assertEqual(self.verdict_of(ADD)["tested"], tested)

    def test_a_class_loses_no_doubt_and_its_inputs_can_be_typed_back(self):
        self.make({**SUM, **SAMPLE})
        self.make({"ann.c": RIGHT, "bo.c": SKIPS_SEVENS, "cy.c": in_c('puts("7");')}, "class")
        done = self.run_topple("check", "sum", "class", "--no-sandbox", "--feedback", "out")
        self.assertRegex(done.stdout, r"ann.c +C +AC \(small\)")
        self.assertIn("None is known to be near the limits", " ".join(done.stdout.split()))
        self.assertIn("always answers 7", done.stdout.split("What went wrong")[1])
        done = self.run_topple("check", "sum", "class", "--no-sandbox", "--csv")
        ann, bo, _ = csv.DictReader(io.StringIO(done.stdout.lstrip("\ufeff")))
        self.assertEqual((ann["tested"], ann["problem"], bo["tested"]), ("small", "sum", ""))
        again = self.record("check", "sum", "class/bo.c", "-e", bo["input"])
        self.assertEqual((again["verdict"], again["actual"]), ("WA", "0\n"))

    def test_of_a_class_s_statuses_unsure_comes_after_wrong(self):
        self.make({"generator.c": GENERATOR})
        self.make({"ann.c": RIGHT, "bo.c": RIGHT, "cy.c": in_c("abort();")}, "class")
        statuses = [self.run_topple("check", "sum", "--no-sandbox", *files).returncode
                    for files in (["class/ann.c", "class/bo.c"], ["class"])]
        self.assertEqual(statuses, [4, 1])


class WithoutAReference(FolderTest):
    def test_crashes_are_found_and_shrunk_and_a_clean_run_is_unsure(self):
        self.make({"generator.c": GENERATOR, "validator.c": VALIDATOR})
        self.write("mine.c", summing(step="if (x % 10 == 7) abort();"))
        record = self.record("check", "sum", "mine.c")
        self.assertEqual(record["verdict"], "RE")
        self.assertRegex(record["input"], r"\A1\n\d?7\n\Z")
        record = self.verdict_of("echo 0")
        self.assertEqual(record["verdict"], "UNSURE")
        self.assertIn("no answer was compared", str(record))
        self.make(SAMPLE)
        record = self.verdict_of("echo 7")
        self.assertEqual((record["verdict"], record["tested"]), ("AC", "samples"))
        self.assertIn("on 100 inputs the answer was not compared", record["problem_note"])

    def test_a_given_input_is_run_and_judged_if_it_is_a_test(self):
        self.make(SAMPLE)
        self.assertEqual(self.verdict_of("echo 8", "--input", "sum/sample.in")["expected"], "7\n")
        record = self.verdict_of("echo 8", "-e", "1\n8")
        self.assertEqual((record["verdict"], record["actual"]), ("UNSURE", "8\n"))


class Tolerance(FolderTest):
    THIRD = {"1.in": "1\n", "1.out": "0.333333333 1000000\n"}

    def test_the_option_and_the_cause_that_names_it(self):
        self.make(self.THIRD)
        record = self.verdict_of("echo 0.3333333333333 1000000")
        self.assertEqual(record["verdict"], "WA")
        self.assertIn("--tolerance", str(record))
        verdicts = [self.verdict_of(f"echo {answer}", "--tolerance", "1e-6")["verdict"]
                    for answer in ("0.3333333333333 1000000.0", "0.3334 1000000", "nan 1000000",
                                   "0.333333333 1000001")]
        self.assertEqual(verdicts, ["AC", "WA", "WA", "WA"])
        for typed in ("-1", "six", "1e6"):
            self.assert_refused("--tolerance cannot be", "check", "sum", f"--tolerance={typed}",
                                "--", "true")
        self.assert_refused("built in", "check", "balloons", "--tolerance", "0.1", "--", "true")

    @needs_yaml
    def test_the_key(self):
        self.make({**self.THIRD, "metadata.yaml": "tolerance: 1e-3\nisSpecialJudge: true"})
        self.assertEqual(self.verdict_of("echo 0.3334 1000000")["verdict"], "AC")
