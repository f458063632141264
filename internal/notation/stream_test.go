package notation_test

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

const limit = 64 << 10

var errWaiting = errors.New("the writer is waiting")

// repeated gives its text for ever.
type repeated struct {
	text string
	read int
}

func (r *repeated) Read(p []byte) (int, error) {
	for n := 0; n < len(p); {
		c := copy(p[n:], r.text[r.read%len(r.text):])
		n, r.read = n+c, r.read+c
	}
	return len(p), nil
}

func firstError(in io.Reader) error {
	for _, err := range notation.Records(in, notation.Auto) {
		return err
	}
	return nil
}

func TestARecordComesWithoutTheNextLine(t *testing.T) {
	texts := []string{
		"[$objA,", "[\n$objA", "$A,9,9", "1 2 3 4 5", "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0],1,0", `{"board":$A}`, "solution($A)",
		`{"board":$A,"r":1,"c":0]`, "$A,1,0 fce_up=1,0", "board,r,c\n$A,1", "board,r,c\n#N/A,#N/A,#N/A",
	}
	for _, text := range append(texts, formsOfA...) {
		text = expand(text)
		for _, sent := range []string{text + "\n", text + "\r", wide(text+"\n", false)} {
			if err := firstError(io.MultiReader(strings.NewReader(sent), iotest.ErrReader(errWaiting))); errors.Is(err, errWaiting) {
				t.Errorf("%q: no result", sent)
			}
		}
	}
}

