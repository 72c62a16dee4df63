#!/usr/bin/env python3
"""Draws problems with a checker from a testcase.ac collection, and tries each on its first sample.

The reference's own output must be accepted as it is, with blanks at its line ends, and without its
last line end. An empty output must be refused. The exit status is 1 if any of that fails.
"""
import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from try_collection import BUILT_TOPPLE, programs


def judge(topple: Path, problem: Path, sample: Path, output: bytes) -> str:
    """The verdict on a solution that prints this output, or else topple's error."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(output)
        file.flush()
        done = subprocess.run([topple, "check", problem, "--input", sample, "--json", "--locale=en",
                               "--", "cat", file.name], capture_output=True, text=True, check=False)
    return str(json.loads(done.stdout)["verdict"]) if done.stdout else done.stderr.strip()


def try_problem(topple: Path, problem: Path) -> list[str]:
    """Returns what went wrong."""
    sample = min(problem.glob("sample*.in"))
    solved = subprocess.run([topple, "solve", problem, sample], capture_output=True, check=False)
    if solved.returncode != 0:
        return [solved.stderr.decode().strip()]
    own = solved.stdout
    trials = {"as it is": (own, "AC"),
              "with blanks": (own.replace(b"\n", b" \n"), "AC"),
              "without its line end": (own.rstrip(b"\n"), "AC"),
              "empty": (b"", "WA")}
    verdicts = {name: judge(topple, problem, sample, text) for name, (text, _) in trials.items()}
    return [f"{name}: {got}" for name, got in verdicts.items() if got != trials[name][1]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path)
    parser.add_argument("seed", type=int)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--topple", type=Path, default=BUILT_TOPPLE)
    options = parser.parse_args()
    folders = sorted(path.parent for path in options.collection.rglob("checker.cpp"))
    usable = [path for path in folders
              if programs(path, "correct") and any(path.glob("sample*.in"))]
    if not usable:
        parser.error(f"{options.collection} holds no complete problem with a checker")
    random.Random(options.seed).shuffle(usable)
    tally: Counter[str] = Counter()
    for problem in usable[:options.count]:
        faults = try_problem(options.topple, problem)
        tally["exceptions" if faults else "as they should be"] += 1
        print(problem, "; ".join(faults) or "ok", flush=True)
    for name, count in sorted(tally.items()):
        print(f"{count:5} {name}")
    return int(tally["exceptions"] > 0)


if __name__ == "__main__":
    sys.exit(main())
