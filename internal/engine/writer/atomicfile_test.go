package writer

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func writing(text string) func(string) error {
	return func(temp string) error {
		f, err := os.OpenFile(temp, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_, err = f.WriteString(text)
		return errors.Join(err, f.Close())
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, text string, names ...string) {
	t.Helper()
	got, err := os.ReadFile(path)
	check(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	check(t, err)
	if string(got) != text || !slices.EqualFunc(entries, names, func(e os.DirEntry, name string) bool { return e.Name() == name }) {
		t.Errorf("got %q among %v; want %q among %v", got, entries, text, names)
	}
}

func TestAFailedWriteLeavesTheOldFileAlone(t *testing.T) {
	path, full := filepath.Join(t.TempDir(), "t"), errors.New("disk full")
	check(t, Replace(t.Context(), path, writing("old")))
	err := Replace(t.Context(), path, func(temp string) error { return errors.Join(writing("half")(temp), full) })
	if !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	holds(t, path, "old", "t")
}

func TestPrepareRemovesOnlyLeftovers(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"t", ".t.0123456789abcdef.tmp", ".t.mine.tmp", ".u.0123456789abcdef.tmp"} {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte("old"), 0o666))
	}
	check(t, Prepare(filepath.Join(dir, "t")))
	holds(t, filepath.Join(dir, "t"), "old", ".t.mine.tmp", ".u.0123456789abcdef.tmp", "t")
}

func TestAWriterThatLosesItsFileWritesAnother(t *testing.T) {
	path, tries := filepath.Join(t.TempDir(), "t"), 0
	check(t, Replace(t.Context(), path, func(temp string) error {
		err := writing("new")(temp)
		if tries++; tries == 1 {
			check(t, Prepare(path))
		}
		return err
	}))
	holds(t, path, "new", "t")
}

func TestALinkAndAModeAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need privileges, and there are no modes")
	}
	dir := t.TempDir()
	path, link := filepath.Join(dir, "t"), filepath.Join(dir, "link")
	check(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink("t", link)))
	resolved, err := Resolve(link)
	check(t, err)
	check(t, Replace(t.Context(), resolved, writing("new")))
	holds(t, path, "new", "link", "t")
	if stat, err := os.Stat(path); err != nil || stat.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", stat, err)
	}
}
