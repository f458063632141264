package notation_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

// The cases are written with the boards of the two published examples, A and B, in short.
var expand = strings.NewReplacer(
	"$A", "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]",
	"$B", "[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]]",
	"$curlyA", "{{1, 0, 0, 3}, {2, 0, 0, 0}, {0, 0, 0, 2}, {3, 0, 1, 0}}",
	"$flatA", "1 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0",
	"$flatB", "3 0 0 2 0 0 1 0 0 1 0 0 2 0 0 3",
	"$csvA", "1,0,0,3,2,0,0,0,0,0,0,2,3,0,1,0",
	"$gridA", "1 0 0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0\n",
	"$gridB", "3 0 0 2\n0 0 1 0\n0 1 0 0\n2 0 0 3\n",
	"$objA", `{"board":[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],"r":1,"c":0}`,
	"$objB", `{"board":[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]],"r":0,"c":1}`,
	"$cells", cellNames("cell%d", 0),
).Replace

var shorten = strings.NewReplacer(expand("$A,1,0"), "A", expand("$B,0,1"), "B", expand("$A,"), "A@", " face_up=", "^").Replace

func cellNames(format string, first int) string {
	names := make([]string, 16)
	for cell := range names {
		names[cell] = fmt.Sprintf(format, first+cell)
	}
	return strings.Join(names, ",")
}

// results returns each position in short, each bad one as "!LINE", and the errors in full.
func results(t testing.TB, in io.Reader, format notation.Format) (summary, causes string) {
	t.Helper()
	var all []string
	for p, err := range notation.Read(in, format, game.NewPosition) {
		bad, isBad := errors.AsType[*notation.Error](err)
		switch {
		case err == nil:
			all = append(all, shorten(p.String()))
		case isBad:
			all, causes = append(all, fmt.Sprint("!", bad.Line)), causes+err.Error()+"\n"
		case !errors.Is(err, notation.ErrNoPosition) || len(all) > 0:
			t.Fatalf("after %q: %v", all, err)
		}
	}
	return strings.Join(all, " "), causes
}

func read(t testing.TB, text string) (summary, causes string) {
	t.Helper()
	return results(t, strings.NewReader(text), notation.Auto)
}

func wide(text string, bigEndian bool) string {
	var b []byte
	for _, u := range utf16.Encode([]rune("\ufeff" + text)) {
		if bigEndian {
			u = u<<8 | u>>8
		}
		b = append(b, byte(u), byte(u>>8))
	}
	return string(b)
}

// check reads text as each kind of system would save it, at once and byte by byte.
func check(t *testing.T, text, want string) (causes string) {
	t.Helper()
	text = expand(text)
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	for _, saved := range []string{text, text + "\n", "\ufeff" + crlf + "\r\n", strings.ReplaceAll(text, "\n", "\r"), wide(crlf, false), wide(text, true)} {
		for _, in := range []io.Reader{strings.NewReader(saved), iotest.DataErrReader(iotest.OneByteReader(strings.NewReader(saved)))} {
			var got string
			if got, causes = results(t, in, notation.Auto); got != want {
				t.Errorf("%.400q\ngot %q, want %q\n%s", saved, got, want, causes)
				return causes
			}
		}
	}
	return causes
}

func TestEachSampleHoldsThePublishedExamples(t *testing.T) {
	files, _ := filepath.Glob("testdata/forms/*")
	if len(files) == 0 {
		t.Fatal("no samples")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if got, causes := read(t, string(data)); got != "A B" {
			t.Errorf("%s: got %q\n%s", file, got, causes)
		}
		// The spreadsheet's title would stand among the rows, and the UTF-16 file has no last line end.
		joins := !strings.Contains(file, "spreadsheet") && !strings.Contains(file, "utf16")
		if got, causes := read(t, strings.Repeat(string(data), 2)); joins && got != "A B A B" {
			t.Errorf("%s twice: got %q\n%s", file, got, causes)
		}
	}
}

// Each line of files.tsv is a file, a pattern for its results, and a part of its first error.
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
		got, causes := read(t, string(data))
		first, _, _ := strings.Cut(causes, "\n")
		if !regexp.MustCompile("^"+want[1]+"$").MatchString(got) || !strings.Contains(first, want[2]) {
			t.Errorf("%s: got %q, want %q\n%s", want[0], got, want[1:], causes)
		}
	}
}

