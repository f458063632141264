package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/internal/render"
	"example.com/cardmatch/internal/sys"
	"example.com/cardmatch/table"
)

type infoResult struct {
	Path string `json:"path"`
	table.Info
	BitsPerPosition float64 `json:"bits_per_position"`
	Kernel          string  `json:"kernel"`
}

func newInfoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "info",
		Short: "Describe the table",
		Long: `Print the table's path, format, coverage, size and digest, and the kernel in use.
Right tables with the same coverage have the same digest, on any machine.`,
		Example: "  cardmatch info\n  cardmatch info --table small.db --json",
		Args:    cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)

	cmd.RunE = func(*cobra.Command, []string) error {
		path, err := tables.path()
		if err != nil {
			return err
		}
		info, err := table.Describe(path)
		if err != nil {
			return tables.cure(err)
		}
		r := infoResult{path, info, 8 * float64(info.Bytes) / float64(info.Positions), sys.Kernel()}
		return out.print(r, func(page render.Page) {
			fmt.Fprintf(page, "path      %s\n", r.Path)
			fmt.Fprintf(page, "format    %d\n", r.FormatVersion)
			fmt.Fprintf(page, "coverage  %s\n", coverage(r.MaxPairs, r.Positions, r.Boards))
			fmt.Fprintf(page, "size      %s bytes, %.3f bits per position\n", phrase.Number(r.Bytes), r.BitsPerPosition)
			fmt.Fprintf(page, "digest    %s\n", r.Digest)
			fmt.Fprintf(page, "kernel    %s\n", r.Kernel)
		})
	}
	return cmd
}

func coverage(maxPairs, positions, boards int) string {
	return fmt.Sprintf("0 to %s, %s positions, %s boards", phrase.Count(maxPairs, "pair"), phrase.Number(positions), phrase.Number(boards))
}
