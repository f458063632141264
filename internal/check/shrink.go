package check

import (
	"math/bits"
	"slices"
	"time"

	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
)

// patience is how long each step of explaining a failure may go on, once it has enough to
// report. Shrinking, for one, then leaves the cursor where it was.
const patience = 10 * time.Second

// shrink returns a failure on as few of first's pairs as will still fail. It tries every
// set of them, smallest first: removing one at a time can stop short, since a failure may
// need two pairs gone before it shows again.
//
// The result has gaps in its numbering only if first has, and the same board passed without them.
func shrink(first trial, try tryFunc) (trial, error) {
	smallest, err := firstFailure(smallerBoards(suite.LayoutOf(first.position)), first, try)
	if err != nil || !hasGaps(smallest.position) {
		return smallest, err
	}
	return firstFailure(numberings(suite.LayoutOf(smallest.position)), smallest, try)
}

// firstFailure returns the first candidate that fails, or else the failure that they came from.
func firstFailure(candidates []suite.Layout, origin trial, try tryFunc) (trial, error) {
	deadline, cursor := time.Now().Add(patience), board.CellAt(origin.position.Cursor())
	for _, l := range slices.Compact(candidates) {
		if l.Cursor != cursor && isPast(deadline) {
			continue
		}
		if t, err := try(l.Position(), trial.passed); err != nil || t.failed() {
			return t, err
		}
	}
	return origin, nil
}

// smallerBoards returns the boards made of some of whole's pairs, fewest first and never none.
// Each is numbered from 1, and also left as it is if whole has gaps already. The cursor
// may have to move, to stand in for a pair that led it somewhere.
func smallerBoards(whole suite.Layout) []suite.Layout {
	pictures := whole.Pictures()
	byPairs := make([][]suite.Layout, len(pictures))
	for range board.Cells {
		for set := uint(1); set < 1<<len(pictures)-1; set++ {
			kept := slices.Clone(pictures)
			for i := range kept {
				kept[i] *= uint8(set >> i & 1)
			}
			l, pairs := whole.Renumbered(kept), bits.OnesCount(set)
			byPairs[pairs] = append(byPairs[pairs], l.Gapless())
			if whole.HasGaps() {
				byPairs[pairs] = append(byPairs[pairs], l)
			}
		}
		whole.Cursor = (whole.Cursor + 1) % board.Cells
	}
	return slices.Concat(byPairs...)
}

// numberings returns l without its gaps, in its own order first, until each picture has had
// each number.
func numberings(l suite.Layout) (all []suite.Layout) {
	numbers := l.Gapless().Pictures()
	for i := range numbers {
		all = append(all, l.Renumbered(slices.Concat(numbers[i:], numbers[:i])))
	}
	return all
}
