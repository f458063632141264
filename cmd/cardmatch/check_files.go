package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/notation"
)

// sourceFiles returns the files that check's arguments stand for. A folder with no source
// file stays in the list, so that it gets its own error and stops no other.
func sourceFiles(cmd *cobra.Command, args []string) (files []string, err error) {
	for _, path := range expand(args) {
		sources, others, err := filesIn(path, runner.IsSource)
		if err != nil {
			return nil, err
		}
		if len(sources) == 0 {
			sources = []string{path}
		} else if len(others) > 0 {
			note(cmd, "only the source files in %s are checked, and not %q", path, others)
		}
		files = append(files, sources...)
	}
	return files, nil
}

// expand matches patterns such as *.py, which the shells of Windows pass on as they are.
func expand(args []string) (files []string) {
	for _, arg := range args {
		dir, pattern := filepath.Split(arg)
		names, _ := fs.Glob(os.DirFS(filepath.Clean(dir)), pattern) // a bad pattern is a name like any other
		if _, err := os.Stat(arg); err == nil || len(names) == 0 {
			names = []string{pattern}
		}
		for _, name := range names {
			files = append(files, dir+name)
		}
	}
	return files
}

// filesIn returns the paths of the files in a folder that are wanted, and the names of all
// else in it that is not hidden. Any path but a folder's stands for itself.
func filesIn(path string, wanted func(name string) bool) (files, others []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || path == "-" {
		return []string{path}, nil, nil
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."): // such as the ._a.py that macOS leaves beside a.py
		case wanted(name) && !entry.IsDir():
			files = append(files, filepath.Join(path, name))
		default:
			others = append(others, name)
		}
	}
	return files, others, err
}

// readCases returns the positions in a file, or in the .in files of a folder.
func readCases(cmd *cobra.Command, path string, format notation.Format) (all []game.Position, err error) {
	for _, flag := range []string{"time", "max-pairs", "seed"} {
		if cmd.Flags().Changed(flag) {
			note(cmd, "--%s does nothing with --cases, which runs every position that it is given", flag)
		}
	}
	files, _, err := filesIn(path, func(name string) bool { return strings.EqualFold(filepath.Ext(name), ".in") })
	if err != nil {
		return nil, fmt.Errorf("--cases: %w", err)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf(`--cases: %s is a folder with no .in file; give a file of positions, or a folder that "cardmatch tests --dir" wrote`, path)
	}
	for _, file := range files {
		name, in, done, err := openInput(cmd, file)
		if err != nil {
			return nil, fmt.Errorf("--cases: %w", err)
		}
		cases, err := check.ReadCases(name, in, format)
		done()
		if err != nil {
			return nil, locate(name, 1, err)
		}
		all = append(all, cases...)
	}
	return all, nil
}
