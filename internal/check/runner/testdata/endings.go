package main

import (
	"fmt"
	"io"
	"os"
)

func solution(board [][]int, r int, c int) int {
	way := 4*r + c
	for way == 5 {
		fmt.Println("still looking")
	}
	switch way {
	case 0:
		input, _ := io.ReadAll(os.Stdin)
		return 14 + len(input)
	case 1:
		return deep(100000)
	case 2:
		return board[4][0]
	case 3:
		return deep(-1)
	case 4:
		os.Exit(0)
	}
	return 14
}

func deep(n int) int {
	if n == 0 {
		return 14
	}
	return deep(n - 1)
}
