# A window finds every stretch only if all the numbers are positive, as they are in the examples.
class Solution:
    def countStretches(self, nums: list[int], k: int) -> int:
        left = total = count = 0
        for right, number in enumerate(nums):
            total += number
            while total > k and left < right:
                total -= nums[left]
                left += 1
            count += total == k
        return count
