from collections import Counter


class Solution:
    def countStretches(self, nums: list[int], k: int) -> int:
        earlier_sums = Counter([0])
        total = count = 0
        for number in nums:
            total += number
            count += earlier_sums[total - k]
            earlier_sums[total] += 1
        return count
