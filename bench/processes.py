"""topple solve as a whole process, from a cached file to /dev/null, against whole programs."""
import os
import random
import statistics
import subprocess
import tempfile
from array import array
from typing import IO

from native import Native
from plot import draw_growth
from timing import Contender, figure, power, race, row, table, times

BASELINES = {"balloons": "fenwick_program", "dominoes": "two_pointer_program",
             "flipshift": "getchar_program"}


class Trial:
    """One input file, and the programs that can be run on it."""

    def __init__(self, native: Native, puzzle: str, text: bytes) -> None:
        self.bench = native.build / "bench"
        self.topple = [str(native.build / "topple"), "solve", puzzle]
        self.baseline = [str(self.bench / BASELINES[puzzle])]
        self.file: IO[bytes] = tempfile.TemporaryFile()
        self.file.write(text)
        self.file.flush()

    def run(self, words: list[str], cpu: str = "auto") -> bytes:
        os.lseek(self.file.fileno(), 0, os.SEEK_SET)
        return subprocess.check_output(words, stdin=self.file, env={"TOPPLE_CPU": cpu})

    def measure(self, words: list[str], cpu: str = "auto") -> tuple[float, float]:
        """Seconds and peak megabytes."""
        seconds, kilobytes = self.run([str(self.bench / "measure"), *words], cpu).split()
        return float(seconds), int(kilobytes) * 1024 / 1e6

    def contender(self, words: list[str], cpu: str = "auto") -> Contender:
        return lambda: self.measure(words, cpu)[0]

    def rivals(self) -> dict[str, Contender]:
        expected = self.run(self.baseline)
        if any(self.run(self.topple, cpu) != expected for cpu in ("auto", "portable")):
            raise SystemExit(f"the answers for {self.topple[-1]} disagree")
        return {"topple": self.contender(self.topple), "baseline": self.contender(self.baseline),
                "portable": self.contender(self.topple, "portable")}


def notes_text(native: Native, size: int, longest: int) -> bytes:
    notes = array("i", native.notes(size, longest).read())
    parts = (" ".join(map(str, notes[at:at + 10**5])).encode() for at in range(0, size, 10**5))
    return b"%d\n%s\n" % (size, b" ".join(parts))


def row_text(native: Native, size: int, share: float) -> bytes:
    return native.make("row", size, 1, share).read() + b"\n"


def rings_text(native: Native, sizes: list[int], line_end: bytes = b"\n") -> bytes:
    spaced = bytearray(b" " * 2 * sum(sizes))
    spaced[1::2] = native.make("ring", sum(sizes), 1).read().translate(b"01".ljust(256))
    lines, start = [b"%d" % len(sizes)], 0
    for size in sizes:
        lines.append(b"%d%s" % (size, spaced[start:start + 2 * size]))
        start += 2 * size
    return line_end.join([*lines, b""])


def short_sizes(count: int) -> list[int]:
    return random.Random(1).choices(range(10, 31), k=count)


def whole(native: Native) -> None:
    table("Whole process: milliseconds", "Input", "topple", "portable", "baseline",
          "baseline ÷ topple", "baseline ÷ portable")

    def compare(puzzle: str, label: str, text: bytes, rounds: int) -> None:
        trial = Trial(native, puzzle, text)
        rivals = trial.rivals()
        if puzzle == "balloons":
            rivals["masked"] = trial.contender([*trial.baseline, "masked"])
        took = race(rivals, rounds)
        took["baseline"] = min(took["baseline"], took.get("masked", took["baseline"]))
        row(f"{puzzle}, {label}",
            *(figure(took[name] * 1e3) for name in ("topple", "portable", "baseline")),
            times(took["baseline"] / took["topple"]),
            times(took["baseline"] / took["portable"]))

    compare("balloons", "3·10⁶ in ±N", notes_text(native, 3 * 10**6, 3 * 10**6), 5)
    compare("balloons", "3·10⁶ up to 10", notes_text(native, 3 * 10**6, 10), 7)
    compare("dominoes", "10⁸, 2/3 pushed", row_text(native, 10**8, 2 / 3), 7)
    compare("dominoes", "10⁸, 0.02 pushed", row_text(native, 10**8, 0.02), 7)
    for name, end in (("LF", b"\n"), ("CRLF", b"\r\n")):
        compare("flipshift", f"one ring of 5·10⁷, {name}", rings_text(native, [5 * 10**7], end), 31)
        compare("flipshift", f"10⁶ rings of 10–30, {name}",
                rings_text(native, short_sizes(10**6), end), 31)


def start_up(native: Native) -> None:
    table("At the judge's largest size: milliseconds", "Puzzle", "topple", "empty C program",
          "topple ÷ empty")
    for puzzle, text in (("balloons", notes_text(native, 1000, 1000)),
                         ("flipshift", rings_text(native, [30] * 100)),
                         ("dominoes", row_text(native, 10**5, 2 / 3))):
        trial = Trial(native, puzzle, text)
        took = race({"topple": trial.rivals()["topple"],
                     "empty": trial.contender([str(trial.bench / "empty_program")])}, 301)
        row(puzzle, figure(took["topple"] * 1e3), figure(took["empty"] * 1e3),
            times(took["topple"] / took["empty"]))


def growth(native: Native) -> None:
    sizes = [10**5, 10**6, 10**7]
    table("Growth, whole process: milliseconds and peak MB", "Puzzle", *map(power, sizes))
    curves: dict[str, list[tuple[float, float]]] = {}
    for puzzle in BASELINES:
        curves[puzzle] = []
        for size in sizes:
            trial = Trial(native, puzzle, notes_text(native, size, size) if puzzle == "balloons"
                          else row_text(native, size, 2 / 3) if puzzle == "dominoes"
                          else rings_text(native, [size]))
            seconds, megabytes = zip(*(trial.measure(trial.topple) for _ in range(3)))
            curves[puzzle].append((statistics.median(seconds) * 1e3, max(megabytes)))
        row(puzzle, *(f"{figure(time)} ms, {figure(peak)} MB" for time, peak in curves[puzzle]))
    (native.build / "growth.svg").write_text(draw_growth(sizes, curves), encoding="utf-8")
