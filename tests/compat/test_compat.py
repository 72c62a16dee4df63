"""Today's command against what record.py noted of release 0.1.0. More is fine; less is a break.

files.tar.gz holds a few solutions and inputs, and what that release wrote: a case kept with --save
(saved.txt), and `export balloons` in both formats (balloons/ and oj/).
"""
import json
import re
from pathlib import Path

import record
from harness import BUILD, HAS_SANDBOX, CommandTest, environment

RELEASE = Path(__file__).parent / "0.1.0"


def released_part(old, new):
    """A row or an object, without what later releases may add: columns, keys and a new cause."""
    if isinstance(old, list):
        return new[:len(old)]
    return {key: None if (key, old[key]) == ("cause", None) else new[key]
            for key in old if key in new}


class CompatibilityTest(CommandTest):
    def setUp(self):
        super().setUp()
        record.unpack(BUILD / "topple", RELEASE, self.folder)

    def test_every_command_flag_and_shape_is_still_offered(self):
        released = set((RELEASE / "offers.txt").read_text().splitlines())
        self.assertEqual(released - set(record.offers(self.folder)), set())

    def test_statuses_answers_keys_columns_and_links(self):
        results = json.loads((RELEASE / "results.json").read_text())
        no_browser = environment(BROWSER="", DISPLAY="", WAYLAND_DISPLAY="")
        for kind, line in record.commands(RELEASE):
            with self.subTest(line):
                # The changelog's upgrade step, for a machine that has no sandbox.
                typed = line if HAS_SANDBOX else re.sub("^check ", "check --no-sandbox ", line)
                then, now = results[line], record.observe(self.folder, kind, typed, no_browser)
                if kind in ("data", "csv"):
                    self.assertEqual(len(now["output"]), len(then["output"]))
                    now["output"] = list(map(released_part, then["output"], now["output"]))
                self.assertEqual(now, then)

    def test_a_case_is_saved_as_it_was(self):
        record.run(self.folder, "check balloons one_step_too_far.py --input saved.txt --save again")
        self.assertEqual((self.folder / "again").read_bytes(),
                         (self.folder / "saved.txt").read_bytes())

    def test_exported_tests_are_still_valid_and_right(self):
        tests = sorted(self.folder.glob("balloons/data/*/*.in"))
        self.assertGreater(len(tests), 15)
        for test in tests:
            self.output("validate", "balloons", test)
            self.assertEqual(self.output("solve", "balloons", test),
                             test.with_suffix(".ans").read_text())

    def test_exported_problems_are_read(self):
        for folder in "balloons", "oj":
            done = record.run(self.folder, f"check ./{folder} one_step_too_far.py --json")
            self.assertEqual((done.returncode, json.loads(done.stdout)["verdict"]), (1, "WA"))

    def test_exports_keep_their_layout_and_identity(self):
        def layout(folder):
            return {re.sub(r"\d\d-[\w-]+\.", "NAME.", str(path.relative_to(folder)))
                    for path in folder.rglob("*")}

        def settings(folder):
            text = (folder / "problem.yaml").read_text()
            return {*re.findall(r"^ *\w+:", text, re.M), *re.findall(r"^uuid.*", text, re.M)}

        for form, name in ("oj", "oj"), ("kattis-legacy", "balloons"):
            then, now = self.folder / name, self.folder / f"new{name}"
            self.output("export", "balloons", now, "--format", form)
            self.assertLessEqual(layout(then), layout(now))
        self.assertLessEqual(settings(then), settings(now))
