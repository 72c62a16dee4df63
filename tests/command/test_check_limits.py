"""Whatever a solution does, it ends, and leaves nothing behind. Each is bounded by itself too."""
import json
import os
import signal
import subprocess
import unittest

from checking import ESCAPE, KILL_PARENT, ONE, TOUCH_MEGABYTES, CheckTest, example, wait_until
from harness import EMULATOR, TOPPLE, environment

BRIEF = (*ONE, "--time-limit", "0.2")
STUBBORN = "signal(SIGTERM, SIG_IGN); signal(SIGINT, SIG_IGN); signal(SIGHUP, SIG_IGN);"
# A grandchild in a session of its own, which keeps standard output open.
DAEMON = "if (!fork()) {" + ESCAPE + "if (!fork()) sleep(60); _exit(0); }"


class Containment(CheckTest):
    def run_c(self, body, *options):
        record = self.judge("balloons", "a.c", self.c_program(body), *(options or ONE))
        self.assert_none_left()
        return record

    def test_loops_and_sleeps(self):
        for body in ("for (;;);", "sleep(60);", "raise(SIGSTOP);", "close(1); close(2); pause();",
                     "signal(SIGVTALRM, SIG_IGN); for (;;);",
                     "if (!fork()) { alarm(60); for (;;); } pause();"):
            with self.subTest(body):
                self.assert_verdict("TLE", self.run_c(STUBBORN + body, *BRIEF))

    def test_what_was_printed_before_a_time_out_is_kept(self):
        for record in self.judge_all("balloons", {
            "a.c": self.c_program('printf("1"); for (;;);'),
            "a.cpp": "#include <iostream>\nint main() { std::ios::sync_with_stdio(false);"
                     "std::cout << 1; for (volatile int on = 1; on;); }",
            "a.py": "print(1, end='')\nwhile True:\n try:\n  while True: pass\n except: print(2)",
        }, *BRIEF).values():
            self.assertEqual((record["verdict"], record["actual"]), ("TLE", "1"))
            self.assertIn("had not ended when its time ran out", record["departure"])

    def test_a_flood_of_output(self):
        self.assert_verdict("OLE", self.run_c('for (;;) puts("1 1 1 1 1 1 1 1");'))

    def test_a_flood_of_debug_prints_keeps_its_last_words(self):
        record = self.judge("balloons", "a.py", "import sys\nsys.stderr.write('x\\n' * 10**6)\n1/0",
                            *ONE)
        self.assertIn("ZeroDivisionError", record["fault"])
        self.assertLess(len(record["stderr"]), 40000)

    def test_memory_hogs(self):
        hog = "for (int i = 0; i < 300; i++) { char *p = malloc(1 << 20); memset(p, 1, 1 << 20);" \
              'printf("%.0s", p); } sleep(60);'
        self.assert_verdict("MLE", self.run_c(hog))
        self.assert_verdict("MLE", *self.judge_all("balloons", {
            "a.py": "a = [b'x' * (i + 10**6) for i in range(300)]",
            "a.js": "a = []; for (i = 0; i < 300; i++) a.push(Array(1 << 17).fill(i))",
            "a.java": "class A { public static void main(String[] a) {"
                      "System.out.println(new long[300][1 << 17].length); } }",
        }, *ONE, "--memory-limit", "64").values())

    def test_a_hog_in_many_processes(self):
        self.assert_verdict("MLE", self.run_c(
            "for (int i = 0; i < 11 && fork(); i++);" + TOUCH_MEGABYTES % 28 + "sleep(60);",
            *ONE, "--memory-limit", "32"))

    @unittest.skipIf(EMULATOR, "qemu-user ignores a request for a larger stack")
    def test_recursion_may_be_deep(self):
        self.assert_verdict("AC", *self.judge_all("balloons", {
            "a.c": self.c_program('volatile char a[50 << 20]; a[0] = 1; printf("%d", a[0]);'),
            "a.js": "f = n => n ? f(n - 1) * 1 : 1; console.log(f(200000))",
        }, *ONE).values())

    def test_children_end_with_their_parent(self):
        self.assert_verdict("AC", self.run_c(STUBBORN + DAEMON + 'puts("1");'))

    def test_too_many_processes(self):
        record = self.run_c("for (int i = 0; i < 80 && fork(); i++); sleep(60);")
        self.assertEqual((record["verdict"], record["fault"]),
                         ("RE", "started more than 64 processes"))

    def test_signals_start_at_their_defaults(self):
        self.assertIn("signal 13", self.run_c('raise(SIGPIPE); puts("1");')["fault"])

    def test_a_large_input_may_be_ignored(self):
        self.write("row", "L" * 100000)
        self.assert_verdict("AC", self.judge("dominoes", "a.py", "print('L' * 100000)",
                                             "--input", "row"))

    def test_litter_is_removed_without_following_links(self):
        kept = self.write("kept/file", "text")
        self.assert_verdict("AC", self.run_c(f"""
            if (symlink("{kept.parent}", "link")) return 1; // an earlier run has left it
            for (int i = 0; i < 1200; i++) mkdir("deep", 0700), chdir("deep");
            mkdir("shut", 0700); mkdir("shut/in", 0); chmod("shut", 0); puts("1");"""))
        self.assertEqual(kept.read_text(), "text")

    def test_a_solution_that_stops_or_kills_its_parent(self):
        self.assert_verdict("AC", self.run_c('kill(getppid(), SIGSTOP); puts("1");'))
        self.write("a.c", self.c_program(KILL_PARENT))
        done = self.check("balloons", "a.c", *ONE)
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assert_none_left()

    def start(self, *arguments):
        self.write("a.c", self.c_program(STUBBORN + DAEMON + "sleep(60);"))
        running = subprocess.Popen(
            [*TOPPLE, "check", "balloons", "--time-limit", "100", *ONE, *arguments],
            cwd=self.folder, env=environment(TMPDIR=str(self.temporary)), start_new_session=True,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            preexec_fn=lambda: [signal.signal(number, signal.SIG_DFL)
                                for number in (signal.SIGINT, signal.SIGHUP)])
        self.addCleanup(running.kill)
        wait_until(lambda: len(self.processes()) >= 2)
        return running

    def test_signals_to_topple(self):
        for number, send, more in ((signal.SIGINT, os.killpg, ()), (signal.SIGTERM, os.kill, ()),
                                   (signal.SIGHUP, os.kill, ("a.c",)),
                                   (signal.SIGINT, os.killpg, ("a.c", "--csv", "-o", "marks"))):
            with self.subTest(number=number, more=more):
                running = self.start("a.c", *more)
                send(running.pid, number)
                self.assertEqual(running.communicate(timeout=50), (b"", b""))
                self.assertEqual(running.returncode, -number)
                self.assert_none_left()
                self.assertEqual(sorted(self.folder.rglob("*")),
                                 [self.folder / "a.c", self.temporary])

    def test_even_sigkill_leaves_nothing(self):
        running = self.start("a.c")
        running.kill()
        running.communicate(timeout=50)
        wait_until(lambda: not self.processes() and not any(self.temporary.iterdir()), 30)

    def test_output_is_escaped(self):
        self.write("\x1b[2J.py",
                   r"import os; os.write(1, b'\x1b]0;x\x07\xff'); os.write(2, b'\x1b')")
        for options in (), ("--json",), ("--csv",), ("\x1b[2J.py",):
            done = self.check("balloons", "\x1b[2J.py", *ONE, *options)
            self.assertEqual(done.returncode, 1)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x07]")


