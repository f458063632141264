package notation_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/cardmatch/internal/notation"
)

// describeAll returns what describe says of each record, good or bad, read at once and byte by byte.
func describeAll(t *testing.T, text string, describe func(*notation.Record) string) []string {
	t.Helper()
	var all [2][]string
	for i, in := range []io.Reader{strings.NewReader(expand(text)), iotest.OneByteReader(strings.NewReader(expand(text)))} {
		for record, err := range notation.Records(in, notation.Auto) {
			if record == nil {
				t.Fatalf("%q: no record beside %v", text, err)
			}
			all[i] = append(all[i], describe(record))
		}
	}
	if !slices.Equal(all[0], all[1]) {
		t.Errorf("%q: at once %q, byte by byte %q", text, all[0], all[1])
	}
	return all[0]
}

// Each ^ marks where a new column goes. After a row stand its count of fields and its delimiter.
func TestARowSaysHowItWasWritten(t *testing.T) {
	mark := func(r notation.Row) string {
		return fmt.Sprintf("%s^%s %d%c", r.Text[:r.End], r.Text[r.End:], r.Fields, r.Delimiter)
	}
	for _, tc := range []struct {
		text, header string
		rows         []string
	}{
		{
			"Title\r\nboard,r,c,note\r\n\"$A\",1,0,\"a\r\nb\nc # \"\"d\"\"\"\r\n$A,1,0,x,,\r\n$A,1\r\n$A,1,0,x,y\r\n$A,1,0,x # a, b",
			`board,r,c,note^ 4, ["board" "r" "c" "note"] quotes "\r\n"`,
			[]string{"\"$A\",1,0,\"a\r\nb\nc # \"\"d\"\"\"^ 4,", "$A,1,0,x^,, 4,", "$A,1^ 2,", "$A,1,0,x^,y 5,", "$A,1,0,x^ # a, b 4,"},
		},
		{
			"| board | r | c |\n|---|---|---|\n| $A | 1 | 0 |\n| $A | 1 |\n",
			`| board | r | c ^| 3| ["board" "r" "c"] bars "\n"`,
			[]string{"| $A | 1 | 0 ^| 3|", "| $A | 1 ^| 2|"},
		},
		{
			"board,r,c # mine\n$A,1,0\n$A,1,0  # 14\n\"$A\",1,0  # 14\n",
			`board,r,c^ # mine 3, ["board" "r" "c"] quotes "\n"`,
			[]string{"$A,1,0^ 3,", "$A,1,0^  # 14 3,", "\"$A\",1,0^  # 14 3,"},
		},
		{
			"# $cells,r,c\r\n$csvA,1,0\r\n$flatA 1 0\r\n$flatA 1.0 0 \r\n",
			fmt.Sprintf(`# $cells,r,c^ 18, %q quotes "\r\n"`, strings.Split(expand("$cells,r,c"), ",")),
			[]string{"$csvA,1,0^ 18,", "$flatA 1 0^ 18 ", "$flatA 1.0 0^  18 "},
		},
		{"position\n$A,1,0\n", "position^ 1\t [\"position\"] quotes \"\\n\"", []string{"$A,1,0^ 1\t"}},
	} {
		got := describeAll(t, tc.text, func(r *notation.Record) string {
			h := r.Header
			traits := map[bool]string{true: " bars"}[h.Bars] + map[bool]string{true: " quotes"}[h.Quotes]
			if header := fmt.Sprintf("%s %q%s %q", mark(h.Row), h.Names, traits, h.LineEnd); header != expand(tc.header) {
				t.Errorf("%q: under %s", tc.text, header)
			}
			return mark(r.Row)
		})
		if want := expand(strings.Join(tc.rows, "\n")); strings.Join(got, "\n") != want {
			t.Errorf("%q:\ngot  %q\nwant %q", tc.text, got, want)
		}
	}
}

func TestJSONSaysHowItWasWritten(t *testing.T) {
	const text = `[{"b\u006fard" : $A, "r":1,"c":0.0,"keys":["up", "\u0064own"]}, {"r":"x"}, {}, [$A,1,0], {"board" 1},` + "\n{\"board\":[[1,0,\n]"
	got := describeAll(t, text, func(r *notation.Record) string {
		return fmt.Sprint(r.IsJSON, " ", r.Text, " ", r.Members != nil, r.Members, r.Keys)
	})
	want := expand(`true {"b\u006fard" : $A, "r":1,"c":0.0,"keys":["up", "\u0064own"]} true [{board "b\u006fard" $A} {r "r" 1} {c "c" 0.0} {keys "keys" ["up", "\u0064own"]}]["up", "\u0064own"]
true {"r":"x"} true [{r "r" "x"}]
true {} false []
true [$A,1,0] false []
true {"board" 1} false []
true {"board":[[1,0, false []`)
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestAllElseIsText(t *testing.T) {
	for _, text := range []string{"$A,1,0\n1 2\n$gridA1 0\nr = 1", "import x\nsolution($A,1,0)\n$B", "cards,x,y\n$A,1,0", "hello"} {
		describeAll(t, text, func(r *notation.Record) string {
			if r.IsJSON || r.Header != nil {
				t.Errorf("%q: line %d is JSON or a row", text, r.Line)
			}
			return ""
		})
	}
}

func TestAddedAnswersChangeNoPosition(t *testing.T) {
	names := strings.Fields("min_keys keys canonical after after_up after_down after_left after_right after_ctrl_up after_ctrl_down " +
		"after_ctrl_left after_ctrl_right after_enter played lost cleared losses error")
	for _, start := range [][2]string{{"board,r,c,face_up", `"$A",1,0,`}, {"position", `"$A,1,0"`}, {"canonical", `"$A,1,0"`}, {"$cells,r,c", "$csvA,1,0"}} {
		header, row, object := start[0], start[1], `{"position":"$A,1,0"`
		for _, suffix := range []string{"", "_2", "_3"} {
			for _, name := range names {
				if name+suffix != start[0] {
					header, row = header+","+name+suffix, row+`,"$B,0,1"`
					object += fmt.Sprintf(`,"%s%s":$objB`, name, suffix)
				}
			}
		}
		check(t, header+"\n"+row, "A")
		check(t, object+"}", "A")
	}
	keys := describeAll(t, "board,r,c,keys_2,keys,keys_3\n$A,1,0,up,down,left", func(r *notation.Record) string { return r.Keys })
	if !slices.Equal(keys, []string{"down"}) {
		t.Errorf("the keys are %q", keys)
	}
}
