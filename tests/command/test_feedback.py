"""Every student has a row, and a file to hand back."""
import csv
import io
import json
import unicodedata

from checking import ONE, CheckTest, example
from packages import tree

RIGHT = "print(1)"


class Rows(CheckTest):
    def errors(self, *operands, status=0):
        done = self.check("balloons", "--json", *ONE, *operands)
        self.assertEqual(done.returncode, status, done.stderr)
        return {record["file"]: record.get("error")
                for record in map(json.loads, done.stdout.splitlines())}

    def test_what_cannot_be_judged_has_a_row_and_leaves_the_status(self):
        for name in ("ann/a.py", "ann/notes.txt", "ann/old/a.zip", "bo/a.py.txt", "bo/README",
                     "cy/work/a.ipynb", "di.zip", "ed/.DS_Store", "fay/a.hwp", "gus.kt",
                     "marks.xlsx", "__MACOSX/ann/._a.py", "ann/v/pyvenv.cfg", "ann/v/Lib/x.py",
                     "hal/pyvenv.cfg", "hal/a.py"):
            self.write(f"class/{name}", RIGHT)
        reasons = {"ann/a.py": None, "bo": "a.py.txt has one extension too many",
                   "cy": "a.ipynb is a notebook", "di.zip": "di.zip is an archive",
                   "ed": "the folder holds no file", "fay": "a.hwp is not a source",
                   "gus.kt": "gus.kt is in another language", "hal/a.py": None}
        found = self.errors("class")
        self.assertEqual({path: error and error.split(";")[0] for path, error in found.items()},
                         {f"class/{path}": reason for path, reason in reasons.items()})
        self.assertEqual(list(self.errors("class/ann", "class/cy", status=2)),
                         ["class/ann/a.py", "class/cy"])

    def test_every_loose_file_is_named_since_it_may_be_a_students(self):
        loose = [f"class/student{number}.txt" for number in range(7)]
        for name in "class/ann/a.py", "class/ann/a.exe", *loose:
            self.write(name, RIGHT)
        self.assertRegex(self.check("balloons", "class", *ONE).stderr,
                         rf"skipped 8 files .*: {', '.join(loose)}, \.\.\.\n")

    def test_a_class_may_lie_deeper(self):
        for name in "one/ann/a.py", "one/bo/src/a.py", "one/bo/bin/a.class", "one/cy/a.pdf":
            self.write(f"class/{name}", RIGHT)
        self.assertEqual(list(self.errors("class")),
                         ["class/one/ann/a.py", "class/one/bo/src/a.py", "class/one/cy"])

    def test_hangul_sorts_and_aligns_however_it_is_spelt(self):
        names = ["강하늘", "김가람", "나래", "박한별", "황보민"]
        for i, name in enumerate(names):
            self.write(f"반/{unicodedata.normalize(('NFC', 'NFD')[i % 2], name)}/a.py.txt", "")
        table = self.check("balloons", "반", *ONE).stdout.splitlines()[1:-2]
        self.assertEqual([row.split("-")[0] for row in table],
                         [f"반/{name}{'  ' * (4 - len(name))}" for name in names])
        rows = csv.reader(io.StringIO(self.check("balloons", "반", "--csv", *ONE).stdout))
        self.assertEqual([row[0] for row in rows][1:], [f"반/{name}" for name in names])


