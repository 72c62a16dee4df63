calls = 0


def solution(sizes, names):
    global calls
    calls += 1
    return [calls, 6 / sizes[-1][-1], len(names[0])]
