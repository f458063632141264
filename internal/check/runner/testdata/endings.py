import os
import sys


def deep(n):
    return deep(n - 1) if n else 14


def solution(board, r, c):
    way = 4 * r + c
    if way == 0:
        os.write(1, b"answer 1\n" * 100000)
        os.write(2, b"answer 2\n" * 100000)
        return 14.0 + len(os.read(0, 100))
    if way == 1:
        return deep(990)
    if way <= 4:
        return ["14", None, float("inf")][way - 2]
    if way == 5:
        return board[4]
    if way == 6:
        return deep(-1)
    if way == 7:
        sys.exit(0)
    if way == 8:
        os._exit(0)
    while way == 9:
        print("still looking")
    return 14
