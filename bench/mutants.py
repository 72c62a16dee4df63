"""Usage: mutants.py COLLECTION SEED COUNT OLDER NEWER FOLDER

Draws COUNT problems from a clone of testcase-ac, and changes one token of a reference in each. Of
the changed programs that the OLDER topple accepts, it reports how many the NEWER one catches.

FOLDER keeps each program and verdict, so a second run carries on where the first stopped. With "-"
for NEWER, only the older verdicts are gathered. Those that still pass are listed for reading: a
change can be harmless.
"""
import json
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

CHANGES_TRIED, CHANGES_KEPT, SCREENING_SEEDS = 8, 2, 12
SWAPS = {"<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["<=", ">="], "!=": ["<", ">"],
         "+": ["-"], "-": ["+"], "+=": ["="], "&&": ["||"], "||": ["&&"], "and": ["or"],
         "or": ["and"], "min": ["max"], "max": ["min"], "true": ["false"], "false": ["true"],
         "True": ["False"], "False": ["True"], "break": ["continue"], "continue": ["break"],
         "long long": ["int"], "long": ["int"], "ll": ["int"], "double": ["float"]}
TOKENS = (r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|long long|[A-Za-z_]\w*|\d[\w.\']*'
          r'|<<=?|>>=?|\+\+|--|->|&&|\|\||[-+*/<>=!]=|\S')
# Comments, and the lines that only set up input, are matched whole so that nothing in them changes.
C_LIKE = re.compile(r"//.*|/\*[\s\S]*?\*/|#\s*(?:include|pragma).*|(?:sync_with_stdio|tie)\(\w+\)|"
                    r"return 0;\s*}\s*\Z|" + TOKENS)
SCANNERS = {".cpp": C_LIKE, ".java": C_LIKE, ".py": re.compile("#.*|" + TOKENS)}


class Change(NamedTuple):
    start: int
    old: str
    new: str

    def applied(self, source: str) -> str:
        return source[:self.start] + self.new + source[self.start + len(self.old):]

    def told(self, source: str) -> str:
        number = source.count("\n", 0, self.start)
        line = self.applied(source).split("\n")[number].strip()
        return f"line {number + 1}, {self.old} to {self.new}: {line}"


def changes_of(source: str, suffix: str) -> Iterator[Change]:
    for token in SCANNERS[suffix].finditer(source):
        old = token.group()
        if old in "<>" and re.search(r"\b(?:vector|pair|set|map|queue|template|[A-Z]\w+)<",
                                     source[source.rfind("\n", 0, token.start()) + 1:token.end()]):
            continue  # A template's bracket would only fail to compile.
        news = [str(int(old) + 1), str(int(old) - 1)] if old.isdecimal() else SWAPS.get(old, [])
        yield from (Change(token.start(), old, new) for new in news)


def output_of(command: list[str], given: bytes = b"", seconds: int = 20) -> Optional[bytes]:
    try:
        done = subprocess.run(command, input=given, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        return None
    return done.stdout if done.returncode == 0 else None


class Screen:
    """Drops, far more cheaply than a check, the changes that do not compile, that compile to the
    same program, or that fail on a sample or on one of the generator's first inputs."""

    def __init__(self, older: str, problem: Path, reference: Path, folder: Path) -> None:
        self.folder, self.suffix = folder, reference.suffix
        self.compares = not any(problem.glob("checker*"))
        self.original = self.build(reference.read_text(errors="replace"))
        inputs = [path.read_bytes() for path in sorted(problem.glob("*.in"))]
        inputs += [output_of([older, "gen", str(problem), "--seed", str(seed)], seconds=600) or b""
                   for seed in range(1, SCREENING_SEEDS + 1) if self.original]
        self.cases = [(given, answer.split()) for given in inputs
                      if given and self.original and (answer := self.run(given)) is not None]

    def build(self, source: str) -> Optional[bytes]:
        path, program = self.folder / f"screened{self.suffix}", self.folder / "screened"
        path.write_text(source)
        if self.suffix != ".cpp":
            return source.encode()
        built = output_of([*compiler(self.folder), str(path), "-s", "-o", str(program)], b"", 600)
        return None if built is None else program.read_bytes()

    def run(self, given: bytes) -> Optional[bytes]:
        runner = {".py": ["python3"], ".java": ["java"]}.get(self.suffix, [])
        name = "screened" + (self.suffix if runner else "")
        limits = ["prlimit", "--cpu=3", f"--data={2 << 30}", f"--stack={256 << 20}"]
        return output_of([*limits, *runner, str(self.folder / name)], given, 60)

    def passes(self, source: str) -> bool:
        if self.build(source) in (None, self.original):
            return False
        return all((output := self.run(given)) is not None
                   and (not self.compares or output.split() == answer)
                   for given, answer in self.cases)


def compiler(folder: Path) -> list[str]:
    """The command, with the header that most references begin with precompiled."""
    command = ["g++", "-std=gnu++20", "-O1", "-w", "-I", str(folder)]
    header = folder / "bits/stdc++.h"
    if not header.with_suffix(".h.gch").exists():
        header.parent.mkdir(exist_ok=True)
        (folder / "all.h").write_text("#include <bits/stdc++.h>\n")
        subprocess.run([*command, str(folder / "all.h"), "-o", f"{header}.gch"], check=True)
    return command


def verdict_of(topple: str, problem: Path, source: Path, record: Path) -> str:
    if not record.exists():
        done = subprocess.run([topple, "check", str(problem), str(source), "--json", "--jobs", "1"],
                              capture_output=True, text=True, errors="replace")
        record.write_text(done.stdout or json.dumps({"verdict": "none", "error": done.stderr}))
    return str(json.loads(record.read_text())["verdict"])


def references_of(problem: Path) -> list[Path]:
    return [path for path in sorted(problem.glob("correct*")) if path.suffix in SCANNERS]


def make_mutants(older: str, problem: Path, seed: str, folder: Path) -> dict[str, str]:
    """Writes the changed programs that get through the screen. Returns what each file changes."""
    index = folder / problem.name / "changes.json"
    if not index.exists():
        dice = random.Random(f"{seed} {problem.name}")
        reference = dice.choice(references_of(problem))
        source = reference.read_text(errors="replace")
        changes = list(changes_of(source, reference.suffix))
        screen = Screen(older, problem, reference, folder)
        index.parent.mkdir(exist_ok=True)
        kept: dict[str, str] = {}
        for change in dice.sample(changes, min(len(changes), CHANGES_TRIED)):
            if screen.cases and len(kept) < CHANGES_KEPT and screen.passes(change.applied(source)):
                name = f"mutant{len(kept) + 1}{reference.suffix}"
                (index.parent / name).write_text(change.applied(source))
                kept[name] = change.told(source)
        index.write_text(json.dumps(kept))
    return dict(json.loads(index.read_text()))


def main(collection: str, seed: str, count: str, older: str, newer: str, place: str) -> None:
    folder = Path(place).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    problems = [path for path in sorted(Path(collection, "testcase/boj").iterdir())
                if references_of(path) and any(path.glob("generator*"))]
    random.Random(seed).shuffle(problems)
    verdicts: Counter[str] = Counter()
    for problem in problems[:int(count)]:
        for name, change in make_mutants(older, problem, seed, folder).items():
            source = folder / problem.name / name
            if verdict_of(older, problem, source, source.with_suffix(".older.json")) != "AC":
                continue
            verdict = ("not checked" if newer == "-" else
                       verdict_of(newer, problem, source, source.with_suffix(".newer.json")))
            verdicts[verdict] += 1
            print(f"{verdict:6} {source.relative_to(folder)}  {change}", flush=True)
    caught = sum(verdicts[verdict] for verdict in ("WA", "RE", "TLE", "MLE", "OLE"))
    print(f"On {count} problems, the older topple accepts {sum(verdicts.values())} changed "
          f"programs. The newer catches {caught}: {dict(verdicts)}")


if __name__ == "__main__":
    if len(sys.argv) != 7:
        sys.exit(__doc__)
    main(*sys.argv[1:])
