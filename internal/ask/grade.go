package ask

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/lookup"
)

// A Game is the keys that were played from a position.
type Game struct {
	Start game.Position
	Keys  []game.Key
}

// GameOf is the question of a stream of games.
func GameOf(r *notation.Record) (Game, error) {
	start, err := Position(r)
	if err != nil {
		return Game{}, err
	}
	if !r.HasKeys {
		return Game{}, &notation.Error{Line: r.Line, Err: errors.New(`this game has no field "keys"; give JSON or a table, with a position and its keys in each record`)}
	}
	keys, err := game.ParseKeys(r.Keys)
	if err != nil {
		return Game{}, &notation.Error{Line: r.Line, Err: err}
	}
	return Game{start, keys}, nil
}

// A grade measures a game against the best play.
type grade struct {
	Played  int   `json:"played"`
	MinKeys int   `json:"min_keys"`
	Lost    int   `json:"lost"`    // the sum of Losses
	Cleared bool  `json:"cleared"` // whether the board ends empty
	Losses  []int `json:"losses"`  // one for each key
}

func gradeOf(t *lookup.Table, g Game) grade {
	result := grade{Played: len(g.Keys), MinKeys: t.MinKeys(g.Start), Losses: t.Losses(g.Start, g.Keys)}
	p := g.Start
	for i, key := range g.Keys {
		p, result.Lost = p.Press(key), result.Lost+result.Losses[i]
	}
	result.Cleared = p.Pairs() == 0
	return result
}

// Totals add up the games that have been graded.
type Totals struct{ games, cleared, perfect, played, lost int }

func (s *Totals) String() string {
	return fmt.Sprintf("%s: %s cleared, %s perfect; %s played, %s lost", phrase.Count(s.games, "game"),
		phrase.Number(s.cleared), phrase.Number(s.perfect), phrase.Count(s.played, "key"), phrase.Number(s.lost))
}

func (s *Totals) add(g grade) {
	s.games, s.played, s.lost = s.games+1, s.played+g.Played, s.lost+g.Lost
	if g.Cleared {
		s.cleared++
	}
	if g.Cleared && g.Lost == 0 {
		s.perfect++
	}
}

// Printer returns what prints a line for each game, and adds it to the totals.
func (s *Totals) Printer(t *lookup.Table, asJSON bool) Printer[Game] {
	return func(w *bufio.Writer, games []Game) {
		lines := json.NewEncoder(w)
		for _, played := range games {
			g := gradeOf(t, played)
			s.add(g)
			if asJSON {
				_ = lines.Encode(g)
			} else {
				fmt.Fprintf(w, "played=%d min_keys=%d lost=%d cleared=%t\n", g.Played, g.MinKeys, g.Lost, g.Cleared)
			}
		}
	}
}
