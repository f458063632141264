package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

// A tableChoice is the table that a command works with.
type tableChoice struct {
	cmd  *cobra.Command
	flag string
	live bool
}

// tableFlag gives cmd its --table flag.
func tableFlag(cmd *cobra.Command) *tableChoice {
	c := &tableChoice{cmd: cmd}
	cmd.Flags().StringVar(&c.flag, "table", "", "the table `FILE` (default $CARDMATCH_TABLE, else in your cache directory)")
	return c
}

// orLive adds the --live flag.
func (c *tableChoice) orLive() *tableChoice {
	c.cmd.Flags().BoolVar(&c.live, "live", false, "use the live solver, and no table")
	return c
}

// named returns the path that the user gave, if any.
func (c *tableChoice) named() string { return cmp.Or(c.flag, os.Getenv("CARDMATCH_TABLE")) }

func (c *tableChoice) path() (string, error) {
	if path := c.named(); path != "" {
		return path, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("the table has no default path (%w); name one with --table", err)
	}
	return filepath.Join(cache, "cardmatch", "table.db"), nil
}

// cure adds to an error from opening the table what to do about it.
func (c *tableChoice) cure(err error) error {
	gen := "cardmatch gen"
	if c.flag != "" {
		gen += " --table " + phrase.Quote(c.flag)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		path, _ := c.path()
		return fmt.Errorf(`there is no table at %s; run "%s" to build it`, path, gen)
	case errors.Is(err, table.ErrDamaged):
		return fmt.Errorf(`%w; run "%s" to rebuild it`, err, gen)
	case errors.Is(err, table.ErrTooNew):
		return fmt.Errorf(`%w; upgrade cardmatch, or run "%s --force" to replace it`, err, gen)
	case errors.Is(err, table.ErrNotTable):
		return fmt.Errorf(`%w; give --table a file that "cardmatch gen" wrote`, err)
	}
	return err
}

// use has open read the table. At the default path, and only there, a table that is
// missing or damaged is built first.
func (c *tableChoice) use(open func(path string) error) error {
	path, err := c.path()
	if err != nil {
		return err
	}
	switch err := open(path); {
	case err == nil || c.named() != "":
		return c.cure(err)
	case errors.Is(err, fs.ErrNotExist):
		note(c.cmd, "building the table at %s; this happens once", path)
	case errors.Is(err, table.ErrDamaged) || isEmpty(path):
		note(c.cmd, "%v; rebuilding it", err)
	default:
		return c.cure(err)
	}
	if _, err := generate(c.cmd, path, gen.Options{}); err != nil {
		return err
	}
	debug.FreeOSMemory() // or what the generator used would add to the table's peak
	return c.cure(open(path))
}

func isEmpty(path string) bool {
	stat, err := os.Stat(path)
	return err == nil && stat.Mode().IsRegular() && stat.Size() == 0
}

// open opens the table. If there is none to be had at the default path, it says so, and
// returns what substitute gives.
func (c *tableChoice) open(instead string, substitute func() (*lookup.Table, error)) (t *lookup.Table, err error) {
	err = c.use(func(path string) (err error) {
		t, err = lookup.Open(path)
		return err
	})
	if err == nil || c.named() != "" || errors.Is(err, context.Canceled) {
		return t, err
	}
	note(c.cmd, "%v; %s instead", err, instead)
	debug.FreeOSMemory() // a generator may have run to its end before it failed
	return substitute()
}

// answering has work query the table, or else the live solver.
func (c *tableChoice) answering(work func(*lookup.Table) error) error {
	if c.live {
		return work(new(lookup.Table))
	}
	t, err := c.open("the live solver answers", func() (*lookup.Table, error) { return new(lookup.Table), nil })
	if err != nil {
		return err
	}
	defer t.Close()
	err = work(t)
	if damage := t.Stats().Damage; damage != nil {
		note(c.cmd, "%v; the live solver answered instead", c.cure(damage))
	}
	return err
}

// whole returns a table for questions that the live solver cannot answer: the file's, or
// else one built in memory.
func (c *tableChoice) whole() (*lookup.Table, error) {
	return c.open("solving the game in memory", func() (*lookup.Table, error) { return lookup.Build(c.cmd.Context(), 0) })
}
