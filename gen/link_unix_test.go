//go:build unix

package gen_test

import (
	"errors"
	"os"
	"testing"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/table"
)

// To the system each of these paths is real/x.db. Read as text, each is here/x.db.
func TestDotDotAfterALinkLeadsWhereTheSystemGoes(t *testing.T) {
	notes := []byte("my notes\n")
	for _, path := range []string{"here/link", "here/chain", "here/sub/../x.db", "here/sub/up", "here/sub/new/../../x.db"} {
		t.Chdir(t.TempDir())
		must(0, errors.Join(
			os.MkdirAll("real/deep", 0o777),
			os.Mkdir("here", 0o777),
			os.Symlink("../real/deep", "here/sub"),
			os.Symlink("sub/../x.db", "here/link"),
			os.Symlink("link", "here/chain"),
			os.Symlink("../x.db", "real/deep/up"),
			os.WriteFile("here/x.db", notes, 0o666)))
		must(0, gen.Generate(t.Context(), path, gen.Options{MaxPairs: 1}))
		if _, err := table.Describe("real/x.db"); err != nil || string(must(os.ReadFile("here/x.db"))) != string(notes) {
			t.Errorf("%s: the table went to another file: %v", path, err)
		}
		must(0, os.WriteFile("real/x.db", notes, 0o666))
		if err := gen.Generate(t.Context(), path, gen.Options{MaxPairs: 1}); !errors.Is(err, table.ErrNotTable) {
			t.Errorf("%s: over somebody's file, got %v", path, err)
		}
	}
}

func TestALoopOfLinksIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	must(0, errors.Join(os.Symlink("a", "b"), os.Symlink("b", "a")))
	if err := gen.Generate(t.Context(), "a", gen.Options{MaxPairs: 1, Force: true}); err == nil {
		t.Error("it wrote a table")
	}
}
