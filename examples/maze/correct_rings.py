"""The reference. A ring is the cells that are first reached after a number of moves."""
rows, columns = map(int, input().split())
unseen = {(r, c) for r in range(rows) for c, cell in enumerate(input()) if cell == "."}
ring, moves = {(0, 0)}, 0
while ring and (rows - 1, columns - 1) not in ring:
    unseen -= ring
    ring = unseen & {near for r, c in ring
                     for near in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]}
    moves += 1
print(moves if ring else -1)
