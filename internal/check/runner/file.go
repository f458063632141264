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
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/phrase"
)

// A File is a [Program] that has been built from a source file and a driver.
type File struct {
	language *Language
	name     string // as the user gave it
	origin   string // the source's absolute path
	copy     string // the source's copy, within dir
	dir      string // the temporary directory
	argv     []string
	env      []string
	notes    []string
	// causeFirst is whether a dying process says why at the start of its messages, not the end.
	causeFirst bool
}

// Build puts a driver around the solution in a source file, and sees that it loads. The
// file is blamed for a failure only if a trivial solution gets through the same steps.
func Build(ctx context.Context, path string, limit time.Duration) (*File, error) {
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
		f, err := l.prepare(ctx, tool, path, text, limit)
		if err == nil || ctx.Err() != nil {
			return f, err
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

func (l *Language) prepare(ctx context.Context, tool, path, text string, limit time.Duration) (*File, error) {
	origin, err := filepath.Abs(path)
	temp, tempErr := filepath.Abs(os.TempDir())
	if err := cmp.Or(err, tempErr); err != nil {
		return nil, err
	}
	f := &File{language: l, name: path, origin: origin}
	// The name is short because multiprocessing keeps sockets there, whose paths must be.
	if f.dir, err = os.MkdirTemp(temp, "cardmatch-"); err != nil {
		return nil, fmt.Errorf("%w; set %s to a directory that can be written", err, phrase.TempVariable)
	}
	// A compiler that is killed leaves its own temporary files, so they go in there too.
	f.env = []string{"CARDMATCH_ORIGIN=" + f.origin, "TMPDIR=" + f.dir, "TMP=" + f.dir, "TEMP=" + f.dir}
	w := driverWorker{file: f, limit: limit}
	if err = l.build(ctx, f, text, tool); err == nil {
		err = w.load(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	w.Close()
	return f, nil
}

// NewWorker returns a worker that keeps a driver running.
func (f *File) NewWorker(limit time.Duration) Worker { return &driverWorker{file: f, limit: limit} }

// Batches is false, since a driver answers each case at once.
func (*File) Batches() bool { return false }

// Isolate has nothing to do, since a driver gives each case fresh state.
func (*File) Isolate() {}

// Overhear runs one case on a driver that passes on what the solution prints.
func (f *File) Overhear(ctx context.Context, position game.Position, limit time.Duration) (string, error) {
	w := driverWorker{file: f, limit: limit, overhear: true}
	if err := w.load(ctx); err != nil {
		return "", err
	}
	messages := w.session.messages
	w.session.send(CaseLine(position)+"\n", true)
	_, err := w.await(ctx, limit)
	w.Close() // only then are all the messages in
	return messages.String(), err
}

// Call returns a call in the solution's language.
func (f *File) Call(position game.Position) string {
	var rows []string
	for _, cells := range position.Grid() {
		rows = append(rows, fmt.Sprintf(f.language.row, fmt.Sprintf("%d,%d,%d,%d", cells[0], cells[1], cells[2], cells[3])))
	}
	row, col := position.Cursor()
	return fmt.Sprintf("solution("+f.language.board+", %d, %d)", strings.Join(rows, ","), row, col)
}

// Notes tells what the file needed in order to build.
func (f *File) Notes() []string { return f.notes }

// Close ends the processes that have left their group, and removes the temporary directory.
func (f *File) Close() error {
	killOrphans()
	return robustio.RemoveAll(f.dir) // Windows holds on to a program that has just run
}

// foreignOptions matches the variables that hand a toolchain options meant for other
// programs. The judge has none, and they can clash with the driver's.
var foreignOptions = regexp.MustCompile(`^(JAVA_TOOL_OPTIONS|_JAVA_OPTIONS|JDK_JAVA_OPTIONS|NODE_OPTIONS|PYTHON(WARNINGS|OPTIMIZE|UNBUFFERED))=`)

func (f *File) command(argv []string) *exec.Cmd {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = f.dir
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), foreignOptions.MatchString), f.env...)
	return cmd
}

// inUsersTerms makes a toolchain's message fit to print, with the user's path for the copy's.
func (f *File) inUsersTerms(message string) string {
	return printable(strings.NewReplacer(filepath.Join(f.dir, f.copy), f.name, filepath.FromSlash(f.copy), f.name,
		filepath.Base(f.copy), f.name, "\x1f", "\n").Replace(message))
}
