# Wrong: taking a balloon off the front has already brought its right-hand neighbour there.
from collections import deque

input()
circle = deque(enumerate(map(int, input().split()), start=1))
order = []
while circle:
    number, note = circle.popleft()
    order.append(number)
    circle.rotate(-note)
print(*order)
