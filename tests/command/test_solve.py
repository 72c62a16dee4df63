"""topple solve: its answers, its questions and its memory."""
import json
import os
import random
import subprocess
import unittest

from harness import EMULATOR, SANITIZED, TOPPLE, CommandTest, environment, topple

RINGS = "2\n18 0 0 1 0 1 1 1 1 0 1 0 0 1 0 0 0 0 1\n14 1 1 0 0 1 1 1 0 0 1 1 0 1 0\n"
SAMPLES = [
    ("balloons", "5\n3 2 1 -3 -1\n", "1 4 5 3 2\n", '{"order":[1,4,5,3,2]}\n'),
    ("flipshift", RINGS, "YES\nNO\n", '{"separable":true}\n{"separable":false}\n'),
    ("dominoes", "RR.L\n.L.R...LR..L..\n", "RR.L\nLL.RR.LLRRLL..\n",
     '{"row":"RR.L"}\n{"row":"LL.RR.LLRRLL.."}\n'),
]


class Answers(CommandTest):
    def test_the_samples_by_every_method(self):
        for name, text, plain, as_json in SAMPLES:
            for cpu, method in (("auto", []), ("portable", []), ("auto", ["--textbook"])):
                with self.subTest(name=name, cpu=cpu, method=method):
                    options = {"stdin": text, "env": {"TOPPLE_CPU": cpu}}
                    self.assertEqual(self.output("solve", name, *method, **options), plain)
                    self.assertEqual(self.output("solve", name, "--json", *method, **options),
                                     as_json)

    def test_large_inputs_equal_the_textbook_and_a_list(self):
        rng = random.Random(1)
        notes = [rng.choice((-1, 1)) * rng.randint(1, 40000) for _ in range(40000)]
        left, rank, order = list(range(1, len(notes) + 1)), 0, []
        while left:
            order.append(left.pop(rank))
            note = notes[order[-1] - 1]
            rank = (rank + note - (note > 0)) % max(len(left), 1)
        found = self.output("solve", "balloons", "--json", stdin=str(notes))
        self.assertEqual(json.loads(found), {"order": order})

        row = "".join(rng.choice("LR") + "." * rng.choice((0, 5, 90)) for _ in range(20000))
        self.assertEqual(self.output("solve", "dominoes", stdin=row),
                         self.output("solve", "dominoes", "--textbook", stdin=row))

    def test_the_input_may_be_a_file_a_dash_or_text(self):
        path = self.write("예제 [1].txt", "R..L\n")
        self.assertEqual(self.output("solve", "838", path), "RRLL\n")
        self.assertEqual(self.output("solve", "838", "-", stdin="R..L"), "RRLL\n")
        self.assertEqual(self.output("solve", "-e", "-1 1 1", "2346"), "1 3 2\n")
        self.assertEqual(self.output("solve", "7347", "-e", "0010111100"), "YES\n")
        self.assertEqual(self.output("solve", "1063", "--example=1010"), "NO\n")
        self.assertEqual(self.output("solve", "dominoes", "--json", "-e", '""'), '{"row":""}\n')

    def test_the_fewest_flips_and_their_moves(self):
        self.assertEqual(self.output("solve", "flipshift", "--fewest", stdin=RINGS), "YES 4\nNO\n")
        self.assertEqual(self.output("solve", "flipshift", "--fewest", "--json", stdin=RINGS),
                         '{"separable":true,"fewest_flips":4}\n{"separable":false}\n')
        self.assertEqual(self.output("solve", "flipshift", "--moves", "--json", "-e", "0110"),
                         '{"separable":true,"fewest_flips":0,"moves":[]}\n')
        found = self.output("solve", "flipshift", "--moves", "--json", stdin=RINGS)
        moves = json.loads(found.splitlines()[0])["moves"]
        self.assertEqual(self.output("solve", "flipshift", "--moves", stdin=RINGS),
                         f"YES 4 {' '.join(map(str, moves))}\nNO\n")
        ring = RINGS.splitlines()[1].split()[1:]
        for centre in moves:
            ring[centre - 2], ring[centre % 18] = ring[centre % 18], ring[centre - 2]
        self.assertIn("1" * 8, "".join(ring * 2))

    def test_the_row_at_any_second(self):
        for seconds, row in ((0, "R......L.R."), (1, "RR....LL.RR"), (2, "RRR..LLL.RR"),
                             (2**64 - 1, "RRRRLLLL.RR")):
            self.assertEqual(self.output("solve", "dominoes", "-e", "R......L.R.", "--at", seconds),
                             row + "\n")

    def test_an_error_is_located_and_leaves_no_half_answer(self):
        path = self.write("rows.txt", "R.\nR..L.x\n")
        done = topple("solve", "dominoes", path)
        self.assertEqual((done.returncode, done.stdout), (2, "RR\n"))
        self.assertEqual(done.stderr, f"topple: {path}:2:6: 'x' cannot stand here; "
                                      "expected L, R or '.'\n  R..L.x\n       ^\n")

    def test_a_ring_without_the_count_before_it_gets_no_answer(self):
        done = topple("solve", "flipshift", stdin=RINGS.splitlines()[2])
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("the number of rings looks left out", done.stderr)

    def test_several_lines_after_e_are_a_whole_input(self):
        for name, text, answer, _ in SAMPLES:
            self.assertEqual(self.output("solve", name, "-e", text), answer)
        self.assertEqual(topple("solve", "balloons", "-e", "\n2 1 1\r\n\n").stdout, "1 3 2\n")
        self.assertEqual(topple("solve", "flipshift", "-e", "0101\n0011").returncode, 2)

    def test_what_cannot_be_read(self):
        for path, cause in ((self.folder, "it is a folder"), ("/dev/zero", "is not text"),
                            (self.folder / "\033gone", "\\x1Bgone: no such file")):
            for name, *_ in SAMPLES:
                done = topple("solve", name, path)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)


