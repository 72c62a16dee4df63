"""The warm server for Python: forks the started interpreter for each run (see os/server.h)."""
from __future__ import annotations

import gc
import os
import sys

REQUESTS, REPLIES = 5, 6
# Importing these changes nothing that a program can see, and `random` seeds itself after a fork.
HARMLESS = b"""array ast bisect collections copy dataclasses datetime decimal fractions functools
    heapq importlib io itertools json math operator queue random re statistics string threading
    time types typing""".split()

signals = __import__("_signal")
is_plain = False  # the script has no modules of its own, and no destructors


def import_ahead(lines: list[bytes]) -> None:
    """An import often takes longer than the rest of a run. Only those that are sure to come."""
    for line in lines:
        words = line.replace(b",", b" ").split()
        if not words or line.startswith(b"#"):
            continue
        if not line.startswith((b"import ", b"from ")):
            return
        for name in words[1:2] if words[0] == b"from" else line.split(b"#")[0][6:].split(b","):
            if name.strip() in HARMLESS:
                __import__(name.strip().decode())


def await_run(child: int, files: list[str]) -> bytes:
    signals.signal(signals.SIGVTALRM, lambda number, _: os.kill(child, number))
    _, status, usage = os.wait4(child, 0)
    code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
    if sorted(os.listdir()) != files:  # the next run would find what this one wrote
        os._exit(code if code >= 0 else 1)
    return b"%d %d\n" % (code, usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1))


def serve(path: str) -> list[str]:
    """Returns the run's arguments, once in each child."""
    global is_plain
    with open(path, "rb") as source:
        text = source.read()
    has_modules = any(not name.startswith(("topple_", "__pycache__")) and not name.endswith(".txt")
                      for name in os.listdir(os.path.dirname(path)))
    is_plain = not has_modules and b"__del__" not in text
    if not has_modules:
        import_ahead(text.splitlines())
    if path.endswith("/topple_driver.py"):
        __import__("topple_driver").prepare(*sys.argv[1:])
    files = sorted(os.listdir())
    flushing_handler = signals.getsignal(signals.SIGVTALRM)
    gc.freeze()  # or each child would copy every page that its collector looks at
    os.write(REPLIES, b"0 0\n")
    while request := os.read(REQUESTS, 4096):
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            signals.signal(signals.SIGVTALRM, flushing_handler)
            return os.fsdecode(request).split("\0")[1:-1]
        os.write(REPLIES, await_run(child, files))
    sys.exit()


def leave_quickly(names: dict[str, object]) -> None:
    """Taking the interpreter apart costs more than a run, and only threads and atexit need it."""
    if not is_plain or "threading" in sys.modules or "atexit" in sys.modules:
        return
    output = sys.stdout
    names.clear()  # files that the program left open write what they hold
    gc.collect()
    for stream in (output, sys.__stdout__, sys.stderr):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    os._exit(0)
