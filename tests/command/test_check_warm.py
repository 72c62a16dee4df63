"""Warm runs, precompiled headers and --watch, as the command's user meets them."""
import collections
import json
import os
import shutil
import signal
import subprocess
import unittest

from checking import EXAMPLES, ONE, CheckTest, example, needs_sandbox, wait_until
from harness import ROOT, TOPPLE, environment

RIGHT = example("balloons/right.py")
IS_WARM = "import sys\nwarm = 'topple_warm' in sys.modules\n"


class Warm(CheckTest):
    """On a problem of a few cases, so that a cold check costs little."""

    def setUp(self):
        super().setUp()
        for number in range(1, 31):
            self.write(f"double/{number}.in", f"{number}\n")
            self.write(f"double/{number}.out", f"{2 * number}\n")

    def count_fresh_runs(self, *options):
        log = self.write("log", "")
        source = (IS_WARM + f"open({str(log)!r}, 'a').write('w' if warm else 'f')\n"
                  + "print(2 * int(input()))\n")
        self.assert_verdict("AC", self.judge("./double", "a.py", source, *options))
        return log.read_text().count("w"), log.read_text().count("f")

    def test_every_case_runs_warm_and_some_fresh_too_unless_cold_is_asked_for(self):
        warm, fresh = self.count_fresh_runs()
        self.assertGreaterEqual(warm, 30)
        self.assertIn(fresh, range(10, 30))
        self.assertEqual(self.count_fresh_runs("--cold"), (0, 30))

    def test_the_verdict_is_that_of_fresh_processes(self):
        records = self.judge_all("./double", {
            "warm.py": IS_WARM + "n = int(input())\nprint(2 * n + (warm and n == 15))\n",
            "fresh.py": IS_WARM + "n = int(input())\nprint(2 * n + (not warm and n > 14))\n"})
        self.assertEqual([(each["verdict"], each["cases"]) for each in records.values()],
                         [("AC", 30), ("WA", 15)])

    def test_a_c_program_is_forked_even_if_it_has_a_read_of_its_own(self):
        log = self.write("log", "")
        source = f"""#include <stdio.h>
            #include <stdlib.h>
            #include <sys/auxv.h>
            int read() {{ int n; scanf("%d", &n); return n; }}
            int main() {{
                fprintf(fopen("{log}", "a"), "%lx\\n", *(long *)getauxval(AT_RANDOM));
                printf("%d", getenv("TOPPLE_FORKS") ? 0 : 2 * read());
            }}"""
        self.assert_verdict("AC", self.judge("./double", "a.c", source, "--jobs", "1"))
        starts = collections.Counter(log.read_text().split())  # a fork keeps those random bytes
        self.assertEqual(max(starts.values()), 30)
        self.assertGreater(len(starts), 10)

    def test_a_forked_program_finds_its_unset_memory_as_a_fresh_one_does(self):
        log = self.write("log", "")
        source = f"""#include <stdio.h>
            #include <stdlib.h>
            int main() {{
                volatile char stack[200000], *heap = malloc(5000);
                int n, used = 0;
                for (int i = 0; i < 150000; i++) used += stack[i] || heap[i % 5000];
                #ifndef TOPPLE_SANITIZED
                fprintf(fopen("{log}", "a"), "%d\\n", used > 64);
                #endif
                scanf("%d", &n);
                printf("%d", 2 * n);
            }}"""
        self.assert_verdict("AC", self.judge("./double", "a.c", source))
        self.assertEqual(set(log.read_text().split()), {"0"})

    def test_two_solutions_share_no_runtime(self):
        log = self.write("log", "")
        source = (f"require('fs').appendFileSync({str(log)!r}, `${{process.pid}} NAME\\n`);\n"
                  + "console.log(0);\n")
        self.judge_all("./double", {f"{name}.js": source.replace("NAME", name) for name in "ab"},
                       "--jobs", "1")
        owners = {tuple(line.split()) for line in log.read_text().splitlines()}
        self.assertEqual({name for _, name in owners}, {"a", "b"})
        self.assertEqual(len({process for process, _ in owners}), len(owners))


class Precompiled(CheckTest):
    """A small header stands in for the real one, and the compiler logs what it includes."""

    SOURCE = '#include <bits/stdc++.h>\nint main() { printf("%d", ANSWER); }'

    def setUp(self):
        super().setUp()
        self.write("include/bits/stdc++.h",
                   "#include <cstdio>\n#ifndef ANSWER\n#define ANSWER 1\n#endif\n")
        compiler = self.write("c++", f'#!/bin/sh\nexec c++ -H -isystem {self.folder}/include "$@"'
                                     f" 2>>{self.folder}/log")
        compiler.chmod(0o755)
        self.cache = self.folder / "cache"
        self.settings = {"CXX": str(compiler), "XDG_CACHE_HOME": str(self.cache)}

    def verdict_and_uses(self, source):
        log = self.write("log", "")
        verdict = self.judge("balloons", "a.cpp", source, *ONE, env=self.settings)["verdict"]
        return verdict, log.read_text().count(f"! {self.cache}")

    def headers(self):
        """Those that are finished, once no other is being made."""
        entries = list((self.cache / "topple").iterdir())
        busy = any(entry.name.startswith("draft") for entry in entries)
        return [] if busy else [path for entry in entries for path in entry.glob("bits/*.gch")]

    def test_the_next_check_uses_it_and_it_changes_no_verdict(self):
        self.assertEqual(self.verdict_and_uses(self.SOURCE), ("AC", 0))
        wait_until(lambda: len(self.headers()) == 2)  # with and without sanitizers
        self.assertEqual(self.verdict_and_uses(self.SOURCE), ("AC", 2))
        self.assertEqual(self.verdict_and_uses("#define ANSWER 2\n" + self.SOURCE), ("WA", 0))
        for header in self.headers():
            os.truncate(header, header.stat().st_size // 2)
        self.assertEqual(self.verdict_and_uses(self.SOURCE)[0], "AC")
        wait_until(lambda: self.verdict_and_uses(self.SOURCE) == ("AC", 2))  # made again

    @unittest.skipUnless(shutil.which("gdb"), "there are no steps without gdb")
    def test_the_build_for_the_steps_has_one_too(self):
        wrong = self.SOURCE.replace("ANSWER", "2")
        wait_until(lambda: self.verdict_and_uses(wrong) == ("WA", 3))

    @needs_sandbox
    def test_nothing_in_the_sandbox_can_write_to_the_cache(self):
        source = (f"import os\ntry: open({str(self.cache / 'topple/mine')!r}, 'w')\n"
                  "except OSError: print(1)")
        (self.cache / "topple").mkdir(parents=True)
        self.assert_verdict("AC", self.judge("balloons", "a.py", source, *ONE, "--sandbox",
                                             env=self.settings))


class Watch(CheckTest):
    def start(self, *arguments):
        self.watcher = subprocess.Popen(
            [*TOPPLE, "check", *arguments, "--watch", "--json"], cwd=self.folder, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env=environment(TMPDIR=str(self.temporary)),
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        self.addCleanup(self.watcher.communicate)
        self.addCleanup(self.watcher.terminate)
        signal.alarm(300)  # a check that never comes fails the tests
        self.addCleanup(signal.alarm, 0)

    def next_record(self):
        return json.loads(self.watcher.stdout.readline())

    def replace(self, name, content):
        """Saves as Vim does."""
        os.rename(self.folder / name, self.folder / "backup")
        os.rename(self.write("new", content), self.folder / name)

    def test_each_save_is_checked_and_the_last_failing_input_comes_first(self):
        wrong = example("balloons/one_step_too_far.py")
        self.write("a.py", wrong)
        self.start("balloons", "a.py")
        first = self.next_record()
        self.assertGreater(first["cases"], 1)
        self.replace("a.py", "def (")
        self.assert_verdict("CE", self.next_record())
        self.write("a.py", wrong + "# still\n")
        again = self.next_record()
        self.assertEqual([again[key] for key in ("verdict", "cases", "input", "cause")],
                         ["WA", 1, first["input"], first["cause"]])
        self.replace("a.py", RIGHT)
        mended = self.next_record()
        self.assertEqual((mended["verdict"], mended["cases"]), ("AC", 350))

    def test_a_problem_folder_also_gets_the_last_failing_input_first(self):
        wrong = example("josephus/rejected_last_comma.py")
        self.write("a.py", wrong)
        self.start(EXAMPLES / "josephus", "a.py")
        first = self.next_record()
        self.write("a.py", wrong + "# still\n")
        again = self.next_record()
        self.assertEqual((again["cases"], again["input"], again["input_from"]),
                         (1, first["input"], "the last check"))

    def test_a_save_or_ctrl_c_ends_the_check_that_is_under_way(self):
        sleeper = (f"open('/proc/self/comm', 'w').write({self.process_name!r})\n"
                   "import time\ntime.sleep(600)\n")
        self.write("a.py", sleeper)
        self.start("balloons", "a.py", "--time-limit", "500")
        wait_until(self.processes)
        self.write("a.py", "def (")
        self.assert_verdict("CE", self.next_record())
        self.assert_none_left()
        self.write("a.py", sleeper)
        wait_until(self.processes)
        self.watcher.send_signal(signal.SIGINT)
        self.assertEqual(self.watcher.wait(), -signal.SIGINT)
        self.assert_none_left()

    def test_what_cannot_be_watched_is_refused(self):
        right = ROOT / "examples/balloons/right.py"
        for arguments, words in (((right, EXAMPLES / "balloons/right.c"), "one source file"),
                                 (("--", "true"), "one source file"),
                                 (("absent.py",), "absent.py")):
            done = self.check("balloons", "--watch", *arguments)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
