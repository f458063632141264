package notation

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/cardmatch/internal/engine/board"
)

// Each line of files.tsv is a file, its results as [results] has them, and a part of its error.
func TestFilesThatAreEasyToMisread(t *testing.T) {
	list, err := os.ReadFile("testdata/files.tsv")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(list)), "\n")[1:]
	if files, _ := filepath.Glob("testdata/files/*"); len(files) != len(lines) {
		t.Errorf("%d files, but %d results", len(files), len(lines))
	}
	for _, line := range lines {
		want := append(strings.Split(line, "\t"), "")
		data, err := os.ReadFile("testdata/files/" + want[0])
		if err != nil {
			t.Fatal(err)
		}
		got, causes := results(t, bytes.NewReader(data))
		first, _, _ := strings.Cut(causes, "\n")
		if !regexp.MustCompile("^"+want[1]+"$").MatchString(got) || !strings.Contains(first, want[2]) {
			t.Errorf("%s: got %q, want %q\n%s", want[0], got, want[1:], causes)
		}
	}
}

// readCases returns those of cases.txt. Each is a line "=== RESULTS", where "!" alone is a
// refusal with no answer, and then its text.
func readCases(t testing.TB) (cases []struct{ text, want string }) {
	data, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range strings.Split(string(data), "=== ")[1:] {
		want, text, _ := strings.Cut(strings.TrimSuffix(c, "\n"), "\n")
		cases = append(cases, struct{ text, want string }{text, want})
	}
	return cases
}

func TestEachCaseGivesItsResults(t *testing.T) {
	refused := regexp.MustCompile(`^!\d+( !\d+)*$`)
	for _, c := range readCases(t) {
		if got, _ := results(t, strings.NewReader(expand(c.text))); c.want != "!" || !refused.MatchString(got) {
			check(t, c.text, c.want)
		}
	}
}

var (
	awkwardText = []string{
		"#", "Bug #12", "#N/A", "// old", "/*", "*/", "tests/*.py", `"`, `""`, "'", "6” wide", "“", `\`, `\"`, ",", ";", "\t", "|", "\n", "\n\n", "\r\n",
		" ", "[", "]", "{", "}", "(", "```", "---", "sep=;", "r = 2", "board", "face_up=0,0", "1 2 3 4", "，", "메모", "\ufeff", "\u00a0", "\x00", "=", ":",
		"solution(", "import x", expand("$B,0,1"), expand("$objB"),
	}
	otherNames = []string{
		"note", "id", "start", "r2", "grid", "Case #", "# pairs", "1st try", "time (s)", "a,b", "x", "y", "row", "position", "c1", "메모", "file/*", "key: 0", "2026",
	}
)

// A sheet is positions with notes, in named columns of any order.
type sheet struct {
	names []string
	rows  [][]any
	want  string
}

func randomSheet(rng *rand.Rand) sheet {
	names := []string{"board", "r", "c", "face_up_row", "face_up_col"}
	if rng.IntN(3) == 0 {
		names = append(names[1:], strings.Split(expand("$cells"), ",")...)
	}
	for _, i := range rng.Perm(len(otherNames))[:rng.IntN(4)] {
		names = append(names, otherNames[i])
	}
	rng.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	s := sheet{names: names}
	for range 1 + rng.IntN(4) {
		var grid [4][4]int
		cells, pictures, pairs := rng.Perm(board.Cells), rng.Perm(board.MaxPicture), rng.IntN(9)
		for i, cell := range cells[:2*pairs] {
			grid[cell/4][cell%4] = pictures[i/2] + 1
		}
		values := map[string]any{"board": grid, "r": rng.IntN(4), "c": rng.IntN(4), "face_up_row": nil, "face_up_col": nil}
		p, _ := board.New(&grid, values["r"].(int), values["c"].(int))
		if pairs > 0 && rng.IntN(3) == 0 {
			values["face_up_row"], values["face_up_col"] = cells[0]/4, cells[0]%4
			p, _ = p.WithFaceUp(cells[0]/4, cells[0]%4)
		}
		for cell := range board.Cells {
			values[fmt.Sprint("cell", cell)] = grid[cell/4][cell%4]
		}
		row := make([]any, len(names))
		for i, name := range names {
			note := ""
			for range rng.IntN(4) {
				note += awkwardText[rng.IntN(len(awkwardText))]
			}
			if row[i] = values[name]; slices.Contains(otherNames, name) {
				row[i] = note
			}
		}
		s.rows, s.want = append(s.rows, row), strings.TrimSpace(s.want+" "+shorten(format(p)))
	}
	return s
}

