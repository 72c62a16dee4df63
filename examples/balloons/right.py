# The deque method: the next balloon to pop is always at the front.
from collections import deque

input()
circle = deque(enumerate(map(int, input().split()), start=1))
order = []
while circle:
    number, note = circle.popleft()
    order.append(number)
    circle.rotate(1 - note if note > 0 else -note)
print(*order)
