"""Every value and every test's result among the steps is true.

A seeded random program is traced, and a copy of it prints all its variables before each line and
the result of each test. TOPPLE_SEEDS=N tries N programs in each language, and not one."""
import os
import random
import re
import unittest

from checking import CheckTest
from harness import EMULATOR

NUMBERS = ["x", "y", "z"]
CELLS = [f"a[{i}]" for i in range(4)] + [f"g[{i}][{j}]" for i in range(2) for j in range(3)]
WATCHED = NUMBERS + CELLS + ["k", "d"]


class Python:
    name, both, either, end, close = "a.py", "and", "or", "", None
    head = ["x, y, z, k, d = 3, -7, 2, 0, 0.1", "a = [5, -1, 0, 2]", "g = [[1, 0, -3], [4, 4, 9]]",
            "q = [6]", "def bump(by):", "    global z", "    z = (z + by) % 5", "    return z + 1"]
    helpers = ["def show(line):", "    print(line, x, y, z, *a, *g[0], *g[1], k, d)",
               "    return True",
               "def tell(holds):", "    print('test', int(bool(holds)))", "    return holds"]
    tail = []
    divide, largest, negation = "//", "max", "not "
    push, size, last = "q.append({})", "len(q)", "q[-1]"
    extras = ["x, y = y, x", "a.sort()", "a[-1] = a[-2]", "y = q.pop(); q.append(x)"]

    def block(self, word, test):
        return f"{word} {test}:"

    def one_line(self, test, statement):
        return f"if {test}: {statement}"


class JavaScript(Python):
    name, both, either, end, close = "a.js", "&&", "||", ";", "}"
    head = ["let x = 3, y = -7, z = 2, k = 0, d = 0.1;", "const a = [5, -1, 0, 2];",
            "const g = [[1, 0, -3], [4, 4, 9]], q = [6];", "function bump(by) {",
            "z = (z + by) % 5;", "return z + 1;", "}"]
    helpers = ["function show(line) { console.log([line, x, y, z, a, g, k, d].flat(2).join(' ')); "
               "return true; }",
               "function tell(holds) { console.log('test ' + +holds); return holds; }"]
    divide, largest, negation = "%", "Math.max", "!"
    push, size, last = "q.push({})", "q.length", "q[q.length - 1]"
    extras = ["[x, y] = [y, x]", "a.reverse()", "a[k++ % 4] = x; k--", "y = q.shift(); q.push(x)"]

    def block(self, word, test):
        return f"{word} ({test}) {{"

    def one_line(self, test, statement):
        return f"if ({test}) {{ {statement}; }}"


class Java(JavaScript):
    name = "Main.java"
    head = ["import java.util.*;", "public class Main {", "static int x = 3, y = -7, z = 2, k = 0;",
            "static double d = 0.1;", "static int[] a = {5, -1, 0, 2};",
            "static int[][] g = {{1, 0, -3}, {4, 4, 9}};",
            "static Deque<Integer> q = new ArrayDeque<>(List.of(6));", "static int bump(int by) {",
            "z = (z + by) % 5;", "return z + 1;", "}", "public static void main(String[] words) {"]
    helpers = ["static boolean show(int line) { System.out.println(line + \" \" + "
               + " + \" \" + ".join(WATCHED) + "); return true; }",
               "static boolean tell(boolean holds) { "
               "System.out.println(holds ? \"test 1\" : \"test 0\"); return holds; }"]
    tail = ["}", "}"]
    divide = "/"
    push, size, last = "q.addLast({})", "q.size()", "q.peekLast()"
    extras = ["Arrays.sort(a)", "a[k++ % 4] = x; k--", "y = q.poll(); q.add(x)",
              "y = (x + 9) * 2000000011 % 7", "x = (byte) (y * 50)"]


