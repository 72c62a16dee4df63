"""Marking a class, and the sandbox. Its tests reach only for files and a listener of their own."""
import csv
import io
import json
import os
import shutil
import socket
import sys

from checking import KILL_PARENT, ONE, TOUCH_MEGABYTES, CheckTest, example, needs_sandbox
from harness import EMULATOR, TOPPLE


class Marking(CheckTest):
    def setUp(self):
        super().setUp()
        self.write("반/김하나/풍선.c", example("balloons/right.c"))
        self.write("반/b.c", example("balloons/one_step_too_far.c"))
        self.write("반/c.c", "int main(void) { oops }")
        self.write("반/notes.txt", "")
        self.write("반/.hidden/d.c", "")
        (self.folder / "반/link.c").symlink_to("c.c")

    def test_table(self):
        done = self.check("balloons", "반")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, "skipped 2 files .*: 반/link.c, 반/notes.txt\n")
        heading, wrong, broken, right, _, total = done.stdout.splitlines()
        self.assertEqual(heading.split(),
                         "File Language Verdict Time Memory Counterexample Cause".split())
        self.assertRegex(wrong, r"^반/b.c +C +WA +\d+ ms +[\d.]+ MB +[-\d ]+ [a-z-]+$")
        self.assertRegex(broken, r"^반/c.c +C +CE +- +- +반/c.c:1:\d+: error")
        self.assertRegex(right, r"^반/김하나/풍선.c  C +AC \(limits\) +\d+ ms +[\d.]+ MB$")
        # Each Hangul syllable takes two columns.
        self.assertEqual({heading.index("Verdict"), wrong.index("WA") + 1, right.index("AC") + 6},
                         {len("반/김하나/풍선.c  Language  ") + 6})
        self.assertEqual(total, "1 of 3 accepted")

    def test_csv(self):
        done = self.check("balloons", "반", "--csv", "-o", "marks.csv", "-e", "-1 1 2 1")
        text = (self.folder / "marks.csv").read_bytes().decode()
        self.assertEqual((done.returncode, done.stdout, text[0]), (1, "", "\ufeff"))
        rows = list(csv.reader(io.StringIO(text[1:], newline="")))
        self.assertEqual(rows[0], "file language verdict cases time_ms memory_kb cause input "
                                  "expected actual detail tested problem".split())
        self.assertEqual([row[:3] for row in rows[1:]], [
            ["반/b.c", "c", "WA"], ["반/c.c", "c", "CE"], ["반/김하나/풍선.c", "c", "AC"]])
        self.assertEqual(rows[1][7:9], ["'-1 1 2 1", "1 4 2 3"])
        self.assertEqual({len(row) for row in rows}, {13})

    def test_a_ring_stays_text_and_every_failure_has_a_detail(self):
        self.write("a.py", "print('NO')")
        self.write("b.c", 'int main() { int n; scanf_s("%d", &n); }')
        done = self.check("flipshift", "--csv", "-e", "0100000000", "a.py", "b.c")
        wrong, broken = csv.DictReader(io.StringIO(done.stdout, newline=""))
        self.assertEqual(wrong["input"], "'0100000000")
        self.assertIn("You printed NO.", wrong["detail"])
        self.assertIn("Write scanf instead", broken["detail"])

    def test_no_cell_is_a_formula(self):
        texts = ["=1+1", "+1", "@SUM(1)", " =1", "\t=1", "\r=1", 'a","=1', "a;=1", "a\n=1", "＝1"]
        for text in texts:
            self.write(text + ".py", f"print({text!r})")
        done = self.check("balloons", "--csv", *ONE, *(text + ".py" for text in texts))
        for separator in ",;":
            rows = list(csv.reader(io.StringIO(done.stdout, newline=""), delimiter=separator))
            self.assertEqual(len(rows), 1 + len(texts))
            for cell in sum(rows, []):
                self.assertNotRegex(cell, r"^\s*[-+=@＝]")

    def test_one_broken_submission_never_stops_the_rest(self):
        self.write("killer.c", self.c_program(KILL_PARENT))
        self.write("binary.c", bytes(range(128 if EMULATOR else 256)))  # iconv is bare there
        done = self.check("balloons", "--json", *ONE, "--no-sandbox", "missing.c", "killer.c",
                          "binary.c", "반/notes.txt", "반/김하나")
        records = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([record["verdict"] for record in records], [None, None, "CE", None, "AC"])
        self.assertIn("cannot read missing.c", records[0]["error"])
        self.assertEqual(done.returncode, 3)
        self.assert_none_left()

    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            done = self.check("balloons", "반", "--json", *ONE, stdout=full)
        self.assertEqual(done.returncode, 3)
        self.assertIn("cannot write standard output", done.stderr)


class Refusal(CheckTest):
    def test_nothing_runs_without_the_sandbox(self):
        self.write("a.py", f"open('{self.folder}/ran', 'w')")
        self.write("broken/bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1").chmod(0o755)
        for path, message in ((self.folder, "needs bwrap"),
                              (f"{self.folder}/broken:{os.environ['PATH']}", "no namespaces")):
            done = self.check("balloons", "a.py", "--sandbox", env={"PATH": str(path)},
                              executable=shutil.which(TOPPLE[0]))
            self.assertEqual((done.returncode, done.stdout), (3, ""))
            self.assertIn(message, done.stderr)
        self.assertFalse((self.folder / "ran").exists())


