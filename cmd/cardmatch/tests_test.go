package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/cardmatch/internal/check/suite"
)

func TestQueryReadsTheTestsInEveryForm(t *testing.T) {
	printed := func(stdin string, args ...string) string {
		var out, notes strings.Builder
		if status := run(args, strings.NewReader(stdin), &out, &notes); status != 0 {
			t.Fatalf("%v: exit status %d: %s", args, status, notes.String())
		}
		return out.String()
	}
	dir := filepath.Join(t.TempDir(), "new")
	printed("", "tests", "--dir", dir)
	var want, inputs, answers, inJSON string
	objects := json.NewDecoder(strings.NewReader(printed("", "tests", "--json")))
	for i, test := range suite.Tests() {
		in, _ := os.ReadFile(filepath.Join(dir, fmt.Sprintf("%03d.in", i+1)))
		ans, _ := os.ReadFile(filepath.Join(dir, fmt.Sprintf("%03d.ans", i+1)))
		var object map[string]any
		if err := objects.Decode(&object); err != nil || len(object) != 5 || object["why"] != test.Why {
			t.Fatalf("%v, %v", object, err)
		}
		want, inputs, answers, inJSON = want+fmt.Sprintln(test.MinKeys), inputs+string(in), answers+string(ans), inJSON+fmt.Sprintln(object["min_keys"])
	}
	for form, got := range map[string]string{
		"text":     printed(printed("", "tests"), "query", "--live"),
		"JSON":     printed(printed("", "tests", "--json"), "query", "--live"),
		".in":      printed(inputs, "query", "--live"),
		".ans":     answers,
		"min_keys": inJSON,
	} {
		if got != want {
			t.Errorf("%s gives other answers:\n%s", form, got)
		}
	}
	printed("", "tests", "--dir", dir) // its own files are not in its way
}

func TestTestsReplacesNoFileOfTheUsers(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "007.in"), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	var notes strings.Builder
	status := run([]string{"tests", "--dir", dir}, nil, io.Discard, &notes)
	if files, _ := os.ReadDir(dir); status != exitError || len(files) != 1 || !strings.Contains(notes.String(), "007.in is in the way") {
		t.Errorf("exit status %d, %d files: %s", status, len(files), notes.String())
	}
}
