package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/notation"
)

// params are the parameters of a request. There are too few for a map to pay.
type params []param

type param struct{ name, value string }

// parseParams reads a query string. It refuses what URL.Query would pass over in silence,
// because an answer without a misspelt face_up is the answer to another question.
func parseParams(query string, takes []string) (params, error) {
	if len(query) > maxQuery {
		return nil, refuse(http.StatusRequestURITooLong, "the query string is over the limit of %d KiB; POST takes more", maxQuery>>10)
	}
	// Clients disagree on whether these two are part of a value, or its end.
	if i := strings.IndexAny(query, ";#"); i >= 0 {
		return nil, fmt.Errorf("the query string has a bare %q; write it as %%%02X", query[i], query[i])
	}
	var q params
	for pair := range strings.SplitSeq(query, "&") {
		if pair == "" {
			continue
		}
		name, escaped, _ := strings.Cut(pair, "=")
		if !slices.Contains(takes, name) {
			return nil, fmt.Errorf("%.40q is not a parameter here; this route takes %s", name, cmp.Or(strings.Join(takes, ", "), "none"))
		}
		if _, twice := q.lookup(name); twice {
			return nil, fmt.Errorf("%s is given twice; give it once", name)
		}
		value, err := url.QueryUnescape(escaped)
		if err != nil {
			return nil, fmt.Errorf("%s: %w; write a percent sign as %%25", name, err)
		}
		q = append(q, param{name, value})
	}
	return q, nil
}

func (q params) lookup(name string) (value string, ok bool) {
	for _, p := range q {
		if p.name == name {
			return p.value, true
		}
	}
	return "", false
}

// position reads the parameters "position" and "face_up".
func (q params) position() (game.Position, error) {
	text, ok := q.lookup("position")
	if !ok {
		return game.Position{}, errors.New("position is missing; add one, as in ?position=[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
	}
	p, err := game.Parse(text)
	if err != nil {
		return p, err
	}
	cell, _ := q.lookup("face_up")
	turned, err := notation.WithFaceUp(board.Position(p), "face_up", cell)
	return game.Position(turned), err
}

// number reads a whole number from 0 to most.
func (q params) number(name string, fallback, most uint64) (uint64, error) {
	text, ok := q.lookup(name)
	if !ok {
		return fallback, nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil || n > most {
		return 0, fmt.Errorf("%s is %.40q; it takes a whole number from 0 to %d", name, text, most)
	}
	return n, nil
}

// numberRange reads "K" or "A-B".
func (q params) numberRange(name string) (census.Range, error) {
	text, _ := q.lookup(name)
	r, err := census.ParseRange(text)
	if err != nil {
		return r, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}