class Feedback(CheckTest):
    def files(self):
        return {name: text.decode() for name, text in tree(self.folder / "back").items()
                if name.endswith(".txt")}

    def test_each_row_gets_its_own_report_and_the_teacher_a_summary(self):
        for name in "ann", "cyd":
            self.write(f"class/{name}/a.py", example("balloons/one_step_too_far.py"))
        self.write("class/abe/a.c", "oops")
        self.write("class/dov/a.ipynb", "")
        done = self.check("balloons", "class", "--feedback", "back")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"(?s)0 of 4 accepted\n\nWhat went wrong.*\n"
                         r"   2  too-far-right: one step .*\n +ann/a.py, cyd/a.py\n"
                         r"   1  compil.*\n +abe/a.c\n   1  not judged\n +dov\n\Z")
        files = self.files()
        self.assertEqual(list(files), ["abe_a.c-feedback.txt", "ann_a.py-feedback.txt",
                                       "cyd_a.py-feedback.txt", "dov-feedback.txt"])
        for name, text in files.items():
            self.assertEqual([other for other in files if other[:3] + "/" in text],
                             [] if "dov" in name else [name])
        self.assertIn("one step too far", files["ann_a.py-feedback.txt"])
        self.assertRegex(files["ann_a.py-feedback.txt"], r"(?m)^ +\d+ +print\(")  # a step
        self.assertIn("a.ipynb is a notebook", files["dov-feedback.txt"])

    def test_names_that_would_collide_stay_apart(self):
        for name in "a/b.py", "a_b.py", "A/b.py", "한.py", unicodedata.normalize("NFD", "한.py"):
            self.write(f"class/{name}", RIGHT)
        done = self.check("balloons", "class", "--feedback", "back", "--json", *ONE)
        self.assertEqual(len([json.loads(line) for line in done.stdout.splitlines()]), 5)
        self.assertEqual(len({name.lower() for name in self.files()}), 5)

    def test_marking_again_keeps_other_and_edited_files(self):
        for name in "ann", "bo", "late":
            self.write(f"{name}.py", RIGHT)
        for students in ("ann.py", "bo.py"), ("late.py",), ("ann.py", "bo.py"):
            self.assertEqual(self.check("balloons", *students, "--feedback", "back",
                                        *ONE).returncode, 0)
        self.write("back/bo.py-feedback.txt", "Well done!")
        done = self.check("balloons", "bo.py", "--feedback", "back", *ONE)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertEqual((len(self.files()), self.files()["bo.py-feedback.txt"]), (3, "Well done!"))

    def test_a_report_never_replaces_that_of_another_source(self):
        for section, source in ("one", "print(2)"), ("two", RIGHT):
            self.write(f"{section}/kim.py", source)
            self.write(f"{section}/{section}.py", RIGHT)
        for section in "one", "two", "one", "two":
            self.check("balloons", section, "--feedback", "back", *ONE)
        files = self.files()
        self.assertEqual([name for name in files if "kim" in name and name.endswith(".txt")],
                         ["kim.py-feedback.txt", "two_kim.py-feedback.txt"])
        self.assertIn("wrong answer", files["kim.py-feedback.txt"])
        self.assertIn("accepted", files["two_kim.py-feedback.txt"])

    def test_a_folder_from_the_first_release_is_kept_whole(self):
        report = ("kim.ipynb was not judged: cannot tell the language of kim.ipynb from its name; "
                  "expected .c, .cpp, .java, .py or .js, or else a command after --\n")
        self.write("back/kim.ipynb-feedback.txt", report)
        self.write("back/.topple-written", "1399012d4b918ffe kim.ipynb-feedback.txt\n")
        self.write("new/kim.ipynb", "")
        self.write("new/lee.py", RIGHT)
        done = self.check("balloons", "new", "--feedback", "back", *ONE)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(self.files()["kim.ipynb-feedback.txt"], report)
        self.assertIn("new_kim.ipynb-feedback.txt", self.files())
        self.assertIn("1399012d4b918ffe", (self.folder / "back/.topple-written").read_text())

    def test_the_feedback_and_the_marks_may_lie_in_the_class(self):
        self.write("class/ann/a.py", RIGHT)
        for _ in range(2):
            done = self.check("balloons", "class", "--feedback", "class/back", "--json", "-o",
                              "class/back/marks", *ONE)
            self.assertEqual(done.stderr, "topple: wrote 1 feedback file in class/back\n")
            self.assertEqual((self.folder / "class/back/marks").read_text().count("\n"), 1)

    def test_a_problem_folder(self):
        self.write("double/1.in", "21\n")
        self.write("double/1.out", "42\n")
        self.write("class/ann.py", "print(2 * int(input()))")
        self.write("class/bo.py", "print(input())")
        done = self.check("double", "class", "--feedback", "back", "--csv")
        self.assertRegex(done.stderr, r"1  wrong answer, cause unknown, on the input 21\n +bo.py\n")
        self.assertRegex(self.files()["bo.py-feedback.txt"], r"(?s)\Abo.py, double.*42")
