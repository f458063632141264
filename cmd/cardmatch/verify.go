package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/engine/verify"
	"example.com/cardmatch/internal/render"
	"example.com/cardmatch/table"
)

type verifyResult struct {
	Path  string `json:"path"`
	OK    bool   `json:"ok"`
	Quick bool   `json:"quick"`
	*verify.Proof
	Error string             `json:"error,omitempty"`
	Wrong *verify.WrongValue `json:"wrong,omitempty"`
}

func newVerifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Prove every value in the table from the rules",
		Long: `Prove every value in the table from the rules, and count that no position is
left out. If the table fails, print the first wrong position and exit with 1.`,
		Example: "  cardmatch verify\n  cardmatch verify --quick --table downloaded.db",
		Args:    cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)
	quick := cmd.Flags().Bool("quick", false, "check only the structure and the checksums")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		path, err := tables.path()
		if err != nil {
			return err
		}
		proof, verdict, err := prove(cmd, path, *quick)
		r := verifyResult{Path: path, OK: err == nil, Quick: *quick}
		if r.OK {
			r.Proof = &proof
			return out.print(r, func(page render.Page) {
				fmt.Fprintf(page, "%s: %s: %s\n", path, verdict, coverage(proof.MaxPairs, proof.Positions, proof.Boards))
			})
		}
		if !errors.Is(err, table.ErrDamaged) {
			return tables.cure(err)
		}
		r.Error = tables.cure(err).Error()
		r.Wrong, _ = errors.AsType[*verify.WrongValue](err)
		return cmp.Or(out.print(r, func(page render.Page) { fmt.Fprintln(page, r.Error) }), errWrong)
	}
	return cmd
}

func prove(cmd *cobra.Command, path string, quick bool) (proof verify.Proof, verdict string, err error) {
	if quick {
		info, err := table.Describe(path)
		return verify.Proof{MaxPairs: info.MaxPairs, Boards: info.Boards, Positions: info.Positions}, "structure and checksums are sound", err
	}
	file, err := store.Read(path)
	if err != nil {
		return proof, "", err
	}
	rows := solved.New(file)
	defer rows.Close()
	set, erase := progress(cmd, "proving")
	defer erase()
	proof, err = rows.Prove(cmd.Context(), set)
	return proof, "every value is right", err
}
