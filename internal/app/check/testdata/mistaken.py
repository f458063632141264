"""A plain solution that makes whichever mistake MISTAKE names, and is right without one."""
import sys
from functools import lru_cache

MISTAKE = ""


def ctrl(board, r, c, dr, dc):
    low = 1 if MISTAKE == "ctrl-off-by-one" else 0
    while (low if dr < 0 else 0) <= r + dr < 4 and (low if dc < 0 else 0) <= c + dc < 4:
        r, c = r + dr, c + dc
        if board[r][c] == 1 if MISTAKE == "ctrl-stops-only-at-1" else board[r][c]:
            break
    return r, c


def distance(board, start, goal):
    ring, keys = {start}, 0
    while goal not in ring:
        keys += 1
        for r, c in list(ring):
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                if 0 <= r + dr < 4 and 0 <= c + dc < 4:
                    ring |= {(r + dr, c + dc), ctrl(board, r, c, dr, dc)}
    return keys


def solution(board, r, c):
    cards = {}
    for cell in range(16):
        if board[cell // 4][cell % 4]:
            cards.setdefault(board[cell // 4][cell % 4], []).append(divmod(cell, 4))
    pictures = range(1, len(cards) + 1) if MISTAKE == "pictures-1-to-k" else cards
    enter = 0 if MISTAKE == "enter-not-counted" else 1

    @lru_cache(None)
    def search(left, at):
        if not left:
            return 0
        now = [[p if p in left or MISTAKE == "cleared-cards-stop-ctrl" else 0 for p in row] for row in board]
        moves = []
        for picture in sorted(left):
            a, b = cards[picture]
            if MISTAKE == "pair-in-line-never-matches" and (a[0] == b[0] or a[1] == b[1]):
                continue
            orders = [(distance(now, at, x), distance(now, x, y), picture, y) for x, y in ((a, b), (b, a))]
            if MISTAKE == "nearer-card-first":
                orders = [min(orders, key=lambda m: m[0])]
            if MISTAKE == "cheaper-order-only":
                orders = [min(orders, key=lambda m: m[0] + m[1])]
            moves += orders
        if MISTAKE == "nearest-pair-first":
            moves = [min(moves, key=lambda m: m[0])]
        totals = [reach + cross + 2 * enter + search(left - {p}, end) for reach, cross, p, end in moves]
        return min(totals, default=float("inf"))

    return search(frozenset(pictures), (r, c))


def answer(line):
    n = [int(word) for word in line.split()]
    return solution([n[0:4], n[4:8], n[8:12], n[12:16]], n[16], n[17])


if __name__ == "__main__":
    MISTAKE = "".join(sys.argv[1:])
    for line in sys.stdin:
        print(answer(line))
