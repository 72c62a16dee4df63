"""What the README and docs/ show is what topple does.

With TOPPLE_UPDATE_DOCS=1, an output that has changed is written into its page.
"""
import os
import re
import shutil
import subprocess
import unittest

from checking import CheckTest, example, needs_sandbox
from harness import BUILD, EMULATOR, ROOT, SANITIZED, environment, topple

PAGES = {path: path.read_text("utf-8")
         for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])}
FENCE = re.compile(r"^```(\w*)\n(.*?)^```\n", re.M | re.S)
COMMAND = re.compile(r"(?:^|(?<=\| ))(?:build/)?topple ([a-z]+)(.*?)(?= -- | \| | #|$)", re.M)
OPTION = r"(?<![\w-])--[a-z][a-z-]+"

# The files that the pages take for granted.
FILES = {
    "mine.py": example("balloons/right.py"),
    "josephus.py": example("josephus/rejected_last_comma.py"),
    "class/ann/main.py": example("balloons/right.py"),
    "class/bo/main.py": example("balloons/one_step_too_far.py"),
    "class/cy/main.py.txt": "",
    "class/dee.py": example("balloons/one_step_too_far.py"),
    "week3/student1/balloons.py": example("balloons/right.py"),
    "week3/student1/BOJ_1158.py": example("josephus/rejected_last_comma.py"),
    "week3/student2/1158.py.txt": "",
    "week3/student10/balloons.py": example("balloons/right.py"),
    "solutions/BOJ_1158.py": example("josephus/rejected_last_comma.py"),
    "solutions/deque/2346_풍선.py": example("balloons/right.py"),
    "solutions/SWEA/1204.py": "print(1)",
    "solutions/README.md": "",
    "mine.cpp": "int main() { puts(\"2\"); }",
    "slow.py": "print(1)",
    "gen.py": "print(1)",
    "random.py": "print(1)",
}


def blocks(kind):
    return [(path, text) for path, page in PAGES.items()
            for found, text in FENCE.findall(page) if found == kind]


def lines(kind):
    """Each one once, without its comment."""
    return list(dict.fromkeys(re.sub(r" +# .*", "", line) for _, text in blocks(kind)
                              for line in text.splitlines() if not line.startswith("#")))


def first_columns(page, heading):
    """The names in the first column of each table whose heading matches."""
    tables = re.findall(rf"^\| {heading} \|\n((?:\|.*\n)+)", PAGES[ROOT / "docs" / page], re.M)
    return {name for table in tables for row in table.splitlines()
            for name in re.findall(r"`(.+?)`", row.split("|")[1])}


def sources(*patterns):
    return "".join(path.read_text("utf-8") for pattern in patterns for path in ROOT.glob(pattern))


def without_measurements(text):
    text = re.sub(r"[\d.]+( s|초)(, [\d.]+ MB)?\)", "TIME)", text)
    return re.sub(r" +\d+ ms +[\d.]+ MB| +Time +Memory| +- +- +(?=\w)", " TIME", text)


