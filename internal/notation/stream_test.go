package notation

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
)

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

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestNextDoesNotReadAhead(t *testing.T) {
	texts := []string{
		"[$objA,", "[\n$objA", "$A,9,9", "1 2 3 4 5", "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0],1,0", `{"board":$A}`, "solution($A)",
		`{"board":$A,"r":1,"c":0]`, `{"board":"`, "$A,1,0 fce_up=1,0", "board,r,c\n$A,1", "board,r,c\n#N/A,#N/A,#N/A", "cases = [\n($A,1,0),",
	}
	for _, text := range append(texts, formsOfA...) {
		text = expand(text)
		for _, sent := range []string{text + "\n", text + "\r", wide("\ufeff"+text+"\n", false)} {
			wait := readerFunc(func([]byte) (int, error) {
				t.Errorf("read past %q", sent)
				return 0, errWaiting
			})
			if _, err := NewReader(io.MultiReader(strings.NewReader(sent), wait)).Next(); errors.Is(err, errWaiting) {
				t.Errorf("%q: no result", sent)
			}
		}
	}
}

func TestAReadErrorIsFinalAndCompletesNothing(t *testing.T) {
	r := NewReader(io.MultiReader(strings.NewReader(expand("$A,1,0\n$B,0,1")), iotest.ErrReader(errWaiting)))
	for _, want := range []error{nil, errWaiting, errWaiting} {
		if _, err := r.Next(); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
	stuck := readerFunc(func([]byte) (int, error) { return 0, nil })
	if _, err := NewReader(stuck).Next(); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("a stuck reader: %v", err)
	}
}

func TestOnePositionIsAtMost64KiB(t *testing.T) {
	pad := func(n int) string { return strings.Repeat(" ", n) }
	fill := maxText - len(expand("$A,1,0"))
	for _, tc := range []struct{ text, want string }{
		{"$A," + pad(fill) + "1,0\n$B,0,1", "A B"},
		{"$A," + pad(fill+1) + "1,0\n$B,0,1", "!1 B"},
		{"[[1,0,0,3]," + pad(3*maxText) + "\n$B,0,1", "!1 B"},
		{"[\n" + strings.Repeat(" [0,0,0,0],\n", maxText/6) + "],1,0\n$B,0,1", "!1 B"},
		{`[{"note":"` + pad(2*maxText) + `","board":$A,"r":1,"c":0},$objB]`, "!1 B"},
		{"board = $A\n" + strings.Repeat("# ...\n", maxText/5) + "r = 1\nc = 0\n$B,0,1", "!1 B"},
		{"$A,1,0\n" + strings.Repeat("# ...\n", maxText/2) + "$B,0,1", "A B"},
	} {
		if got, causes := results(t, strings.NewReader(expand(tc.text))); got != tc.want || got != "A B" && !strings.Contains(causes, "64 KiB") {
			t.Errorf("%.40q: got %q, want %q\n%s", tc.text, got, tc.want, causes)
		}
	}
}

func TestEndlessTextIsRefusedAtOnce(t *testing.T) {
	for _, text := range []string{"1", "1 ", "\x00", "()", " ", "/*\n"} {
		in := &repeated{text: text}
		if _, err := NewReader(in).Next(); !errors.Is(err, errTooLong) || in.read > 4*maxText {
			t.Errorf("%q: %v after %d bytes", text, err, in.read)
		}
	}
}

var streamForms = []struct{ name, start, text string }{
	{"plain", "", "$flatA 1 0\n"},
	{"crlf", "$cells,r,c\r\n", "$csvA,1,0\r\n"},
	{"digits", "", "101\t0\t0\t33\t2\t0\t0\t0\t0\t0\t0\t2\t33\t0\t101\t0\t1\t0\n"},
	{"arguments", "", "$A,1,0 # 14\n"},
	{"calls", "", "assert solution($A, 1, 0) == 14\n"},
	{"csv", "board,r,c\n", "\"$A\",1,0\n"},
	{"cells", "id,$cells,c,r\n", "7,$csvA,0,1\n"},
	{"objects", "", "$objA\n"},
	{"array", "[", "$objA,"},
	{"grid", "", "$gridA1 0\n"},
	{"variables", "", "board = $A\nr = 1\nc = 0\n"},
	{"table", "position\tface_up\tmin_keys\n", "$flatA 1 0\t3,2\t9\n"},
}

func endless(start, text string) *Reader {
	return NewReader(io.MultiReader(strings.NewReader(expand(start)), &repeated{text: expand(text)}))
}

func TestPlainLinesAllocateNothing(t *testing.T) {
	for _, form := range streamForms[:4] {
		r := endless(form.start, form.text)
		allocs := testing.AllocsPerRun(2, func() {
			for range 5000 { // which take several buffers
				if _, err := r.Next(); err != nil {
					t.Fatalf("%s: %v", form.name, err)
				}
			}
		})
		if allocs != 0 {
			t.Errorf("%s: %v allocations", form.name, allocs)
		}
	}
}

func TestBadStreamsTakeConstantMemory(t *testing.T) {
	for _, text := range []string{"[[1,0,0,3],[2,\n", "1 0 0 3\n", "{", "x", "r = 1\n", "{\"a\":\n"} {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		r := NewReader(io.LimitReader(&repeated{text: text}, 1<<20))
		for _, err := r.Next(); !errors.Is(err, io.EOF) && !errors.Is(err, ErrNoPosition); {
			_, err = r.Next()
		}
		runtime.GC()
		runtime.ReadMemStats(&after)
		if grown := int64(after.HeapAlloc - before.HeapAlloc); grown > 900<<10 {
			t.Errorf("%q: the heap grew by %d bytes", text, grown)
		}
		runtime.KeepAlive(r)
	}
}

func BenchmarkNext(b *testing.B) {
	for _, form := range streamForms {
		b.Run(form.name, func(b *testing.B) {
			b.ReportAllocs()
			for r := endless(form.start, form.text); b.Loop(); {
				if _, err := r.Next(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
