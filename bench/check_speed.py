"""Times `topple check` against a bash stress loop, in cases a second.

Usage: check_speed.py TOPPLE [ROUNDS]

The loop is the one that people write: a compiled generator, the solution, a compiled reference
and cmp, for one case after another. Its programs are compiled beforehand and off the clock.
`check` is timed whole, with its compilations and its sanitizer pass.
"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
LOOP_CASES = 300
LOOP = """
for ((i = 1; i <= $1; i++)); do
    ./generate $i > input
    ./solution < input > actual
    ./reference < input > expected
    cmp -s actual expected || exit 1
done
"""


class Work(NamedTuple):
    puzzle: str
    label: str
    extra_cases: int
    generator: str  # the body of a C program, after srand
    main: str = ""  # what makes a whole program of a function


WORKS = [
    Work("balloons", "one case a start", 5000, r"""
        int n = 1 + rand() % 30;
        printf("%d\n", n);
        for (int i = 1; i <= n; i++)
            printf("%d%c", (1 + rand() % n) * (rand() % 2 ? 1 : -1), i < n ? ' ' : '\n');"""),
    Work("flipshift", "batches", 100000, r"""
        int n = 10 + rand() % 21;
        printf("1\n%d", n);
        while (n--) printf(" %d", rand() % 2);
        puts("");"""),
    Work("dominoes", "batches", 100000, r"""
        for (int n = 1 + rand() % 30; n--;) putchar("LR."[rand() % 3]);
        puts("");""",
         'int main(void) { static char row[100001]; scanf("%s", row); puts(pushDominoes(row)); }'),
]


def compile_c(source: str, program: Path) -> None:
    headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
    subprocess.run(["cc", "-O2", "-w", "-x", "c", "-", "-o", program], check=True, text=True,
                   input=headers + source)


def prepare_loop(work: Work, folder: Path) -> None:
    compile_c(f"int main(int c, char **v) {{ srand(atoi(v[1])); {work.generator} }}",
              folder / "generate")
    for name in ("solution", "reference"):
        compile_c((EXAMPLES / work.puzzle / "right.c").read_text() + work.main, folder / name)


def loop_rate(folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(["bash", "-c", LOOP, "loop", str(LOOP_CASES)], cwd=folder, check=True)
    return LOOP_CASES / (time.perf_counter() - start)


def check_rate(topple: str, work: Work, *options: str) -> float:
    start = time.perf_counter()
    report = subprocess.check_output([topple, "check", work.puzzle, "--json", *options,
                                      str(EXAMPLES / work.puzzle / "right.c")])
    return int(json.loads(report)["cases"]) / (time.perf_counter() - start)


def main(topple: str, rounds: str = "5") -> None:
    print(f"check against a bash loop: cases a second, medians of {rounds} interleaved rounds, "
          f"{os.cpu_count()} processors")
    for work in WORKS:
        wider = ["--cases", str(work.extra_cases)]
        variants: list[list[str]] = [[], wider, [*wider, "--jobs", "1"]]
        with tempfile.TemporaryDirectory() as name:
            prepare_loop(work, Path(name))
            samples = [[loop_rate(Path(name)), *(check_rate(topple, work, *v) for v in variants)]
                       for _ in range(int(rounds))]
        loop, *rates = [statistics.median(list[float](each)) for each in zip(*samples)]
        print(f"\n{work.puzzle} in C, {work.label}\n  {'bash loop':<32}{loop:>10,.0f}")
        for options, rate in zip(variants, rates):
            print(f"  {' '.join(['check', *options]):<32}{rate:>10,.0f}{rate / loop:>9.1f}x")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
