"""What the tests of `topple check` share."""
import json
import secrets
import time
import unittest
from pathlib import Path

from harness import EMULATOR, HAS_SANDBOX, ROOT, CommandTest, topple

EXAMPLES = ROOT / "examples"
# The smallest balloons input. A program that prints 1 is right on it.
ONE = ("-e", "1")
TOUCH_MEGABYTES = "static volatile char a[%d << 20]; memset((char *)a, 1, sizeof a);"
# qemu-user lets no process adopt orphans, so there topple has the reach that it has outside Linux:
# a solution's process group, for as long as its launcher lives.
ESCAPE = "" if EMULATOR else "setsid();"
KILL_PARENT = "kill(getppid(), SIGKILL);" + ("" if EMULATOR else "sleep(60);")

needs_sandbox = unittest.skipUnless(
    HAS_SANDBOX, "this machine allows no namespaces, so there is no sandbox to test")


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("it never happened")
        time.sleep(0.02)


def example(name):
    return (EXAMPLES / name).read_text()


class CheckTest(CommandTest):
    """Gives topple a temporary folder of its own, which every test must leave empty."""

    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "temporary files"
        self.temporary.mkdir()
        self.addCleanup(lambda: self.assertEqual(list(self.temporary.iterdir()), []))
        self.process_name = secrets.token_hex(7)

    def check(self, *arguments, env=None, **options):
        return topple("check", *arguments, cwd=self.folder,
                      env={"TMPDIR": str(self.temporary), **(env or {})}, **options)

    def judge_all(self, puzzle, sources, *options, **settings):
        """Saves the sources, judges them together, and returns each one's record by its name."""
        for name, content in sources.items():
            self.write(name, content)
        if len(sources) > 1 and "--sandbox" not in options:
            options += ("--no-sandbox",)
        done = self.check(puzzle, "--json", *options, *sources, **settings)
        records = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([record["file"] for record in records], list(sources), done.stderr)
        accepted = all(record["verdict"] == "AC" for record in records)
        self.assertEqual(done.returncode, 0 if accepted else 1, done.stdout + done.stderr)
        return dict(zip(sources, records))

    def judge(self, puzzle, name, content, *options, **settings):
        return self.judge_all(puzzle, {name: content}, *options, **settings)[name]

    def assert_verdict(self, verdict, *records):
        for record in records:
            self.assertEqual(record["verdict"], verdict, str(record)[:3000])

    def c_program(self, body):
        """A program that `processes` can find, and that ends itself if topple fails to."""
        headers = "pthread signal stdio stdlib string sys/prctl sys/stat unistd".split()
        return ("".join(f"#include <{name}.h>\n" for name in headers)
                + "void *rest(void *unused) { sleep(60); return unused; }\n"
                + f'int main(void) {{ prctl(PR_SET_NAME, "{self.process_name}"); alarm(120);\n'
                + body + "\n}\n")

    def processes(self):
        found = []
        for path in Path("/proc").glob("[0-9]*/comm"):
            try:
                if path.read_bytes().strip() == self.process_name.encode():
                    found.append(int(path.parent.name))
            except OSError:
                pass  # it has just ended
        return found

    def assert_none_left(self):
        if EMULATOR:  # they have been killed, but it falls to init to collect them
            wait_until(lambda: not self.processes(), 30)
        self.assertEqual(self.processes(), [])