var formsOfA = []string{
	// typed text
	"$A,1,0", "$A 1 0", "($A, 1, 0,)", "[$A, 1, 0]", "$A, (1, 0)", "'$A,1,0'", `"$A","1","0"`, "`$A,1,0`", "$A\n1 0",
	"$A\t1\t0\t\t14", "| $A | 1 | 0 | 14 |", "$A,1,0 -> 14", "$A,1,0 # 14", "$A,1,0 // 1 2", "$A, /* r */ 1, /* c\n */ 0",
	"$flatA 1 0", "$csvA,1,0,", "[$csvA,1,0]", "[$csvA],1,0", "$flatA 1.0 0.00", "$A,10e-1,0E+00", "$flatA r=1 c=0",
	"[$A,1\n,0]", "$A,1,0 face_up=<NA>", "# my first board\n# seed 1\n# board is empty\n# 카드 두 장\n# keep it as it is\n$A,1,0", "# row and column count from 0\n$A,1,0",
	"# cards col row\nboard = $A\nr = 1\nc = 0", "$A,1,0,4",
	"\u00a0$flatA\u00a01\u20030", "$A，１，０", "1003 2000 0002 3010 1 0", "[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0],1,0",
	"$gridA1 0", "1003\n2000\n0002\n3010\n1 0", "$gridA\nr = 1\nc = 0", "r=1 c=0\n$gridA", "board:\n$gridAcursor:\n1,0",
	"[1,0,0,3]\n[2,0,0,0]\n\n[0,0,0,2]\n[3,0,1,0]\n(1,0)", "[[1 0 0 3]\n [2 0 0 0]\n [0 0 0 2]\n [3 0 1 0]] 1 0",
	"[\n  $A,\n  1,\n  0\n]", "```python\n$A,1,0\n```", "# board, r, c\n$gridA1 0", "# row 2 of my notes\n# easy\n$A,1,0",
	"1 0 0 3 # the first row\n2 0 0 0\n0 0 0 2\n3 0 1 0\n1 0 # the cursor",
	"1 0 0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0,1,0", "1003\n2000\n0002\n3010,1,0", "1\t0\t0\t3\n2\t0\t0\t0\n0\t0\t0\t2\n3\t0\t1\t0,1,0",
	// variables
	"board = $A,1,0", "board = [[1,0,0,3],\n [2,0,0,0],\n [0,0,0,2],\n [3,0,1,0]], 1, 0",
	"vector<vector<int>> board = $curlyA; int r = 1; int c = 0;", "std::array<std::array<int, 4>, 4> board = $curlyA;\nint r = 1, c = 0;",
	"int board[4][4] =\n$curlyA;\nint c = 0, r = 1;", "var board = [4][4]int$curlyA\nvar r int = 1\nc := 0",
	"board: List[List[int]] = $A\nr: int = 1\nc: int = 0", "const board: number[][] = $A, r = 1, c = 0", "{board: $A, cursor: {col: 0, row: 1}}",
	"Input: board = $A, r = 1, c = 0\nOutput: 14", "r = 1\nboard = $A\nc = 0", "Start Row: 1\nstart_col: 0\ngrid2: $A",
	"board = $A\nprint(solution(board, 1, 0))", "board = $A\nr = 1\nc = 0\nprint(solution(board, r, c))", "r = 1; c = 0; solution($A, r, c)",
	// calls
	"assert solution($A, 1, 0) == 14", ">>> solution($A, 1, 0)", "assertEquals(\n14,\ns.solution(new int[][]$curlyA,\n1,\n0)\n);",
	"std::cout<<solution($curlyA, 1, 0) << std::endl;", "solution(np.array($A, dtype=np.uint8), np.int64(1), 0)", "result = solution($A, 1, 0)\nprint(result)",
	"solution(new int[,] $curlyA, 1, 0)", "solution(c=0, board=$A, r=1)", "solution($A, 1, 0, face_up=None)",
	"solution(vec![vec![1,0,0,3], vec![2,0,0,0], vec![0,0,0,2], vec![3,0,1,0]], 1, 0)",
	"solution(arrayOf(intArrayOf(1,0,0,3), intArrayOf(2,0,0,0), intArrayOf(0,0,0,2), intArrayOf(3,0,1,0)), 1, 0)",
	"def solution(board, r, c):\n    \"\"\"\n    >>> solution($B,0,1)\n    \"\"\"\n    moves = [(0,1),(1,0),(0,-1),(-1,0)]\n# solution($B,0,1)\nsolution($A,1,0)",
	"int solution(vector<vector<int>> board, int r, int c);\nint main() { return solution($curlyA, 1, 0); }",
	"입력값 〉 $A, 1, 0", "import x; solution($A,1,0)", "$A,1,0 # not solution(x)",
	"테스트 1\n입력값 〉 $A, 1, 0\n기댓값 〉 14\n실행 결과 〉 테스트를 통과하였습니다.",
	// JSON
	"$objA", "[$objA]", "```json\n$objA\n```", "{'board': array($A), 'r': 1, 'c': 0}", `{"position":"$A,1,0"}`, `{"canonical":$objA}`,
	`{"c":0,"min_keys":14,"r":"1","face_up":null,"board":$A,}`, `{"board":["1003","2000","0002","3010"],"cursor":[1,0]}`,
	`{"note":"it's #1, \"[ok\" // 2","n":NaN,"i":-Infinity,"history":[$objB],"meta":{"row":3},"b\u006fard":$A,"r":1,"c":0.0}`,
	`{"board":"1 0 0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0","r":1,"c":0,"flipped":false}`, "{\n // mine\n \"board\": $A,\n \"r\": 1,\n \"c\": 0\n}",
	`{"schema":{"fields":[{"name":"board"}]},"authors":[{"name":"x"}],"data":[$objA],"n":1}`,
	`{"board":$A,"cursor":{"row":1,"col":0,"time":5}}`, `{"board":$A,"r":1,"c":0,"face_up":"N\/A"}`, `{"input":[$objA]}`, "[[$A,1\n,0]\n]",
	`{"input":"a.csv","board":"4x4","face_up":true,"example":$objB,"cases":[$objA],"clicks":[{"row":1,"col":2}]}`,
	// tables
	"# Board test cases\n\n| board | r | c |\n|-|-|-|\n| $A | 1 | 0 |", "# columns: id, board, r, c\nid,board,r,c\n1,$A,1,0", "board r c\n# seed 1\n$A 1 0", "id  board  r  c\n1  $A  1  0",
	"board,r,c,face_up\n$A,1,0,\\N", "board,r,c,face_up\n$A,1,0, # none", "board|r|c|note\n$A|1|0|\"a|b\"", "time {s,board,r,c\n3,\"$A\",1,0",
	"board,r,c\n$A,1,0\n(10 rows)", "id,board,r,c\n# r and c count from 0\n1,$A,1,0",
	"Input\n\nboard,r,c\n$A,1,0", "position\n$A, 1, 0", "Board: set 2\nboard,c,r\n$A,0,1",
	"c,r,board\n0,1,$A", "board c r\n$A 0 1", "board，c，r\n$A，0，1", ",Board,Cursor Row,cursor_c,Expected\n0,\"$A\",1,0,14", "#,board,col,row\n3,$A,0,1",
	"| # | c | r | **board** |\n|--:|---|---|---|\n| a \\| b | 0 | 1 | `$A` |", "sep=;\nboard;r;c;\n;;;\n$A;1;0", "2026/12/25\nMade at 10:30, from tests/*.py\n\nboard,c,r\n$A,0,1",
	"note,board,r,c\n\"two\nlines, \"\"1\"\" [\",\"$A\",\"1\",\"0\"", "note,board,r,c\n#1 is a comment\nit's,$A,1,0 # easy, small", "board,note,r,c\n$A,#N/A,1,0",
	"position\tface_up\tmin_keys\n$flatA 1 0\t\t14", "board,cursor\n$A,(1,0)", "id,position\n1,\"{\"\"board\"\":$A,\"\"r\"\":1,\"\"c\"\":0}\"",
	"row,board,r,c,start,r2,grid\n7,$A,1,0,now,0.9,4x4", "\"min\nkeys\",board,c,r\n14,\"[[1 0 0 3]\n [2 0 0 0]\n [0 0 0 2]\n [3 0 1 0]]\",0,1",
	"# board c r\n$A 0 1", "# $cells,c,r\n# by numpy\n$flatA 0 1", "# id,board,c,r\n# 1,$A,0,1", "c,r,$cells,expected\n0,1,$csvA,14",
	cellNames("c%d", 1) + ",r,c\n$csvA,1,0", cellNames("%d", 0) + ",c,r\n$csvA,0,1",
	"r0c0,r1c0,r2c0,r3c0,r0c1,r1c1,r2c1,r3c1,r0c2,r1c2,r2c2,r3c2,r0c3,r1c3,r2c3,r3c3,r,c\n1,2,0,3,0,0,0,0,0,0,0,1,3,0,2,0,1,0",
}

