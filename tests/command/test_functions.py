"""Problems whose solution is a function, and whose statement gives the inputs."""
from checking import example
from folders import FolderTest

STATEMENT = """You are given an array `nums`. Return its odd items{ending}.

Example 1:

Input: nums = [5,2,3]
Output: [5,3]

Constraints:

- `1 <= nums.length <= 3`
- `{least} <= nums[i] <= 9`
{more}
"""
UNCLEAR = "- `nums` is what the river leaves behind."


def statement(ending="", least=-9, more=""):
    return STATEMENT.format(ending=ending, least=least, more=more)


def method(result, before="pass"):
    return ("class Solution:\n    def odd(self, nums: List[int]) -> List[int]:\n"
            f"        {before}\n        return {result}\n")


RIGHT = method("[x for x in nums if x % 2]")
BACKWARDS = method("[x for x in nums if x % 2][::-1]")
FORGETS_NEGATIVES = method("[x for x in nums if x % 2 and x > 0]", "print([1])")
IN_JAVA = """class Solution {
    public List<Integer> odd(int[] nums) {
        List<Integer> found = new ArrayList<>();
        for (int x : nums) if (x % 2 == 1) found.add(x);
        return found;
    }
}"""
PROGRAMMERS = """### 문제 설명

정수 n이 주어질 때, n의 절반을 return 하도록 solution 함수를 완성해 주세요.

##### 제한사항

- 1 ≤ n ≤ 6

##### 입출력 예

| n | result |
| --- | --- |
| 3 | 1.5 |
"""
CLONE = "data/topple/problems/leetcode/solution/0000-0099/0007.Odd Items"


class FunctionTest(FolderTest):
    def stress(self, source, text, *options, reference=RIGHT, name="mine.py"):
        self.write(name, source)
        self.write("problem.txt", text)
        if reference:
            options += ("--reference", self.write("right.py", reference))
        return self.record("stress", name, "--statement", "problem.txt", *options)

    def assert_has(self, record, **wanted):
        self.assertEqual({key: record.get(key) for key in wanted}, wanted, record)


class Verdicts(FunctionTest):
    def test_a_failure_is_shrunk_and_written_as_on_the_site(self):
        for name, source in ("mine.py", FORGETS_NEGATIVES), ("Solution.java", IN_JAVA):
            self.assert_has(self.stress(source, statement(), name=name), verdict="WA",
                            input="nums = [-1]\n", expected="[-1]\n", actual="[]\n")

    def test_an_argument_changed_in_place_is_the_answer(self):
        right = method("", "nums[:] = [x for x in nums if x % 2]").replace("List[int]:", "None:")
        self.assert_has(self.stress(right, statement(), "-e", "[2,1]", reference=right),
                        verdict="AC")
        self.write("mine.py", right.replace("nums[:] =", "nums ="))
        report = self.run_topple("stress", "mine.py", "--statement", "problem.txt",
                                 "--reference", "right.py", "-e", "[2,1]").stdout
        self.assertRegex(report, r"you left +\[2,1\]")
        self.assertIn("the argument is left as [2,1] rather than [1]", report)

    def test_order_counts_unless_the_statement_frees_it(self):
        self.assert_has(self.stress(BACKWARDS, statement(), "-e", "[1,3]"), verdict="WA")
        self.assert_has(self.stress(BACKWARDS, statement(" in any order", least=2)),
                        verdict="AC", tested="limits")

    def test_a_line_that_is_not_understood_leaves_a_failure_unsure(self):
        text = statement(more=UNCLEAR)
        record = self.stress(FORGETS_NEGATIVES, text, "-e", "nums = [-1]")
        self.assert_has(record, verdict="UNSURE", verdict_if_legal="WA")
        self.assertIn("what the river leaves behind", record["doubt"])
        self.assert_has(self.stress(FORGETS_NEGATIVES, text, "-e", "[-1]", "--validator",
                                    self.write("any.py", "assert input() == '[-1]'")), verdict="WA")

    def test_a_generator_is_taken_at_its_word(self):
        generator = self.write("gen.py", "print('nums = [-3]')")
        self.assert_has(self.stress(FORGETS_NEGATIVES, statement(more=UNCLEAR), "--generator",
                                    generator), verdict="WA", input="nums = [-3]\n")

    def test_several_answers_take_a_checker(self):
        text = statement(". If there are multiple answers, return any of them")
        record = self.stress(BACKWARDS, text, "-e", "[1,3]")
        self.assert_has(record, verdict="UNSURE")
        self.assertIn("--checker", record["doubt"])
        checker = self.write("checker.py", "import json, sys\nmine, right = "
                             "(sorted(json.load(open(name))) for name in sys.argv[2:4])\n"
                             "sys.exit(mine != right)")
        self.assert_has(self.stress(BACKWARDS, text, "-e", "[1,3]", "--checker", checker),
                        verdict="AC")

    def test_a_crash_is_found_behind_an_answer_that_may_be_right(self):
        text = statement(". If there are multiple answers, return any of them")
        self.assert_has(self.stress(BACKWARDS.replace("pass", "1 / (9 - nums[0])"), text),
                        verdict="RE", input="nums = [9]\n")

    def test_without_a_reference_a_crash_is_still_found(self):
        self.assert_has(self.stress(method("[5, 3]", "nums[1]"), statement(), reference=None),
                        verdict="RE", input="nums = [0]\n")

    def test_a_programmers_function_may_be_a_little_off(self):
        reference = "def solution(n):\n    return n / 2\n"
        near = "function solution(n) { return n / 2 + 1e-9; }"
        self.assert_has(self.stress(near, PROGRAMMERS, reference=reference, name="near.js"),
                        verdict="AC", cases=6)

    def test_a_reference_that_overflows_fails_no_one(self):
        self.write("problem.txt", PROGRAMMERS.replace("≤ 6", "≤ 2,000").replace("1.5", "1"))
        body = "int solution(int n) { return n * n * n > 0 ? 1 : 0; }"
        for name, text in ("Solution.java", f"class Solution {{ public {body} }}"), ("r.cpp", body):
            for result, verdict in ("1", "AC"), ("int(n > 1)", "WA"):
                self.write("mine.py", f"def solution(n):\n    return {result}\n")
                self.assert_has(self.record("stress", "mine.py", "--statement", "problem.txt",
                                            "--reference", self.write(name, text)), verdict=verdict)

    def test_an_input_to_which_the_reference_has_no_answer_proves_nothing(self):
        partial = method("[x for x in nums if x % 2] or 'none'")
        self.assert_has(self.stress(RIGHT, statement(), "-e", "[2]", reference=partial),
                        verdict="UNSURE")

    def test_an_illegal_input_names_its_line(self):
        self.write("problem.txt", statement())
        for given, words in ("[10]", r"says: -9 <= nums\[i\] <= 9"), ("[1,", "nums: expected"):
            self.assert_refused(words, "stress", self.write("mine.py", RIGHT), "--statement",
                                "problem.txt", "-e", given)


