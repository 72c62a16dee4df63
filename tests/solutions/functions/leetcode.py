class Solution:
    def mix(self, nums: List[int], n: int, x: float, b: bool, c: str, s: str,
            grid: List[List[str]], words: List[List[str]]) -> List[List[str]]:
        print("[]")
        return words + [(str(sum(nums) + n), str(floor(x * 2)), c if b else s),
                        map("".join, grid)]

    def graft(self, lists: List[Optional[ListNode]], root: Optional[TreeNode]) -> TreeNode:
        for node in lists:
            while node:
                root = TreeNode(node.val, None, root)
                root.left = root if node.val < 0 else None
                node = node.next
        return root

    def halve(self, rows: List[List[float]]) -> None:
        for row in rows:
            row[:] = [each / 2 for each in row]

    def dropZeros(self, nums: List[int]) -> int:
        kept = [each for each in nums if each]
        nums[:len(kept)] = kept
        return len(kept) if kept else -1
