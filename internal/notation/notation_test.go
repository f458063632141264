package notation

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

	"example.com/cardmatch/internal/engine/board"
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
	"$cells", cellNames("cell%d", func(c int) int { return c }),
).Replace

func cellNames(format string, number func(cell int) int) string {
	names := make([]string, board.Cells)
	for c := range names {
		names[c] = fmt.Sprintf(format, number(c))
	}
	return strings.Join(names, ",")
}

func format(p board.Position) string {
	row, col := p.Cursor().RowCol()
	text := fmt.Sprintf("%v %d %d", p.Pictures(), row, col)
	if c, ok := p.FaceUp(); ok {
		row, col = c.RowCol()
		text += fmt.Sprintf(" face_up=%d,%d", row, col)
	}
	return text
}

var shorten = strings.NewReplacer(expand("[$flatA] 1 0"), "A", expand("[$flatB] 0 1"), "B", " face_up=", "^").Replace

// results returns each position in short, each bad one as "!LINE", and the errors in full.
func results(t testing.TB, in io.Reader) (summary, causes string) {
	t.Helper()
	var all []string
	for r := NewReader(in); ; {
		p, err := r.Next()
		bad, isBad := errors.AsType[*Error](err)
		switch {
		case err == nil:
			all = append(all, shorten(format(p)))
		case isBad:
			all = append(all, fmt.Sprint("!", bad.Line))
			causes += err.Error() + "\n"
		case errors.Is(err, io.EOF) && len(all) > 0, errors.Is(err, ErrNoPosition) && len(all) == 0:
			return strings.Join(all, " "), causes
		default:
			t.Fatalf("after %q: %v", all, err)
		}
	}
}

