// Package runner puts positions to somebody else's solution, and keeps it within bounds.
//
// A source file is run by a driver in its own language. The driver reads a line of 18
// numbers for each case from the pipe named in $CARDMATCH_CASES, and writes lines to the
// one in $CARDMATCH_REPLIES, so the solution's standard streams play no part:
//
//	ready         the solution has loaded
//	ready once    the same, from a process that can take only one case
//	cpu N         the answer that follows took N microseconds; optional
//	answer TEXT   what the solution returned, as its language writes it
//	crash TEXT    what it threw
//	unfit TEXT    why the file cannot be run at all
//
// The byte 0x1f stands for a line break in TEXT. A driver gives each case fresh state.
// It may drop what the solution prints, unless $CARDMATCH_OVERHEAR is set.
//
// A command reads the same lines on its standard input, and prints bare answers.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/phrase"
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

// A LoadError says that a file crashed or ran out of time before it was given any case.
type LoadError struct{ Outcome }

func (e *LoadError) Error() string { return e.Detail }

// File builds a driver around the solution in a source file, and sees that it loads. The
// file is blamed for a failure only if a trivial solution gets through the same steps.
func File(ctx context.Context, path string, limit time.Duration) (*Program, error) {
	l, err := LanguageOf(path)
	if err != nil {
		return nil, err
	}
	text, err := readSource(path)
	if err != nil {
		return nil, err
	}
	var fault error
	for _, tool := range l.tools {
		p, err := l.prepare(ctx, tool, path, text, limit)
		if err == nil || ctx.Err() != nil {
			return p, err
		}
		control, trouble := l.prepare(ctx, tool, "trivial"+l.extensions[0], l.trivial, limit)
		if trouble == nil {
			return nil, errors.Join(err, control.Close())
		}
		fault = cmp.Or(fault, fmt.Errorf("this machine cannot run even a trivial %s solution:\n%s\nIt takes %s; the PATH has %s",
			l.name, trouble.Error(), l.install, tool))
	}
	return nil, cmp.Or(ctx.Err(), fault)
}

func (l *Language) prepare(ctx context.Context, tool, path, text string, limit time.Duration) (*Program, error) {
	origin, err := filepath.Abs(path)
	temp, tempErr := filepath.Abs(os.TempDir())
	if err := cmp.Or(err, tempErr); err != nil {
		return nil, err
	}
	p := &Program{language: l, name: path, origin: origin}
	// The name is short because multiprocessing keeps sockets there, whose paths must be.
	if p.dir, err = os.MkdirTemp(temp, "cardmatch-"); err != nil {
		return nil, fmt.Errorf("%w; set %s to a directory that can be written", err, phrase.TempVariable)
	}
	// A compiler that is killed leaves its own temporary files, so they go in there too.
	p.env = []string{"CARDMATCH_ORIGIN=" + p.origin, "TMPDIR=" + p.dir, "TMP=" + p.dir, "TEMP=" + p.dir}
	var s *session
	if err = l.build(ctx, p, text, tool); err == nil {
		s, err = p.open(ctx, limit, false)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	s.close()
	return p, nil
}

// Command returns the program that argv starts.
func Command(argv []string) (*Program, error) {
	if _, err := exec.LookPath(argv[0]); err != nil {
		return nil, fmt.Errorf("cannot run %s: %w; give a program on the PATH, or its path, such as ./solver", argv[0], errors.Unwrap(err))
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

// Notes says how a command had to be run, if that was unusual.
func (p *Program) Notes() []string {
	switch {
	case p.oneCase.Load():
		return []string{"Each case got its own process: the program stops after one line, or carries state between lines."}
	case p.buffered.Load():
		return []string{"Cases went in batches: the program holds its answers until its input ends."}
	}
	return []string{}
}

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

// foreignOptions matches the variables that hand a toolchain options meant for other
// programs. The judge has none, and they can clash with the driver's.
var foreignOptions = regexp.MustCompile(`^(JAVA_TOOL_OPTIONS|_JAVA_OPTIONS|JDK_JAVA_OPTIONS|NODE_OPTIONS|PYTHON(WARNINGS|OPTIMIZE|UNBUFFERED))=`)

func (p *Program) command(argv []string) *exec.Cmd {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = p.dir
	env := cmd.Environ()
	if p.language != nil {
		env = slices.DeleteFunc(env, foreignOptions.MatchString)
	}
	cmd.Env = append(env, p.env...)
	return cmd
}

func (p *Program) compile(ctx context.Context, argv ...string) error {
	const patience = 5 * time.Minute
	cmd, messages := p.command(argv), &excerpt{head: true}
	cmd.Stdout = messages
	compiler, err := start(cmd, messages)
	if err != nil {
		return err
	}
	select {
	case <-compiler.ended:
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(patience):
		err = fmt.Errorf("%s was still running after %v", argv[0], patience)
	}
	compiler.stop()
	if err != nil || cmd.ProcessState.Success() {
		return err
	}
	text := p.inUsersTerms(regexp.MustCompile(`(?m)^(In file included from adapter.cpp|# check).*\n`).ReplaceAllString(messages.String(), ""))
	if strings.Contains(text, "adapter"+p.language.extensions[0]+":") {
		text += "\nThe file needs a function like this:\n" + p.language.trivial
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
