from collections import deque

R, C = map(int, input().split())
maze = [input() for _ in range(R)]
moves = [[-1] * C for _ in range(R)]
moves[0][0] = 0
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for dy, dx in (1, 0), (-1, 0), (0, 1), (0, -1):
        r, c = y + dy, x + dx
        if 0 < r < R and 0 <= c < C and maze[r][c] == ".":
            if moves[r][c] == -1:
                moves[r][c] = moves[y][x] + 1
                queue.append((r, c))
print(moves[R - 1][C - 1])
