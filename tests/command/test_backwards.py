"""The header that runs a testlib validator backwards. Each input is checked again here."""
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, environment


class Backwards(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        holder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(holder.cleanup)
        cls.program = Path(holder.name) / "backwards"
        subprocess.run(["c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", cls.program,
                        "-I", ROOT / "src/backwards",
                        ROOT / "tests/command/assets/validators.cpp"], check=True)

    def run_rules(self, rules, argument, example):
        return subprocess.run([self.program, str(argument)], input=example, text=True, timeout=120,
                              capture_output=True, env=environment(RULES=rules))

    def large(self, rules, example, names, styles=range(6)):
        """The lines of the input in each style, which must be at the limits."""
        for style in styles:
            done = self.run_rules(rules, style, example)
            self.assertEqual((done.returncode, done.stderr), (0, f"{names}\nat limits\n"), style)
            self.assertTrue(done.stdout.endswith("\n"))
            yield done.stdout.splitlines()

    def test_an_odd_permutation_comes_in_several_orders(self):
        orders = set()
        for count, values in self.large("odd_permutation", "3\n2 1 3\n", "N = 4999"):
            self.assertEqual(sorted(map(int, values.split(" "))), list(range(1, int(count) + 1)))
            orders.add(values)
        self.assertGreater(len(orders), 3)

    def test_a_graph_has_every_edge_that_its_rules_allow(self):
        for lines in self.large("connected_graph", "2 1\n1 2\n", "N = 100, M = 4950", [0, 2]):
            self.assertEqual(sorted(sorted(map(int, line.split())) for line in lines[1:]),
                             [[u, v] for u in range(1, 101) for v in range(u + 1, 101)])

    def test_a_grid_is_grown_from_the_example(self):
        for lines in self.large("maze", "2 3\n.#.\nS..\n", "R = 300, C = 400", [0, 1]):
            self.assertEqual(len(lines), 301)
            self.assertRegex("\n".join(lines[1:]) + "\n", r"\A([.#S]{400}\n)+\Z")
            self.assertEqual("".join(lines).count("S"), 1)

    def test_command_words_are_borrowed_and_patterns_are_matched(self):
        for lines in self.large("commands", "2\nadd Kim\nprint\n", "Q = 3000", [0, 4]):
            self.assertEqual(len(lines), 3001)
            self.assertEqual({line.split()[0] for line in lines[1:]}, {"add", "print"})
            for line in lines[1:]:
                self.assertRegex(line, r"^(print|add [A-Z][a-z]{2,5}(-x|-y)?)$")

    def test_a_limit_on_the_sum_gives_few_long_tests(self):
        for lines in self.large("limited_sum", "1\n2\n5 -5\n", "T = 3", [0, 1]):
            self.assertEqual([len(line.split()) for line in lines[2::2]], [20000] * 3)

    def test_the_example_s_last_line_ends_the_input(self):
        for lines in self.large("until_zero", "7\n0\n", "", [0]):
            self.assertEqual((len(lines), lines.index("0")), (2001, 2000))

    def test_a_fraction_has_the_digits_that_are_asked_for(self):
        self.assertEqual(list(self.large("price", "2\n3.14\n", "N = 9", [0])), [["9", "100.00"]])

    def test_settling_for_less_is_admitted(self):
        done = self.run_rules("only_small", 0, "1\n1\n")
        count = int(done.stdout.split()[0])
        self.assertLess(count, 100)
        self.assertEqual(done.stderr, f"N = {count}\nbelow limits\n")

    def test_a_validator_that_never_ends_gives_nothing(self):
        done = self.run_rules("endless", 0, "1\n")
        self.assertEqual((done.returncode, done.stdout), (1, ""))

    def test_names_are_given_for_the_first_single_values(self):
        for rules, example, names in [("maze", "1 2\nS.\n", "R = 1, C = 2\n"),
                                      ("odd_permutation", "1\n1\n", "N = 1\n"),
                                      ("price", "2\n3.14\n", "N = 2\n"),
                                      ("until_zero", "7\n0\n", "")]:
            self.assertEqual(self.run_rules(rules, "names", example).stdout, names)
