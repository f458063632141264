package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/app/answer"
	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/internal/english"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/internal/sys/shell"
	"example.com/cardmatch/lookup"
)

func newQueryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "query [POSITION]",
		Short: "Print the fewest keys that clear a board",
		Long: `Print the fewest keys that clear a board.

` + positionHelp + `

With no POSITION, read any number of them from --file or standard input, in
those forms or as CSV, and print one answer a line, as soon as it is known.`,
		Example: `  cardmatch query '` + example + `'
  cardmatch query --live --face-up 0,3 1 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0 1 0
  cardmatch query --file boards.csv --keep-going --json`,
	}
	tables, out, position := tableFlag(cmd).orLive(), outputFlag(cmd), positionFlag(cmd)
	file := cmd.Flags().String("file", "", "read positions from `FILE` (- is standard input)")
	keepGoing := cmd.Flags().Bool("keep-going", false, "print an error in place of a bad position, and go on")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > 0 && *file != "":
			return errors.New("give a POSITION or --file, not both")
		case len(args) == 0 && position.faceUp != "":
			return errors.New("--face-up goes with one POSITION; in a file, write face_up=ROW,COL after the position")
		case len(args) == 0 || len(args) == 1 && args[0] == "-":
			return queryStream(tables, *file, answer.Stream{JSON: out.json, KeepGoing: *keepGoing})
		}
		p, err := position.read(args)
		if err != nil {
			if stat, statErr := os.Stat(args[0]); statErr == nil && stat.Mode().IsRegular() {
				return fmt.Errorf("%s is a file, not a position; read it with --file", args[0])
			}
			return err
		}
		return tables.answering(func(t *lookup.Table) error {
			a := answer.For(t, p)
			return out.print(a, func(page render.Page) { fmt.Fprintln(page, a.MinKeys) })
		})
	}
	return cmd
}

func queryStream(tables *tableChoice, name string, stream answer.Stream) error {
	cmd := tables.cmd
	in := cmd.InOrStdin()
	if name == "" || name == "-" {
		name = "stdin"
	} else {
		f, err := os.Open(name)
		if err != nil {
			return err
		}
		defer f.Close()
		in = f
	}
	return tables.answering(func(t *lookup.Table) error {
		if isTerminal(in) {
			note(cmd, "type a position a line, such as %s; %s ends", example, shell.EndOfInput)
		}
		stream.Table = t
		bad, err := stream.Run(cmd.OutOrStdout(), in)
		first, refused := errors.AsType[*notation.Error](err)
		switch {
		case refused && bad > 1:
			return fmt.Errorf("%s:%d: %w (the first of %s bad positions)", name, first.Line, first.Err, english.Number(bad))
		case refused:
			return fmt.Errorf("%s:%d: %w", name, first.Line, first.Err)
		case errors.Is(err, notation.ErrNoPosition):
			return fmt.Errorf("%s: %w", name, err)
		}
		return err
	})
}
