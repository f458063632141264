// Package checktest serves the tests that run solutions through real toolchains.
package checktest

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/cardmatch/internal/app/check/runner"
)

// NeedToolchain skips the test if the language of the named file cannot be run here. With
// CARDMATCH_TEST_ALL set, it fails the test instead.
func NeedToolchain(t *testing.T, name string) {
	t.Helper()
	language, err := runner.LanguageOf(name)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := language.Toolchain(t.Context()); err != nil {
		if os.Getenv("CARDMATCH_TEST_ALL") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
}

// Solution saves a solution at a path that would trouble a shell, and returns the path.
// It needs the language's toolchain.
func Solution(t *testing.T, name, text string) string {
	t.Helper()
	NeedToolchain(t, name)
	dir := filepath.Join(t.TempDir(), "[level 3] 카드 짝 맞추기 (it's $HOME; 100%)")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