class Options(CheckTest):
    def test_any_number_of_jobs_gives_one_result(self):
        source = example("balloons/right.c").replace("[i] = i + 1", "[i] = i % 99 + 1")
        records = [self.judge("balloons", "a.c", source, "--jobs", jobs) for jobs in (1, 24)]
        for record in records:
            del record["time_ms"], record["memory_kb"]
        self.assert_verdict("WA", *records)
        self.assertEqual(*records)

    def test_the_default_suite_is_thrifty(self):
        log = self.folder / "starts"
        self.assert_verdict("AC", self.judge("balloons", "a.c", example("balloons/right.c").replace(
            "    int left", f'''FILE *log = fopen("{log}", "a");
#ifdef TOPPLE_SANITIZED
            fputc('s', log);
#else
            fputc('p', log);
#endif
            int left''')))
        self.assertIn(log.read_text().count("p"), range(200, 401))
        self.assertIn(log.read_text().count("s"), range(1, 16))

    def test_a_saved_input_fails_again(self):
        first = self.judge("balloons", "a.c", example("balloons/one_step_too_far.c"),
                           "--save", "in")
        self.assertEqual((self.folder / "in").read_text(), first["input"])
        again = json.loads(self.check("balloons", "a.c", "--json", "--input", "in").stdout)
        self.assertEqual((again["cases"], again["actual"]), (1, first["actual"]))
        self.judge("balloons", "a.py", "print(1)", *ONE, "--save", "in")
        self.assertEqual((self.folder / "in").read_text(), first["input"])

    def test_a_given_input_is_fed_in_the_judge_s_bytes(self):
        record = self.judge("balloons", "a.py", "print(repr(open(0).read()))", "-e", "[1,  -2]")
        self.assertEqual(record["actual"], "'2\\n1 -2\\n'\n")
        done = self.check("balloons", "a.py", "-e", "9")
        self.assertIn("outside the judge's limits", done.stderr)

    def test_bad_usage(self):
        self.write("a.py", "print(1)")
        self.write("a.rb", "#!/no/such/interpreter").chmod(0o755)
        os.mkfifo(self.folder / "pipe.c")
        for arguments, message in (
            ((), "no solution was named"),
            (("missing.c",), "cannot read missing.c: no such file"),
            (("pipe.c",), "ordinary file"),
            (("a.rb",), "cannot tell the language"),
            (("temporary files",), "holds no source file"),
            (("--", "no-such-program"), "no such program"),
            (("--", "./a.rb"), "cannot start ./a.rb"),
            (("a.py", "--", "true"), "one or the other"),
            (("a.py", "--json", "--csv"), "do not go together"),
            (("a.py", "--jobs", "0"), "--jobs cannot be"),
            (("a.py", "--time-limit", "nan"), "--time-limit cannot be"),
            (("a.py", "-e", "1 0"), "-e:1:3"),
            (("a.py", "--save", "./a.py"), "will not be overwritten"),
            (("a.py", "-o", "a.py"), "will not be overwritten"),
            (("a.py", "a.py", "--save", "x"), "one solution"),
        ):
            with self.subTest(arguments):
                done = self.check("balloons", *arguments)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(message, done.stderr)

    def test_no_temporary_folder(self):
        self.write("a.py", "print(1)")
        done = self.check("balloons", "a.py", env={"TMPDIR": str(self.folder / "missing")})
        self.assertEqual(done.returncode, 3)
        self.assertIn("temporary folder", done.stderr)
