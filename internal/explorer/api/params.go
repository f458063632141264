package api

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

// params are the parameters of a request, each with one value.
type params struct{ url.Values }

// params reads the query string. It refuses what URL.Query would pass over in silence,
// because an answer without a misspelt face_up is the answer to another question.
func (r Request) params(takes ...string) (params, error) {
	query := r.Query
	if len(query) > MaxQuery {
		return params{}, refuse(statusURLTooLong, "the query string is over the limit of %d KiB; POST takes more", MaxQuery>>10)
	}
	// Clients disagree on whether these two belong to a value, or end it.
	if i := strings.IndexAny(query, ";#"); i >= 0 {
		return params{}, fmt.Errorf("the query string has a bare %q; write it as %%%02X", query[i], query[i])
	}
	values, err := url.ParseQuery(query)
	if _, ok := errors.AsType[url.EscapeError](err); ok {
		return params{}, fmt.Errorf("the query string has an %w; write a percent sign as %%25", err)
	} else if err != nil {
		return params{}, err
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(takes, name) {
			return params{}, fmt.Errorf("%.40q is not a parameter here; this route takes %s", name, cmp.Or(strings.Join(takes, ", "), "none"))
		}
		if len(values[name]) > 1 {
			return params{}, fmt.Errorf("%s is given twice; give it once", name)
		}
	}
	return params{values}, nil
}

// position reads the query string of a route that takes a position, and perhaps others.
func (r Request) position(others ...string) (game.Position, params, error) {
	q, err := r.params(append([]string{"position", "face_up"}, others...)...)
	if err != nil {
		return game.Position{}, q, err
	}
	if !q.Has("position") {
		return game.Position{}, q, errors.New("position is missing; add one, as in ?position=[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
	}
	p, err := game.Parse(q.Get("position"))
	if err == nil {
		p, err = notation.WithFaceUp(p, "face_up", q.Get("face_up"))
	}
	return p, q, err
}

// number reads a whole number from 0 to most.
func (q params) number(name string, fallback, most uint64) (uint64, error) {
	if !q.Has(name) {
		return fallback, nil
	}
	n, err := strconv.ParseUint(q.Get(name), 10, 64)
	if err != nil || n > most {
		return 0, fmt.Errorf("%s is %.40q; it takes a whole number from 0 to %d", name, q.Get(name), most)
	}
	return n, nil
}

// flag reads true or false. A name with no value is true.
func (q params) flag(name string) (bool, error) {
	if !q.Has(name) {
		return false, nil
	}
	set, err := strconv.ParseBool(cmp.Or(q.Get(name), "true"))
	if err != nil {
		return false, fmt.Errorf("%s is %.40q; it takes true or false", name, q.Get(name))
	}
	return set, nil
}
