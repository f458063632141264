package ask

import (
	"fmt"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/lookup"
)

// A grade measures a game against the best play.
type grade struct {
	losses  []int // one for each key
	lost    int   // their sum
	cleared bool  // whether the board ends empty
}

// gradeOf plays keys from p, which needs minKeys.
func gradeOf(t *lookup.Table, p game.Position, minKeys int, keys []game.Key) grade {
	g := grade{losses: t.Losses(p, keys)}
	for _, loss := range g.losses {
		g.lost += loss
	}
	// Each key takes 1 from the keys that remain, and adds what it loses.
	g.cleared = minKeys-len(keys)+g.lost == 0
	return g
}

// Totals add up the games that have been graded.
type Totals struct{ Games, Cleared, Perfect, Played, Lost int }

func (s Totals) String() string {
	return fmt.Sprintf("%s: %s cleared, %s perfect; %s played, %s lost", phrase.Count(s.Games, "game"),
		phrase.Number(s.Cleared), phrase.Number(s.Perfect), phrase.Count(s.Played, "key"), phrase.Number(s.Lost))
}

func (s *Totals) count(g grade) {
	s.Games, s.Played, s.Lost = s.Games+1, s.Played+len(g.losses), s.Lost+g.lost
	if g.cleared {
		s.Cleared++
	}
	if g.cleared && g.lost == 0 {
		s.Perfect++
	}
}

func (s Totals) plus(t Totals) Totals {
	return Totals{s.Games + t.Games, s.Cleared + t.Cleared, s.Perfect + t.Perfect, s.Played + t.Played, s.Lost + t.Lost}
}
