"""What every command shares: help, usage errors, language, and the terminal."""
import os
import pty
import select
import shlex
import subprocess
import time

from harness import TOPPLE, CommandTest, environment, puzzle_names, topple

COMMANDS = ("list statement template solution solve explain lesson play check stress gen validate "
            "export").split()


class Help(CommandTest):
    def test_every_command_has_help_with_examples_in_both_languages(self):
        overview = self.output("--help")
        for name in COMMANDS:
            self.assertRegex(overview, rf"\n  {name} +\w")
            text = self.output(name, "--help")
            self.assertIn(f"Examples:\n  topple {name}", text)
            self.assertEqual(self.output("help", name), text)
            self.assertIn(f"예시:\n  topple {name}", self.output("--locale", "ko", name, "-h"))

    def test_the_examples_that_need_no_file_work(self):
        for name in ("solve", "explain"):
            examples = self.output(name, "--help").split("Examples:\n")[1].splitlines()
            direct = [line for line in examples if " -e " in line and ">" not in line]
            self.assertTrue(direct)
            for line in direct:
                self.output(*shlex.split(line)[1:], cwd=self.folder)

    def test_the_version_names_the_cpu_path(self):
        self.assertRegex(self.output("--version", env={"TOPPLE_CPU": "portable"}),
                         r"^topple \d+\.\d+\.\d+ \(portable\)\n$")

    def test_no_command_is_bad_usage(self):
        done = topple()
        self.assertEqual((done.returncode, done.stdout), (2, self.output("--help")))


class Mistakes(CommandTest):
    def test_each_is_one_line_and_status_2(self):
        for words, message in (
            ("slove", "unknown command 'slove'; did you mean 'solve'?"),
            ("zzz", "unknown command 'zzz'; 'topple --help' lists them"),
            ("838", "'838' is a puzzle, not a command; did you mean 'topple solve 838'?"),
            ("solve", "no puzzle was named; expected one of " + ", ".join(puzzle_names())),
            ("solve dominos", "unknown puzzle 'dominos'; did you mean 'dominoes'?"),
            ("explain 2364", "unknown puzzle '2364'; did you mean '2346'?"),
            ("solve 838 --jsno", "unknown option '--jsno'; did you mean '--json'?"),
            ("solve 838 --text", "unknown option '--text'; did you mean '--textbook'?"),
            ("solve 838 -z", "unknown option '-z'; --help lists them"),
            ("solve 838 -e", "-e needs a value"),
            ("solve 838 -e R -e L", "--example was given twice; expected it once"),
            ("solve 838 a b", "'b' is one argument too many; see 'topple solve --help'"),
            ("solve 2346 -e 1 2", "both -e and the file '2' were given; expected one input, "
                                  "in quotes if it has spaces"),
            ("solve 2346 -e 3 2 1", "'1' cannot stand alone; expected the whole input after -e, "
                                    "in quotes"),
            ("solve 2346 -e 3 -1", "'-1' cannot stand alone; expected the whole input after -e, "
                                   "in quotes"),
            ("solve 838 R..L", "there is no file 'R..L'; if that is the input itself, put -e "
                               "before it"),
            ("template 838", "an argument is missing; expected 'topple template PROBLEM LANGUAGE'"),
            ("solve 838 --locale fr", "--locale cannot be 'fr'; expected en|ko"),
            ("solve 838 --fewest", "--fewest is a question about flipshift, not dominoes"),
            ("solve 838 --at -1", "--at cannot be '-1'; expected a whole number from 0 to "
                                  "18446744073709551615"),
            ("solve 838 --at 1 --textbook", "--textbook and --at do not go together; choose one"),
            ("solve 7347 --moves --fewest", "--fewest and --moves do not go together; choose one"),
        ):
            done = topple(*words.split())
            self.assertEqual((done.returncode, done.stdout, done.stderr),
                             (2, "", f"topple: {message}\n"))

    def test_a_file_may_be_named_like_an_option(self):
        self.write("--json", "R.")
        self.assertEqual(self.output("solve", "838", "--", "--json", cwd=self.folder), "RR\n")


class Language(CommandTest):
    def test_the_environment_chooses_and_the_option_overrides(self):
        for settings, korean in (
            ({"LANG": "ko_KR.UTF-8"}, True), ({"LANG": "kok_IN"}, False),
            ({"LANG": "ko", "LC_MESSAGES": "C"}, False),
            ({"LC_MESSAGES": "C", "LC_ALL": "ko_KR.eucKR"}, True),
            ({"LC_ALL": "C", "LANGUAGE": "ja:ko:en"}, True),
            ({"LANG": "ko_KR", "LANGUAGE": "en_GB:ko"}, False),
            ({"LANG": "ko_KR", "LANGUAGE": "", "LC_ALL": ""}, True),
        ):
            self.assertEqual("풍선" in self.output("list", env=settings), korean, settings)
        self.assertNotIn("풍선", self.output("list", "--locale=en", env={"LANG": "ko"}))

    def test_errors_are_translated_and_answers_are_not(self):
        self.assertIn("-e:1:3: 2번 풍선의 쪽지가 0입니다",
                      topple("solve", "balloons", "-e", "1 0", "--locale", "ko").stderr)
        self.assertEqual(self.output("solve", "flipshift", "-e", "1", "--locale", "ko"), "YES\n")


class Terminal(CommandTest):
    def setUp(self):
        super().setUp()
        self.screen, self.device = pty.openpty()
        self.addCleanup(os.close, self.screen)
        self.addCleanup(os.close, self.device)
        self.shown = b""

    def appears(self, text, wait=60):
        while text not in self.shown and select.select([self.screen], [], [], wait)[0]:
            self.shown += os.read(self.screen, 4096)
        return text in self.shown

    def test_it_says_that_it_waits_and_answers_each_row_as_typed(self):
        with subprocess.Popen([*TOPPLE, "solve", "dominoes"], stdin=self.device,
                              stdout=self.device, stderr=self.device, env=environment()) as child:
            hinted = self.appears(b"waiting for input")
            os.write(self.screen, b"R..L\n")
            answered = self.appears(b"RRLL")
            os.write(self.screen, b"\x04")
        self.assertEqual((hinted, answered, child.returncode), (True, True, 0))

    def test_a_failure_is_named_while_it_is_still_being_explained(self):
        # The first run measures the start, and the second fails. Any later one waits.
        script = 'mkdir "$0" || mkdir "$0/again" || sleep 60; echo 0'
        with subprocess.Popen([*TOPPLE, "check", "balloons", "-e", "1", "--time-limit", "30", "--",
                               "sh", "-c", script, self.folder / "ran"],
                              stdout=self.device, stderr=self.device, env=environment()) as child:
            named = self.appears(b"Found: wrong answer. ")
            child.terminate()
        self.assertTrue(named)

    def test_long_work_shows_progress_and_clears_it(self):
        with subprocess.Popen([*TOPPLE, "solve", "dominoes"], stdin=subprocess.PIPE, bufsize=0,
                              stdout=subprocess.PIPE, stderr=self.device,
                              env=environment()) as child:
            deadline = time.monotonic() + 60
            while not self.appears(b"Reading 0 MB", wait=0.2) and time.monotonic() < deadline:
                child.stdin.write(b"R")
            self.assertRegex(child.communicate()[0], b"^R+\n$")
        self.assertTrue(self.appears(b"MB\033[K\r\033[K"))
