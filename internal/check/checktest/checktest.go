// Package checktest serves the tests that run solutions through real toolchains.
package checktest

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"example.com/cardmatch/internal/check/runner"
)

// Solution saves a solution at a path that would trouble a shell, and returns the path. It
// skips the test if the language's toolchain is missing, or with CARDMATCH_TEST_ALL fails it.
func Solution(t *testing.T, name, text string) string {
	t.Helper()
	if _, err := runner.LanguageOf(name); err != nil {
		if os.Getenv("CARDMATCH_TEST_ALL") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	dir := filepath.Join(t.TempDir(), "[level 3] 카드 짝 맞추기 (it's $HOME; 100%)")
	path := filepath.Join(dir, name)
	if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}
