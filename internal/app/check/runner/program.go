// Package runner puts positions to somebody else's solution, and keeps it within bounds.
//
// A source file is run by a driver in its own language. The driver reads a line of 18
// numbers for each case from the pipe named in $CARDMATCH_CASES, and writes lines to the
// one in $CARDMATCH_REPLIES, so the solution's standard streams play no part:
//
//	ready         start-up is over
//	ready once    the same, from a process that can take only one case
//	cpu N         the answer that follows took N microseconds; optional
//	answer TEXT   what the solution returned, as its language writes it
//	crash TEXT    what it threw
//	unfit TEXT    why the file cannot be run at all
//
// The byte 0x1f stands for a line break in TEXT. A driver gives each case fresh state.
//
// A command reads the same lines on its standard input, and prints bare answers.
package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/rogpeppe/go-internal/robustio"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/sys/shell"
)

// A Program is a solution that is ready to run. It must be closed.
type Program struct {
	language *Language // nil for a command
	name     string    // as the user gave it
	origin   string    // the source's absolute path
	copy     string    // the source's copy, within dir
	dir      string    // the temporary directory; empty for a command
	argv     []string
	env      []string
	// causeFirst is whether a dying process says why at the start of its messages, not the end.
	causeFirst bool

	oneCase  atomic.Bool // whether a command needs a process for each case
	prompt   atomic.Bool // whether a command has answered while its input was open
	buffered atomic.Bool // whether a command answers only when its input ends
}

// File builds a driver around the solution in a source file.
func File(ctx context.Context, path string) (*Program, error) {
	language, err := LanguageOf(path)
	if err != nil {
		return nil, err
	}
	text, err := readSource(path)
	if err != nil {
		return nil, err
	}
	tool, err := language.Toolchain(ctx)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	p := &Program{language: language, name: path}
	if p.origin, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	if p.dir, err = os.MkdirTemp(temp, "cardmatch-check-"); err != nil {
		return nil, fmt.Errorf("%w; set %s to a directory that can be written", err, shell.TempVariable)
	}
	// A compiler that is killed leaves its own temporary files, so they go in there too.
	// Go will not take the temporary directory itself as a module's root.
	scratch := filepath.Join(p.dir, "tmp")
	p.env = []string{"CARDMATCH_ORIGIN=" + p.origin, "TMPDIR=" + scratch, "TMP=" + scratch, "TEMP=" + scratch, "GOTMPDIR=" + scratch}
	if err = os.Mkdir(scratch, 0o700); err == nil {
		err = language.build(ctx, p, text, tool)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

// Command returns the program that argv starts.
func Command(argv []string) (*Program, error) {
	if _, err := exec.LookPath(argv[0]); err != nil {
		var lookup *exec.Error
		if errors.As(err, &lookup) {
			err = lookup.Err
		}
		return nil, fmt.Errorf("cannot run %s: %w; give a program on the PATH, or its path, such as ./solver", argv[0], err)
	}
	return &Program{name: strings.Join(argv, " "), argv: argv, env: []string{"PYTHONUNBUFFERED=1"}}, nil
}

// Close ends whatever the program left running, and removes its files. Its workers must
// be closed first.
func (p *Program) Close() error {
	killOrphans()
	return robustio.RemoveAll(p.dir) // Windows holds on to a program that has just run
}

// Isolate gives each case a process of its own from now on.
func (p *Program) Isolate() { p.oneCase.Store(true) }

// Isolated reports whether [Program.Isolate] has been called.
func (p *Program) Isolated() bool { return p.oneCase.Load() }

// Batches reports whether cases are best put many at a time.
func (p *Program) Batches() bool { return p.buffered.Load() && !p.oneCase.Load() }

// Call returns what to paste to run one case by hand: a call in the solution's language,
// or a command's line of input.
func (p *Program) Call(position game.Position) string {
	if p.language == nil {
		return CaseLine(position)
	}
	board := strings.ReplaceAll(fmt.Sprint(position.Grid()), " ", ",")
	if p.language.braces {
		board = strings.NewReplacer("[", "{", "]", "}").Replace(board)
	}
	row, col := position.Cursor()
	return fmt.Sprintf(p.language.call, board, row, col)
}

// CaseLine returns a position as a program reads it: 16 cells, the row and the column.
func CaseLine(position game.Position) string {
	row, col := position.Cursor()
	return strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprint(position.Grid(), row, col))
}

func (p *Program) command(argv []string) *exec.Cmd {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = p.dir
	cmd.Env = append(cmd.Environ(), p.env...)
	return cmd
}

func (p *Program) compile(ctx context.Context, argv ...string) error {
	messages, succeeded, err := runTool(ctx, p.command(argv))
	if err != nil || succeeded {
		return err
	}
	var lines []string
	for line := range strings.Lines(messages) {
		if !strings.HasPrefix(line, "In file included from adapter.cpp") && !strings.HasPrefix(line, "# check") {
			lines = append(lines, line)
		}
	}
	text := p.inUsersTerms(strings.Join(lines, ""))
	if strings.Contains(text, "adapter"+p.language.extensions[0]+":") {
		text += "\nThe file needs a function " + p.language.signature
	}
	return fmt.Errorf("%s does not compile:\n%s", p.name, text)
}

// inUsersTerms makes a toolchain's message fit to print, with the user's path for the copy's.
func (p *Program) inUsersTerms(message string) string {
	if p.language != nil {
		message = strings.NewReplacer(filepath.Join(p.dir, p.copy), p.name, filepath.FromSlash(p.copy), p.name,
			filepath.Base(p.copy), p.name, "\x1f", "\n").Replace(message)
	}
	return printable(message)
}
