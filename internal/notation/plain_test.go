package notation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// checkPlain reports whether the fast path takes the first line of text, and holds it to
// the general path's reading.
func checkPlain(t *testing.T, text string) bool {
	t.Helper()
	fast, n := plainLine([]byte(text))
	if n == 0 {
		return false
	}
	// The space keeps the line off the fast path.
	general, err := Parse(" " + text[:n])
	if err != nil || general != fast || n != strings.IndexByte(text, '\n')+1 {
		t.Fatalf("%q: fast %s in %d bytes; general %s, %v", text, format(fast), n, format(general), err)
	}
	return true
}

func TestFastPathAgreesWithGeneralPath(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		numbers := append(slices.Repeat([]string{"0"}, 16), strconv.Itoa(rng.IntN(4)), strconv.Itoa(rng.IntN(4)))
		cells, pictures := rng.Perm(16), rng.Perm([]int{9, 99, 255}[rng.IntN(3)])
		for i := range 2 * rng.IntN(9) {
			numbers[cells[i]] = strconv.Itoa(pictures[i/2] + 1)
		}
		line := strings.Join(numbers, []string{" ", ",", "\t", ";", ", "}[rng.IntN(5)]) + "\n"
		if len(line) == shortestLine+1 && rng.IntN(2) == 0 {
			row := func(i int) string { return "[" + strings.Join(numbers[4*i:4*i+4], ",") + "]" }
			line = fmt.Sprintf("[%s,%s,%s,%s],%s,%s # 14\n", row(0), row(1), row(2), row(3), numbers[16], numbers[17])
		}
		if !checkPlain(t, line+"1 2 3\n") {
			t.Fatalf("%q missed the fast path", line)
		}
		for range 20 {
			const slips = "0129 ,;\t\n-.:/#[]x\xb0"
			at := rng.IntN(len(line))
			checkPlain(t, line[:at]+slips[rng.IntN(len(slips)):][:rng.IntN(2)]+line[at+rng.IntN(2):]+"0\n")
		}
	}
}
