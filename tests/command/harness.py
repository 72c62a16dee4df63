"""Runs the built command for the tests."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TOPPLE_BUILD", ROOT / "build"))
SANITIZED = bool(os.environ.get("TOPPLE_SANITIZED"))
EMULATOR = os.environ.get("TOPPLE_EMULATOR", "").split()
EMULATOR[:1] = map(shutil.which, EMULATOR[:1])  # some tests change PATH
TOPPLE = [*EMULATOR, str(BUILD / "topple")]
HAS_SANDBOX = subprocess.run("bwrap --unshare-all --ro-bind / / --proc /proc true", shell=True,
                             stderr=subprocess.DEVNULL).returncode == 0


def environment(**settings):
    """This process's environment, without what would change the command's language or looks."""
    hidden = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLUMNS", "TOPPLE_CPU")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    no_collections = {"XDG_DATA_HOME": str(BUILD / "no-data"), "TOPPLE_PROBLEMS": ""}
    return {**kept, "LANG": "C.UTF-8", **no_collections, **settings}


def topple(*arguments, stdin=b"", env=None, timeout=300, program=TOPPLE, **options):
    """Returns the finished process, with its output as text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    if not HAS_SANDBOX and arguments[:1] in (("check",), ("stress",)) \
            and "--sandbox" not in arguments:
        arguments = (arguments[0], "--no-sandbox", *arguments[1:])
    options.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run([*program, *map(str, arguments)], input=data, stderr=subprocess.PIPE,
                          env=environment(**(env or {})), timeout=timeout, **options)
    done.stdout = (done.stdout or b"").decode()
    done.stderr = done.stderr.decode()
    return done


def puzzle_names():
    """As the registry has them, so that a new puzzle breaks no test."""
    registry = (ROOT / "src/puzzles/registry.c").read_text()
    return re.findall(r"DO\((\w+)\)", registry)


class CommandTest(unittest.TestCase):
    """Gives each test a folder of its own."""

    maxDiff = None

    def setUp(self):
        holder = tempfile.TemporaryDirectory()
        self.addCleanup(holder.cleanup)
        self.folder = Path(holder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def output(self, *arguments, **options):
        """The standard output of a run that must succeed in silence."""
        done = topple(*arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout
