"""A problem is found from a solution alone, from its address, or from a word of its title."""
import json

from folders import FolderTest, needs_yaml

BOJ = "data/topple/problems/any/testcase/boj"
ADDRESS = "https://www.acmicpc.net/problem/"


class Collected(FolderTest):
    def setUp(self):
        super().setUp()
        for number in (1158, 2021, 11866):
            self.make({"sample_1.in": "1\n", "sample_1.out": "1\n", "sample_2.in": "22\n",
                       "sample_2.out": "2\n"}, f"{BOJ}/{number}")


class FromASolution(Collected):
    def guess(self, path, comment="", beside=None):
        """The problem and the reason, or the error. A source that does not compile is quick."""
        self.write(path, f"// {comment}\n?")
        self.make(beside or {}, str((self.folder / path).parent))
        done = self.run_topple("check", path, "--json")
        record = json.loads(done.stdout or "{}")
        return record.get("problem"), record.get("problem_from", done.stderr)

    def test_by_its_name_or_its_folder_s(self):
        for path in ("BOJ_1158.c", "Main_1158.c", "요세푸스1158.c", "1158_요세푸스_2.c", "01158.c",
                     "p1158/main.c", "백준/Silver/1158.\u2005요세푸스\u2005문제/요세푸스.c",
                     "2021/1158.c", "2021-03-04_1158.c", "swea/boj_1158.c", "0412/b1158/src/a.c"):
            self.assertEqual(self.guess(path)[0], "1158", path)
        self.assertEqual(self.guess("p1158/main.c")[1], "by the name p1158")
        self.assertEqual(self.guess("balloons.c")[0], "balloons")

    def test_a_number_in_a_title_is_not_the_problem_s(self):
        self.assertEqual(self.guess("1158. 2021 (Easy)/2021 (Easy).c")[0], "1158")
        self.assertIn("could be 2021 or 1158", self.guess("1158 2021/2021.c")[1])
        readme = {"README.md": f"# [Gold] 2021 - 1158\n\n{ADDRESS}1158\n\nlike {ADDRESS}1000"}
        self.assertEqual(self.guess("hub/2021.c", beside=readme)[0], "1158")
        self.assertEqual(self.guess("hub/11866.c")[0], "11866")

    def test_nor_is_that_of_a_person_s_folder_or_of_a_large_one(self):
        self.assertEqual(self.guess("Problem1158/a.c")[0], "1158")
        self.assertIsNone(self.guess("kim1158/src/a.c")[0])
        self.assertIsNone(self.guess("1158/a.c", beside={f"{i}.c": "" for i in range(30)})[0])

    def test_by_an_address(self):
        self.assertEqual(self.guess("a.c", "boj.kr/1158"), ("1158", "by the address in a.c"))
        self.assertEqual(self.guess("1158.c", f"like {ADDRESS}11866, {ADDRESS}1158")[0], "1158")
        readme = {"README.md": f"# [Silver IV] 요세푸스 - 1158\n\n[문제 링크]({ADDRESS}1158)"}
        self.assertEqual(self.guess("hub/b.c", beside=readme)[0], "1158")
        self.assertEqual(self.verdict_of("head -c 1", problem=f"{ADDRESS}1158")["problem"], "1158")

    @needs_yaml
    def test_by_the_tests_beside_it(self):
        tests = {"in1.txt": "1", "out1.txt": "1"}
        self.assertEqual(self.guess("one/a.c", beside=tests)[0], "./one/")
        for url, problem in ((f"{ADDRESS}1158", "1158"), ("https://codeforces.com/1", "./two/")):
            saved = json.dumps({"url": url, "tests": [{"input": "1", "output": "1"}]})
            self.assertEqual(self.guess("two/11866.c", beside={".cph/.11866.c_0.prob": saved})[0],
                             problem)

    def test_another_site_s_number_is_never_baekjoon_s(self):
        for path, comment in (("프로그래머스/1/11866. 합/합.c", ""), ("SWEA/D3/1158.c", ""),
                              ("boj/swea1158.c", ""), ("1158.c", "leetcode.com/problems/x")):
            self.assertRegex(self.guess(path, comment)[1], "other than Baekjoon|for LeetCode", path)

    def test_a_title_may_begin_as_a_site_s_name_does(self):
        for path in "백준/1158. LCS 2/LCS 2.c", "1158_LCA.c", "JOI/1158.c":
            self.assertEqual(self.guess(path)[0], "1158", path)

    def test_a_function_is_never_for_baekjoon(self):
        self.write("1158.py", "def solution(n):\n    return n")
        self.assert_refused("cannot tell which problem", "check", "1158.py")

    def test_the_user_s_own_name_says_nothing(self):
        self.write("jo/1158.c", "?")
        record = self.record("check", "jo/1158.c", env={"HOME": f"{self.folder}/jo"})
        self.assertEqual(record["problem"], "1158")

    def test_tests_that_several_sources_share_are_in_doubt(self):
        self.make({"input.txt": "1", "output.txt": "1", "a.py": "print(2)"}, "work")
        self.assertEqual(self.record("check", "work/a.py")["verdict"], "WA")
        self.write("work/b.py", "")
        self.assertEqual(self.record("check", "work/a.py")["verdict"], "UNSURE")
        self.make({f"{name}.py": "" for name in "cdef"}, "work")
        self.assert_refused("cannot tell which problem", "check", "work/a.py")

    def test_one_input_needs_no_problem(self):
        self.write("a.py", "n = int(input())\nprint(8 // n)")
        for command in "check", "stress":
            record = self.record(command, "a.py", "-e", "2", "--trace")
            self.assertEqual((record["verdict"], record["actual"], len(record["steps"])),
                             ("UNSURE", "4\n", 2))
        self.write("zero.txt", "0")
        record = self.record("check", "a.py", "--input", "zero.txt")
        self.assertEqual((record["verdict"], record["line"]), ("RE", 2))

    def test_where_it_could_be_two_or_none_it_asks(self):
        for path, comment in (("1158_11866.c", ""), ("1158.c", f"{ADDRESS}11866")):
            self.assertRegex(self.guess(path, comment)[1], r"could be \d+ or \d+.*check PROBLEM")
        self.assertRegex(self.guess("2021/a.c")[1], "a.c has no problem's number")
        self.assertRegex(self.guess("1000.c")[1], "problem 1000 is in no collection")

    def test_it_is_unsure_if_every_sample_fails(self):
        for answer, verdict in ((0, "UNSURE"), (1, "WA"), (2, "WA")):
            self.write("1158.py", f"print({answer})")
            self.assertEqual(self.record("check", "1158.py")["verdict"], verdict)
        report = self.run_topple("check", "1158.py").stdout
        self.assertIn("problem 1158, by the name 1158.py", report)