class C(JavaScript):
    name = "a.c"
    head = ["#include <stdio.h>", "#define max(a, b) ((a) > (b) ? (a) : (b))",
            "int x = 3, y = -7, z = 2, k = 0, a[4] = {5, -1, 0, 2}, q[999] = {6}, *p = a + 1;",
            "int g[2][3] = {{1, 0, -3}, {4, 4, 9}};", "unsigned n = 1;", "double d = 0.1;",
            "int bump(int by) {", "z = (z + by) % 5;", "return z + 1;", "}", "int main(void) {"]
    helpers = [f"int show(int line) {{ printf(\"%d{' %d' * (len(WATCHED) - 1)} %.17g\\n\", line, "
               + ", ".join(WATCHED) + "); return 1; }",
               "int tell(int holds) { printf(\"test %d\\n\", holds); return holds; }"]
    tail = ["}"]
    divide, largest = "/", "max"
    push, size, last = "q[n] = {}, n++", "n", "q[n - 1]"
    extras = ["*p = x", "p[1] += y % 3", "a[k++ % 4] = x; k--", "x = (signed char)(y * 50)"]


class Cpp(C):
    name = "a.cpp"
    head = ["#include <algorithm>", "#include <cstdio>", "#include <deque>", "#include <vector>",
            "int x = 3, y = -7, z = 2, k = 0, &same = y;", "std::vector<int> a{5, -1, 0, 2};",
            "std::vector<std::vector<int>> g{{1, 0, -3}, {4, 4, 9}};", "std::deque<int> q{6};",
            *C.head[-6:]]
    largest = "std::max<int>"
    push, size, last = "q.push_back({})", "q.size()", "q.back()"
    extras = ["std::swap(x, y)", "std::sort(a.begin(), a.end())", "same += 2; x = y",
              "y = q.front(); q.pop_front(); q.push_back(x)"]


class Program:
    """The lines of the program and of its copy, which have the same numbers."""

    def __init__(self, language, seed):
        self.language, self.random = language, random.Random(seed)
        self.lines, self.copy = list(language.head), list(language.head)
        self.add_statements(24, 0)
        self.add("x = x + 0" + language.end, None, 0)
        self.lines += language.tail
        self.copy += language.tail
        place = len(language.head) - bool(language.tail) - 1
        self.copy[place] += "\n" + "\n".join(language.helpers)

    def index(self, size, depth):
        return f"({self.number(depth + 1)} % {size} + {size}) % {size}"

    def place(self, depth=0):
        kind = self.random.randrange(4 if depth < 2 else 2)
        if kind < 2:
            return self.random.choice(CELLS if kind else NUMBERS)
        return f"a[{self.index(4, depth)}]" if kind == 2 else f"g[k % 2][{self.index(3, depth)}]"

    def number(self, depth=0):
        language, kind = self.language, self.random.randrange(9 if depth < 2 else 4)
        if kind < 4:
            return self.random.choice([self.place(depth)] * 4 + [language.last, str(kind)])
        left, right = self.number(depth + 1), self.number(depth + 1)
        return [f"({left} + {right})", f"({left} - {right})", f"({left} * {right} % 11)",
                f"({left} {language.divide} 3)", f"{language.largest}({left}, {right})"][kind - 4]

    def test(self, depth=0):
        language, kind = self.language, self.random.randrange(7 if depth < 2 else 4)
        mark = self.random.choice(["<", "<=", "==", "!=", ">", ">="])
        if kind < 4:
            return f"{self.number(1)} {mark} {self.number(1) if kind else language.size}"
        if kind == 4:
            return f"{language.negation}({self.test(depth + 1)})"
        word = language.both if kind == 5 else language.either
        return f"({self.test(depth + 1)} {word} {self.test(depth + 1)})"

    def plain(self):
        language = self.language
        return self.random.choice([
            f"{self.place()} = {self.number()} % 50", f"{self.place()} = {self.number()} % 50",
            f"{self.place()} += {self.number(1)} % 5", "d = d * 1.1 + x",
            f"x = bump({self.number(2)}) + y % 9",
            language.push.format(self.random.choice(NUMBERS)), self.random.choice(language.extras)])

    def add(self, line, copied, depth):
        """`copied` is the copy's line, if that tells of a test."""
        shown = f"show({len(self.lines) + 1})"
        self.lines.append("    " * depth + line)
        self.copy.append("    " * depth + (copied or f"SHOW; {line}").replace("SHOW", shown))

    def add_block(self, word, test, depth, last=None):
        language = self.language
        self.add(language.block(word, test),
                 language.block(word, f"SHOW {language.both} tell({test})"), depth)
        self.add_statements(self.random.randint(1, 3), depth + 1)
        if last:
            self.add(last + language.end, None, depth + 1)
        if language.close:
            self.add(language.close, language.close, depth)

    def add_statements(self, count, depth):
        language = self.language
        for _ in range(count):
            kind, test = self.random.randrange(6 if depth < 2 else 3), self.test()
            if kind < 3:
                self.add(self.plain() + language.end, None, depth)
            elif kind == 3:
                statement = self.plain()
                self.add(language.one_line(test, statement),
                         language.one_line(f"SHOW {language.both} tell({test})", statement), depth)
            elif kind == 4 or depth:
                self.add_block("if", test, depth)
            else:
                self.add("k = 0" + language.end, None, depth)
                self.add_block("while", "k < 3", depth, "k += 1")