class Naming(FunctionTest):
    def test_a_number_is_found_in_the_clone(self):
        self.assert_refused("git clone .*--sparse https://github.com/doocs/leetcode",
                            "list", "leetcode/7")
        self.make({"README_EN.md": statement(more=UNCLEAR), "Solution.py": RIGHT,
                   "Solution.java": IN_JAVA}, CLONE)
        self.assert_refused("not in your clone", "list", "leetcode/8")
        self.assertRegex(self.run_topple("list", "leetcode/7").stdout,
                         r"(?s)int\[\] odd\(int\[\] nums\).*Not understood.*river")
        self.assertIn("public List<Integer> odd(int[] nums)",
                      self.run_topple("template", "leetcode/7", "java").stdout)
        printed = self.run_topple("statement", "leetcode/7").stdout
        self.write("mended.txt", printed.replace("nums is what the river leaves behind.",
                                                 "nums[i] != 0"))
        self.assert_has(self.record("check", "leetcode/7", self.write("a.py", FORGETS_NEGATIVES),
                                    "--statement", "mended.txt", "-e", "[-1]"),
                        verdict="WA", problem="leetcode/7", reference="Solution.py")

    def test_references_that_differ_on_an_example_allow_other_answers(self):
        self.make({"README_EN.md": statement(), "Solution.py": RIGHT, "Solution2.py": BACKWARDS},
                  CLONE)
        record = self.record("check", "leetcode/7", self.write("mine.py", BACKWARDS))
        self.assert_has(record, verdict="UNSURE", input_from="example 1")

    def test_a_class_with_several_methods_is_refused(self):
        self.make({"README_EN.md": statement(), "Solution.py":
                   "class Stack:\n    def push(self, x): pass\n    def pop(self): pass\n"}, CLONE)
        self.assert_refused(r"one function.*\(push, pop\)", "list", "leetcode/7")

    def test_a_folder_may_hold_one(self):
        self.make({name: example(f"stretches/{name}") for name in ("statement.md", "correct.py")})
        self.assertEqual(self.run_topple("solve", "sum", "-e", "[0,0], 0").stdout, "3\n")
        made = self.run_topple("gen", "sum", "--size", "7").stdout
        self.assertRegex(made, r"\A\[(-?\d+,){5,}-?\d+\]\n-?\d+\n\Z")
        self.assertEqual(self.run_topple("validate", "sum", stdin=made).returncode, 0)
        self.assertIn("-1000 <= k", self.run_topple("validate", "sum", stdin="[1]\n1001\n").stderr)