STATEMENT = """Return twice n.

Example 1:
Input: n = 2
Output: 4

Constraints:
1 <= n <= 9
"""
TWICE = "class Solution:\n    def doubled(self, n: int) -> int:\n        return 2 * n\n"


class Functions(Collected):
    def setUp(self):
        super().setUp()
        for name in "0000-0099/0003.Twice a Number", "1100-1199/1158.Twice a Number II":
            self.make({"README_EN.md": STATEMENT, "Solution.py": TWICE},
                      f"data/topple/problems/leetcode/solution/{name}")

    def test_leetcode_s_by_number_title_or_address(self):
        wanted = {"0003-twice-a-number/0003-twice-a-number.py": "leetcode/3",
                  "2021-twice-a-number/solution.py": "leetcode/3",  # a tool's own number
                  "1158. Twice a Number.py": "leetcode/1158", "TwiceANumberII.py": "leetcode/1158",
                  "LeetCode/Twice a Number II/solution3.py": "leetcode/1158",
                  "LeetCode/LC-3.py": "leetcode/3", "cited.py": "leetcode/1158",
                  "LeetCode/day3.py": None, "LeetCode/4.py": None, "1158.py": None}
        self.make(dict.fromkeys(wanted, TWICE.replace("doubled", "other")), "mine")
        self.write("mine/cited.py", "# leetcode.com/problems/twice-a-number-ii/")
        done = self.run_topple("check", "mine", "--json")
        records = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual({record["file"][5:]: record.get("problem") for record in records}, wanted)
        for record in records:
            self.assertIsNone(record["verdict"])
            self.assertEqual("has no function doubled" in record["error"], "problem" in record)
        self.write("0003-twice.py", TWICE)
        for operands in [], ["https://leetcode.com/problems/twice-a-number/description/"]:
            record = self.record("check", *operands, "0003-twice.py", "-e", "3")
            self.assertEqual((record["problem"], record["verdict"]), ("leetcode/3", "AC"))

    def test_programmers_by_the_statement_beside_it(self):
        readme = """# [level 0] 두 배 - 1158

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/1158)

### 문제 설명

n의 두 배를 return 하세요.

##### 제한사항

- 1 ≤ n ≤ 9

##### 입출력 예

| n | result |
| --- | --- |
| 2 | 4 |

> 출처: https://programmers.co.kr/learn/challenges
"""
        self.make({"README.md": readme, "a.py": "def solution(n):\n    return n"}, "1158. 두 배")
        record = self.record("check", "1158. 두 배/a.py")
        self.assertEqual((record["problem"], record["verdict"], record["expected"].strip()),
                         ("./1158. 두 배/", "WA", "4"))

    def test_titles_are_searched(self):
        self.assertEqual(self.run_topple("list", "number ii").stdout,
                         "leetcode/1158 Twice a Number II  (a function, judged by its statement)\n")


@needs_yaml
class ByTitle(Collected):
    def test_matches_say_what_they_can_be_judged_on(self):
        self.make({"metadata.yaml": "title: Josephus 0"}, f"{BOJ}/11866")
        self.make({"metadata.yaml": "title: Josephus", "correct.c": "", "generator.c": ""},
                  f"{BOJ}/1158")
        self.assertEqual(self.run_topple("list", "joseph").stdout.splitlines(),
                         ["1158   Josephus  (judged on generated inputs)",
                          "11866  Josephus 0  (judged on fixed tests only)"])
        self.assertIn("problems/any: 2 problems", self.run_topple("list").stdout)
        self.assert_refused("no problem here has 'title' in its title", "list", "title")
        self.assert_refused("'topple explain' takes only the built-in puzzles", "explain", "1158")