func TestAReadErrorIsFinalAndCompletesNothing(t *testing.T) {
	for _, text := range []string{"$A,1,0\n$B,0,1", "$flatA 1 0\n$flatB 0 1", "board,r,c\n$A,1,0\n$B,0,1", "[$objA,\n$objB", "solution($A,1,0)\nsolution($B,0,1)"} {
		var got []error
		for _, err := range notation.Records(io.MultiReader(strings.NewReader(expand(text)), iotest.ErrReader(errWaiting)), notation.Auto) {
			got = append(got, err)
		}
		if !slices.Equal(got, []error{nil, errWaiting}) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestOnePositionIsAtMost64KiB(t *testing.T) {
	pad := func(n int) string { return strings.Repeat(" ", n) }
	fill := limit - len(expand("$A,1,0"))
	for _, tc := range []struct{ text, want string }{
		{"$A," + pad(fill) + "1,0\n$B,0,1", "A B"},
		{"$A," + pad(fill+1) + "1,0\n$B,0,1", "!1 B"},
		{"[[1,0,0,3]," + pad(3*limit) + "\n$B,0,1", "!1 B"},
		{"[\n" + strings.Repeat(" [0,0,0,0],\n", limit/6) + "]\n$B,0,1", "!1 B"},
		{`{"board":$A,"r":1,"c":0,"note":"` + pad(2*limit) + "\"}\n$objB", "!1 B"},
		{`{"note":"` + pad(2*limit) + "\",\"board\":$A,\"r\":1,\"c\":0}\n$objB", "!1 B"},
		{`[$objA,{"note":"` + strings.Repeat(`\"]}`, limit) + `","history":[$objA]},"` + pad(2*limit) + `",$objB]`, "A !1 !1 B"},
		{`{"cases":[{"note":"` + pad(2*limit) + `"},$objB]}`, "!1 B"},
		{`{"train":[$objA],"log":[` + strings.Repeat("\n{\"t\":1},", limit/4) + `0],"test":[$objB]}`, "A B"},
		{"board,r,c,note\n$A,1,0," + pad(2*limit) + "\n$B,0,1,", "!2 B"},
		{"solution($A,1,0)\n" + pad(2*limit) + "\nsolution($B,0,1)", "A !2 B"},
		{"$A,1,0\n" + strings.Repeat("# ...\n", limit/2) + "$B,0,1", "A B"},
		{`{"note":"` + pad(limit/2) + `","cases":[` + strings.Repeat("$objA,", 600) + `$objB],"n":"` + pad(limit/2) + `"}`, strings.Repeat("A ", 600) + "B"},
		{`{"cases":[` + strings.Repeat("$objA,", 3000) + `$objB],"count":1}`, strings.Repeat("A ", 3000) + "B"},
	} {
		if got, causes := read(t, expand(tc.text)); got != tc.want || causes != "" && !strings.Contains(causes, "64 KiB") {
			t.Errorf("%.40q: got %.40q, want %.40q\n%.500s", tc.text, got, tc.want, causes)
		}
	}
}

func TestEndlessTextIsRefusedAtOnce(t *testing.T) {
	for _, text := range []string{"1", "1 ", "\x00", "()", " ", "/*\n", "x"} {
		in := &repeated{text: text}
		if err := firstError(in); err == nil || !strings.Contains(err.Error(), "64 KiB") || in.read > 4*limit {
			t.Errorf("%q: %v after %d bytes", text, err, in.read)
		}
	}
}

func TestStreamsTakeConstantMemory(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	// Each record is large in another place, and has other names.
	var large strings.Builder
	for i := range 40 {
		fmt.Fprintf(&large, expand(`{"board":$A,"r":1,"c":0,"n%d":[%s[%s]]}`+"\n"), i, strings.Repeat("0,", i), strings.Repeat("{},", 8000))
	}
	for _, text := range []string{large.String(), expand("[" + strings.Repeat("$objA,", 40000)), strings.Repeat("r = 1\n", 1<<15), strings.Repeat("{\"a\":\n", 1<<10)} {
		before, records, most := heap(), 0, int64(0)
		for range notation.Records(strings.NewReader(text), notation.Auto) {
			if records++; records&(records-1) == 0 {
				most = max(most, heap()-before)
			}
		}
		if records < 40 || most > 2<<20 {
			t.Errorf("%.40q: the heap grew by %d bytes in %d records", text, most, records)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, form := range []struct{ name, start, text string }{
		{"plain", "", "$flatA 1 0\n"},
		{"crlf", "$cells,r,c\r\n", "$csvA,1,0\r\n"},
		{"digits", "", "101\t0\t0\t33\t2\t0\t0\t0\t0\t0\t0\t2\t33\t0\t101\t0\t1\t0\n"},
		{"arguments", "", "$A,1,0 # 14\n"},
		{"csv", "board,r,c\n", "\"$A\",1,0\n"},
		{"cells", "id,$cells,c,r\n", "7,$csvA,0,1\n"},
		{"objects", "", "$objA\n"},
		{"array", "[", "$objA,"},
		{"calls", "", "assert solution($A, 1, 0) == 14\n"},
		{"grid", "", "$gridA1 0\n"},
		{"variables", "", "board = $A\nr = 1\nc = 0\n"},
		{"table", "position\tface_up\tmin_keys\n", "$flatA 1 0\t3,2\t9\n"},
	} {
		b.Run(form.name, func(b *testing.B) {
			b.ReportAllocs()
			in := io.MultiReader(strings.NewReader(expand(form.start)), &repeated{text: strings.Repeat(expand(form.text), 100)})
			n := 0
			for _, err := range notation.Read(in, notation.Auto, game.NewPosition) {
				if err != nil {
					b.Fatal(err)
				}
				if n++; n == b.N {
					break
				}
			}
		})
	}
}

// Each of these tempts a reader to take time in the square of its size.
func BenchmarkRefuse(b *testing.B) {
	for _, form := range []struct{ name, start, text string }{
		{"types", "", strings.Repeat("[4]", 20000) + "\n"},
		{"quotes", "$A,1,0\n", "`" + strings.Repeat("\\`", 30000) + "\n"},
		{"typed-comments", "$A,1,0\n", "{/*\n"},
		{"json-comments", "$objA\n", "{/*\n"},
		{"table-comments", "board,r,c\n", "/*\n"},
		{"call-comments", "import x\n", "solution(/*\n"},
		{"calls", "import x\n", strings.Repeat("solution()", 6000) + "\n"},
		{"statements", "$A,1,0\n", strings.Repeat("1;", 30000) + "\n"},
	} {
		b.Run(form.name, func(b *testing.B) {
			text := expand(form.start) + strings.Repeat(form.text, 1<<20/len(form.text))
			for b.Loop() {
				for range notation.Records(strings.NewReader(text), notation.Auto) {
					continue
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N)/float64(len(text)>>10), "µs/KiB")
		})
	}
}
