"""A class on several problems."""
import unicodedata

import test_repository
from packages import tree
from test_repository import DOUBLE, SQUARE, WRONG


class Grid(test_repository.TwoProblems):
    def test_the_grid_its_csv_and_the_feedback(self):
        self.make({"student10/1001.py": DOUBLE, "student10/1002.py": WRONG,
                   "student10/1002.exe": "",
                   "student2/p1002/main.py": SQUARE, "student3/1001.py.txt": "",
                   "student4/homework.zip": "", "student5/notes.txt": "", "list.xlsx": ""}, "class")
        done = self.check("1001,1002", "class", "--feedback", "back")
        self.assertEqual(done.returncode, 1)
        self.assertEqual(done.stdout.split("\n\n")[0].splitlines(), [
            "Student    1001     1002     Accepted",
            "student2   missing  AC       1",
            "student3   ?        missing  0",
            "student4   ?        ?        0",
            "student5   missing  missing  0",
            "student10  AC       WA       1",
            "Accepted   1/5      1/5",
            "Tested on  samples  samples"])
        self.assertRegex(done.stdout, "2  1001, not handed in\n +student2, student5\n")
        self.assertRegex(done.stderr, r"(?s)list.xlsx.*one extension too many.*is an archive")
        files = {name: text.decode() for name, text in tree(self.folder / "back").items()
                 if not name.startswith(".")}
        self.assertEqual(set(files), {"student10-feedback.1002.html", *(
            f"student{number}-feedback.txt" for number in (2, 3, 4, 5, 10))})
        self.assertRegex(files["student10-feedback.txt"],
                         r"(?s)\Astudent10/1001.py, 1001: accepted.*\n\nstudent10/1002.py.* wrong")
        self.assertRegex(files["student2-feedback.txt"], r"\ANo file was found for problem 1001")
        self.assertEqual(self.check("class", "--grid", "--csv").stdout.split("\r\n"), [
            '\ufeff"student","1001","1002",accepted', '"student2","missing","AC",1',
            '"student3","?","missing",0', '"student4","?","?",0',
            '"student5","missing","missing",0', '"student10","AC","WA",1', ""])

    def cells(self, problems, *paths, operands=None):
        """Whose each file is, and for which problem. They do not compile, which is quick."""
        top = f"class{len(list(self.folder.iterdir()))}"
        self.make(dict.fromkeys(paths, "?"), top)
        named = [f"{top}/{name}" for name in operands or [""]]
        return [(record["student"], record.get("problem"))
                for record in self.records(problems, *named) if record["file"]]

    def test_the_ways_in_which_a_class_is_kept(self):
        both = [("kim", "1001"), ("lee", "1001"), ("lee", "1002")]
        for paths in (("1001/kim.c", "1001/lee.c", "p1002 square/lee/main.c"),
                      ("kim_1001.c", "BOJ_1001_lee.c", "1002-lee.c"),
                      ("kim_1001/main.c", "lee_1001/main.c", "lee_1002/main.c")):
            self.assertEqual(self.cells("1001,1002", *paths), both, paths)
        self.assertEqual(self.cells("1001,1002", "kim/1001.c", "lee/1001.c", "lee/1002.c",
                                    operands=["lee", "kim/"]), both)
        self.assertEqual(self.cells("1001,1002", unicodedata.normalize("NFD", "김_1001.c"),
                                    "김_1002.c", "20231001/a.c"),
                         [("20231001", None), ("김", "1001"), ("김", "1002")])

    def test_a_teacher_s_own_problems(self):
        for name in "1", "2", "c", "sum", "sum2":
            self.make({"1.in": "1", "1.out": "1"}, f"set/{name}")
        self.assertEqual(self.cells("set/1,set/2/", "student1/2.c",
                                    "student2/q1.c", "student2/a.c"),
                         [("student1", "set/2/"), ("student2", "set/1"), ("student2", None)])
        self.assertEqual(self.cells("set/sum,set/sum2,set/c", "a/MySum.c",
                                    "a/sum2.c", "a/summer.c"),
                         [("a", "set/sum"), ("a", "set/sum2"), ("a", None)])

    def test_two_files_for_one_problem_both_count(self):
        self.make({"=a/1001.py": WRONG, "=a/1001 (2).py": DOUBLE}, "class")
        self.assertEqual(self.check("1001", "class", "--grid", "--csv").stdout.split()[1],
                         '"\'=a","AC/WA",0')

    def test_mistakes_in_setting_up_stop_it_before_anything_runs(self):
        self.make({"ann/1001.py": DOUBLE}, "class")
        self.make({"ann/a.py": DOUBLE}, "unnamed")
        self.make({"1.in": "1"}, "unanswered")
        self.make({"1.in": "1", "1.out": "1"}, "other/1001")
        for words, *arguments in (
                ("problem 1003 is in no collection", "1001,1003", "class"),
                ("put commas between them", "1001", "1002", "class"),
                ("put commas between them", "1001,", "1002", "class"),
                ("1.in is a test without an answer", "1001,unanswered", "class"),
                ("end in the same name", "1001,other/1001", "class"),
                ("as in ann/1001.py", "1001,1002", "unnamed"),
                ("cannot read clas", "1001,1002", "clas"),
                ("no solution was named", "1001,1002"),
                ("--reference is for one problem", "1001,1002", "class", "--reference", "a.py")):
            with self.subTest(arguments):
                self.assert_refused(words, "check", *arguments)
