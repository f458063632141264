package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/lookup"
)

var quotedExample = phrase.Quote(example)

var positionHelp = `POSITION is the board and then the cursor's row and column, counted from 0:
` + quotedExample + `, or those 18 numbers alone,
or JSON, or a call pasted from Python, Java, C++, JavaScript or Go.`

const streamHelp = `With no POSITION, read any number of them from --file or standard input, in
those forms or as CSV, and print each result as soon as it is known.`

const annotateHelp = `--annotate prints each record as it came, with the answers added: as new columns
of a table, or as new members of a JSON object.`

// An input is the positions that a command is about: one in its arguments, or a stream.
type input struct {
	cmd       *cobra.Command
	file      once
	format    notation.Format
	faceUp    string
	keepGoing bool
}

// streamFlags gives cmd the flags that say where its stream is, and how to read it.
func streamFlags(cmd *cobra.Command) *input {
	in := &input{cmd: cmd}
	cmd.Flags().Var(&in.file, "file", "read `FILE` (- is standard input)")
	cmd.Flags().Var(&in.format, "format", "read the input as `auto|json|table|text`")
	cmd.Flags().BoolVar(&in.keepGoing, "keep-going", false, "print an error in place of a bad record, and go on")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	return in
}

// inputFlags is streamFlags for a command that also takes one position as its arguments.
func inputFlags(cmd *cobra.Command) *input {
	in := streamFlags(cmd)
	cmd.Flags().StringVar(&in.faceUp, "face-up", "", "the card at `ROW,COL` is face up")
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		// A negative number among 18 plain ones looks like a flag.
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			if n, err := strconv.Atoi(unknown.GetSpecifiedShortnames()); err == nil {
				return fmt.Errorf("-%d is negative; cells, rows and columns count from 0", n)
			}
		}
		return cmd.Root().FlagErrorFunc()(cmd, err)
	})
	return in
}

// answer prints the result of each position.
func (in *input) answer(args []string, tables *tableChoice, printer *ask.Printer) error {
	var p game.Position
	var err error
	switch {
	case len(args) > 0 && in.file.value != "":
		return errors.New("give a POSITION or --file, not both")
	case printer.Annotates && in.faceUp != "":
		return errors.New("--annotate gives back what was written, so write face_up=ROW,COL after the position instead of --face-up")
	case len(args) > 1 || len(args) == 1 && args[0] != "-":
		p, err = in.parseArguments(args)
	case in.faceUp != "":
		p, err = in.readOne()
	default:
		_, err = in.stream(tables, printer, "a position a line, such as "+example)
		return err
	}
	if err != nil {
		return err
	}
	return tables.answering(func(t *lookup.Table) error {
		if !printer.Annotates {
			return printer.PrintOne(in.cmd.OutOrStdout(), t, p)
		}
		_, err := ask.Stream{Printer: printer, Format: in.format}.Run(in.cmd.OutOrStdout(), t, strings.NewReader(strings.Join(args, " ")))
		return err
	})
}

// stream prints the result of each record of the input, and tells someone at a terminal what to
// type. It opens the table only once the input is there.
func (in *input) stream(tables *tableChoice, printer *ask.Printer, what string) (outcome ask.Outcome, err error) {
	name, r, done, err := openInput(in.cmd, in.file.value)
	if err != nil {
		return outcome, err
	}
	defer done()
	err = tables.answering(func(t *lookup.Table) error {
		if isTerminal(r) {
			note(in.cmd, "type %s; %s ends", what, phrase.EndOfInput)
		}
		outcome, err = ask.Stream{Printer: printer, Format: in.format, KeepGoing: in.keepGoing}.Run(in.cmd.OutOrStdout(), t, r)
		return locate(name, outcome.Bad, err)
	})
	return outcome, err
}

// options returns the flags that were given, for package ask to read.
func options(cmd *cobra.Command) ask.Options {
	o := ask.Options{Values: map[string]string{}, Dashes: "--"}
	cmd.Flags().Visit(func(flag *pflag.Flag) { o.Values[flag.Name] = flag.Value.String() })
	return o
}

// openInput opens a file, or standard input for "" or "-". name is what errors call it.
func openInput(cmd *cobra.Command, file string) (name string, r io.Reader, done func(), err error) {
	if file == "" || file == "-" {
		return "stdin", cmd.InOrStdin(), func() {}, nil
	}
	f, err := os.Open(file)
	return file, f, func() { _ = f.Close() }, err
}

func (in *input) parseArguments(args []string) (game.Position, error) {
	p, err := in.parse(strings.Join(args, " "))
	if err != nil {
		if stat, statErr := os.Stat(args[0]); statErr == nil && stat.Mode().IsRegular() {
			return p, fmt.Errorf("%s is a file, not a position; read it with --file", args[0])
		}
	}
	return p, err
}

// readOne reads the only position in the input: one card cannot be face up on many boards.
func (in *input) readOne() (game.Position, error) {
	const advice = "--face-up goes with one position; in a file of several, write face_up=ROW,COL after each"
	const limit = 1 << 20
	_, r, done, err := openInput(in.cmd, in.file.value)
	if err != nil {
		return game.Position{}, err
	}
	defer done()
	if isTerminal(r) {
		return game.Position{}, fmt.Errorf("give a position, as in: %s --face-up 1,0 %s", in.cmd.CommandPath(), quotedExample)
	}
	text, err := io.ReadAll(io.LimitReader(r, limit))
	if err != nil {
		return game.Position{}, err
	}
	p, err := in.parse(string(text))
	if err != nil || len(text) == limit {
		return p, errors.Join(err, errors.New(advice))
	}
	return p, nil
}

func (in *input) parse(text string) (game.Position, error) {
	p, err := notation.Parse(text, in.format, game.NewPosition)
	if err != nil {
		return p, err
	}
	return notation.WithFaceUp(p, "--face-up", in.faceUp)
}

// locate says where in the named input the first of so many bad positions is.
func locate(name string, bad int, err error) error {
	first, refused := errors.AsType[*notation.Error](err)
	switch {
	case refused && bad > 1:
		return fmt.Errorf("%s:%d: %w (the first of %s bad positions)", name, first.Line, first.Err, phrase.Number(bad))
	case refused:
		return fmt.Errorf("%s:%d: %w", name, first.Line, first.Err)
	case errors.Is(err, notation.ErrNoPosition):
		return fmt.Errorf("%s: %w", name, err)
	}
	return err
}
