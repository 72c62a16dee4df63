"""Prints one maze for the seed in its first argument."""
import random
import sys

random.seed(int(sys.argv[1]))
side = random.choice([4, 8, 50])
rows, columns = random.randint(1, side), random.randint(1, side)
maze = [random.choices(".#", [3, 1], k=columns) for _ in range(rows)]
maze[0][0] = maze[-1][-1] = "."
print(rows, columns)
for row in maze:
    print("".join(row))