@needs_sandbox
class Sandbox(CheckTest):
    def assert_stopped(self, attempt, **settings):
        """The attempt, in Python, must work without the sandbox, and fail within it."""
        source = f"import os, socket\ntry: {attempt}\nexcept (OSError, KeyError): print(1)"
        self.assert_verdict("AC", self.judge("balloons", "a.py", source, *ONE, "--sandbox",
                                             **settings))
        self.assert_verdict("WA", self.judge("balloons", "a.py", source, *ONE, **settings))

    def test_every_language_works(self):
        self.assert_verdict("AC", *self.judge_all("dominoes", {
            f"a.{name}": self.output("template", "dominoes", name)
            for name in ("c", "java", "py", "js")} | {
            "a.cpp": 'int main() { fputs("LR", fopen("/dev/stdout", "w")); }',
            "b.js": 'console.log(require("fs").readFileSync("/dev/stdin", "utf8"))',
        }, "-e", "LR", "--sandbox").values())

    def test_verdicts_are_the_same(self):
        records = self.judge_all("balloons", {
            "RE.c": self.c_program("raise(SIGSEGV);"),
            "TLE.c": self.c_program("for (;;);"),
            "MLE.c": self.c_program(TOUCH_MEGABYTES % 9 + "sleep(60);"),
            "AC.c": self.c_program(TOUCH_MEGABYTES % 2 + "if (!fork()) { setsid(); sleep(60); }"
                                   'usleep(60000); puts("1");'),
        }, *ONE, "--sandbox", "--time-limit", "1")
        for name, record in records.items():
            self.assert_verdict(name[:-2], record)
        self.assertIn("SEGV", records["RE.c"]["fault"])
        self.assert_none_left()

    def test_files_are_out_of_reach(self):
        other = self.write("home/other.py", "")
        self.folder.chmod(0o777)
        self.assert_stopped(f"open('{other}')", env={"HOME": str(other.parent)})
        self.assert_stopped(f"open('{self.folder}/a.py', 'a')")
        self.assert_stopped("open(__file__, 'a')")

    def test_the_compiler_cannot_read_them_either(self):
        source = f'#include "{self.write("other.c", example("balloons/right.c"))}"'
        self.assert_verdict("CE", self.judge("balloons", "a.c", source, *ONE, "--sandbox"))
        self.assert_verdict("AC", self.judge("balloons", "a.c", source, *ONE))

    def test_the_network_is_out_of_reach(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.assert_stopped(f"socket.create_connection({listener.getsockname()})")

    def test_the_environment_and_open_files_stay_outside(self):
        self.assert_stopped("os.environ['LIBRARY_PATH']", env={"LIBRARY_PATH": "1"})
        with open(self.write("open", "")) as file:
            number = os.dup2(file.fileno(), 77)
            self.addCleanup(os.close, number)
            self.assert_verdict("RE", self.judge("balloons", "a.py", "open(77); print(1)", *ONE,
                                                 "--sandbox", pass_fds=[number]))

    def test_disk_space_is_capped(self):
        self.assert_stopped("[open(name, 'wb').write(bytes(50 << 20)) for name in 'ab']")

    def test_the_kernel_caps_processes_and_threads(self):
        source = self.c_program("pthread_t thread; int made = 0;"
                                "while (made < 200 && !pthread_create(&thread, 0, rest, 0)) made++;"
                                'printf("%d", made > 50 && made < 128);')
        self.assert_verdict("AC", self.judge("balloons", "a.c", source, *ONE, "--sandbox",
                                             "--memory-limit", "256"))

    def test_a_toolchain_under_the_home_folder(self):
        prefix = self.folder / "home/.local"
        private = self.write("home/.local/share/private", "")
        self.write("home/.local/lib/answer.h", "#define ANSWER 1")
        self.write("home/.local/bin/mycc", f'#!/bin/sh\nexec cc -I{prefix}/lib "$@"').chmod(0o755)
        source = '#include "answer.h"\n' + self.c_program(
            f'printf("%d", fopen("{private}", "r") ? 0 : ANSWER);')
        settings = {"HOME": str(prefix.parent), "CC": f"{prefix}/bin/mycc"}
        self.assert_verdict("AC", self.judge("balloons", "a.c", source, *ONE, "--sandbox",
                                             env=settings))
        done = self.check("balloons", self.write("home/.local/lib/b.c", ""), "--sandbox",
                          env=settings)
        self.assertEqual(done.returncode, 2)
        self.assertIn("move it elsewhere", done.stderr)

    def test_a_command_sees_the_files_that_it_names(self):
        self.write("a.py", f"import os; print(len(os.listdir('{self.folder}')))")
        self.write("b.py", "")
        done = self.check("balloons", *ONE, "--sandbox", "--", sys.executable, "a.py")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