func TestEveryFormGivesTheSamePosition(t *testing.T) {
	for _, text := range formsOfA {
		check(t, text, "A")
	}
}

func TestFaceUpIsRead(t *testing.T) {
	for _, text := range []string{
		"$A,1,0 face_up=3,2", "$flatA 1 0 face-up=3,2 # 9", "$A,1,0, face up: (3,2)", "$gridA1 0 face_up=3,2", "board = $A\nface_up = 3, 2\nr = 1\nc = 0",
		"solution($A, 1, 0, faceUp=(3, 2))", "solution($A,1,0) face_up=3,2", "board = $A\nface_up = (3,2)\nsolution(board, 1, 0, face_up=face_up)",
		`{"face_up":[3,2],"board":$A,"r":1,"c":0}`, `{"position":$objA,"face_up":"3,2"}`, `"$A,1,0 face_up=3,2"`,
		"board,r,c,Face Up\n$A,1,0,\"3,2\"", "face_up_col,face_up_row,board,r,c\n2,3,$A,1,0",
	} {
		check(t, text, "A^3,2")
	}
}

var refusals = []struct{ text, want, cause string }{
	{"[[1,0,0,3],[2,0,0,0],[0,0,0,2]],1,0", "!1", "has 12 numbers"},
	{"[[1,0,0,3],[2,0,0],[0,0,0,0,2],[3,0,1,0]],1,0", "!1", `"[2,0,0]" has 3 numbers`},
	{"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[0,0,1,0]],1,0", "!1", "picture 3 is on one card"},
	{"1,0,,3,2,0,0,0,0,0,0,2,3,0,1,0,1,0,3", "!1", "missing between"},
	{",$csvA,1,0", "!1", "missing between"},
	{"$A\t1\t\t3", "!1", "missing between"},
	{"#N/A,0,0,3,2,0,0,0,0,0,0,2,3,0,1,0,1,0", "!1", "#N/A"},
	{"$A,4,0", "!1", "count from 0"},
	{"$A,-1,0", "!1", `"-1" is negative`},
	{"$A,1.5,0", "!1", `"1.5" is not a whole number`},
	{"$A,1.00000000000000000001,0", "!1", "not a whole number"},
	{"$A,0x1p0,0", "!1", "not a whole number"},
	{"$A,1,1-1", "!1", "not a whole number"},
	{"$A,18446744073709551617,0", "!1", "too large"},
	{"$A,n - 1,0", "!1", "not a number"},
	{"$A,1", "!1", "17 numbers"},
	{"board = $A,1", "!1", "17 numbers"},
	{"board = $A,1,0, r = 2", "!1", "twice"},
	{"1 0 0 3\n2 0 0 0\n3 0 1 0,1,0\n$gridB0 1", "!1 B", "has 3 rows"},
	{"$A", "!1", "the cursor is missing"},
	{"1,0,$A", "!1", "before the board"},
	{"$A,2,1,0", "!1", "19 numbers"},
	{"$A,1,0,3", "!1", "19 numbers"},
	{"[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0,3", "!1", "19 numbers"},
	{"$A,1,0 face_up=#BUSY!", "!1", "#BUSY!"},
	{strings.Repeat("(", 33) + "$A,1,0" + strings.Repeat(")", 33), "!1", "32 deep"},
	{"$flatA 1 0 14", "!1", "header"},
	{"$A,0,1,r=1", "!1", "twice"},
	{"$A, x=1, y=0", "!1", `"x" is no name`},
	{"$A,1,0 face_up=0,1", "!1", "is empty"},
	{"$A,1,0 face_up=3", "!1", "it needs 2"},
	{"Example 1: $A,1,0", "!1", "Example"},
	{"$A,1,0\nface_up=3,2\n$B,0,1", "A !2 B", "may follow on that line"},
	{"$A,1,0\n/* to do", "A !2", "never closed"},
	{"$A,1,0\n\x1bc" + strings.Repeat("x", 500), "A !2", `"\x1b"`},
	{"hello", "!1", "is not a position"},

	{"solution(np.array($A).T, 1, 0)", "!1", "no code is run"},
	{"solution(transpose($A), 1, 0)", "!1", "no code is run"},
	{"solution($A, 1, 0", "!1", "never closed"},
	{"solution($A,1,0) fce_up=1,0", "!1", "fce_up"},
	{"import x\nface_up = (1,0)\nsolution($A,1,0)", "!2 A", "write it in the call"},
	{"solution($A,1,0)\nlist(c(1,0,0,3), c(2,0,0,0), c(0,0,0,2), c(3,0,1,0))", "A !2", "outside a call"},
	{"import x\nassert n//2 == s.solution ($B,0,1)\nsolution($A,1,0)", "!2 A", "a division"},
	{"board = $A\nsolution(board,1,0) // 2 == solution(board,0,1)", "!2", "beside the call"},
	{"solve($A,1,0)", "!1", "solve"},
	{"solution($A,1,0)\nprint(f'{solution($B,0,1)}')\nsolution(board, 0, 1)", "A !2 !3", "outside a call"},
	{"board = $A\nboard.reverse()\nsolution(board, 1, 0)", "!2 !3", "no code is run"},
	{"board = $A\nr = 0\nfor r in range(4): solution(board, r, 0)", "!3", "beside the call"},
	{"board = $A\nface_up = (3,2)\nsolution(board, 1, 0)", "!3", "does not pass it"},
	{"board = $A\nr = 0\nif False: r = 1\nc = 0", "!3", "no name"},
	{"board = $A\ncursor: (c, r) = (0, 1)", "!2", "not a number"},
	{"board1 = $A\nboard2 = $B\nr1 = 1\nc1 = 0", "!1 !3", "numbered for another"},

	{`{"board":$A,"r":1,"c":0,"r":2}`, "!1", "twice"},
	{`{"board":$A,"r":null,"c":0}`, "!1", "not a number"},
	{`{"board":$A,"r":1,"c":0,"face_up" [3,2]}`, "!1", "not valid JSON"},
	{`{"board":$A,"r":1,"c":0,"face_up_card":[3,2]}`, "!1", "rename it"},
	{`{"board":$A,"r":1,"c":0,"face_up":{"x":3,"y":0}}`, "!1", "a row and a column"},
	{`{"board":$A,"r":1,"c":0,"face_up":"####"}`, "!1", "not a number"},
	{`{"cases":[{"cards":$A,"r":1,"c":0}],"more":[$objB]}`, "!1 B", "the board's"},
	{"[\n// board, c, r\n[$A,0,1]]", "!2", "may name other columns"},
	{`[{"n":` + strings.Repeat("[", 40) + strings.Repeat("]", 40) + `},$objB]`, "!1 B", "32 deep"},
	{`{"board":$A,"x":0,"y":1}`, "!1", "either may be the row"},
	{`{"data":{"cases":[$objA]}}`, "!1", "the board's"},
	{"{\"columns\":[\"board\",\"c\",\"r\"]}\n[$A,0,1]", "!1 !2", "the board's"},
	{`{"columns":["board","c","r"],"data":["$A,0,1"]}`, "!1", "another order"},
	{"[[$A,1,0],\n[\"board\",\"c\",\"r\"],\n[$B,1,0]]", "A !2 !2", "may name other columns"},
	{`{"board":null,"r":1,"c":0,"history":[$objB]}`, "!1", "not a number"},
	{`{"position":"$A,1","history":[$objB]}`, "!1", "17 numbers"},
	{"$objA\n$B,0,1\n$objA", "A !2 A", "not JSON"},

	{"Title\nboard,x,y\n$A,0,1\n$B,1,0", "!2 !2", "either may be the row"},
	{"# board r c\n# board c r\n$A 0 1", "!2", "may name other columns"},
	{"# cards col row\nboard,r,c\n$A,1,0", "!1", "may name other columns"},
	{"# column first\n# seed 1\n$A 0 1", "!1", "may name other columns"},
	{"# board left top\n$A 0 1", "!1", "may name other columns"},
	{"/* cards cy cx 2026 */\n$A 0 1", "!1", "may name other columns"},
	{"# 판 열 행\n$A 0 1", "!1", "may name other columns"},
	{"board,r,c\n$A,1,0\n# cards col row", "A !3", "may name other columns"},
	{"board,c,r\n$A,0,1\n# board r c\n$B,0,1", "A !3", "may name other columns"},
	{"board,c,r\n$A,0,1\nposition\n$B,0,1", "A !3 !3", "may name other columns"},
	{"board r c level\n$A 1 0 2\n# board level r c\n$B 2 0 1", "A !3", "may name other columns"},
	{cellNames("%d", 0) + ",r,c\n$csvA,1,0\n" + cellNames("%d", 0) + ",c,r\n$csvA,0,1", "A !3 !3", "may name other columns"},
	{"board,r,c\n$flatA 1 0", "!2", "1 field"},
	{"board\tr\tc\tnote\n$A\t1\t0\t\"\n$B\t0\t1\t\"", "!2", "takes in the next row"},
	{"board name level r c note\n$A Ann Lee 0 1 0 ", "!2", "under its names"},
	{"board" + strings.Repeat(" ", 38) + "r  c  note\n$A     0  2 tries", "!2", "under its names"},
	{"face_up\tboard\tj\ti\tkey: 0\n\t$A\t0\t1", "!1", "either may be the row"},
	{"board r c note\n$A  0 2 tries\n$B  0  1  easy", "!2 B", "under its names"},
	{"My boards\n$A,1,0", "!1", "put # before a title"},
	{"# board,a,b\n$A,0,1", "!1", "may name other columns"},
	{"# cursor as (col, row)\n$gridA0 1", "!1 !1 !1 !1 !1", "may name other columns"},
	{cellNames("%d", 0) + ",across,down\n$csvA,0,1", "!1 !1", "are not both named"},
	{"board,c:,r:\n$A,0,1", "!1", "are not both named"},
	{"board,r,r,c\n$A,1,1,0", "!1", "twice"},
	{"board,c,r\n$A,0,1,14", "!2", "4 fields"},
	{"| board | r | c | result |\n| $A | 0 | 3 |", "!2", "fields"},
	{"board,r,c\n$A,,0", "!2", "r, is empty"},
	{"board,r,c,face_up_row\n$A,1,0,3", "!2", "column is missing"},
	{"id,board,r,c\n#1,$A,1", "!2", "3 fields"},
	{"board,r,c\n$A,1,0\ncards,across,down\n$B,1,0\nboard,c,r\n$B,1,0", "A !3 !3 !3 !3", "may name other columns"},
	{"board,r,c\n$A,1,0\nboard;a;b\n$B,1,0", "A !3 !3", "may name other columns"},
	{"board,r,c\n$A,1,0\n# board,x,y\n$B,1,0", "A !3 !3", "may name other columns"},
	{"board r c\n$A 1 0\ncards across down\n$B 1 0", "A !3 !3", "may name other columns"},
	{"$A,1,0\ncards,a,b\n$B,1,0", "A !2 !2", "may name other columns"},
	{"$csvA,1,0\n# $cells,x,y\n$csvA,0,1", "A !2", "may name other columns"},
	{"board,r,c\n$A,1,0\n# $cells,x,y\n$csvA,0,1", "A !3", "may name other columns"},
	{"# " + strings.ReplaceAll(cellNames("n%d", 0), ",", " ") + " i j\n$flatA 0 1", "!1", "may name other columns"},
	{"board,c,r\n$A,0,1\nboard,,c\n$B,0,1", "A !3 !3", "may name other columns"},
	{"board = $A\nsolution(board, 1, 0)\nboard =\n  $B\nsolution(board, 0, 1)", "A !5", "no code is run"},
	{"# cards across down\n$A 0 1", "!1", "may name other columns"},
	{"INSERT INTO t (board,c,r) VALUES ($A,0,1),\n($B,1,0)", "!1 !1", "may name the columns"},
	{"$A,1,0\nboard,c,r\n$B,1,0", "A !2 !2", "may name other columns"},
	{"$flatA 1 0\n# $cells,c,r\n$flatB 1 0", "A !2", "may name other columns"},
}

