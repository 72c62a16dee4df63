"""Judges other people's right solutions to LeetCode's problems, and one-token changes of them.

It draws problems from a clone of doocs/leetcode, and takes their solutions from a clone of
walkccc/LeetCode. FOLDER keeps each result, so a second run carries on where the first stopped.
All but the accepted are listed for reading. With --changes, the accepted are listed instead, since
a change can be harmless.
"""
import argparse
import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple, Optional

from mutants import changes_of

DRIVER = Path(__file__).parent.parent / "src/build/assets/python/topple_driver.py"
CHANGES_TRIED = 6


class Problem(NamedTuple):
    number: int
    solution: Path

    @property
    def name(self) -> str:
        return f"leetcode/{self.number}"


def topple(options: argparse.Namespace, *words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([options.topple, *words], capture_output=True, text=True,
                          errors="replace", env={**os.environ, "TOPPLE_PROBLEMS": options.clone})


def draw(options: argparse.Namespace) -> list[Problem]:
    """Function problems are those whose Python solution is a class Solution."""
    solutions = {path.stem: path
                 for path in Path(options.solutions).glob(f"solutions/*/*.{options.language}")}
    problems = []
    for path in sorted(Path(options.clone).glob("solution/*/*/Solution.py")):
        number = int(path.parent.name.split(".")[0])
        if (str(number) in solutions and str(number)[-1] in options.endings
                and "class Solution" in path.read_text(errors="replace")):
            problems.append(Problem(number, solutions[str(number)]))
    random.Random(options.seed).shuffle(problems)
    return problems[:options.count]


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def check(options: argparse.Namespace, problem: Problem, name: str, source: str) -> dict[str, Any]:
    folder = Path(options.folder, str(problem.number))
    record = folder / f"{name}.json"
    if not record.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)
        start = processor_seconds()
        done = topple(options, "check", problem.name, str(folder / name), "--json")
        result = json.loads(done.stdout or "{}") | {"seconds": processor_seconds() - start}
        if done.returncode not in (0, 1, 4):
            result |= {"verdict": "refused", "doubt": done.stderr}
        listed = topple(options, "list", problem.name).stdout
        result["is_read"] = "Understood" in listed and "Not understood" not in listed
        record.write_text(json.dumps(result))
    return dict(json.loads(record.read_text()))


def try_right_solutions(options: argparse.Namespace) -> None:
    results = []
    for problem in draw(options):
        result = check(options, problem, problem.solution.name, problem.solution.read_text())
        results.append(result)
        if result["verdict"] != "AC":
            print(problem.name, result["verdict"], result.get("verdict_if_legal", ""),
                  *(repr(result[key][:200]) for key in
                    ("input", "expected", "actual", "fault", "doubt") if key in result), flush=True)
    accepted = [result for result in results if result["verdict"] == "AC"]
    at_limits = sum(result["is_read"] and result.get("tested") == "limits" for result in results)
    print(f"{len(results)} problems: {dict(Counter(result['verdict'] for result in results))}")
    print(f"Accepted on: {dict(Counter(result.get('tested') for result in accepted))}")
    print(f"Wholly read: {sum(result['is_read'] for result in results)}; "
          f"and tried at the limits: {at_limits}")
    print("Median processor time of an acceptance: "
          f"{statistics.median(result['seconds'] for result in accepted):.1f} s")


class Screen:
    """Drops, far more cheaply than a check, the changes that fail on an example."""

    def __init__(self, options: argparse.Namespace, problem: Problem) -> None:
        self.folder = Path(options.folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        found = re.search(r"function +(\S+) (\w+)\((.*)\)",
                          topple(options, "list", problem.name).stdout)
        result, name, parameters = found.groups() if found else ("", "", "? ?")
        types = [each.split()[0] for each in parameters.split(", ")]
        answer = f"changed:0:{types[0]}" if result == "void" else f"returned:0:{result}"
        self.call = ":".join([name, "leetcode", answer, *types])
        examples = re.findall(r"Input:(.*?)Output:",
                              topple(options, "statement", problem.name).stdout, re.DOTALL)
        (self.folder / "examples").write_text("".join(
            value.replace("\n", "") + "\n"
            for example in examples for value in re.split(r",?\s*\b\w+ = ", example)[1:]))

    def answers(self, source: str) -> Optional[str]:
        (self.folder / "screened.py").write_text(source)
        done = subprocess.run(
            ["sh", "-c", 'ulimit -t 1; ulimit -v 1000000; exec "$@" 3<examples 4>&1 >/dev/null',
             "sh", sys.executable, "-S", str(DRIVER.resolve()), "screened.py", self.call,
             "Solution"], cwd=self.folder, capture_output=True, text=True)
        return done.stdout if done.returncode == 0 else None


def try_changes(options: argparse.Namespace) -> None:
    verdicts: Counter[str] = Counter()
    for problem in draw(options):
        source = problem.solution.read_text()
        body = re.sub(r'"""[\s\S]*?"""|->', lambda found: " " * len(found.group()), source)
        changes = list(changes_of(body, ".py"))
        random.Random(f"{options.seed} {problem.number}").shuffle(changes)
        screen = Screen(options, problem)
        right = screen.answers(source)
        change = next((each for each in changes[:CHANGES_TRIED]
                       if right and screen.answers(each.applied(source)) == right), None)
        if change:
            verdict = check(options, problem, "changed.py", change.applied(source))["verdict"]
            verdicts[verdict] += 1
            print(problem.name, verdict, change.told(source), flush=True)
    print(f"{sum(verdicts.values())} changes pass the examples: {dict(verdicts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("topple", "clone", "solutions", "folder"):
        parser.add_argument(name, metavar=name.upper())
    parser.add_argument("--seed", default="1")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--language", choices=("py", "java", "cpp"), default="py")
    parser.add_argument("--endings", default="0123456789",
                        help="draw only the problems whose numbers end in one of these digits")
    parser.add_argument("--changes", action="store_true", help="of the Python solutions")
    options = parser.parse_args()
    (try_changes if options.changes else try_right_solutions)(options)


if __name__ == "__main__":
    main()
