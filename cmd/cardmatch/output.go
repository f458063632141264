package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/render"
)

// An output prints a command's result, as text or as JSON.
type output struct {
	cmd      *cobra.Command
	json     bool
	annotate bool
}

// outputFlag gives cmd its --json flag.
func outputFlag(cmd *cobra.Command) *output {
	o := &output{cmd: cmd}
	cmd.Flags().BoolVar(&o.json, "json", false, "print JSON")
	return o
}

// print writes result as one line of JSON, or else has text write it.
func (o *output) print(result any, text func(render.Page)) error {
	stdout := o.cmd.OutOrStdout()
	if o.json {
		return json.NewEncoder(stdout).Encode(result)
	}
	buffer := bufio.NewWriter(stdout)
	text(render.Page{Writer: buffer, Colour: o.colour()})
	return buffer.Flush()
}

// orAnnotate adds the --annotate flag.
func (o *output) orAnnotate() *output {
	o.cmd.Flags().BoolVar(&o.annotate, "annotate", false, "print each record as it came, with its answers added")
	return o
}

// printer returns what prints the answers to a request: beside their records, as JSON or as text.
func (o *output) printer(r ask.Request) (*ask.Printer, error) {
	switch {
	case o.annotate && o.json:
		return nil, errors.New("--annotate and --json do not go together, as the input settles the form; JSON comes back as JSON, and all else as a table")
	case o.annotate:
		return r.Annotated(), nil
	case o.json:
		return r.JSON(), nil
	}
	return r.Text()
}

func (o *output) colour() bool { return takesColour(o.cmd.OutOrStdout()) }

// note writes a line to standard error.
func note(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), "cardmatch: "+format+"\n", args...)
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// isDisplay reports whether stream is a terminal on which a line can be drawn again.
func isDisplay(stream any) bool { return isTerminal(stream) && os.Getenv("TERM") != "dumb" }

func takesColour(stream any) bool {
	return isDisplay(stream) && os.Getenv("NO_COLOR") == "" && enableColour(stream.(*os.File))
}

// progress shows a bar on standard error, if that is a terminal. set takes the share
// that is done, from 0 to 1, and erase removes the bar.
func progress(cmd *cobra.Command, label string) (set func(done float64), erase func()) {
	if !isDisplay(cmd.ErrOrStderr()) {
		return func(float64) {}, func() {}
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop the work.
	set = func(done float64) { _ = bar.Set(int(done * steps)) }
	// On Windows, bar.Clear only moves the cursor, and the answer would land amid the bar.
	erase = func() {
		if drawn := strings.TrimLeft(bar.String(), "\r"); drawn != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "\r%*s\r", utf8.RuneCountInString(drawn), "")
		}
	}
	return set, erase
}