def read_truth(output):
    """For each line that ran: its number, the values before it, and its test's result."""
    turns = []
    for first, *rest in map(str.split, output.splitlines()):
        if first == "test":
            turns[-1]["test"] = "true" if int(rest[0]) else "false"
        else:
            turns.append({"line": int(first), "values": dict(zip(WATCHED, map(float, rest)))})
    return turns


@unittest.skipIf(EMULATOR, "the tracers are not the emulated program's")
class TracedValues(CheckTest):
    def run_program(self, language, lines, *options):
        self.write("any/1.in", "0\n")
        self.write("any/1.out", "0.5\n")
        return self.judge("any", language.name, "\n".join(lines) + "\n", *options)

    def compare(self, language, seed):
        """Returns how many values and tests were held against the copy's."""
        program = Program(language, seed)
        turns = read_truth(self.run_program(language, program.copy)["actual"])
        steps = self.run_program(language, program.lines, "--trace")["steps"]
        at, values, tests, in_call = -1, 0, 0, False
        for step in steps:
            if step["line"] <= len(language.head):
                in_call = at >= 0
                continue
            # After a call, its line may be listed again.
            at += not (in_call and step["line"] == turns[at]["line"])
            in_call, turn, after = False, turns[at], turns[min(at + 1, len(turns) - 1)]
            source = program.lines[step["line"] - 1]
            where = f"seed {seed}, {step}: {source}\n{turn}\n{after}"
            self.assertEqual(step["line"], turn["line"], where)
            for name, text in step["values"].items():
                if name in WATCHED:
                    self.assertIn(float(text), (turn["values"][name], after["values"][name]), where)
                    if re.match(rf"\s*{re.escape(name)} \+?= (?!bump)", source):
                        self.assertEqual(float(text), after["values"][name], where)
                    values += 1
            told, _, comparison = step.get("remark", "").partition(": ")
            if told in ("true", "false"):
                self.assertEqual(told, turn["test"], where)
                tests += 1
            if re.fullmatch(r"\d+ \S+ \d+", comparison):
                self.assertEqual(str(eval(comparison)).lower(), told, where)
        self.assertEqual(at, len(turns) - 1)
        return values, tests

    def assert_true_values(self, language):
        for seed in range(int(os.environ.get("TOPPLE_SEEDS", 1))):
            values, tests = self.compare(language, seed)
            self.assertGreater(values, 40)
            self.assertGreater(tests, 4)

    def test_python(self):
        self.assert_true_values(Python())

    def test_javascript(self):
        self.assert_true_values(JavaScript())

    def test_java(self):
        self.assert_true_values(Java())

    def test_c(self):
        self.assert_true_values(C())

    def test_cpp(self):
        self.assert_true_values(Cpp())
