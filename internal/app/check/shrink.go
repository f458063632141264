package check

import (
	"iter"
	"math/bits"
	"slices"
	"time"

	"example.com/cardmatch/internal/app/check/suite"
	"example.com/cardmatch/internal/engine/board"
)

// patience is how long shrinking tries every cursor and numbering. After that, a slow
// solution is given only the likeliest.
const patience = 10 * time.Second

// shrink returns a failure on as few of first's pairs as will still fail. It tries every
// set of them, smallest first: removing one at a time can stop short, since a failure may
// need two pairs gone before it shows again.
//
// The result has gaps in its numbering only if first has, and the same board passed without them.
func shrink(first trial, try tryFunc) (trial, error) {
	deadline := time.Now().Add(patience)
	patient := func() bool { return time.Now().Before(deadline) }
	smallest, err := firstFailure(smallerBoards(suite.LayoutOf(first.position), patient), first, try)
	if err != nil {
		return trial{}, err
	}
	if l := suite.LayoutOf(smallest.position); l.HasGaps() {
		return firstFailure(numberings(l, patient), smallest, try)
	}
	return smallest, nil
}

// firstFailure returns the first candidate that fails, or else fallback.
func firstFailure(candidates iter.Seq[suite.Layout], fallback trial, try tryFunc) (trial, error) {
	seen := map[suite.Layout]bool{}
	for l := range candidates {
		if seen[l] {
			continue
		}
		seen[l] = true
		if t, err := try(l.Position(), trial.passed); err != nil || !t.passed() {
			return t, err
		}
	}
	return fallback, nil
}

// smallerBoards yields the boards made of some of whole's pairs, fewest first and never none. The
// cursor may have to move, to stand in for a pair that led it somewhere.
func smallerBoards(whole suite.Layout, patient func() bool) iter.Seq[suite.Layout] {
	return func(yield func(suite.Layout) bool) {
		for pairs := 1; pairs < len(whole.Pictures()); pairs++ {
			boards := subBoards(whole, pairs)
			for shift := board.Cell(0); shift < board.Cells && (shift == 0 || patient()); shift++ {
				for _, l := range boards {
					l.Cursor = (whole.Cursor + shift) % board.Cells
					if !yield(l) {
						return
					}
				}
			}
		}
	}
}

// subBoards returns each set of so many of whole's pairs, numbered from 1, and also as it
// is if whole has gaps already.
func subBoards(whole suite.Layout, pairs int) []suite.Layout {
	var boards []suite.Layout
	pictures := whole.Pictures()
	for set := range uint(1) << len(pictures) {
		if bits.OnesCount(set) != pairs {
			continue
		}
		kept := slices.Clone(pictures)
		for i := range kept {
			kept[i] *= uint8(set >> i & 1)
		}
		l := whole.Renumbered(kept)
		boards = append(boards, l.Gapless())
		if whole.HasGaps() {
			boards = append(boards, l)
		}
	}
	return boards
}

// numberings yields l with each numbering that has no gaps, its own order first.
func numberings(l suite.Layout, patient func() bool) iter.Seq[suite.Layout] {
	return func(yield func(suite.Layout) bool) {
		numbers := l.Gapless().Pictures()
		var permute func(from int) bool
		permute = func(from int) bool {
			if from == len(numbers) {
				return yield(l.Renumbered(numbers)) && patient()
			}
			for i := from; i < len(numbers); i++ {
				numbers[from], numbers[i] = numbers[i], numbers[from]
				if !permute(from + 1) {
					return false
				}
				numbers[from], numbers[i] = numbers[i], numbers[from]
			}
			return true
		}
		permute(0)
	}
}