@unittest.skipIf(SANITIZED or EMULATOR, "the pages are the same for every build")
class Commands(CheckTest):
    def setUp(self):
        super().setUp()
        for name, text in FILES.items():
            # The cache must hold no verdict on these from an earlier run of this test.
            is_remembered = name.startswith("solutions/") and name.endswith(".py") and text
            self.write(name, f"{text}\n# {self.folder.name}\n" if is_remembered else text)
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        shutil.copytree(ROOT / "examples/josephus",
                        self.folder / "data/topple/problems/collection/testcase/boj/1158")
        (self.folder / "docs/images").mkdir(parents=True)
        self.write("mine", "#!/bin/sh\n").chmod(0o755)
        (self.folder / "build").symlink_to(BUILD)

    def shell(self, line):
        settings = environment(PATH=f"{BUILD}:{os.environ['PATH']}", TOPPLE_PROBLEMS="",
                               XDG_DATA_HOME=str(self.folder / "data"),
                               BROWSER="true")
        return subprocess.run(line, shell=True, cwd=self.folder, env=settings, encoding="utf-8",
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT)

    @needs_sandbox
    def test_each_output_is_what_its_command_prints(self):
        for path, text in blocks("console"):
            for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                with self.subTest(line):
                    printed = self.shell(line).stdout
                    if os.environ.get("TOPPLE_UPDATE_DOCS") and (
                            without_measurements(printed) != without_measurements(shown)):
                        path.write_text(path.read_text("utf-8").replace(
                            f"$ {line}\n{shown}", f"$ {line}\n{printed}"), "utf-8")
                    else:
                        self.assertEqual(without_measurements(printed), without_measurements(shown))

    @needs_sandbox
    def test_each_command_of_ours_runs(self):
        for line in filter(COMMAND.search, lines("sh")):
            # Towers is the puzzle that a reader adds; a line with its output has been run above.
            if " towers " in line or f"$ {line.removeprefix('build/')}" in lines("console"):
                continue
            with self.subTest(line):
                shutil.rmtree(self.folder / "balloons", ignore_errors=True)  # an earlier export
                done = self.shell(line.replace(" --watch", ""))
                judges = re.search("topple (check|stress)", line)
                self.assertIn(done.returncode, (0, 1, 4) if judges else (0,), done.stdout)

    def test_the_pictures_are_what_their_commands_draw(self):
        drawn = [line for line in lines("sh") if "-o docs/images/" in line]
        self.assertEqual(len(drawn), 3)
        for line in drawn:
            self.shell(line)
            name = line.split()[-1]
            self.assertEqual((self.folder / name).read_text(), (ROOT / name).read_text(), line)

    def test_the_other_commands_are_well_formed(self):
        """They build, install or use the network, so they are not run."""
        commands = "\n".join(lines("sh"))
        self.assertEqual(subprocess.run(["sh", "-n", "-c", commands]).returncode, 0)
        for target in re.findall(r"(?:^|`)make ([a-z-]+)", "".join(PAGES.values()), re.M):
            self.assertRegex((ROOT / "Makefile").read_text(), f"(?m)^{target}:")
        advice = self.check("1158", "a.py", env={"HOME": str(self.folder), "XDG_DATA_HOME": "",
                                                 "TOPPLE_PROBLEMS": ""}).stderr
        clone, = re.findall(r"git clone .*testcase-ac", commands)
        self.assertIn(clone.replace("~", str(self.folder)), advice)


@unittest.skipIf(SANITIZED or EMULATOR, "the pages are the same for every build")
class Reference(unittest.TestCase):
    maxDiff = None

    def test_every_command_and_option_is_told_and_no_other(self):
        text = "".join(PAGES.values())
        names = re.findall(r"^  ([a-z]+)  ", topple("--help").stdout.split("Puzzles")[0], re.M)
        options = {name: set(re.findall(OPTION, topple(name, "--help").stdout)) for name in names}
        spans = re.findall(r"`([^`\n]+)`", FENCE.sub("", text))
        shown = COMMAND.findall("\n".join(lines("sh") + spans))
        for name, rest in shown:
            self.assertLessEqual(set(re.findall(OPTION, rest)), options[name], name + rest)
        self.assertEqual({name for name, _ in shown}, set(names))
        offered = set().union(*options.values())
        self.assertEqual(offered - set(re.findall(OPTION, text)), set())
        self.assertEqual({span.split()[0] for span in spans if re.match(OPTION, span)} - offered,
                         set())

    def test_every_cause_is_told_and_no_other(self):
        ids = re.findall(r'(?:\{"([a-z0-9-]+)",\s+N_\(|cause \w+ = \{\s*"([a-z0-9-]+)")',
                         sources("src/judge/**/*.c", "src/puzzles/*/judging.c"))
        self.assertEqual(first_columns("diagnosis.md", r".* \| Mistake"), set(map("".join, ids)))

    def test_every_key_is_told_and_no_other(self):
        keys = re.findall(r'(?:\(&?json,|\(report,|\.key =)\s+"(\w+)"', sources(
            "src/report/[!v]*.c", "src/cli/class/record.c"))  # not the viewer's own data
        self.assertEqual(first_columns("checking.md", "Keys .*"), {*keys, "line", "steps"})
        heading = topple("check", "838", "missing.py", "--csv").stdout.splitlines()[0]
        self.assertEqual(first_columns("teaching.md", "Column .*"), set(heading[1:].split(",")))

    def test_every_link_leads_somewhere(self):
        for path, page in PAGES.items():
            for name, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", page):
                target = (path.parent / name).resolve() if name else path
                self.assertTrue(target.exists(), f"{path.name}: {name}")
                if anchor:
                    titles = re.findall(r"^#+ (.*)", PAGES[target], re.M)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
                                           for title in titles], path.name)

    def test_the_c_is_from_files_that_the_tests_compile(self):
        example, = (text for path, text in blocks("c") if path.name == "README.md")
        for path, text in blocks("c"):
            self.assertIn(text, example + sources("tests/tiny/skyline/*.c"), path.name)