func TestBadPositionsAreRefusedWithLineAndCause(t *testing.T) {
	for _, tc := range refusals {
		if causes := check(t, tc.text, tc.want); !strings.Contains(causes, tc.cause) {
			t.Errorf("%.100q: got %q, want %q in it", tc.text, causes, tc.cause)
		}
	}
}

var streams = []struct{ text, want string }{
	{"", ""}, {"# none\n\n", ""}, {"Title\nboard,r,c", ""}, {"[]", ""}, {"[\n]", ""},
	{"# first position\n$gridA1 0\n# start position\n$gridB0 1", "A B"},
	{"# the input\nsolution($A,1,0)", "A"},
	{"$A,1,0\nbad input\n# row 0 col 1 of the board\n$B,0,1", "A !2 B"},
	{"id,board,r,c\nx,failed,NA,NA\n2,$B,0,1", "!2 B"},
	{"import input\ndef f(self, board, r, c, n): pass\nsolution($A,1,0)", "A"},
	{"board,r,c,source\n,,,input\n$B,0,1,input", "!2 B"},
	{"board | r | c | note\n$A | 1 | 0 | \"\n$B | 0 | 1 | \"", "A B"},
	{"# board c r\n$A 0 1\n# board c r\n$B 1 0", "A B"},
	{"[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]] 1 2 0", "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],1,2"},
	{"$objA$objB", "A B"},
	{"[[$A,1,0],[$flatB 0 1]]", "A B"},
	{`[$objA, "$B,0,1"]`, "A B"},
	{`{"train":[$objA],"test":[$objB]}`, "A B"},
	{"board,r,c\n$A,1,0\n\ufeffc;r;board\n1;0;$B", "A !3 !3"},
	{"board,r,c\n$A,1,0\n\ufeff\"Board\",r,c\n$B,0,1", "A B"},
	{"solution($A,1,0); solution($B,0,1)", "A B"},
	{"board = $A, r = 1, c = 0\nboard = $A\nsolution(board, 1, 0)", "A A"},
	{"board = $A, r = 1, c = 0\nsolution($A,1,0)", "A A"},
	{"board = $A\nr = 1\nc = 0\n\nr = 0\nc = 1\nboard = $B", "A B"},
	{"board = $A\nr = 1\nc = 0\nsolution(board, r, c)\nr = 0\nc = 1\nsolution(board, r, c)", "A A@0,1"},

	{"$flatA 1 0\n1 2 3\n1 2 3\nnever mind\n$flatA 1\n$flatB 0 1", "A !2 !3 !4 !5 B"},
	{"$flatA 1 0\npuzzle j i\n$flatB 1 0", "A !2 !2"},
	{"board r c\n$A 1 0\npuzzle j i\n$B 1 0", "A !3 !3"},
	{"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0],1,0\n$B,0,1", "!1 B"},
	{"[[1,0,0,3],[2,0,\n[[1,0,\n$B,0,1", "!1 !2 B"},
	{"$A],1,0\n$B,0,1", "!1 B"},
	{"solution($A,1,0\nsolution($B,0,1)", "!1 B"},
	{"$A\n$B,0,1", "!1 B"},
	{"{\"board\":[[1,0,\n$objB\n{\"board\":$A}\n{\"r\":1,\"c\":0}\n{}\n$objA", "!1 B !3 !4 !5 A"},
	{`[null,$objA,{"r":1},7,{"board" $A},$objB]`, "!1 A !1 !1 !1 B"},
	{"[\n {\n  \"board\": [[1,0,\n  \"next\": $objA\n },\n {\n  \"board\": $B,\n  \"r\": 0, \"c\": 1\n }\n]", "!2 B"},
	{"[\n$objA,\n$objB", "A B !1"},
	{"[$objA,{\"board\":[[3,0", "A !1"},
	{"board,r,c\n\"$A,1,0\n\"$B\",0,1\n$A,1\nn/a,n/a,n/a\n$B,0,1", "!2 B !4 !5 B"},

	{"$gridA$gridB0 1", "!1 B"},
	{"1 0\n0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0\n1 0\n$gridB0 1", "!1 !2 !6 !11"},
	{"board = $A\n= 1\nc = 0\nboard = $B\nr = 0\nc = 1", "!2 !3 B"},
	{"1 0 0 3\n2 0 0 0\n3 0 1 0\n1 0\n$gridB0 1", "!1 B"},
	{"1 0 0 3\n2 x 0 0\n0 0 0 2\n3 0 1 0\n1 0\n$gridB0 1", "!2 B"},
	{"$gridA1 0\n3 0 0\n0 0 1 0\n0 1 0 0\n2 0 0 3\n0 1\n$gridA1 0", "A !6 A"},
	{"$gridA1 0 14\n$gridB0 1", "!5 B"},
	{"1 0\n$gridA0 1\n$gridB", "!1 !6"},

	{"board = $A\nr = 1\nboard = $B\nr = 0\nc = 1", "!1 B"},
	{"c = 0\nboard = $A\n\nr = 0\nc = 1\nboard = $B", "!1 B"},
	{"r: -1\nc: 0\nboard: $A\nr: 0\nc: 1\nboard: $B", "!1 B"},
	{"board = [[1,0,0,3],\n  [2,0,0,0]\nr = 1\nc = 0\nboard = $B\nr = 0\nc = 1", "!1 B"},
	{"board = $A\nr = 1\nc = 0\nr = 2\nc = 2\nboard = $B\nr = 0\nc = 1", "A !4 B"},
	{"r = 1\nc = 0\nboard = $A\nboard = $A\nr = 0\nc = 1\nboard = $B", "A !4 B"},
}

