"""A folder's files are found under the names that people give them, and none is lost in silence."""
import json

from folders import GENERATOR, RIGHT, SAMPLE, VALIDATOR, FolderTest, in_c, needs_yaml

FIRST = {"1.in": "1\n", "1.out": "1\n"}


class Tests(FolderTest):
    def test_every_way_to_name_a_test(self):
        pairs = """2.in 2.out, neg.int.in neg.int.out, 2.IN 2.OUT, 2.in 2.OUT, 2.in 2.out.txt,
            input2.txt output2.txt, test/2.in test/2.out, Tests/Input_2.TXT Tests/Output_2.TXT,
            in_2.txt out_2.txt, mine_input0.txt mine_output0.txt, eg_02.in eg_02.ans, 02 02.a,
            in/2.txt out/2.txt, input/input02.txt output/output02.txt, 2.txt 2.expected,
            sampleInput2.txt sampleOutput2.txt, hidden/big/in.in hidden/big/in.out,
            입력2.txt 출력2.txt, input.txt output.txt, input2.in output2.out, a.in a.out"""
        for pair in pairs.split(","):
            given, answer = pair.split()
            with self.subTest(pair=pair):
                self.remake({**FIRST, given: "22\n", answer: "22\n", "notes.txt": "", "1.in~": ""})
                record = self.verdict_of("echo 1")
                self.assertEqual((record["verdict"], record["cases"], record["input_from"],
                                  record["reference"]), ("WA", 2, given, answer))

    def test_one_that_cannot_be_used_stops_the_check(self):
        for files, words in (({"2.in": "2\n"}, "2.in is a test without an answer"),
                             ({"2.in": "2\n", "two.out": "2\n"}, "two.out looks like a test's"),
                             ({"tests.zip": ""}, "tests.zip looks like a test"),
                             ({"2.in.gz": ""}, "2.in.gz looks like a test")):
            self.assert_blamed(words, {**FIRST, **files})
        self.remake({**FIRST, "2.out": "2\n"})
        (self.folder / "sum/2.in").symlink_to("gone")
        self.assert_refused("2.in looks like a test, but", "check", "sum", "--", "true")

    def test_scratch_files_are_named_and_a_program_is_no_answer(self):
        self.make({**FIRST, "output.txt": "", "a.out": "\x7fELF", "other/mine.py": "",
                   "other/1.in": ""})
        (self.folder / "sum/a.out").chmod(0o755)
        self.assertIn("Not used: other, output.txt.", self.verdict_of("echo 1")["problem_note"])

    @needs_yaml
    def test_those_that_editors_save_go_with_their_own_source(self):
        def saved(answer):
            return json.dumps({"name": "Echo", "timeLimit": 1000, "interactive": False, "tests": [
                {"input": "5\r\n", "output": answer, "id": 1}, {"input": "", "output": ""}]})

        self.make({"a.py": "print(5)", "b.py": "print(5)", ".cph/.a.py_01.prob": saved("5"),
                   ".cph/.b.py_02.prob": saved("6"), "a_input0.txt": "", "a_output0.txt": "5",
                   "b_input0.txt": "77", "b_output0.txt": "7"})
        record = self.record("check", "sum", "sum/a.py")
        self.assertEqual((record["verdict"], record["cases"]), ("AC", 2))
        self.assertEqual(self.record("check", "sum", "sum/b.py")["verdict"], "WA")


class Helpers(FolderTest):
    def listed(self, files):
        self.remake(files)
        rows = [row.split() for row in self.run_topple("list", "sum").stdout.splitlines()[4:]]
        return [(" ".join(row[:-1]), row[-1]) for row in rows]

    def test_their_names(self):
        names = "Generator.py val.c Brute.cpp chk.py general.py".split()
        self.assertEqual(
            self.listed(dict.fromkeys(names, "")),
            [("generator", "Generator.py"), ("validator", "val.c"), ("reference", "Brute.cpp"),
             ("checker", "chk.py")])
        self.assertEqual(self.listed({"CORRECT.c": "", "naive.py": "", "checker.h": ""}),
                         [("reference", "CORRECT.c"), ("not used", "naive.py")])

    def test_a_solution_is_not_taken_for_its_own_reference(self):
        self.make({"gen.c": GENERATOR, "brute.c": RIGHT})
        self.assertEqual(self.record("check", "sum", "sum/brute.c")["verdict"], "UNSURE")

    def test_one_that_cannot_be_used_stops_the_check(self):
        for name in ("generator.sh", "gen.py.txt", "validator.rb", "checker", "correct.go"):
            self.assert_blamed(f"cannot build {name}", {**SAMPLE, name: ""})
        self.assert_blamed("interactor.cpp: .*interactive", {**SAMPLE, "interactor.cpp": ""})
        self.assert_blamed("validator.c does not build", {**SAMPLE, "validator.c": VALIDATOR[9:]})


@needs_yaml
class Metadata(FolderTest):
    def test_its_names_and_keys(self):
        for name, line in (("metadata.yml", "timeLimitMs: 300"),
                           ("Metadata.YAML", "timelimitms: 300"),
                           ("problem.yaml", "time_limit_ms: 300\nauthor: Kim"),
                           ("metadata.json", '{"timeLimitMs": 300}')):
            self.remake({**FIRST, name: line})
            self.assertIn("300 ms", self.run_topple("list", "sum").stdout)

    def test_one_that_cannot_be_used_stops_the_check(self):
        for text, words in (("title: A\ntimeLimit: 300", ":2: .*the key timeLimit; .*timeLimitMs"),
                            ("limits:\n  memory: 64", "the key limits/memory"),
                            ("eps: 0.1", "the key eps; .*tolerance"),
                            ("tolerance: small", "tolerance cannot be 'small'"),
                            ("isSpecialJudge: maybe", "cannot be 'maybe'; expected true or false"),
                            ("timeLimitMs: 0.5", "timeLimitMs cannot be '0.5'"),
                            ("timeLimitMs: 1\ntimeLimitMs: 2", ":2: timeLimitMs is set twice")):
            self.assert_blamed(words, {**FIRST, "metadata.yaml": text})
        self.assert_blamed("same purpose", {**FIRST, "metadata.yaml": "", "metadata.yml": ""})

    def test_a_title_saved_in_cp949(self):
        self.make({"correct.c": in_c(""), "metadata.yaml": "title: 카페\r\n".encode("cp949")})
        self.assertIn("(카페)", self.run_topple("list", "sum").stdout)
