"""Usage: first_checks.py COLLECTION SEED COUNT OLDER NEWER

Draws COUNT problems with a sample and a C++ reference from a clone of testcase-ac, and times two
builds of topple on each, in turn:

- the first check of a right solution, which is that reference;
- a second check of it, after an edit;
- the first check of a solution that fails the sample, until the failure is named on a terminal and
  until the report is done.

A first check starts from a cache that holds the precompiled headers, and nothing of its problem.
"""
import fcntl
import os
import pty
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import figure, row, table, times

TIMED = ("Right, first check", "Right, second check", "Fails a sample, until that is said",
         "Fails a sample, whole report")
FAILS_A_SAMPLE = '#include <bits/stdc++.h>\nint main() { std::cout << "-7\\n"; }\n'
WARMING_PROBLEMS = 8


def reference_of(problem: Path) -> str:
    return min(problem.glob("correct*.cpp")).read_text(errors="replace")


class Contender:
    def __init__(self, topple: str, folder: Path) -> None:
        self.topple, self.folder = Path(topple).resolve(), folder
        self.warm: set[Path] = set()
        folder.mkdir()

    def check(self, problem: Path, source: str) -> tuple[float, float]:
        """The seconds until a failure is first named, and until the end."""
        solution = self.folder / "mine.cpp"
        solution.write_text(f"{source}\n// {time.time()}\n")
        ours, theirs = pty.openpty()
        start, said, shown = time.perf_counter(), 0.0, b""
        with subprocess.Popen([self.topple, "check", problem, solution], stdout=theirs,
                              stderr=theirs, env={**os.environ, "TERM": "xterm", "LANG": "C.UTF-8",
                                                  "XDG_CACHE_HOME": str(self.folder / "cache")}):
            os.close(theirs)
            try:
                while more := os.read(ours, 1 << 16):
                    shown += more
                    if not said and b"wrong answer" in shown:
                        said = time.perf_counter() - start
            except OSError:  # which is how a terminal ends
                os.close(ours)
        seconds = time.perf_counter() - start
        self.wait_for_headers()
        return said or seconds, seconds

    def wait_for_headers(self) -> None:
        """The process that precompiles them outlasts the check, and holds a lock on the cache."""
        cache = os.open(self.folder / "cache/topple", os.O_RDONLY)
        fcntl.flock(cache, fcntl.LOCK_EX)
        os.close(cache)

    def warm_up(self, problems: list[Path]) -> None:
        """A check has only some headers precompiled, in the background. So this goes on until a
        round adds none."""
        headers = -1
        for problem in problems:
            for source in (reference_of(problem), FAILS_A_SAMPLE):
                self.check(problem, source)
            before, headers = headers, len(list(self.folder.rglob("*.gch")))
            if headers == before:
                break
        print(f"{self.topple} has {headers} precompiled headers", flush=True)
        self.warm = set(self.folder.glob("cache/topple/*"))

    def forget(self) -> None:
        for entry in set(self.folder.glob("cache/topple/*")) - self.warm:
            if entry.is_file():
                entry.unlink()
            elif not any(entry.rglob("*.gch")):
                shutil.rmtree(entry)

    def time(self, problem: Path) -> list[float]:
        """In the order of TIMED."""
        self.forget()
        right = [self.check(problem, reference_of(problem))[1] for _ in range(2)]
        self.forget()
        return [*right, *self.check(problem, FAILS_A_SAMPLE)]


def main(collection: str, seed: str, count: str, *topples: str) -> None:
    problems = [path for path in sorted(Path(collection, "testcase/boj").iterdir())
                if all(any(path.glob(name)) for name in ("correct*.cpp", "generator*", "*.out"))]
    random.Random(seed).shuffle(problems)
    with tempfile.TemporaryDirectory() as name:
        older, newer = (Contender(topple, Path(name, str(i))) for i, topple in enumerate(topples))
        for contender in older, newer:
            contender.warm_up(problems[-WARMING_PROBLEMS:])
        pairs = []
        for problem in problems[:int(count)]:
            pairs.append(list(zip(older.time(problem), newer.time(problem))))
            print(problem.name, *(f"{old:.1f} to {new:.1f};" for old, new in pairs[-1]), flush=True)
    table(f"Medians over {count} problems: seconds", "Check", "Older", "Newer", "Older ÷ newer")
    for title, seconds in zip(TIMED, zip(*pairs)):
        row(title, *(figure(statistics.median(each)) for each in zip(*seconds)),
            times(statistics.median(old / new for old, new in seconds)))


if __name__ == "__main__":
    if len(sys.argv) != 6:
        sys.exit(__doc__)
    main(*sys.argv[1:])
