#!/usr/bin/env python3
"""Measures how often `topple check` catches a wrong program, how short the input is, how often the
steps show a line that the program's fix changes, and the time that they add.

INDEX is a table with tabs, whose columns include id, problem, wrong_file and fixed_file (from the
table's folder), and perhaps local (yes if the fix is a small one) and held_out (yes or no). The
programs run in the sandbox. Whether a report leads to the bug is left to whoever reads it.
"""
import argparse
import csv
import difflib
import json
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

BUILT_TOPPLE = Path(__file__).resolve().parents[1] / "build" / "topple"
SHORT_INPUT_LINES = 7

Command = tuple[Path, str, str]


class Check(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float


def children_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def check(*words: object) -> Check:
    start, cpu = time.monotonic(), children_cpu()
    done = subprocess.run([*map(str, words), "--sandbox", "--jobs=1"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, check=False, text=True)
    return Check(done.stdout, time.monotonic() - start, children_cpu() - cpu)


def statements(path: Path) -> dict[int, str]:
    """By line number, without spaces, braces and comments."""
    comment, long_comment = ("#", r"('''|\"\"\").*?\1") if path.suffix == ".py" else \
        ("//", r"/\*.*?\*/")
    text = re.sub(long_comment, lambda found: "\n" * found[0].count("\n"),
                  path.read_text(errors="replace"), flags=re.S)
    lines = (re.sub(rf"[\s{{}}]|{comment}.*", "", line) for line in text.split("\n"))
    return {number: line for number, line in enumerate(lines, 1) if line}


def changed_lines(wrong: Path, fixed: Path) -> set[int]:
    """Where the fix only adds lines, the two that it puts them between."""
    before = statements(wrong)
    numbers = list(before)
    matcher = difflib.SequenceMatcher(None, list(before.values()), list(statements(fixed).values()))
    changed: set[int] = set()
    for kind, start, end, _, _ in matcher.get_opcodes():
        if kind != "equal":
            changed.update(numbers[start:end] or numbers[max(start - 1, 0):end + 1])
    return changed


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path)
    parser.add_argument("ids", nargs="*", help="only these programs")
    parser.add_argument("--topple", type=Path, default=BUILT_TOPPLE)
    parser.add_argument("--keep", type=Path, required=True,
                        help="a folder for the failing inputs, each found once, and the reports")
    parser.add_argument("--held-out", action="store_true", help="take those, and not the others")
    parser.add_argument("--reports", action="store_true", help="also keep each report as text")
    parser.add_argument("--time", action="store_true", help="also check each without the steps")
    return parser.parse_intermixed_args()


def find_failure(command: Command, wrong: Path, kept: Path) -> tuple[str, int]:
    """The verdict of a whole check, and the lines of its input, which is saved as `kept`."""
    saved = kept.with_suffix(".json")
    if not saved.exists():
        saved.write_text(check(*command, wrong, "--save", kept, "--json").output or "{}")
    record = json.loads(saved.read_text())
    return record.get("verdict", "no verdict"), len(record.get("input", "").splitlines())


def time_steps(command: Command, wrong: Path, kept: Path) -> tuple[float, float]:
    """Seconds, and CPU seconds, beside a check as a class of one, since a class is not traced."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(wrong, folder)
        plain = check(*command, folder, "--input", kept, "--json")
    traced = check(*command, wrong, "--input", kept, "--json")
    return traced.seconds - plain.seconds, traced.cpu_seconds - plain.cpu_seconds


def shown_lines(command: Command, wrong: Path, kept: Path) -> set[int]:
    record = json.loads(check(*command, wrong, "--input", kept, "--json").output or "{}")
    return {line for step in record.get("steps", [])
            for line in range(step["line"], step.get("last_line", step["line"]) + 1)}


def print_share(what: str, results: list[bool]) -> None:
    print(f"{what}: {sum(results)} of {len(results)}")


def main() -> None:
    options = read_options()
    options.keep.mkdir(parents=True, exist_ok=True)
    with open(options.index, newline="") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
                if (row.get("held_out") == "yes") == options.held_out and
                row["id"] in (options.ids or [row["id"]])]
    accepted, is_short, shows_fix, added = [], [], [], []
    for row in rows:
        wrong, fixed = (options.index.parent / row[name] for name in ("wrong_file", "fixed_file"))
        command = options.topple.resolve(), "check", row["problem"]
        kept = options.keep / f"{row['id']}.in"
        verdict, input_lines = find_failure(command, wrong, kept)
        accepted.append(verdict == "AC")
        if verdict == "WA":
            is_short.append(input_lines <= SHORT_INPUT_LINES)
        if not kept.exists():
            print(f"{row['id']}: {verdict}, with no input", flush=True)
            continue
        shown, changed = shown_lines(command, wrong, kept), changed_lines(wrong, fixed)
        if row.get("local", "yes") == "yes":
            shows_fix.append(bool(changed & shown))
        print(f"{row['id']}: {verdict} on {input_lines} lines,",
              "shows the fix" if changed & shown else
              f"shows {sorted(shown)}, not {sorted(changed)}", flush=True)
        if options.reports:
            kept.with_suffix(".txt").write_text(check(*command, wrong, "--input", kept).output)
        if options.time:
            added.append(time_steps(command, wrong, kept))
    print_share("Accepted", accepted)
    print_share(f"Wrong answers with an input of at most {SHORT_INPUT_LINES} lines", is_short)
    print_share("A line that a local fix changes is among the steps", shows_fix)
    if added:
        seconds, cpu_seconds = map(statistics.median, zip(*added))
        print(f"The steps add a median of {seconds:.2f} s, and {cpu_seconds:.2f} s of CPU")


if __name__ == "__main__":
    main()
