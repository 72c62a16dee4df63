"""Holds two learners' accepted solutions to a Programmers problem against each other.

Each CLONE is a learner's repository as BaekjoonHub fills it: a folder for each problem under
프로그래머스/, with README.md and the solution. All but the accepted are listed for reading.
"""
import argparse
import json
import random
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

BUILT_TOPPLE = Path(__file__).resolve().parents[1] / "build" / "topple"


def find_solutions(clones: list[Path]) -> dict[str, list[Path]]:
    """By the problem's number: one from each learner whose code is a Python function."""
    found = defaultdict(list)
    for clone in sorted(clones):
        paths = {path.parent.name.split(".")[0]: path
                 for path in sorted(clone.glob("프로그래머스/*/*/*.py"))
                 if path.with_name("README.md").exists() and b"def solution" in path.read_bytes()}
        for number, path in paths.items():
            found[number].append(path)
    return found


def judge(topple: Path, solution: Path, reference: Path) -> tuple[str, str]:
    """Returns the verdict with how far the tests reached, and what there is to read."""
    done = subprocess.run([topple, "stress", solution, "--reference", reference, "--statement",
                           reference.with_name("README.md"), "--json", "--locale=en", "--jobs=1"],
                          capture_output=True, text=True, errors="replace", check=False)
    record = json.loads(done.stdout or "{}")
    if record.get("verdict") == "AC":
        return f"AC ({record['tested']})", ""
    return record.get("verdict", "refused"), done.stdout or done.stderr


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("clones", metavar="CLONE", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--endings", default="0123456789", help="the numbers' last digits")
    parser.add_argument("--topple", type=Path, default=BUILT_TOPPLE)
    options = parser.parse_args()
    found = find_solutions(options.clones)
    numbers = sorted(number for number, paths in found.items()
                     if len(paths) >= 2 and number[-1] in options.endings)
    chooser = random.Random(options.seed)
    chooser.shuffle(numbers)
    tally: Counter[str] = Counter()
    for number in numbers[:options.count]:
        verdict, report = judge(options.topple, *chooser.sample(found[number], 2))
        tally[verdict] += 1
        print(number, verdict, report.strip(), flush=True)
    print(f"Of {len(numbers)} problems with two solutions:", dict(tally))


if __name__ == "__main__":
    main()
