package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/check"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/phrase"
)

func newTestsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tests",
		Short: "Print the test positions that catch wrong solutions",
		Long: `Print the fixed tests that "check" runs first: positions of the published
problem, small ones first, each of which defeats some shortcut. Each line is a
position that "query" reads, with its answer and its reason as a comment.`,
		Example: "  cardmatch tests\n  cardmatch tests --json\n  cardmatch tests --dir cases",
		Args:    cobra.NoArgs,
	}
	out := outputFlag(cmd)
	dir := cmd.Flags().String("dir", "", "write 001.in, 001.ans and so on in `DIR`, as judges take them")
	cmd.MarkFlagsMutuallyExclusive("dir", "json")
	_ = cmd.MarkFlagDirname("dir") // it fails only for a flag that does not exist

	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		tests := suite.Tests()
		if cmd.Flags().Changed("dir") {
			if err = check.WriteTests(*dir, tests); err == nil {
				note(cmd, "wrote %s in %s", phrase.Count(len(tests), "test"), *dir)
			}
			return err
		}
		for i := 0; i < len(tests) && err == nil; i++ {
			if t := tests[i]; out.json {
				err = json.NewEncoder(cmd.OutOrStdout()).Encode(t)
			} else {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "%v  # %d: %s\n", t.Position, t.MinKeys, t.Why)
			}
		}
		return err
	}
	return cmd
}
