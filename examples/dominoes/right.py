# Each gap between two pushes settles by itself. The row is walled in by an L and an R.
class Solution:
    def pushDominoes(self, dominoes: str) -> str:
        row = list("L" + dominoes + "R")
        pushes = [place for place, cell in enumerate(row) if cell != "."]
        for left, right in zip(pushes, pushes[1:]):
            gap = right - left - 1
            if row[left] == row[right]:
                row[left + 1:right] = row[left] * gap
            elif row[left] == "R":
                row[left + 1:right] = "R" * (gap // 2) + "." * (gap % 2) + "L" * (gap // 2)
        return "".join(row[1:-1])
