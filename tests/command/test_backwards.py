"""The program that runs a testlib validator backwards. Each input is checked again here."""
import itertools
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple

from harness import ROOT, environment

ENGINE = ROOT / "src/backwards/engine.cpp"
VALIDATORS = ROOT / "tests/command/assets/validators.cpp"
# The program's numbers must be those of the C side.
DOUBTS = re.findall(r"^ +DOUBT_(\w+),", (ROOT / "src/problems/backwards.h").read_text(), re.M)
PROGRAM = None


def setUpModule():
    global PROGRAM
    holder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(holder.cleanup)
    PROGRAM = Path(holder.name) / "backwards"
    subprocess.run(["c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", PROGRAM,
                    "-I", ENGINE.parent, VALIDATORS, ENGINE], check=True)


class Input(NamedTuple):
    text: str
    names: str
    at_limits: bool
    degenerate: bool
    doubt: tuple  # empty, or its kind and names
    line: int
    value_and_range: list
    size: int

    @property
    def lines(self):
        return self.text.splitlines()

    @property
    def rows(self):
        return [list(map(int, line.split())) for line in self.lines]


class Validator:
    """One of those in VALIDATORS, which has learnt from the examples."""

    def __init__(self, rules, *examples, remark=""):
        self.rules = rules
        # Only its own lines are shown, as if it were a file by itself.
        text = VALIDATORS.read_text()
        own = re.search(rf"^void {rules}\(.*?^}}", text, re.M | re.S)
        self.source = "\n" * text.count("\n", 0, own.start()) + own.group() + "\n" + remark
        count, self.knowledge = self.ask("learn", self.source, *examples)
        self.large_count = int(count)

    def ask(self, *blocks):
        blocks = [block.encode() if isinstance(block, str) else block for block in blocks]
        reply = subprocess.run([PROGRAM], input=b"".join(b"%d\n%s" % (len(b), b) for b in blocks),
                               timeout=120, capture_output=True, check=True,
                               env=environment(RULES=self.rules)).stdout
        blocks = []
        while reply:
            length, reply = reply.split(b"\n", 1)
            blocks.append(reply[:int(length)])
            reply = reply[int(length):]
        return blocks

    def job(self, job, *texts):
        head, *blocks = (block.decode() for block in self.ask(job, self.knowledge, *texts))
        count, *self.coverage = map(int, head.split())
        inputs = []
        for facts, text in zip(blocks[::2], blocks[1::2]):
            names, name, other, numbers = facts.splitlines()
            at_limits, degenerate, kind, line, *values, size = map(int, numbers.split())
            doubt = tuple(filter(None, [DOUBTS[kind], name, other])) if kind else ()
            inputs.append(Input(text, names, bool(at_limits), bool(degenerate), doubt, line,
                                values, size))
        assert count == len(inputs)
        return inputs

    def describe(self, text):
        return self.job("describe", text)[0]

    def large(self, number):
        return self.job(f"large {number}")[0]

    def all_large(self):
        return [self.large(number) for number in range(self.large_count)]


