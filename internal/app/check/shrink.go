package check

import (
	"iter"
	"math/bits"
	"slices"
	"time"

	"example.com/cardmatch/internal/engine/board"
)

// patience is how long shrinking tries every cursor and numbering. After that, a slow
// solution is given only the likeliest.
const patience = 10 * time.Second

// shrink returns a failure on as few of first's pairs as will still fail. It tries every
// set of them, smallest first: removing one at a time can stop short, since a failure may
// need two pairs gone before it shows again.
//
// The result has gaps in its numbering only if the same board passed without them.
func shrink(first trial, try tryFunc) (trial, error) {
	deadline := time.Now().Add(patience)
	patient := func() bool { return time.Now().Before(deadline) }
	smallest, err := firstFailure(parts(layoutOf(first.position), patient), first, try)
	if err != nil {
		return trial{}, err
	}
	if l := layoutOf(smallest.position); l.hasGaps() {
		return firstFailure(numberings(l, patient), smallest, try)
	}
	return smallest, nil
}

// firstFailure returns the first candidate that fails, or else fallback.
func firstFailure(candidates iter.Seq[layout], fallback trial, try tryFunc) (trial, error) {
	seen := map[layout]bool{}
	for l := range candidates {
		if seen[l] {
			continue
		}
		seen[l] = true
		if t, err := try(l.position(), trial.passed); err != nil || !t.passed() {
			return t, err
		}
	}
	return fallback, nil
}

// parts yields the boards made of some of whole's pairs, fewest first and never none. The
// cursor may have to move, to stand in for a pair that led it somewhere.
func parts(whole layout, patient func() bool) iter.Seq[layout] {
	return func(yield func(layout) bool) {
		for pairs := 1; pairs < len(whole.pictures()); pairs++ {
			boards := subBoards(whole, pairs)
			for shift := board.Cell(0); shift < board.Cells && (shift == 0 || patient()); shift++ {
				for _, l := range boards {
					l.cursor = (whole.cursor + shift) % board.Cells
					if !yield(l) {
						return
					}
				}
			}
		}
	}
}

// subBoards returns each set of so many of whole's pairs, numbered from 1, and also as it
// is if the published problem allows that.
func subBoards(whole layout, pairs int) []layout {
	var boards []layout
	pictures := whole.pictures()
	for set := range uint(1) << len(pictures) {
		if bits.OnesCount(set) != pairs {
			continue
		}
		kept := slices.Clone(pictures)
		for i := range kept {
			kept[i] *= uint8(set >> i & 1)
		}
		part := whole.renumbered(kept)
		boards = append(boards, part.gapless())
		if slices.Max(kept) <= publishedPairs {
			boards = append(boards, part)
		}
	}
	return boards
}

// numberings yields l with each numbering that has no gaps, its own order first.
func numberings(l layout, patient func() bool) iter.Seq[layout] {
	return func(yield func(layout) bool) {
		numbers := l.gapless().pictures()
		var permute func(from int) bool
		permute = func(from int) bool {
			if from == len(numbers) {
				return yield(l.renumbered(numbers)) && patient()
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
