"""Real programs with one mistake each: it is caught, shrunk, and named only if it is known."""
import unittest

from checking import CheckTest
from harness import EMULATOR, ROOT

SOLUTIONS = ROOT / "tests/solutions/mistakes"


def ring(discs):
    return f"1\n{len(discs)} {' '.join(discs)}\n"


# The source, then for each of its switches: the verdict, the cause and the counterexample.
KNOWN = {
    "balloons_deque.c": {
        "FAR_RIGHT": ("WA", "too-far-right", "3\n1 1 1\n"),
        "SHORT_RIGHT": ("WA", "too-short-right", "3\n2 1 1\n"),
        "SHORT_LEFT": ("WA", "too-short-left", "3\n-1 1 1\n"),
        "IGNORES_SIGN": ("WA", "ignores-sign", "3\n-1 1 1\n"),
        "SWAPS": ("WA", "swaps-directions", "3\n1 1 1\n"),
        "PRINTS_NOTES": ("WA", "prints-notes", "1\n-1\n"),
        "FROM_ZERO": ("WA", "numbers-from-zero", "1\n1\n"),
        "HANGS": ("TLE", "hangs-on-negative", "2\n-1 1\n"),
        "NO_SPACES": ("WA", "no-separators", "2\n1 1\n"),
        "AS_LIST": ("WA", "printed-list", "1\n1\n"),
        "PROMPT": ("WA", "extra-output", "1\n1\n"),
        "EXIT_STATUS": ("RE", "exit-status", "1\n1\n"),
    },
    "balloons_index.c": {
        "AFTER_LAST": ("RE", "steps-after-last", "1\n1\n"),
        "FAR_LEFT": ("WA", "too-far-left", "3\n-1 1 1\n"),
        "OFF_BY_ONE": ("WA", "off-by-one", "3\n1 1 1\n"),
        "NO_WRAP": ("RE", "wrap-around", "2\n-1 1\n"),
        "WRAPS_ONCE": ("RE", "wrap-around", "2\n-2 1\n"),
        "C_REMAINDER": ("RE", "negative-remainder", "3\n-1 1 1\n"),
        "UNSIGNED_REMAINDER": ("WA", "negative-remainder", "4\n-1 1 1 1\n"),
        "BY_N": ("RE", "wraps-by-n", "2\n-1 1\n"),
        "BY_N_THEN_LEFT": ("WA", "wraps-by-n", "3\n-1 1 1\n"),
    },
    "balloons_flags.c": {
        "TOO_FAR": ("WA", "too-far", "3\n1 1 1\n"),
        "TOO_SHORT": ("WA", "too-short", "2\n1 1\n"),
        "COUNTS_POPPED": ("WA", "counts-popped", None),
        "N_BECOMES_ZERO": ("WA", "wraps-to-zero", "2\n1 1\n"),
        "EXTRA_NUMBER": ("WA", "steps-after-last", "1\n1\n"),
    },
    "flipshift.c": {
        "ARC_FIRST": ("WA", "sign-of-difference", ring("0100000000")),
        "FORGETS_ODD": ("WA", "forgets-odd-ring", ring("10100000000")),
        "SORTS_LANES": ("WA", "sign-of-difference", None),
        "TRIES_ARCS": ("WA", "forgets-odd-ring", None),
        "EQUAL": ("WA", "demands-equal-lanes", ring("1000000000")),
        "TWO_APART": ("WA", "allows-two-apart", ring("1010000000")),
        "ONE_COLOUR": ("WA", "refuses-one-colour", ring("0000000000")),
        "KEEPS_COUNTS": ("WA", "keeps-counts", None),
        "LOWER_CASE": ("WA", "letter-case", ring("0000000000")),
        "NO_NEWLINES": ("WA", "no-separators", "2\n" + 2 * ring("0000000000")[2:]),
        "DEBUG_PRINT": ("WA", "extra-output", ring("0000000000")),
    },
    "dominoes.c": {
        "LAST_R": ("WA", "last-r-stops", "R.\n"),
        "FIRST_L": ("WA", "first-l-stops", ".L\n"),
        "BOTH_ENDS": ("WA", "ends-stand", "R.\n"),
        "MIDDLE": ("WA", "middle-falls", "R.L\n"),
        "EQUAL_PUSHES": ("WA", "equal-pushes-gap", "R.R\n"),
        "OUTWARD": ("WA", "outward-gap", "L.R\n"),
        "OUTWARD_AS_INWARD": ("WA", "outward-gap", "..\n"),
        "EQUAL_AS_INWARD": ("WA", "equal-pushes-gap", "R.R\n"),
        "TIE": ("WA", "tie-falls", ".\n"),
        "CRASHES_ON_RL": ("RE", "crashes-on-rl", "RL\n"),
        "EACH_SECOND": ("TLE", "quadratic-time", None),
        "NO_ROOM": ("RE", "no-terminator", ".\n"),
        "NO_NUL": ("RE", "no-terminator", ".\n"),
        "NUL_UNSET": ("RE", "no-terminator", ".\n"),
    },
}

UNKNOWN = {
    "balloons_deque.c": {
        "CAPS_STEPS": ("WA", None, "3\n3 1 1\n"),
    },
    "balloons_index.c": {"TWO_TOO_FAR": ("WA", None, None), "RESTARTS": ("WA", None, None)},
    "balloons_flags.c": {
        "BYTE_NUMBERS": ("WA", None, "128\n" + "1 " * 127 + "1\n"),
        "SEARCHES_ON": ("TLE", None, "1\n1\n"),  # any endless loop at the end would look the same
    },
    "flipshift.c": {
        "THREE_APART": ("WA", None, ring("1010000000")),
        "SKIPS_LAST": ("WA", None, None),
        "NOT_THIRTY": ("WA", None, None),
    },
    "dominoes.c": {
        "RIGHT_WINS": ("WA", None, "R.L\n"),
        "SMALL_ARRAY": ("RE", None, "." * 1001 + "\n"),
        "SHORT_FORCES": ("RE", None, ".\n"),
    },
}


@unittest.skipIf(EMULATOR, "thousands of starts are too slow under an emulator")
class Mistakes(CheckTest):
    def check_all(self, table, *options):
        for source, switches in table.items():
            text = (SOLUTIONS / source).read_text()
            programs = {f"{switch}.c": f"#define {switch}\n{text}" for switch in switches}
            puzzle = source.removesuffix(".c").split("_")[0]
            records = self.judge_all(puzzle, programs, "--time-limit", "1", *options)
            for switch, (verdict, cause, smallest) in switches.items():
                with self.subTest(source=source, switch=switch):
                    record = records[f"{switch}.c"]
                    self.assertEqual((record["verdict"], record["cause"]), (verdict, cause))
                    if smallest:
                        self.assertEqual(record["input"], smallest)

    def test_without_a_mistake_each_is_accepted(self):
        self.check_all({source: {"NOTHING": ("AC", None, None)} for source in KNOWN})

    def test_each_known_mistake_is_caught_shrunk_and_named(self):
        self.check_all(KNOWN)

    def test_other_mistakes_get_no_cause(self):
        self.check_all(UNKNOWN)

    def test_a_crash_is_recognised_in_korean_too(self):
        after_last = KNOWN["balloons_index.c"]["AFTER_LAST"]
        self.check_all({"balloons_index.c": {"AFTER_LAST": after_last}}, "--locale", "ko")