func TestEachRecordHasOneResult(t *testing.T) {
	for _, tc := range streams {
		check(t, tc.text, tc.want)
	}
}

func TestAFormatSettlesWhatTheTextIs(t *testing.T) {
	for _, tc := range []struct{ format, text, want string }{
		{"text", "Easy, small, new\n$A,1,0", "A"},
		{"text", "Title\nboard = $A\nr = 1\nc = 0", "A"},
		{"text", "# board, c, r\n$A,1,0", "A"},
		{"text", "import x\nsolution($A,1,0)", "A"},
		{"JSON", "[$objA]", "A"},
		{"json", "[$A,1,0]", "A"},
		{"json", "$flatA 1 0", "!1"},
		{"table", "Title\nc,r,board\n0,1,$A", "A"},
		{"table", "$flatA 1 0", "!1"},
		{"table", "solution($A,1,0)", "!1"},
	} {
		var f notation.Format
		if err := f.Set(tc.format); err != nil || !strings.EqualFold(f.String(), tc.format) {
			t.Fatalf("%s became %v, %v", tc.format, f, err)
		}
		if got, causes := results(t, strings.NewReader(expand(tc.text)), f); got != tc.want {
			t.Errorf("%q as %v: got %q\n%s", tc.text, f, got, causes)
		}
	}
	if new(notation.Format).Set("csv") == nil {
		t.Error("csv is no format")
	}
}

