//go:build wasip1

package main

import (
	"context"
	"fmt"
	"runtime"
	"strconv"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/layers"
	"example.com/cardmatch/lookup"
)

// table is nil, and answers live, until one is built or opened.
var table *lookup.Table

// open takes a table file. A bad one leaves the table as it is.
func open(file []byte) error {
	opened, err := lookup.OpenBytes(file)
	if err == nil {
		replace(opened)
	}
	return err
}

// build takes the most pairs as text, so that 1.5 is refused and not cut to 1. No text is all.
func build(maxPairs string) error {
	if maxPairs == "" {
		return cover(census.Any)
	}
	most, err := strconv.Atoi(maxPairs)
	if err != nil || most < 1 || most > board.MaxPairs {
		return fmt.Errorf("maxPairs is %.40s; it takes a whole number from 1 to %d", maxPairs, board.MaxPairs)
	}
	return cover(census.Range{High: most})
}

// cover builds a table that has the boards with so many pairs, unless the one at hand does.
func cover(pairs census.Range) (err error) {
	most := 1 // any table can say that there are no such boards
	if pairs.Low <= board.MaxPairs {
		most = min(max(pairs.High, 1), board.MaxPairs)
	}
	if table.MaxPairs() < most {
		replace(nil)
		table, err = lookup.Build(layers.WithProgress(context.Background(), reportPercents()), most)
	}
	return err
}

// reportPercents returns what tells the host of each further hundredth that is done.
func reportPercents() func(done float64) {
	next := 0.0
	return func(done float64) {
		if done >= next {
			hostProgress(done)
			next = done + 0.01
		}
	}
}

// replace frees the old table at once, so that the next one takes its room.
func replace(next *lookup.Table) {
	_ = table.Close()
	table = next
	runtime.GC()
}
