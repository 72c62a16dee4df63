"""Exits with 0 if its input is legal."""
import re
import sys

found = re.fullmatch(r"([1-9][0-9]?) ([1-9][0-9]?)\n((?:[.#]+\n)+)", sys.stdin.read())
if not found:
    sys.exit("expected R and C, and then rows of . and #")
rows, columns, maze = int(found[1]), int(found[2]), found[3].split()
if max(rows, columns) > 50 or [len(row) for row in maze] != [columns] * rows:
    sys.exit("expected R rows of C cells, at most 50 of each")
if "#" in (maze[0][0], maze[-1][-1]):
    sys.exit("expected the first and the last cell to be open")
