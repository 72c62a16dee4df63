"""topple validate: byte-strict, naming the place and the rule."""
from harness import CommandTest, topple

RING = "10 0 0 1 0 1 1 1 1 0 0\n"
NOTE = "a note from -N to N, other than 0"
LINE_END = "the line to end here, with one LF"

VALID = [
    ("balloons", "1\n1\n"),
    ("balloons", "1\n-1\n"),
    ("balloons", "1000\n" + "1000 -1000 " * 499 + "1 -1\n"),
    ("flipshift", "1\n" + RING),
    ("flipshift", "1\n30" + " 1" * 30 + "\n"),
    ("flipshift", "5000\n" + RING * 5000),
    ("dominoes", ".\n"),
    ("dominoes", "R" + "." * 99998 + "L\n"),
]

INVALID = {
    "balloons": [
        ("", "1:1: found the end of the input; expected the size"),
        ("\ufeff1\n1\n", "1:1: found a byte order mark (BOM); expected the size"),
        ("1\n1\n".encode("utf-16"), "1:1: found a UTF-16 byte order mark (BOM); expected the size"),
        ("0\n\n", "1:1: the size is 0; expected 1 to 1000"),
        ("1001\n1\n", "1:1: the size is 1001; expected 1 to 1000"),
        ("01\n1\n", "1:1: a number starts with 0; expected no leading zero"),
        ("9" * 19, "1:1: the number is too long; expected the size"),
        ("1\r\n1\r\n", f"1:2: found a carriage return (CR); expected {LINE_END}"),
        ("1 1\n", f"1:2: found a space; expected {LINE_END}"),
        ("1\n\n1\n", f"2:1: found an empty line; expected {NOTE}"),
        ("2\n1  1\n", f"2:3: found a space; expected {NOTE}"),
        ("2\n1\t1\n", "2:2: found a tab; expected one space"),
        ("2\n1.5 1\n", "2:2: found '.'; expected one space"),
        ("2\n1 +1\n", f"2:3: found '+'; expected {NOTE}"),
        ("2\n1 \u22121\n", f"2:3: found '\u2212' (U+2212); expected {NOTE}"),
        ("2\n1 -\n", f"2:4: found the end of the line; expected {NOTE}"),
        ("2\n1 0\n", f"2:3: value 2 of 2 is 0; expected {NOTE}"),
        ("2\n3 1\n", f"2:1: value 1 of 2 is 3; expected {NOTE}"),
        ("2\n1 -3\n", f"2:3: value 2 of 2 is -3; expected {NOTE}"),
        ("1\n4294967297\n", f"2:1: value 1 of 1 is 4294967297; expected {NOTE}"),
        ("3\n1 1\n", "2:4: the line ends after value 2; expected 3 values"),
        ("1\n1 1\n", "2:3: there are more values than the size says; expected 1"),
        ("1\n1 \n", f"2:2: found a space; expected {LINE_END}"),
        ("1\n1", f"2:2: found the end of the input; expected {LINE_END}"),
        ("1\n1\n\n", "3:1: found an empty line; expected the end of the input"),
        ("1\n1\n\x1b[2J", "3:1: found '\\x1B'; expected the end of the input"),
        (b"1\n1\n\xff", "3:1: found '\\xFF'; expected the end of the input"),
    ],
    "flipshift": [
        ("0\n", "1:1: the number of cases is 0; expected 1 or more"),
        ("2\n" + RING, "3:1: the input ends before case 2; the first line says 2"),
        ("1\n" + RING * 2, "3:1: found '1'; expected the end of the input"),
        ("1\n9" + " 0" * 9 + "\n", "2:1: the size is 9; expected 10 to 30"),
        ("1\n31" + " 0" * 31 + "\n", "2:1: the size is 31; expected 10 to 30"),
        ("1\n10\n0 0 0 0 0 0 0 0 0 0\n", "2:3: found the end of the line; expected one space"),
        ("1\n10 2", "2:4: value 1 of 10 is 2; expected a disc, 0 or 1"),
        ("1\n10 -0", "2:4: found -0; expected a disc, 0 or 1"),
    ],
    "dominoes": [
        ("\n", "1:1: found an empty line; expected a domino, L, R or ."),
        ("R.l\n", "1:3: found 'l'; expected a domino, L, R or ."),
        ("R\0\n", "1:2: found '\\x00'; expected a domino, L, R or ."),
        ("R.L\r\n", f"1:4: found a carriage return (CR); expected {LINE_END}"),
        ("R.L", f"1:4: found the end of the input; expected {LINE_END}"),
        ("R\nL\n", "2:1: found 'L'; expected the end of the input"),
        ("." * 100001 + "\n", "1:100001: the size passes 100000 here; expected 1 to 100000"),
    ],
}


class Validate(CommandTest):
    def test_valid_inputs_pass_in_silence(self):
        for puzzle, text in VALID:
            with self.subTest(puzzle=puzzle, text=text[:30]):
                self.assertEqual(self.output("validate", puzzle, stdin=text), "")

    def test_each_fault_has_its_place_and_rule(self):
        for puzzle, cases in INVALID.items():
            for text, message in cases:
                with self.subTest(puzzle=puzzle, text=text[:30]):
                    done = topple("validate", puzzle, stdin=text)
                    self.assertEqual((done.returncode, done.stdout, done.stderr),
                                     (1, "", f"topple: <stdin>:{message}\n"))

    def test_names_the_file_in_korean_too(self):
        path = self.write("입력.txt", "2\n1 0\n")
        done = topple("validate", "2346", path, "--locale", "ko")
        self.assertEqual(done.returncode, 1)
        self.assertEqual(done.stderr, f"topple: {path}:2:3: 값 2개 중 2번째가 0입니다. "
                                      "필요한 것: -N 이상 N 이하이고 0이 아닌 수\n")

    def test_unreadable_is_not_invalid(self):
        for path in (self.folder, self.folder / "missing"):
            done = topple("validate", "balloons", path)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, r"\Atopple: cannot read [^\n]*\n\Z")

    def test_stops_at_the_first_fault_of_an_endless_input(self):
        done = topple("validate", "dominoes", "/dev/zero")
        self.assertEqual(done.returncode, 1)
