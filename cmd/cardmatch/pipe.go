package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/app/pipe"
)

func newPipeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:    "pipe",
		Short:  "Answer the Python module, in a private protocol",
		Hidden: true,
		Args:   cobra.NoArgs,
	}
	tables := tableFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		t, err := tables.whole()
		if err != nil {
			return err
		}
		defer t.Close()
		return pipe.Serve(cmd.OutOrStdout(), cmd.InOrStdin(), t)
	}
	return cmd
}
