package check

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/notation"
)

// ReadCases returns the positions of the named file, for [Options.Cases]. There is at least one.
func ReadCases(name string, in io.Reader, format notation.Format) ([]game.Position, error) {
	var cases []game.Position
	for p, err := range notation.Read(in, format, game.NewPosition) {
		if err != nil {
			return nil, err
		}
		if _, _, up := p.FaceUp(); up {
			return nil, fmt.Errorf("%s: case %d (%v) has a card face up, and a solution cannot be told of that", name, len(cases)+1, p)
		}
		cases = append(cases, p)
	}
	return cases, nil
}

// WriteTests saves each test as a numbered .in file, which holds the line that a command
// reads, and an .ans file. It writes nothing if that would replace a file that differs.
func WriteTests(dir string, tests []suite.Test) error {
	if dir == "" {
		return errors.New("the directory's name is empty")
	}
	files := map[string]string{}
	for i, t := range tests {
		stem := filepath.Join(dir, fmt.Sprintf("%03d", i+1))
		files[stem+".in"], files[stem+".ans"] = fmt.Sprintln(runner.CaseLine(t.Position)), fmt.Sprintln(t.MinKeys)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		old, err := os.ReadFile(path)
		if !errors.Is(err, fs.ErrNotExist) && string(old) != files[path] {
			return fmt.Errorf("%s is in the way; remove it, or choose another directory", path)
		}
	}
	for path, text := range files {
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}
