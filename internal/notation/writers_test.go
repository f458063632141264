package notation_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/tabwriter"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/testaid"
)

var (
	// Each set names the board, the row and the column.
	knownNames   = [][3]string{{"board", "r", "c"}, {"Board", "Row", "Col"}, {"grid", "cursor_row", "cursor_column"}, {"board", "startRow", "startCol"}}
	unknownNames = [][3]string{{"board", "y", "x"}, {"cards", "down", "across"}, {"puzzle", "row", "col"}, {"board", "i", "j"}, {"판", "행", "열"}, {"board", "r", "j"}}
	otherNames   = []string{"note", "id", "start", "r2", "Case #", "# pairs", "1st try", "time (s)", "a,b", "position", "메모", "file/*", "key: 0", "2026"}
	awkwardText  = []string{
		"#", "# ", "Bug #12", "#N/A", "// old", "/*", "*/", `"`, `""`, "'", "6” wide", "“", `\`, `\"`, ",", ";", "\t", "|", "\n", "\n\n", " ", "[", "]", "{", "}", "(",
		"input", "canonical", "position", "r", "c", "col row", "board,c,r", "```", "---", "sep=;", "r = 2", "board", "face_up=0,0", "1 2 3 4", "，", "\ufeff", "\x00", "=", ":", "solution(", expand("$B,0,1"), expand("$objB"),
	}
)

// A sheet is positions in named columns of any order.
type sheet struct {
	names []string
	rows  [][]any
	want  []string
	parts []int // the columns of the board, or of a cell, and of the cursor
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// randomSheet has notes and face-up cards only if it is rich, as not every writer can quote.
func randomSheet(rng *rand.Rand, names [3]string, positions []game.Position, rich bool) sheet {
	s := sheet{names: slices.Clone(names[:])}
	if rng.IntN(3) == 0 {
		s.names = append(strings.Split(expand("$cells"), ","), names[1:]...)
	}
	parts := slices.Clone(s.names)
	if rich {
		s.names = append(s.names, "face_up_row", "face_up_col")
		for _, i := range rng.Perm(len(otherNames))[:rng.IntN(4)] {
			s.names = append(s.names, otherNames[i])
		}
	}
	rng.Shuffle(len(s.names), func(i, j int) { s.names[i], s.names[j] = s.names[j], s.names[i] })
	for _, name := range parts {
		s.parts = append(s.parts, slices.Index(s.names, name))
	}
	for range 2 + rng.IntN(3) {
		p := pick(rng, positions)
		r, c := p.Cursor()
		values := map[string]any{names[0]: p.Grid(), names[1]: r, names[2]: c}
		if upRow, upCol, up := p.FaceUp(); up && rich {
			values["face_up_row"], values["face_up_col"] = upRow, upCol
		} else {
			p, _ = game.NewPosition(p.Grid(), r, c)
		}
		for cell := range 16 {
			values[fmt.Sprint("cell", cell)] = p.Grid()[cell/4][cell%4]
		}
		for _, name := range otherNames {
			text := ""
			for range 1 + rng.IntN(3) {
				text += pick(rng, awkwardText)
			}
			values[name] = map[string]string{"position": "x"}[name] + text // or it might be one
		}
		var row []any
		for _, name := range s.names {
			row = append(row, values[name])
		}
		s.rows, s.want = append(s.rows, row), append(s.want, regexp.QuoteMeta(shorten(p.String())))
	}
	return s
}

// damage spoils a part of one record.
func (s sheet) damage(rng *rand.Rand) (record int) {
	record = rng.IntN(len(s.rows))
	s.rows[record][pick(rng, s.parts)] = pick(rng, []any{nil, "#N/A", "failed", -1, 0.5, 256, [3][4]int{}, "1 0"})
	return record
}

func (s sheet) lines() [][]string {
	lines := [][]string{s.names}
	for _, row := range s.rows {
		var line []string
		for _, v := range row {
			text, isText := v.(string)
			if data, _ := json.Marshal(v); !isText && v != nil {
				text = string(data)
			}
			line = append(line, text)
		}
		lines = append(lines, line)
	}
	return lines
}

func (s sheet) csv(rng *rand.Rand) string {
	b := bytes.NewBufferString(pick(rng, []string{"", "\ufeff", "Boards of 2026-12-25\n\n"}))
	w := csv.NewWriter(b)
	w.Comma, w.UseCRLF = pick(rng, []rune(",;\t")), rng.IntN(2) == 0
	_ = w.WriteAll(s.lines())
	return b.String()
}

func (s sheet) json(rng *rand.Rand) string {
	var objects []string
	for _, row := range s.rows {
		var members []string
		for i, v := range row {
			data, _ := json.Marshal(v)
			members = append(members, strconv.Quote(s.names[i])+":"+string(data))
		}
		objects = append(objects, "{"+strings.Join(members, ",")+"}")
	}
	array := "[" + strings.Join(objects, ",") + "]"
	text := pick(rng, []string{strings.Join(objects, "\n"), array, `{"version":2,"cases":` + array + `,"note":"]"}`})
	var b bytes.Buffer
	if rng.IntN(2) == 0 || json.Indent(&b, []byte(text), "", strings.Repeat(" ", rng.IntN(3))) != nil {
		return text
	}
	return b.String()
}

// aligned writes columns between spaces, or between Markdown's bars.
func (s sheet) aligned(rng *rand.Rand) string {
	var b bytes.Buffer
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', pick(rng, []uint{0, tabwriter.AlignRight, tabwriter.Debug}))
	for _, line := range s.lines() {
		fmt.Fprintln(w, strings.Join(line, "\t")+"\t")
	}
	_ = w.Flush()
	return b.String()
}

// Under known names, each record gives its position, and a damaged one an error in its place.
// Under unknown names, none gives a position.
func TestWhatRealWritersWriteIsReadRightOrRefused(t *testing.T) {
	rng, positions := rand.New(rand.NewPCG(18, 21)), testaid.DealMixed(18, 8, 20)
	writers := []func(sheet, *rand.Rand) string{sheet.aligned, sheet.csv, sheet.json}
	for i := range 6000 {
		known, writer := rng.IntN(3) > 0, i%len(writers)
		names := pick(rng, knownNames)
		if !known {
			names = pick(rng, unknownNames)
		}
		s := randomSheet(rng, names, positions, writer > 0)
		if rng.IntN(2) == 0 {
			s.want[s.damage(rng)] = `!\d+`
		}
		want := strings.Join(s.want, " ")
		if boardIsNamed := len(s.parts) > 3; !known && (!boardIsNamed || names[1] != "row") {
			want = `!\d+( !\d+)*`
		}
		text := writers[writer](s, rng)
		if got, causes := read(t, text); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Fatalf("%q\ngot  %s\nwant %s\n%s", text, got, want, causes)
		}
	}
}

// drawn writes a table with no quoting, by some delimiter, and with comments anywhere.
func (s sheet) drawn(rng *rand.Rand, comments []string) string {
	var b bytes.Buffer
	style := pick(rng, [][3]string{{"| ", " | ", " |"}, {" ", " | ", ""}, {"", "\t", ""}})
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', pick(rng, []uint{0, tabwriter.AlignRight}))
	for _, line := range s.lines() {
		fmt.Fprintln(w, style[0]+strings.Join(line, style[1])+style[2]+"\t")
	}
	_ = w.Flush()
	return withComments(rng, slices.Collect(strings.Lines(b.String())), comments)
}

// quoted writes CSV, with comments anywhere.
func (s sheet) quoted(rng *rand.Rand, comments []string) string {
	var lines []string
	for _, line := range s.lines() {
		var b strings.Builder
		_ = csv.NewWriter(&b).WriteAll([][]string{line})
		lines = append(lines, b.String())
	}
	return withComments(rng, lines, comments)
}

func withComments(rng *rand.Rand, lines, comments []string) string {
	for range rng.IntN(4) {
		lines = slices.Insert(lines, rng.IntN(len(lines)+1), pick(rng, comments)+"\n")
	}
	return strings.Join(lines, "")
}

// The other columns hold the reader's own words, quotes, spaces or nothing, and one cell is blank.
// Under remarks each row has its own result; under comments that name columns, rows may be refused too.
func TestEveryRowGivesItsAnswerOrAnError(t *testing.T) {
	remarks := []string{"# seed 1", "# my first board", "// checked by Ann", "#", `# the 6" set`, "", "/* old */"}
	suspects := append([]string{"# cards col row", "# board j i", "# column first"}, remarks...)
	notes := []string{"input", "canonical", "position", "board", "r", "c", `"`, `""`, "'", "", "Ann Lee", "2 tries", "0", "1", "x"}
	rng, positions := rand.New(rand.NewPCG(26, 1)), testaid.DealMixed(26, 8, 20)
	answered, rows := 0, 0
	for i := range 4000 {
		s := randomSheet(rng, pick(rng, knownNames), positions, false)
		blank := rng.IntN(len(s.rows))
		s.rows[blank][pick(rng, s.parts)] = nil
		for _, name := range []string{"source", "note", "level"}[:rng.IntN(4)] {
			at := rng.IntN(len(s.names) + 1)
			s.names = slices.Insert(s.names, at, name)
			for j := range s.rows {
				s.rows[j] = slices.Insert(s.rows[j], at, any(pick(rng, notes)))
			}
		}
		comments, write := remarks, []func(sheet, *rand.Rand, []string) string{sheet.quoted, sheet.drawn}[i%2]
		if i%4 < 2 {
			comments = suspects
		}
		text := write(s, rng, comments)
		got, causes := read(t, text)
		results := strings.Fields(got)
		// Between spaces a field with a space is refused. All else that is whole must be answered.
		mayRefuse := i%4 < 2 || !strings.ContainsAny(text, "|") && i%2 == 1
		if len(results) == len(s.rows)+1 && mayRefuse && strings.HasPrefix(results[len(s.rows)], "!") { // a comment below the last row
			results = results[:len(s.rows)]
		}
		if len(results) != len(s.rows) {
			t.Fatalf("%s\n%d rows gave %q\n%s", text, len(s.rows), got, causes)
		}
		for j, result := range results {
			refused := strings.HasPrefix(result, "!")
			if refused && j != blank && !mayRefuse || !refused && (j == blank || regexp.QuoteMeta(result) != s.want[j]) {
				t.Fatalf("%s\nrow %d gave %s\n%s", text, j+1, result, causes)
			} else if !refused {
				answered++
			}
		}
		rows += len(s.rows)
	}
	if answered < rows/3 {
		t.Errorf("only %d of %d rows were answered", answered, rows)
	}
}

// A lost character may spoil its own position, but never changes it or its neighbours.
func TestASlipStaysInItsPosition(t *testing.T) {
	spoilsOnlyItself := regexp.MustCompile(`^A (B|!\d+( !\d+)?) A$`)
	for _, form := range []struct{ start, a, b, end string }{
		{"", "$A,1,0\n", "$B,0,1\n", ""},
		{"", "$flatA 1 0\n", "$flatB 0 1\n", ""},
		{"", "$objA\n", "$objB\n", ""},
		{"[\n", " $objA,\n", " $objB,\n", "]"},
		{"", "assert solution($A, 1, 0) == 14\n", "assert solution($B, 0, 1) == 16\n", ""},
		{"", "$gridA1 0\n", "$gridB0 1\n", ""},
		{"", "board = $A\nr = 1\nc = 0\n", "board = $B\nr = 0\nc = 1\n", ""},
		{"", "c = 0\nr = 1\nboard = $A\n", "c = 1\nr = 0\nboard = $B\n", ""},
		{"c,board,r\n", "0,\"$A\",1\n", "1,\"$B\",0\n", ""},
	} {
		a, b := expand(form.a), expand(form.b)
		for i := range len(b) - 1 {
			slipped := b[:i] + b[i+1:]
			if got, causes := read(t, form.start+a+slipped+a+form.end); !spoilsOnlyItself.MatchString(got) {
				t.Errorf("%q: got %q\n%s", slipped, got, causes)
			}
		}
	}
}

// A no-break space before a line or a field keeps it off the quick paths, and so does a quote in a row.
func TestTheQuickPathsAgreeWithTheTokens(t *testing.T) {
	rng, lineNumbers := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`!\d+( !\d+)*`)
	for _, p := range testaid.DealMixed(2, 8, 8) {
		r, c := p.Cursor()
		down, _ := game.NewPosition(p.Grid(), r, c)
		for _, p := range []game.Position{down, down.Canonical()} {
			flat := strings.Join(strings.FieldsFunc(p.String(), func(c rune) bool { return c < '0' || c > '9' }), pick(rng, []string{" ", ",", "\t", ";", ", "}))
			for i := range 40 {
				const slips = "0129 ,;-.:/[]x\xb0"
				line := pick(rng, []string{flat, p.String() + "  # 14", strings.ReplaceAll(p.String(), ",", ", ")})
				if at := 1 + rng.IntN(len(line)-1); i > 0 {
					line = line[:at] + slips[rng.IntN(len(slips)):][:rng.IntN(2)] + line[at+rng.IntN(2):]
				}
				start := pick(rng, []string{expand("$A,1,0\n"), "grid = ", "board,r,c,id\n", expand("id,$cells,r,c\n7,")})
				if start[0] == 'b' {
					line, _, _ = strings.Cut(line, "#")
					line += ",7"
				}
				quick, _ := read(t, start+line)
				slow, _ := read(t, strings.Replace(start, "\n7,", "\n\"7\",", 1)+"\u00a0"+strings.ReplaceAll(line, ",", ",\u00a0"))
				if lineNumbers.ReplaceAllString(quick, "!") != lineNumbers.ReplaceAllString(slow, "!") {
					t.Fatalf("%q: quick %q, slow %q", start+line, quick, slow)
				}
			}
		}
	}
}
