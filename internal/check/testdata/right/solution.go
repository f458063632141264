//go:build ignore

// 카드 짝 맞추기: right, but it keeps its best answer in a package variable and tests itself.
package p72415

import "fmt"

type state struct {
	cells [16]int
	at    int
}

var (
	best = 1 << 30
	seen = map[state]int{}
)

func step(at, d int) int {
	if to := at + d; to >= 0 && to < 16 && (to/4 == at/4 || to%4 == at%4) {
		return to
	}
	return at
}

func distance(cells [16]int, start, goal int) int {
	keys := map[int]int{start: 0}
	for queue := []int{start}; queue[0] != goal; queue = queue[1:] {
		at := queue[0]
		for _, d := range []int{-4, 4, -1, 1} {
			jump := step(at, d)
			for cells[jump] == 0 && step(jump, d) != jump {
				jump = step(jump, d)
			}
			for _, to := range []int{step(at, d), jump} {
				if _, ok := keys[to]; !ok {
					keys[to], queue = keys[at]+1, append(queue, to)
				}
			}
		}
	}
	return keys[goal]
}

func search(s state, keys int) {
	if known, ok := seen[s]; keys >= best || ok && known <= keys {
		return
	}
	seen[s] = keys
	if s.cells == [16]int{} {
		best = keys
		fmt.Println("answer", best)
	}
	for a, picture := range s.cells {
		for b := range s.cells {
			if a != b && picture != 0 && s.cells[b] == picture {
				rest := state{s.cells, b}
				rest.cells[a], rest.cells[b] = 0, 0
				search(rest, keys+distance(s.cells, s.at, a)+distance(s.cells, a, b)+2)
			}
		}
	}
}

func solution(board [][]int, r int, c int) int {
	start := state{at: 4*r + c}
	for i, row := range board {
		copy(start.cells[4*i:], row)
		board[i] = nil
	}
	search(start, 0)
	return best
}

func init() {
	fmt.Println(solution([][]int{{1, 1, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}, 0, 0))
}

func main() {
	var r int
	fmt.Scan(&r)
}