func (s sheet) csv(rng *rand.Rand) []byte {
	var b bytes.Buffer
	w := csv.NewWriter(&b)
	w.Comma, w.UseCRLF = []rune(",;\t")[rng.IntN(3)], rng.IntN(2) == 0
	_ = w.Write(s.names)
	for _, row := range s.rows {
		var record []string
		for i, v := range row {
			text, isNote := v.(string)
			switch {
			case isNote && i == 0 && strings.HasPrefix(text, "# "): // that is a comment
				text = "x" + text
			case !isNote && v != nil:
				data, _ := json.Marshal(v)
				text = string(data)
			}
			record = append(record, text)
		}
		_ = w.Write(record)
	}
	w.Flush()
	return b.Bytes()
}

func (s sheet) json(rng *rand.Rand) []byte {
	var objects []string
	for _, row := range s.rows {
		var members []string
		for i, v := range row {
			data, _ := json.Marshal(v)
			members = append(members, strconv.Quote(s.names[i])+":"+string(data))
		}
		objects = append(objects, "{"+strings.Join(members, ",")+"}")
	}
	text := "[" + strings.Join(objects, ",") + "]"
	switch rng.IntN(3) {
	case 0:
		return []byte(strings.Join(objects, "\n"))
	case 1:
		text = `{"version":2,"cases":` + text + `,"note":"]"}`
	}
	var b bytes.Buffer
	if rng.IntN(2) == 0 || json.Indent(&b, []byte(text), "", strings.Repeat(" ", rng.IntN(3))) != nil {
		return []byte(text)
	}
	return b.Bytes()
}

func TestPositionsComeBackFromAmongAwkwardNotes(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 26))
	for range 2000 {
		s := randomSheet(rng)
		for _, data := range [][]byte{s.csv(rng), s.json(rng)} {
			if got, causes := results(t, bytes.NewReader(data)); got != s.want {
				t.Fatalf("%q\ngot  %s\nwant %s\n%s", data, got, s.want, causes)
			}
		}
	}
}

// However short a record is cut, it gives one result and leaves its neighbours alone.
func TestACutRecordIsOneResult(t *testing.T) {
	one := regexp.MustCompile(`^A (!\d|B) A A$`)
	for _, form := range []struct{ start, a, b string }{
		{"", "$objA\n", `{"id":"x","meta":{"n":[1]},"board":$B,"r":0,"c":1}`},
		{"board,r,c\n", "\"$A\",1,0\n", `"$B",0,1`},
		{"id,c,r,board\n", "7,0,1,$A\n", `7,1,0,$B`},
	} {
		a, b := expand(form.a), expand(form.b)
		for i := 2; i <= len(b); i++ {
			if got, causes := results(t, strings.NewReader(form.start+a+b[:i]+"\n"+a+a)); !one.MatchString(got) {
				t.Errorf("%q: got %q\n%s", b[:i], got, causes)
			}
		}
	}
}

func TestAWrappedListHasNoLimit(t *testing.T) {
	const n = 3000
	text := expand(`{"cases":[` + strings.Repeat("$objA,", n) + `$objB],"count":1}`)
	if got, causes := results(t, strings.NewReader(text)); got != strings.Repeat("A ", n)+"B" {
		t.Errorf("got %.100q\n%.500s", got, causes)
	}
}

func TestAFormatSettlesWhatTheTextIs(t *testing.T) {
	for _, tc := range []struct {
		format, text string
		cause        string
	}{
		{"auto", "Easy, small, new\n$A,1,0", "names no cursor"},
		{"text", "Easy, small, new\n$A,1,0", ""},
		{"text", "# board, c, r\n$A,1,0", ""},
		{"JSON", "[$objA]", ""},
		{"json", `[$A,1,0]`, ""},
		{"json", "$flatA 1 0", "not JSON"},
		{"json", "Title\n$objA", "not JSON"},
		{"table", "Title\nc,r,board\n0,1,$A", ""},
		{"table", "$flatA 1 0", "needs a header"},
		{"table", "c,r,board\n$objA", "1 field"},
	} {
		var f Format
		if err := f.Set(tc.format); err != nil || !strings.EqualFold(f.String(), tc.format) {
			t.Fatalf("%s became %v, %v", tc.format, f, err)
		}
		p, err := ParseAs(expand(tc.text), f)
		if tc.cause == "" && shorten(format(p)) != "A" || tc.cause != "" && (err == nil || !strings.Contains(err.Error(), tc.cause)) {
			t.Errorf("%q as %v: got %s, %v", tc.text, f, format(p), err)
		}
	}
	if new(Format).Set("csv") == nil {
		t.Error("csv is no format")
	}
}
