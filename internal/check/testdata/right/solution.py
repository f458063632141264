# 카드 짝 맞추기: right, but it keeps its best answer in a global and tests itself.
import sys
from collections import deque

best = 10**9


def distance(board, start, goal):
    keys = {start: 0}
    queue = deque([start])
    while goal not in keys:
        r, c = queue.popleft()
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            line = [(r + i * dr, c + i * dc) for i in (1, 2, 3)]
            line = [(y, x) for y, x in line if 0 <= y < 4 and 0 <= x < 4]
            stops = [(y, x) for y, x in line if board[y][x]] or line[-1:]
            for cell in line[:1] + stops[:1]:
                if cell not in keys:
                    keys[cell] = keys[r, c] + 1
                    queue.append(cell)
    return keys[goal]


seen = {}


def search(board, at, keys):
    global best
    state = (str(board), at)
    if seen.get(state, best) <= keys:
        return
    seen[state] = keys
    cards = [(r, c) for r in range(4) for c in range(4) if board[r][c]]
    if not cards:
        print("answer", keys)
        best = min(best, keys)
    for a in cards:
        picture = board[a[0]][a[1]]
        b = next(x for x in cards if x != a and board[x[0]][x[1]] == picture)
        cost = distance(board, at, a) + distance(board, a, b) + 2
        board[a[0]][a[1]] = board[b[0]][b[1]] = 0
        search(board, b, keys + cost)
        board[a[0]][a[1]] = board[b[0]][b[1]] = picture


def solution(board, r, c):
    search(board, (r, c), 0)
    board.clear()
    return best + len(sys.stdin.read())


def test(function):
    assert function([[1, 1, 0, 0], [0] * 4, [0] * 4, [0] * 4], 0, 0) == 3


print(solution([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0))
test(solution)
row = int(input())

if __name__ == "__main__":
    best = 0
