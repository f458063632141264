package phrase

import (
	"os/exec"
	"testing"
)

var words = []struct{ text, posix, cmd, powerShell string }{
	{"table.db", "table.db", "table.db", "table.db"},
	{"풀이/표.db", "풀이/표.db", "풀이/표.db", "풀이/표.db"},
	{"", "''", `""`, `""`},
	{"[[1,1]],0,0", "'[[1,1]],0,0'", `"[[1,1]],0,0"`, `"[[1,1]],0,0"`},
	{`C:\cards\t.db`, `'C:\cards\t.db'`, `C:\cards\t.db`, `C:\cards\t.db`},
	{`C:\my cards\t.db`, `'C:\my cards\t.db'`, `"C:\my cards\t.db"`, `"C:\my cards\t.db"`},
	{`C:\my cards\`, `'C:\my cards\'`, `"C:\my cards\\"`, `"C:\my cards\\"`},
	{"a,b", "a,b", `"a,b"`, `"a,b"`},
	{"a&b^(c);", "'a&b^(c);'", `"a&b^(c);"`, `"a&b^(c);"`},
	{"it's", `'it'\''s'`, `"it's"`, `"it's"`},
	{"it's $HOME", `'it'\''s $HOME'`, `"it's $HOME"`, "'it''s $HOME'"},
	{"`a’", "'`a’'", "\"`a’\"", "'`a’’'"},
	{"“a”", "'“a”'", `"“a”"`, "'“a”'"},
	{`a b\%PATH%`, `'a b\%PATH%'`, `"a b\\"^%PATH^%`, `"a b\%PATH%"`},
	{`say "a&b"`, `'say "a&b"'`, `"say "\^""a&b"\^"`, `'say "a&b"'`},
	{`a\"`, `'a\"'`, `"a\\"\^"`, `'a\"'`},
}

func TestEachShellGetsItsOwnQuotes(t *testing.T) {
	for _, w := range words {
		got := [...]string{quotePOSIX(w.text), quoteCmd(w.text), quotePowerShell(w.text)}
		if want := [...]string{w.posix, w.cmd, w.powerShell}; got != want {
			t.Errorf("%s: got %s, want %s", w.text, got, want)
		}
	}
}

func TestAPOSIXShellPassesAQuotedWordOnUnchanged(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	for _, w := range words {
		got, err := exec.Command("sh", "-c", "printf '<%s>' "+quotePOSIX(w.text)).Output()
		if string(got) != "<"+w.text+">" {
			t.Errorf("%s came out as %s, %v", w.text, got, err)
		}
	}
}
