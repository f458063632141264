package ask_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/solver"
)

func run(p *ask.Printer, in string) string {
	var out strings.Builder
	_, _ = ask.Stream{Printer: p, KeepGoing: true}.Run(&out, nil, strings.NewReader(in))
	return out.String()
}

func TestAnnotatedRowsKeepTheirFieldsAndReadAgain(t *testing.T) {
	notes := []string{"", "Ann", "a,b;c\td|e", `say "hi"`, "two\nlines", "=1+1", " padded ", "김", "\xb0\xa1", "board", "# 1"}
	random, positions := rand.New(rand.NewPCG(1, 2)), testaid.Deal(1, 2, 50)
	for _, comma := range ",;\t" {
		rows := [][]string{{"note", "board", "r", "c", "Keys", "error"}}
		want := [][]string{append(rows[0], "min_keys", "keys_2", "error_2")}
		for range 5000 {
			r := positions[random.IntN(len(positions))]
			row := []string{notes[random.IntN(len(notes))], strings.ReplaceAll(fmt.Sprint(r.Grid), " ", ","), strconv.Itoa(r.Row), strconv.Itoa(r.Col), "x", notes[random.IntN(len(notes))]}
			added := []string{strconv.Itoa(solver.MinKeys(r.Position())), string(ask.AppendKeys(nil, solver.Solve(r.Position()), " ")), ""}
			if random.IntN(50) == 0 {
				row[2+random.IntN(2)], added = []string{"", "9", "=x"}[random.IntN(3)], []string{"", "", "line "}
			}
			rows, want = append(rows, row), append(want, slices.Concat(row, added))
		}
		var in strings.Builder
		w := csv.NewWriter(&in)
		w.Comma = comma
		_ = w.WriteAll(rows)

		out := run(must(ask.Query(options("line", "true"))).Annotated(), in.String())
		r := csv.NewReader(strings.NewReader(out))
		r.Comma = comma
		got, again := must(r.ReadAll()), strings.Split(run(values(), out), "\n")
		if len(got) != len(want) || len(again) != len(want) || !slices.Equal(got[0], want[0]) {
			t.Fatalf("%q: %d rows under %q, and %d when read again", comma, len(got), got[0], len(again))
		}
		for i, row := range got[1:] {
			row[8] = row[8][:min(len(row[8]), len("line "))]
			if !slices.Equal(row, want[i+1]) || again[i] != row[6] && (row[6] != "" || !strings.HasPrefix(again[i], "error: ")) {
				t.Fatalf("%q: got %q, want %q; read again, %q", comma, row, want[i+1], again[i])
			}
		}
	}
}

func TestEachFormComesBackInItsDialect(t *testing.T) {
	const cells = "c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15,r,c"
	expand := strings.NewReplacer("BOARD", "[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", "LINE", "enter right enter",
		"OFF", "the cursor is off the board, at row 0, column 7; rows and columns count from 0 to 3").Replace
	for _, c := range []struct{ name, in, want string }{
		{"Excel's", "\ufeffTitle\r\nboard;r;c\r\n;;\r\nBOARD;0;0\r\n", "\ufeffboard;r;c;min_keys;keys;error\r\nBOARD;0;0;3;LINE;\r\n"},
		{"Markdown", "| board | r | c |\n|--|--|--|\n|BOARD|0|0|\n| BOARD | 0 | 7 |\n",
			"| board | r | c | min_keys | keys | error |\n| --- | --- | --- | --- | --- | --- |\n|BOARD|0|0 | 3 | LINE |  |\n| BOARD | 0 | 7 |  |  | line 4: OFF |\n"},
		{"spaces", "board r c\nBOARD 0 0\nBOARD 0 7\n", "board r c min_keys keys error\nBOARD 0 0 3 \"LINE\" \"\"\nBOARD 0 7 \"\" \"\" \"line 3: OFF\"\n"},
		{"numpy's", "# " + cells + "\n" + onePair + onePair, "# " + cells + ",min_keys,keys,error\n" + strings.Repeat(strings.TrimSpace(onePair)+" 3 \"LINE\" \"\"\n", 2)},
		{"typed", "solution(BOARD, 0, 0)\n", "board,r,c,face_up,min_keys,keys,error\n\"BOARD\",0,0,,3,LINE,\n"},
		{"face up", "BOARD,0,0 face_up=0,1\n", "board,r,c,face_up,min_keys,keys,error\n\"BOARD\",0,0,\"[0,1]\",1,enter,\n"},
		{"objects", "{\"cases\": [{\"id\": 1e2, \"board\": BOARD, \"cursor\": [0,\n 0], \"keys\": \"\\u00e9\"},\n{\"board\": BOARD, \"r\": 0, \"c\": 7, \"error\": 1}]}",
			`{"id":1e2,"board":BOARD,"cursor":[0,0],"keys":"\u00e9","min_keys":3,"keys_2":["enter","right","enter"]}` + "\n" +
				`{"board":BOARD,"r":0,"c":7,"error":1,"error_2":"line 3: OFF"}` + "\n"},
		{"lists", "[[BOARD,0,0],[BOARD,0,7]]", `{"board":BOARD,"r":0,"c":0,"min_keys":3,"keys":["enter","right","enter"]}` + "\n" +
			`{"board":"[BOARD,0,7]","error":"line 1: OFF"}` + "\n"},
	} {
		got := run(must(ask.Query(options("line", "true"))).Annotated(), expand(c.in))
		if got != expand(c.want) {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, expand(c.want))
		}
		before, _, _ := strings.Cut(run(values(), expand(c.in)), "error")
		if again, _, _ := strings.Cut(run(values(), got), "error"); again != before {
			t.Errorf("%s: read again, %q, not %q", c.name, again, before)
		}
	}
}

func TestABrokenRowStaysOneRowAndIsNoFormula(t *testing.T) {
	out := run(must(ask.Query(options())).Annotated(), "id,board,r,c\n=1,\"[[1,1\n2,x\n")
	rows := must(csv.NewReader(strings.NewReader(out)).ReadAll())
	if len(rows) != 3 || rows[1][0] != `'=1,"[[1,1` || rows[2][1] != "x" || !strings.HasPrefix(rows[2][5], "line 3: ") {
		t.Errorf("got %q", rows)
	}
}

func TestBadTypedTextIsKeptAndIsNoFormula(t *testing.T) {
	const lone = "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"
	for _, c := range []struct{ above, text, want string }{
		{onePair, "=1+1", "'=1+1"},
		{onePair, lone + ",0,0", ""},
		{onePair, "1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", ""},
		{onePair, "1000\n0000\n0000\n0000\n0 0", ""},
		{onePair, "board = " + lone, ""},
		{onePair, "solution(" + lone + ", 0)", ""},
		{"import x\n", "assert solution(" + lone + ", 0, 0) == 3", ""},
		{"import x\n", `=solution("a", 0, 0)`, `'=solution("a", 0, 0)`},
	} {
		out := run(must(ask.Query(options())).Annotated(), c.above+c.text+"\r\n")
		rows := must(csv.NewReader(strings.NewReader(out)).ReadAll())
		if last := rows[len(rows)-1]; last[0] != cmp.Or(c.want, c.text) || !strings.HasPrefix(last[5], "line 2: ") {
			t.Errorf("%q: got %q", c.text, last)
		}
	}
}
