//go:build cardmatch_driver

package solution

// cardmatchCalling is false during initialization, when solution returns at once so that
// test calls there do nothing.
var cardmatchCalling bool

// CardmatchCall lets the driver reach solution, which is not exported.
func CardmatchCall(board [][]int, r, c int) interface{} {
	cardmatchCalling = true
	return solution(board, r, c)
}
