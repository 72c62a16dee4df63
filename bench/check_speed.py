"""Usage: check_speed.py TOPPLE OLDER [ROW...]

Times `topple check balloons`, beside an older build unless OLDER is "-". Each source is edited
before each check, and the cache is warm. Both builds must give the expected verdicts, the newer on
no fewer cases.
"""
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from timing import figure, race, row, table, times, warm_cache

ROOT = Path(__file__).resolve().parents[1]


class Solution(NamedTuple):
    extension: str
    source: str
    verdict: str = "AC"

    def changed(self, right: str, wrong: str, verdict: str) -> "Solution":
        assert right in self.source
        return Solution(self.extension, self.source.replace(right, wrong), verdict)


class Work(NamedTuple):
    title: str
    rounds: int
    solutions: list[Solution]  # several are a class: sandboxed, and timed in CPU seconds


def read(path: str) -> Solution:
    return Solution(Path(path).suffix, (ROOT / path).read_text())


C, PYTHON = read("examples/balloons/right.c"), read("examples/balloons/right.py")
CPP, JAVA, JAVASCRIPT = (read(f"tests/solutions/right/balloons.{extension}")
                         for extension in ("cpp", "java", "js"))
HANGS = PYTHON.changed("    circle.rotate(", "    while circle and note < 0:\n        pass\n"
                       "    circle.rotate(", "TLE")
# In each language, four are right, one steps too far, and one goes the wrong way.
CLASS = [solution for right, forward, backward in (
    *((each, "note - 1", ": note") for each in (C, CPP, JAVA, JAVASCRIPT)),
    (PYTHON, "1 - note", "else -note"))
    for solution in (*[right] * 4, right.changed(forward, forward.replace("1", "0"), "WA"),
                     right.changed(backward, backward + " * -1", "WA"))]

ROWS = {
    "java": Work("Java", 2, [JAVA]),
    "javascript": Work("JavaScript", 2, [JAVASCRIPT]),
    "python": Work("Python", 3, [PYTHON]),
    "cpp": Work("C++ with `bits/stdc++.h`", 3, [CPP]),
    "c": Work("C", 9, [C]),
    "hang": Work("Python that hangs on a small input", 1, [HANGS]),
    "class": Work("A class of 30 in the sandbox, CPU time", 1, CLASS),
}


def cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def check(topple: str, solutions: list[Solution], folder: Path, cases: dict[str, int]) -> float:
    """Returns the seconds, and notes how many cases the accepted solutions passed."""
    paths = [folder / f"{number:02}{each.extension}" for number, each in enumerate(solutions)]
    for path, solution in zip(paths, solutions):
        comment = "#" if solution.extension == ".py" else "//"
        path.write_text(f"{solution.source}{comment} {secrets.token_hex()}\n")
    clock, options = (cpu_seconds, ["--sandbox"]) if paths[1:] else (time.perf_counter, [])
    start = clock()
    done = subprocess.run([topple, "check", "balloons", "--json", *options, *map(str, paths)],
                          stdout=subprocess.PIPE)
    seconds = clock() - start
    records = [json.loads(line) for line in done.stdout.splitlines()]
    if [record["verdict"] for record in records] != [each.verdict for each in solutions]:
        raise SystemExit(f"{topple} gave other verdicts: {records}")
    cases[topple] = sum(record["cases"] for record in records if record["verdict"] == "AC")
    return seconds


def main(topple: str, older: str, *names: str) -> None:
    if not set(names) <= set(ROWS):
        raise SystemExit(f"the rows are: {' '.join(ROWS)}")
    builds = [topple] if older == "-" else [topple, older]
    table("`check` on balloons: seconds", "Solution", "Now",
          *(("Older", "Older ÷ now") if builds[1:] else ()))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        for work in (ROWS[name] for name in names or ROWS):
            right = list({each for each in work.solutions if each.verdict == "AC"}) or [PYTHON]
            warm_cache(partial(check, topple, right, folder, {}), CPP in right)
            cases: dict[str, int] = {}
            took = race({build: partial(check, build, work.solutions, folder, cases)
                         for build in builds}, work.rounds)
            if cases[topple] < max(cases.values()):
                raise SystemExit(f"{work.title}: fewer cases than before: {cases}")
            row(work.title, figure(took[topple]),
                *((figure(took[older]), times(took[older] / took[topple])) if builds[1:] else ()))


if __name__ == "__main__":
    main(*sys.argv[1:])
