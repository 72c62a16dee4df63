"""--html and the pages of --feedback, as files. tests/web/viewer_test.js looks inside them."""
import json
import re
import subprocess
import unittest

from checking import CheckTest, wait_until
from harness import TOPPLE, environment

WRONG = "n = int(input())\ntwice = n + 2\nprint(twice)\n"
RIGHT = WRONG.replace("+", "*")


class Viewer(CheckTest):
    def setUp(self):
        super().setUp()
        self.write("double/1.in", "21\n")
        self.write("double/1.out", "42\n")
        self.write("a.py", WRONG)

    def run_in(self, name):
        """The run that a page holds, or None."""
        page = (self.folder / name).read_text()
        return json.loads(re.search(r'application/json">(.*?)</script>', page)[1]).get("run")

    def test_the_report_names_the_option_and_the_page_has_the_run(self):
        plain = self.check("double", "a.py")
        self.assertIn("add --html run.html", plain.stdout)
        done = self.check("double", "a.py", "--html", "run.html")
        self.assertEqual((done.returncode, done.stderr),
                         (1, "topple: wrote the whole run to run.html\n"))
        self.assertNotIn("--html", done.stdout)
        run = self.run_in("run.html")
        self.assertEqual([step["line"] for step in run["steps"][1:]], [1, 2, 3])
        self.assertEqual(run["steps"][run["wrong"]]["printed"], "23\n")

    def test_a_page_never_outlives_its_source(self):
        self.check("double", "a.py", "--html", "run.html")
        self.write("a.py", RIGHT)
        done = self.check("double", "a.py", "--html", "run.html")
        self.assertEqual(done.returncode, 0)
        self.assertIn("only the report to run.html. There is no run to show, because no input",
                      done.stderr)
        self.assertIsNone(self.run_in("run.html"))

    def test_a_given_input_is_shown_even_if_it_passes(self):
        done = self.check("balloons", self.write("b.py", "print(1)"), "-e", r"1\n1",
                          "--html", "run.html")
        self.assertEqual((done.returncode, self.run_in("run.html")["wrong"]), (0, 0))

    def test_an_input_comes_back_from_the_one_line_of_a_table(self):
        self.write("double/correct.py", "print(0)")
        for typed, meant in ((r"'-1\t2\n\x1B\u202E \ \q", "-1\t2\n\x1b\u202e \\ \\q\n"),
                             ("a\\nb\nc", "a\\nb\nc\n")):
            done = self.check("double", "double/correct.py", "--json", "-e", typed)
            self.assertEqual(json.loads(done.stdout)["input"], meant)

    def test_nothing_else_is_overwritten(self):
        self.write("b.py", RIGHT)
        self.write("statement.html", "<!doctype html>\n<p>Double it.")
        (self.folder / "link.html").symlink_to("a.py")
        before = {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}
        for arguments, words in (
                (("a.py", "--html", "a.py"), "not be overwritten"),
                (("a.py", "--html", "link.html"), "not be overwritten"),
                (("--html", "b.py", "a.py"), "will not overwrite b.py"),
                (("a.py", "--html", "double/1.in"), "overwrit"),
                (("a.py", "--html", "statement.html"), "will not overwrite"),
                (("a.py", "--html", "new", "--save", "./new"), "both name"),
                (("a.py", "--html", "--json"), "the name of a file"),
                (("a.py", "b.py", "--html", "new"), "--feedback"),
                (("--html", "new", "--", "cat"), "not a command"),
                (("a.py", "--html", "absent/run.html"), "absent/run.html")):
            with self.subTest(arguments):
                done = self.check("double", *arguments)
                self.assertIn(done.returncode, (2, 3))
                self.assertEqual(done.stdout, "")
                self.assertIn(words, done.stderr)
        self.assertEqual({path: path.read_bytes() for path in self.folder.rglob("*")
                          if path.is_file()}, before)

    def test_watch_keeps_the_page_current(self):
        watcher = subprocess.Popen(
            [*TOPPLE, "check", "double", "a.py", "--watch", "--html", "run.html"], cwd=self.folder,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment())
        self.addCleanup(watcher.wait)
        self.addCleanup(watcher.terminate)
        wait_until((self.folder / "run.html").exists)
        self.write("a.py", WRONG.replace("2", "300"))
        wait_until(lambda: self.run_in("run.html")["steps"][-1]["printed"] == "321\n")

    def test_a_wrong_student_gets_a_page_and_nothing_meant_for_the_author(self):
        self.write("double/correct.py", RIGHT)
        self.write("double/generator.py", "import sys\nprint(int(sys.argv[1]) % 50 + 100)")
        self.write("class/ann.py", RIGHT)
        self.write("class/bo.py", "n = int(input())\nprint(n % 100 * 2)")
        self.assertRegex(self.check("double", "class/bo.py").stdout, "generator.py, seed")
        arguments = "double", "class", "--feedback", "back", "--no-sandbox"
        self.check(*arguments)
        back = self.folder / "back"
        self.assertEqual([path.name for path in back.glob("*.html")], ["bo.py-feedback.html"])
        self.assertIn("open bo.py-feedback.html", (back / "bo.py-feedback.txt").read_text())
        self.assertTrue(self.run_in("back/bo.py-feedback.html")["wrong"])
        for path in back.glob("*-feedback.*"):
            self.assertNotRegex(path.read_text(), r"seed|generator\.py|correct\.py|validator")

        self.write("class/bo.py", RIGHT)
        self.check(*arguments)
        self.assertIsNone(self.run_in("back/bo.py-feedback.html"))


if __name__ == "__main__":
    unittest.main()