def lines_of(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def random_graphs(simple):
    """Connected and without loops or repeated edges, or else anyhow."""
    dice = random.Random(1)
    for _ in range(60):
        n = dice.randint(4, 12)
        edges = [(dice.randint(1, n), dice.randint(1, n)) for _ in range(n)]
        if simple:
            edges += [(dice.randint(1, v - 1), v) for v in range(2, n + 1)]
            edges = [dice.sample(edge, 2) for edge in sorted({(min(e), max(e)) for e in edges})
                     if edge[0] != edge[1]]
        yield lines_of((n, len(edges)), *edges)


LESSONS = "3 2\n5 -1 7\n", "4 1\n2 2 9 0\n"


class Large(unittest.TestCase):
    def large(self, rules, example, names, numbers):
        """The lines of each input, which must be at the limits."""
        validator = Validator(rules, example)
        for made in map(validator.large, numbers):
            self.assertEqual((made.names, made.at_limits, made.doubt), (names, True, ()))
            self.assertTrue(made.text.endswith("\n"))
            yield made.lines

    def test_an_odd_permutation_comes_in_several_orders(self):
        orders = set()
        for count, values in self.large("odd_permutation", "3\n2 1 3\n", "N = 4999", range(6)):
            self.assertEqual(sorted(map(int, values.split(" "))), list(range(1, int(count) + 1)))
            orders.add(values)
        self.assertGreater(len(orders), 3)

    def test_a_graph_has_every_edge_that_its_rules_allow(self):
        for lines in self.large("connected_graph", "2 1\n1 2\n", "N = 100, M = 4950", [0, 3]):
            self.assertEqual(sorted(sorted(map(int, line.split())) for line in lines[1:]),
                             [[u, v] for u in range(1, 101) for v in range(u + 1, 101)])

    def test_distinct_cells_fill_the_largest_field(self):
        cells = list(itertools.product(range(6), range(5)))
        examples = [lines_of([2], *[(6, 5, 20), *random.Random(seed).sample(cells, 20)] * 2)
                    for seed in range(5)]
        rows = Validator("fields", *examples).large(0).rows
        self.assertEqual(rows[:2], [[2], [50, 40, 2000]])
        self.assertEqual(sorted(rows[2:2002]), [[x, y] for x in range(50) for y in range(40)])

    def test_a_grid_is_grown_from_the_example(self):
        for lines in self.large("maze", "2 3\n.#.\nS..\n", "R = 300, C = 400", [0, 1]):
            self.assertEqual(len(lines), 301)
            self.assertRegex("\n".join(lines[1:]) + "\n", r"\A([.#S]{400}\n)+\Z")
            self.assertEqual("".join(lines).count("S"), 1)

    def test_a_corridor_winds_through_a_grid(self):
        corridor = []
        for row in range(0, 40, 2):
            columns = range(40) if row % 4 == 0 else range(39, -1, -1)
            corridor += [(row, column) for column in columns] + [(row + 1, columns[-1])]
        grids = [each.rows[1:] for each in Validator("heights", "2\n1 5\n3 2\n").all_large()]
        walks = [[grid[row][column] for row, column in corridor] for grid in grids]
        self.assertIn(list(range(2, 822)), walks)
        self.assertIn(list(range(4999, 4179, -1)), walks)
        mazes = [each.lines[1:] for each in Validator("walls", "2\n..\n#.\n").all_large()]
        cells = list(itertools.product(range(40), repeat=2))
        for floor in ".#":
            self.assertIn(set(corridor), [{(row, column) for row, column in cells
                                           if maze[row][column] == floor} for maze in mazes])

    def test_a_graph_is_a_path_from_either_end(self):
        graphs = [each.rows for each in Validator("loose_graph", *random_graphs(True)).all_large()]
        starts = [rows[1:1000] for rows in graphs]
        path = [[vertex, vertex + 1] for vertex in range(1, 1000)]
        self.assertIn(path, starts)
        self.assertIn([[1000, 999], *path], graphs)
        self.assertIn(path[::-1], starts)

    def test_or_has_all_its_edges_between_two_vertices_if_the_examples_repeat_any(self):
        graphs = Validator("loose_graph", *random_graphs(False)).all_large()
        self.assertIn([[1, 2], [2, 1]] * 1500, [each.rows[1:] for each in graphs])

    def test_command_words_are_borrowed_and_patterns_are_matched(self):
        for lines in self.large("commands", "2\nadd Kim\nprint\n", "Q = 3000", [0, 3]):
            self.assertEqual(len(lines), 3001)
            self.assertEqual({line.split()[0] for line in lines[1:]}, {"add", "print"})
            for line in lines[1:]:
                self.assertRegex(line, r"^(print|add [A-Z][a-z]{2,5}(-x|-y)?)$")

    def test_a_limit_on_the_sum_gives_few_long_tests(self):
        for lines in self.large("limited_sum", "1\n2\n5 -5\n", "T = 3", [0, 1]):
            self.assertEqual([len(line.split()) for line in lines[2::2]], [20000] * 3)

    def test_a_sum_that_is_checked_last_gives_as_many_tests_as_are_legal(self):
        for lines in self.large("bracketed_lists", "2\n3\n[1,20,3]\n1\n[42]\n", "T = 7", [0]):
            self.assertEqual(lines[1::2], ["3000"] * 7)
            for line in lines[2::2]:
                self.assertRegex(line, r"^\[(\d+,){2999}\d+\]$")

    def test_the_example_s_last_line_ends_the_input(self):
        for lines in self.large("until_zero", "7\n0\n", "", [0]):
            self.assertEqual((len(lines), lines.index("0")), (2001, 2000))

    def test_a_fraction_has_the_digits_that_are_asked_for(self):
        self.assertEqual(list(self.large("price", "2\n3.14\n", "N = 9", [0])), [["9", "100.00"]])

    def test_a_large_size_meets_small_and_middle_values(self):
        made = [each.rows for each in Validator("lessons", *LESSONS).all_large()]
        self.assertEqual({tuple(head) for head, _ in made},
                         {(100000, 100000), (100000, 50000), (100000, 1)})
        self.assertIn([[100000, 1], [10**9] * 100000], made)
        varied = [values for _, values in made if len(set(values)) > 1000]
        self.assertTrue(any(values == sorted(values) for values in varied))
        self.assertTrue(any(values == sorted(values, reverse=True) for values in varied))
        self.assertTrue(any(max(values) < 0 for values in varied))

    def test_settling_for_less_is_admitted(self):
        made = Validator("only_small", "1\n1\n").large(0)
        count = made.rows[0][0]
        self.assertLess(count, 100)
        self.assertEqual((made.names, made.at_limits), (f"N = {count}", False))

    def test_a_validator_that_never_ends_gives_nothing(self):
        self.assertEqual(Validator("endless").job("large 0"), [])


class Tiny(unittest.TestCase):
    def test_every_short_text_comes_in_order(self):
        validator = Validator("brackets", "()[]\n")
        made = validator.job("tiny 100")
        self.assertEqual((len(made), validator.coverage), (100, [3, 0, 0]))
        self.assertEqual([each.size for each in made], sorted(len(each.text) - 1 for each in made))
        self.assertEqual({each.lines[0] for each in made[:84]},
                         {"".join(letters) for count in (1, 2, 3)
                          for letters in itertools.product("()[]", repeat=count)})

    def test_a_small_problem_is_exhausted(self):
        validator = Validator("two_digits", "1\n0\n")
        self.assertCountEqual([each.text for each in validator.job("tiny 100")],
                              [f"{a}\n{b}\n" for a in range(-1, 4) for b in range(-3, 2) if a != b])
        self.assertEqual(validator.coverage, [2, 0, 1])

    def test_what_is_claimed_is_true_whatever_the_count(self):
        validator = Validator("lessons", *LESSONS)
        for most in 7, 20, 60, 150:
            made = {each.text for each in validator.job(f"tiny {most}")}
            size, width, is_all = validator.coverage
            self.assertEqual((len(made), is_all), (most, 0))
            self.assertTrue(size >= 3 and width >= 2)
            simplest = sorted(range(-width, width), key=lambda value: (abs(value), -value))[:width]
            claimed = {lines_of((n, m), values) for n in range(1, min(width, size - 2) + 1)
                       for m in range(1, n + 1) for values in itertools.product(simplest, repeat=n)}
            self.assertLessEqual(claimed, made)

    def test_nothing_is_claimed_of_words_and_fractions(self):
        for validator in (Validator("commands", "6\n" + "add Kim\nprint\n" * 3),
                          Validator("price", "2\n3.14\n")):
            self.assertEqual(len(validator.job("tiny 20")), 20)
            self.assertEqual(validator.coverage, [0, 0, 0])

    def test_blanks_are_written_where_the_validator_skips_them(self):
        made = Validator("loose_blanks", "1 2 3\n", "4\n").job("tiny 20")
        self.assertLessEqual({(), ("1",), ("1", "2")}, {tuple(each.text.split()) for each in made})


class Corners(unittest.TestCase):
    def test_the_extremes_of_each_value_meet_those_of_the_others(self):
        made = [each.rows for each in Validator("lessons", *LESSONS).job("corners 150")]
        self.assertEqual(len(made), 150)
        for (n, m), values in made:
            self.assertTrue(1 <= m <= n == len(values) <= 100)
            self.assertLessEqual(max(map(abs, values)), 10**9)
        met = {(m == 1, values[0]) for (n, m), values in made
               if n > 2 and m in (1, n) and len(set(values)) == 1}
        self.assertLessEqual(set(itertools.product([False, True], [-10**9, 0, 10**9])), met)

    def test_they_keep_to_the_validator_s_checks(self):
        made = Validator("odd_permutation", "3\n2 1 3\n").job("corners 30")
        self.assertEqual(len({each.text for each in made}), 30)
        for (count,), values in (each.rows for each in made):
            self.assertEqual((count % 2, sorted(values)), (1, list(range(1, count + 1))))

    def test_those_in_doubt_come_last_and_say_what_describe_says(self):
        validator = Validator("loose_graph", *random_graphs(simple=True))
        made = validator.job("corners 40")
        self.assertEqual([bool(each.doubt) for each in made], [False] * 36 + [True] * 4)
        self.assertEqual([each._replace(text="") for each in made],
                         validator.job("describe", *(each.text for each in made)))


class Facts(unittest.TestCase):
    def test_names_are_given_for_the_first_single_values(self):
        for rules, example, names in [("maze", "1 2\nS.\n", "R = 1, C = 2"),
                                      ("odd_permutation", "1\n1\n", "N = 1"),
                                      ("price", "2\n3.14\n", "N = 2"),
                                      ("until_zero", "7\n0\n", "")]:
            self.assertEqual(Validator(rules, example).describe(example).names, names)

    def test_sizes_make_an_input_degenerate_or_put_it_at_the_limits(self):
        described = Validator("lessons", *LESSONS).job(
            "describe", *(lines_of((n, 1), [10**9] * n) for n in (1, 2, 89999, 90000)))
        self.assertEqual([(each.degenerate, each.at_limits) for each in described],
                         [(True, False), (False, False), (False, False), (False, True)])

    def test_one_test_is_not_degenerate(self):
        validator = Validator("limited_sum", "1\n2\n5 -5\n")
        self.assertFalse(validator.describe("1\n2\n1 1\n").degenerate)
        self.assertTrue(validator.describe("1\n1\n1\n").degenerate)


class Doubt(unittest.TestCase):
    def test_it_attaches_to_the_bound_that_is_guessed(self):
        validator = Validator("guessed_weight", "2\n3 40\n2 700\n")
        self.assertEqual(validator.describe("1000\n" + "500 700\n" * 1000).doubt, ())
        beyond = validator.describe("1\n1 701\n")
        self.assertEqual(beyond.doubt, ("VALUE", "weight"))
        self.assertEqual(beyond.value_and_range, [701, 1, 700])
        self.assertIn("no upper bound", validator.source.splitlines()[beyond.line - 1])

    def test_only_the_last_large_inputs_go_beyond_what_is_sure(self):
        made = Validator("guessed_weight", "2\n3 40\n2 700\n").all_large()
        self.assertEqual({each.names for each in made}, {"N = 1000"})
        beyond = [max(weight for _, weight in each.rows[1:]) > 700 for each in made]
        self.assertEqual(beyond, [False] * (len(made) - 2) + [True] * 2)
        self.assertEqual([bool(each.doubt) for each in made], beyond)

    def test_a_guessed_number_of_tests_leaves_one_large_test_sure(self):
        validator = Validator("guessed_tests", "8\n" + "2\n1 2\n" * 4 + "3\n3 3 1\n" * 4)
        large = validator.large(0)
        self.assertEqual((large.lines[:2], large.doubt, large.at_limits), (["1", "9000"], (), True))
        self.assertEqual(validator.describe("2\n" + large.text[2:] * 2).doubt, ("AMOUNT",))
        self.assertEqual(validator.describe("8\n" + "1\n1\n" * 8).doubt, ())
        self.assertEqual(validator.describe("9\n" + "1\n1\n" * 9).doubt, ("VALUE", "Q"))

    def test_a_stricter_validator_casts_none(self):
        validator = Validator("connected_graph", "2 1\n1 2\n")
        self.assertEqual({each.doubt for each in validator.job("corners 20")}, {()})

    def test_an_input_without_a_test_is_in_doubt(self):
        self.assertEqual(Validator("until_zero", "7\n0\n").describe("0\n").doubt, ("NO_TEST",))

    def test_what_all_of_many_examples_avoid_is_in_doubt(self):
        inputs = {"3 2\n2 1\n2 3\n": (), "2 2\n1 2\n2 2\n": ("EQUAL", "v", "u"),
                  "2 2\n1 2\n2 1\n": ("REPEAT", "v", "u"), "3 1\n1 2\n": ("DISCONNECTED", "v", "u"),
                  "2 0\n": ("DISCONNECTED", "v", "u")}

        def doubts(examples):
            described = Validator("loose_graph", *examples).job("describe", *inputs)
            return [each.doubt for each in described]

        self.assertEqual(doubts(random_graphs(simple=True)), list(inputs.values()))
        self.assertEqual(set(doubts(random_graphs(simple=False))), {()})
        self.assertEqual(set(doubts(["3 2\n1 2\n3 2\n"])), {()})  # Chance explains one example.

    def test_so_is_a_name_beside_itself(self):
        def doubt(*examples):
            return Validator("friends", *examples).describe("1\na a\n").doubt

        examples = [f"4\na {name}\n{name} c\nc a\na c\n" for name in "bdefghijklmnop"]
        self.assertEqual(doubt(*examples), ("EQUAL", "other", "one"))
        self.assertEqual(doubt(*examples, "1\nb b\n"), ())

    def test_a_comment_needs_no_mark_to_admit_a_guess(self):
        validator = Validator("wide_score", "0\n", "100\n")
        self.assertEqual([validator.describe(f"{score}\n").doubt for score in (-5, 70, 101)],
                         [("VALUE", "score"), (), ("VALUE", "score")])

    def test_one_example_is_enough_where_the_validator_admits_to_being_loose(self):
        validator = Validator("loose_graph", "3 2\n1 2\n3 2\n",
                              remark="// CHECK: nothing forbids a self-loop, so it is accepted.\n")
        self.assertEqual(validator.describe("1 1\n1 1\n").doubt, ("EQUAL", "v", "u"))
        self.assertEqual(validator.describe("3 1\n1 2\n").doubt, ())

    def test_a_promise_that_is_not_checked_leaves_every_input_in_doubt(self):
        validator = Validator("lessons", *LESSONS,
                              remark="// CHECK: the guarantee of an answer is not validated.\n")
        self.assertEqual({each.doubt for each in validator.job("tiny 5")}, {("UNCHECKED",)})

    def test_so_does_an_input_that_cannot_be_followed(self):
        described = Validator("lessons", *LESSONS).job("describe", "2 1\n5\n", "1 1\n5\n6\n")
        self.assertEqual([each.doubt for each in described], [("UNREAD",)] * 2)