@unittest.skipIf(SANITIZED or EMULATOR, "a sanitizer's or emulator's memory would be counted")
class Memory(CommandTest):
    def solve_within(self, kilobytes, name, feed, digest="wc -c"):
        """Limits all writable memory but the stack. Code is shared, and read only as needed."""
        script = f'{feed} | (ulimit -d {kilobytes}; exec "$0" solve {name}) | {digest}'
        return subprocess.run(["bash", "-o", "pipefail", "-c", script, *TOPPLE], text=True,
                              capture_output=True, env=environment())

    def test_one_huge_gap_streams(self):
        feed = "(printf R; head -c 100000001 /dev/zero | tr '\\0' .; echo L)"
        done = self.solve_within(4800, "dominoes", feed, "tail -c +50000000 | cut -c 1-5")
        self.assertEqual((done.returncode, done.stdout), (0, "RR.LL\n"))

    def test_one_huge_ring_streams(self):
        feed = "(echo 1 40000000; yes '1 0 0 1 1 0 0 1 1 0 0 1 1 0 0 1' | head -n 2500000 || true)"
        done = self.solve_within(4800, "flipshift", feed, "cat")
        self.assertEqual((done.returncode, done.stdout), (0, "YES\n"))

    def test_the_judges_largest_balloons_fit_its_limit(self):
        done = self.solve_within(800, "balloons", "(echo 1000; seq 1000)", "wc -w")
        self.assertEqual((done.returncode, done.stdout.strip()), (0, "1000"))

    def test_a_declared_count_takes_no_memory(self):
        done = self.solve_within(800, "balloons", "echo 2000000000 1 2 3")
        self.assertEqual(done.returncode, 2)
        self.assertIn("says 2000000000, but 3 notes", done.stderr)

    def test_running_out_is_a_message(self):
        path = self.write("notes.txt", "3000000\n" + "1 " * 3000000)
        done = self.solve_within(8800, "balloons", f"(cat {path} || true)")
        self.assertEqual((done.returncode, done.stderr), (3, "topple: out of memory\n"))

    def test_balloons_take_at_most_16_bytes_each(self):
        count = 4000000
        for note in (7, 7777):
            path = self.write("notes.txt", f"{count}\n" + f"{note} " * count)
            with subprocess.Popen([*TOPPLE, "solve", "balloons", path],
                                  stdout=subprocess.PIPE) as child:
                child.stdout.read(1)  # it has solved, and now waits to write
                with open(f"/proc/{child.pid}/status") as status:
                    peak = next(line for line in status if line.startswith("VmHWM"))
                os.kill(child.pid, 9)
            self.assertLessEqual(int(peak.split()[1]) * 1024, 16 * count)


class Pasted(CommandTest):
    def test_a_line_with_two_readings_says_which_was_taken(self):
        done = topple("solve", "balloons", "-e", "3 2 1 -1")
        self.assertEqual((done.returncode, done.stdout), (0, "1 4 3 2\n"))
        self.assertIn("if the first is a count, leave it out, or put it on a line", done.stderr)
        self.assertEqual(self.output("solve", "balloons", "-e", "[3 2 1 -1]"), "1 4 3 2\n")
        for text in "2 1 -1", "3\n2 1 -1":
            self.assertEqual(topple("solve", "balloons", "-e", text).stdout, "1 3 2\n")

    def test_a_ring_may_keep_its_size(self):
        self.assertEqual(self.output("solve", "flipshift", "-e", "10 0 1 0 1 0 0 0 0 0 0"), "NO\n")

    def test_an_input_that_is_held_whole_has_a_limit(self):
        with open(self.folder / "huge.txt", "w") as huge:
            huge.truncate(1 << 32)
        for arguments, rows in [(["huge.txt"], ""), (["-"], "R\n" * 200000)]:
            done = topple("check", "dominoes", "--input", *arguments, "--", "cat", stdin=rows,
                          cwd=self.folder)
            self.assertEqual(done.returncode, 2)
            self.assertIn("is too long; expected at most 16 MB", done.stderr)
