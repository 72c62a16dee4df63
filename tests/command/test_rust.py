"""Rust, as a solution and as a problem's helper."""
import unittest

from checking import ONE, CheckTest, needs_sandbox
from harness import EMULATOR

READ = """fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
"""


@unittest.skipIf(EMULATOR, "nothing here depends on the processor")
class Rust(CheckTest):
    def run_body(self, body, *options):
        return self.judge("balloons", "mine.rs", READ + body + "\n}\n", *ONE, *options)

    def test_a_wrong_answer_has_no_steps_and_no_note_about_them(self):
        self.write("mine.rs", READ + 'println!("{}", n + 1); }')
        done = self.check("balloons", "mine.rs", *ONE)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertNotRegex(done.stdout, "steps|install")
        self.assertIn("cannot show the steps of a Rust program",
                      self.check("balloons", "mine.rs", *ONE, "--trace").stdout)

    def test_a_panic_names_its_line(self):
        self.write("mine.rs",
                   READ + '    let items = vec![1; n];\n    println!("{}", items[n]);\n}')
        report = self.check("balloons", "mine.rs", *ONE).stdout
        self.assertRegex(" ".join(report.split()),
                         "panic: index out of bounds: the len is 1 but the index is 1 at mine.rs:6")
        self.assertNotRegex(report, "topple_source|RUST_BACKTRACE")

    def test_a_compile_error_speaks_of_the_users_file(self):
        record = self.run_body("let unused = 1; missing(n);")
        self.assert_verdict("CE", record)
        self.assertIn("mine.rs:5:", str(record))
        self.assertNotIn("unused variable", str(record))

    @needs_sandbox
    def test_it_builds_in_the_sandbox(self):
        self.assert_verdict("AC", self.run_body('println!("{}", n);', "--sandbox"))

    def test_a_reference(self):
        self.write("double/correct.rs", READ + 'println!("{}", 2 * n); }')
        self.write("double/generator.py",
                   "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(1, 9))")
        wrong = self.judge("./double", "square.py", "print(int(input()) ** 2)")
        self.assert_verdict("WA", wrong)
        self.assertEqual(int(wrong["expected"]), 2 * int(wrong["input"]))