func wide(text string, big bool) string {
	var b []byte
	for _, u := range utf16.Encode([]rune(text)) {
		if big {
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
	for _, saved := range []string{
		text, text + "\n", "\ufeff" + crlf + "\r\n", strings.ReplaceAll(text, "\n", "\r"),
		wide("\ufeff"+crlf, false), wide("\ufeff"+text, true),
	} {
		for _, in := range []io.Reader{strings.NewReader(saved), iotest.DataErrReader(iotest.OneByteReader(strings.NewReader(saved)))} {
			var got string
			if got, causes = results(t, in); got != want {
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
		for _, in := range []io.Reader{strings.NewReader(string(data)), iotest.OneByteReader(strings.NewReader(string(data)))} {
			if got, causes := results(t, in); got != "A B" {
				t.Errorf("%s: got %q\n%s", file, got, causes)
			}
		}
		if got, causes := results(t, strings.NewReader(strings.Repeat(string(data), 2))); got != "A B A B" && !strings.Contains(file, "spreadsheet") {
			t.Errorf("%s twice: got %q\n%s", file, got, causes)
		}
	}
}

var formsOfA = []string{
	"$A,1,0", "$A 1 0", "($A, 1, 0,)", "[$A, 1, 0]", "$A, (1, 0)", "'$A,1,0'", `"$A,1,0"`, "`$A,1,0`",
	"$A\t1\t0\t14", "| $A | 1 | 0 | 14 |", "7,$A,1,0,14", "$A,1,0 -> 14", "$A,1,0 # 14", "$A,1,0 // 1 2",
	"$A, /* r */ 1, /* c\n */ 0", "$A\n1\n0", "$A\n1 0", "- $A, 1, 0", "Example 1: $A, 1, 0", "Board 2: $A, 1, 0",
	"$flatA 1 0", "$csvA,1,0,", "[$csvA,1,0]", "[$csvA],1,0", "$flatA\n1 0", "$flatA 1.0 0.00", "$flatA 1.000000000000000000e+00 0E+00", "$A,10e-1,0", "$flatA r=1 c=0",
	"\u00a0$flatA\u00a01\u20030", "$A，１，０", "1003 2000 0002 3010 1 0", "[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0],1,0",
	"$gridA1 0", "1003\n2000\n0002\n3010\n1 0", "1003\n2000\n0002\n3010\n10", "$gridA\nr = 1\nc = 0", "$gridAcursor: (1, 0)",
	"r=1 c=0\n$gridA", "board:\n$gridAcursor:\n1,0", "$gridArow 1, column 0", "2026\n$gridA1 0", "4 4\n$gridA1 0", "1\n$gridA1 0",
	"[1,0,0,3]\n[2,0,0,0]\n\n[0,0,0,2]\n[3,0,1,0]\n(1,0)", "[[1 0 0 3]\n [2 0 0 0]\n [0 0 0 2]\n [3 0 1 0]] 1 0",
	"[[1,0,0,3],\n[2,0,0,0],\n[0,0,0,2],\n[3,0,1,0],\n],1,0", "((1,0,0,3),(2,0,0,0),(0,0,0,2),(3,0,1,0)),1,0",
	"assert solution($A, 1, 0) == 14", "assert 14 == solution2($A, 1, 0), 'case 3'", ">>> solution($A, 1, 0)",
	"assertEquals(14, s.solution(new int[][]$curlyA, 1, 0));", "assertEquals(\n14,\nsolution($A,\n1,\n0)\n)",
	"self.assertEqual(solution($A, 1, 0), 3)", "console.log(solution($A, 1, 0));", "expect(solution($A, 1, 0)).toBe(14);",
	"std::cout << solution($curlyA, 1, 0) << std::endl;", `printf("%d\n", solution($curlyA, 1, 0));`,
	"solution([4][4]int$curlyA, 1, 0)", "solution(np.array($A, dtype=int), 1, 0)", "answer = solution($A, 1, 0)",
	"solution(new int[,] $curlyA, 1, 0)", "solution(c=0, board=$A, r=1)", "solution($A, 1, c=0)",
	"solution(vec![vec![1,0,0,3], vec![2,0,0,0], vec![0,0,0,2], vec![3,0,1,0]], 1, 0)",
	"solution(arrayOf(intArrayOf(1,0,0,3), intArrayOf(2,0,0,0), intArrayOf(0,0,0,2), intArrayOf(3,0,1,0)), 1, 0)",
	"vector<vector<int>> board = $curlyA; int r = 1; int c = 0;", "std::array<std::array<int, 4>, 4> b2{$curlyA};\nint r = 1, c = 0;",
	"int board[4][4] =\n$curlyA;\nint c = 0, r = 1;", "board := [4][4]int$curlyA\nr, c := 1, 0", "c, r = 0, 1\nboard = $A",
	"let board: [[u8; 4]; 4] = $A;\nlet r: usize = 1;\nlet c: usize = 0;", "const board: number[][] = $A, r = 1, c = 0",
	"board, r, c = $A, 1, 0", "Input: board = $A, r = 1, c = 0\nOutput: 14", "r = 1\nboard = $A\nc = 0",
	"board = $A\nprint(solution(board, 1, 0))", "board = $A\nr = 1\nc = 0\nprint(solution(board, r, c))", "r = 1; c = 0\nsolution($A, r, c)",
	"테스트 1\n입력값 〉 $A, 1, 0\n기댓값 〉 14\n실행 결과 〉 테스트를 통과하였습니다.", "```json\n$objA\n```",
	"$objA", "[$objA]", `{"c":0,"min_keys":14,"r":1,"face_up":null,"board":$A}`, "{'board': $A, 'r': 1, 'c': 0}", "{board: $A, cursor: {col: 0, row: 1}}",
	`{"id":7,"note":"it's #1, \"[ok\" // 2","moves":[[0,1],[1,1]],"meta":{"row":3},"board":$A,"r":"1","c":0.0}`,
	`{"input":$objA,"expected":14}`, `{"position":"$A,1,0"}`, `{"board":["1003","2000","0002","3010"],"cursor":[1,0]}`,
	"{\n\"date\": \"2026-1-2 3:04\",\n\"board\": $A,\n\"r\": 1,\n\"c\": 0\n}", "{“board”: $A, “r”: 1, “c”: 0}",
	"Bob's 4x4 boards\n\n$A,1,0", "Board 1\n$A,1,0", "Board, second try\n$A,1,0", "Tests for row 2\n$gridA1 0",
	"Unnamed: 0,c,r,board\n5,0,1,$A", "c,r,board\n0,1,$A", "board c r\n$A 0 1", ",Board,Cursor Row,cursor_c,Expected\n0,\"$A\",1,0,14", "#,board,col,row\n3,$A,0,1",
	"| # | c | r | board |\n|--:|---|---|---|\n| 1 | 0 | 1 | `$A` |", "sep=;\nboard;r;c;\n;;;\n$A;1,0;0,0;", "puzzle,c,r\n$A,0,1",
	"note,board,r,c\n\"two\nlines, \"\"1\"\" [\",\"$A\",\"1\",\"0\"", "note,board,r,c\n#1 is a comment\nit's,$A,1,0", "board,note,r,c\n$A,#N/A,1,0",
	"position\tmin_keys\n$flatA 1 0\t14", "position,min_keys\n$A,1,0,14", "position\tface_up\tmin_keys\n$flatA 1 0\t\t14",
	"board,r,c,result\n$A,1,0", "board;cursor\n$A;1,0", "id,position\n1,\"{\"\"board\"\":$A,\"\"r\"\":1,\"\"c\"\":0}\"",
	"c,r,$cells,expected\n0,1,$csvA,14", ",$cells,r,c\n0,$csvA,1,0",
	cellNames("c%d", func(c int) int { return c + 1 }) + ",r,c\n$csvA,1,0",
	cellNames("%d", func(c int) int { return c }) + ",c,r\n$csvA,0,1",
	cellNames("cell%d", func(c int) int { return 15 - c }) + ",r,c\n0,1,0,3,2,0,0,0,0,0,0,2,3,0,0,1,1,0",
	"r0c0,r1c0,r2c0,r3c0,r0c1,r1c1,r2c1,r3c1,r0c2,r1c2,r2c2,r3c2,r0c3,r1c3,r2c3,r3c3,r,c\n1,2,0,3,0,0,0,0,0,0,0,1,3,0,2,0,1,0",
}

func TestEveryFormGivesTheSamePosition(t *testing.T) {
	for _, text := range formsOfA {
		check(t, text, "A")
		if p, err := Parse(expand(text)); err != nil || shorten(format(p)) != "A" {
			t.Errorf("Parse(%q) = %s, %v", text, format(p), err)
		}
	}
}

func TestFaceUpIsRead(t *testing.T) {
	for _, text := range []string{
		"$A,1,0 face_up=3,2", "$flatA 1 0 face_up=3,2 # 9", "$A,1,0 face up 3,2", "solution($A, 1, 0, faceUp=(3, 2))",
		`{"face_up":[3,2],"board":$A,"r":1,"c":0}`, `{"board":$A,"r":1,"c":0,"face_up":{"row":3,"col":2}}`,
		"board = $A\nface_up = 3, 2\nr = 1\nc = 0", "$gridA1 0 face_up=3,2", "position\tface_up\tmin_keys\n$flatA 1 0\t3,2\t9",
		"board,r,c,face_up\n$A,1,0,\"3,2\"", "face_up_col,face_up_row,board,r,c\n2,3,$A,1,0",
	} {
		check(t, text, "A^3,2")
	}
}

var refusals = []struct{ text, want, cause string }{
	{"[[1,0,0,3],[2,0,0,0],[0,0,0,2]],1,0", "!1", "has 3 rows"},
	{"[[1,0,0,3],\n[2,0,0],\n[0,0,0,0,2],\n[3,0,1,0]],1,0", "!2", "has 3 cells"},
	{"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[0,0,1,0]],1,0", "!1", "picture 3 is on one card"},
	{"[[1,,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0", "!1", "missing"},
	{"$A,4,0", "!1", "count from 0"},
	{"$A,-1,0", "!1", `"-1" is negative`},
	{"$A,−1,0", "!1", "negative"},
	{"$A,1.5,0", "!1", `"1.5" is not a whole number`},
	{"$A,1e-1,0", "!1", "not a whole number"},
	{"$A,1.00000000000000000001,0", "!1", "not a whole number"},
	{"$A,0x1,0", "!1", "not a whole number"},
	{"$A,1e99,0", "!1", "too large"},
	{"$cells,r,c\n#DIV/0!,0,0,3,2,0,0,0,0,0,0,2,3,0,1,0,1,0", "!2", "#DIV/0!"},
	{"board = $A\ncursor: (c, r) = (0, 1)", "!2", "not a number"},
	{"$A,18446744073709551617,0", "!1", "too large"},
	{"$A,1,1-1", "!1", "not a number"},
	{"$A,n - 1,0", "!1", "not a number"},
	{"$A,1", "!1", "c, is missing"},
	{"$A", "!1", "no cursor"},
	{"1,0,$A", "!1", "not part of a position"},
	{"$A,2,1,0", "!1", "three numbers"},
	{"$A,1,0,3,2", "!1", "three numbers"},
	{"$A,1,0,(3,2)", "!1", "not part of a position"},
	{"$A,0,r=1", "!1", "twice"},
	{"$A, x=1, y=0", "!1", "x and y"},
	{"$A,1,0 face_up=0,1", "!1", "is empty"},
	{"$A,1,0 face_up=3", "!1", "a row and a column"},
	{"$A[::-1],1,0", "!1", "a row and a column"},
	{"solution(np.array($A).T, 1, 0)", "!1", "no code is run"},
	{"solution(transpose($A), 1, 0)", "!1", "no code is run"},
	{"assertEquals(solution($A, 1), 0)", "!1", "c, is missing"},
	{"solution($A, 1, 0", "!1", "never closed"},
	{"r = 1\nc = 0\nsolution($A, c, r)", "!3", `"c" stands where the cursor's row`},
	{"board1 = $A\nboard2 = $B\nsolution(board1, 1, 0)", "A !2", "no cursor"},
	{"board1 = $A\nboard2 = $B\nr1 = 1\nc1 = 0", "!1 !3", "numbered for different"},
	{"$flatA 1", "!1", "17 numbers"},
	{"$flatA 1 0 14", "!1", "header"},
	{"1,0,,3,2,0,0,0,0,0,0,2,3,0,1,0,1,0,3", "!1", "missing"},
	{"$flatA O 0", "!1", `"O 0" is not a number`},
	{"$gridA0 0 0 0\n1 0", "!1 !5", "5 rows"},
	{"$gridA1 0 14", "!5", "3 numbers"},
	{`{"board":$A,"r":1,"c":0,"r":2}`, "!1", "twice"},
	{`{"board":$A,"r":null,"c":0}`, "!1", "not a number"},
	{`{"r":1,"c":0}`, "!1", "no board"},
	{"board,x,y\n$A,1,0", "!2", "names no cursor"},
	{"board,r,r,c\n$A,1,1,0", "!2", "twice"},
	{"board,c,r\n$A,0,1,14", "!2", "4 fields"},
	{"board,r,c\n,1,0\n$B,0,1", "!2 B", "not a board"},
	{"board,r,c\n$A,,0", "!2", "row is missing"},
	{strings.Replace(expand("$cells,r,c\n$csvA,1,0"), "cell7", "cell6", 1), "!2", "each of the 16 cells"},
	{"Boards (new)\n$A,1,0", "!1 A", "not part of a position"},
	{"Run 1 of 2026-12-25\n$A,1,0", "!1 A", "not part of a position"},
	{"$A,1,0\nMore boards\n$B,0,1", "A !2 B", `"More boards"`},
	{"$A,1,0\nface_up=3,2\n$B,0,1", "A !2 B", "after its position"},
	{"$A,1,0\n/* to do\n$B,0,1", "A !2", "never closed"},
	{"$A,1,0\n\x1bc" + strings.Repeat("x", 500), "A !2", `"\x1bcxxxxxxxxxxxxxxxxxxxxxx..."`},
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
	{"$objA$objB", "A B"},
	{"$objA,\n$objB,", "A B"},
	{"[[$A,1,0],[$B,0,1]]", "A B"},
	{"[[$csvA,1,0],[$flatB 0 1]]", "A B"},
	{`["$A,1,0", "$B,0,1"]`, "A B"},
	{"cases = [\n  ($A, 1, 0, 14),  # first\n  ($B, 0, 1, 16),\n]", "A B"},
	{"board,r,c\n$A,1,0\n\ufeffc;r;board\n1;0;$B", "A B"},
	{"board,r,c\n$A,1,0\n$gridB0 1\n$objA", "A B A"},
	{"```\n$A,1,0\n```\n```python3\n$B,0,1\n```", "A B"},
	{"board = $A\nr = 1\nc = 0\n\nr = 0\nc = 1\nboard = $B", "A B"},

	{"$flatA 1 0\n1 2 3\n1 2 3\nwhat\n$flatA 1\n$flatB 0 1", "A !2 !3 !4 !5 B"},
	{"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0],1,0\n$B,0,1", "!1 B"},
	{"[[1,0,0,3],[2,0,\n[[1,0,\n$B,0,1", "!1 !2 B"},
	{"$A],1,0\n$B,0,1", "!1 B"},
	{"solution($A,1,0\nsolution($B,0,1)", "!1 B"},
	{"$A\n$B,0,1", "!1 B"},
	{"f($A,1,0); f($B,0,1)\n$B,0,1", "A B B"},
	{"{\"board\":[[1,0,\n$objB\n{\"board\":$A}\n{\"r\":1,\"c\":0}\n{}\n$objA", "!1 B !3 !4 !5 A"},
	{`[$objA,null,{"r":1},7,{"board":[[1,0,0,3],"r":1,"c":0},{"board":$A,"r":1,$objB]`, "A !1 !1 !1 !1 !1 B"},
	{"[\n {\n  \"board\": [[1,0,\n {\n  \"board\": $B,\n  \"r\": 0, \"c\": 1\n }\n]", "!3 B"},
	{"[\n$objA,\n$objB", "A B !3"},
	{"[$objA,{\"board\":[[3,0", "A !1"},
	{"board,r,c\n\"$A,1,0\n\"$B\",0,1\n$A,1\n$B,0,1", "!2 B !4 B"},

	{"$gridA$gridB0 1", "!1 B"},
	{"$gridA\n$gridB0 1", "!1 B"},
	{"1 0 0 3\n2 0 0 0\n3 0 1 0\n1 0\n$gridB0 1", "!1 B"},
	{"1 0 0 3\n2 0\n0 0 0 2\n3 0 1 0\n1 0\n$gridB0 1", "!1 !3 B"},
	{"1 0 0 3\n2 x 0 0\n0 0 2\n3 0 1 0\n1 0\n$gridB0 1", "!2 B"},
	{"$gridA1 0\n3 0 0\n0 0 1 0\n0 1 0 0\n2 0 0 3\n0 1\n$gridA1 0", "A !6 A"},
	{"$flatA 1 0\n3 0 0\n0 0 1 0\n0 1 0 0\n2 0 0 3\n0 1\n$gridA1 0", "A !2 A"},
	{strings.Repeat("0 0 0 0 0\n", 5) + "1 0\n$gridB0 1", "!1 !2 !3 !4 !5 !6 B"},
	{"$gridA1 x\n$gridB0 1", "!5 B"},
	{"1 0\n$gridA0 1\n$gridB", "!1 !6"},

	{"board = $A\nr = 1\nboard = $B\nr = 0\nc = 1", "!1 B"},
	{"c = 0\nboard = $A\n\nr = 0\nc = 1\nboard = $B", "!1 B"},
	{"r: -1\nc: 0\nboard: $A\nr: 0\nc: 1\nboard: $B", "!1 B"},
	{"board = $A\nr = x\nc = 0\nboard = $B\nr = 0\nc = 1", "!2 B"},
	{"board = [[1,0,0,3],\n  [2,0,0,0]\nr = 1\nc = 0\nboard = $B\nr = 0\nc = 1", "!1 B"},
	{"r = 1\nc = 0\nboard = [[1,0,0,3],\nr = 0\nc = 1\nboard = $B", "!3 B"},
	{"board = $A\nr = 1\nc = 0\nr = 2\nc = 2\nboard = $B\nr = 0\nc = 1", "A !4 B"},
	{"r = 1\nc = 0\nboard = $A\nboard = $A\nr = 0\nc = 1\nboard = $B", "A !4 B"},
}

func TestEachPositionHasOneResult(t *testing.T) {
	for _, tc := range streams {
		check(t, tc.text, tc.want)
	}
}

func TestParseWantsExactlyOnePosition(t *testing.T) {
	if _, err := Parse("# none"); !errors.Is(err, ErrNoPosition) {
		t.Errorf("no position: %v", err)
	}
	if _, err := Parse(expand("$A,1,0\n$B,0,1")); !errors.Is(err, errSeveral) || !strings.HasPrefix(err.Error(), "line 2: ") {
		t.Errorf("two positions: %v", err)
	}
}

func TestEncodingsWithoutAMarkAreRead(t *testing.T) {
	a, b := expand("$A,1,0\r\n"), expand("$B,0,1\r\n")
	for _, text := range []string{
		wide(a+b, false), wide(a+b, true), wide("\ufeff"+a, false) + wide("\ufeff"+b, true), "Caf\xe9\n\xa0" + a + b + "\x1a",
	} {
		if got, causes := results(t, strings.NewReader(text)); got != "A B" {
			t.Errorf("%q: got %q\n%s", text, got, causes)
		}
	}
}

// A lost character may spoil its own position, but never changes it or its neighbours.
func TestASlipStaysInItsPosition(t *testing.T) {
	spoilsOnlyItself := regexp.MustCompile(`^A (B|!\d+|!4 !5) A$`) // a variable with no name, and then a position without it
	for _, form := range []struct{ start, a, b, end string }{
		{"", "$A,1,0\n", "$B,0,1\n", ""},
		{"", "$flatA 1 0\n", "$flatB 0 1\n", ""},
		{"", "$objA\n", "$objB\n", ""},
		{"[\n", "$objA,\n", "$objB,\n", "]"},
		{"", "assert f($A, 1, 0) == 14\n", "assert f($B, 0, 1) == 16\n", ""},
		{"", "$gridA1 0\n", "$gridB0 1\n", ""},
		{"", "board = $A\nr = 1\nc = 0\n", "board = $B\nr = 0\nc = 1\n", ""},
		{"", "c = 0\nr = 1\nboard = $A\n", "c = 1\nr = 0\nboard = $B\n", ""},
		{"c,board,r\n", "0,\"$A\",1\n", "1,\"$B\",0\n", ""},
	} {
		a, b := expand(form.a), expand(form.b)
		for i := range len(b) - 1 {
			slipped := b[:i] + b[i+1:]
			got, causes := results(t, strings.NewReader(form.start+a+slipped+a+form.end))
			if !spoilsOnlyItself.MatchString(got) {
				t.Errorf("%q: got %q\n%s", slipped, got, causes)
			}
		}
	}
}

func TestACallThatNamesVariablesIsNoHeader(t *testing.T) {
	for _, call := range []string{"solution(board, r, c)", "print(solution(board, r, c))", "assertEquals(want, s.solution(board, r, c))"} {
		check(t, "board = $A\nr = 1\nc = 0\n"+call+"\nboard = $B\nr = 0\nc = 1\n"+call, "A B")
	}
}