func TestParseWantsExactlyOnePosition(t *testing.T) {
	for text, want := range map[string]string{"# none": "no position", "$A,1,0\n$B,0,1": "line 2: a second position"} {
		if _, err := notation.Parse(expand(text), notation.Auto, game.NewPosition); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range formsOfA {
		f.Add(expand(text))
	}
	for _, tc := range refusals {
		f.Add(expand(tc.text))
	}
	for _, tc := range streams {
		f.Add(expand(tc.text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		all, causes := read(t, text)
		if slow, slowCauses := results(t, iotest.OneByteReader(strings.NewReader(text)), notation.Auto); slow != all || slowCauses != causes {
			t.Fatalf("at once %q\n%s\nbyte by byte %q\n%s", all, causes, slow, slowCauses)
		}
		for cause := range strings.Lines(causes) {
			if len(cause) > 1000 || !strings.HasPrefix(cause, "line ") || strings.ContainsAny(cause, "\x00\x1b\r\t") || strings.Contains(cause, "<nil>") && !strings.Contains(text, "<nil>") {
				t.Fatalf("unfit message %q", cause)
			}
		}
		if p, err := notation.Parse(text, notation.Auto, game.NewPosition); err == nil && shorten(p.String()) != all {
			t.Fatalf("Read gives %q, but Parse %v", all, p)
		}
	})
}
