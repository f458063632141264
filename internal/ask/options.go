package ask

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

// Options are the flags of a command, the parameters of a route or the arguments of a call, as
// text. Those that were not given are left out.
type Options struct {
	Values map[string]string
	Dashes string // what the caller writes before a name, for errors
}

// Position reads the options "position" and "face_up".
func (o Options) Position() (game.Position, error) {
	text, given := o.Values["position"]
	if !given {
		return game.Position{}, errors.New("position is missing; add one, as in ?position=[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
	}
	p, err := game.Parse(text)
	if err != nil {
		return p, err
	}
	return notation.WithFaceUp(p, "face_up", o.Values["face_up"])
}

// number reads a whole number from 0 to most.
func (o Options) number(name string, fallback, most uint64) (uint64, error) {
	text, given := o.Values[name]
	if !given {
		return fallback, nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil || n > most {
		return 0, fmt.Errorf("%s%s is %.40q; it takes a whole number from 0 to %d", o.Dashes, name, text, most)
	}
	return n, nil
}

// flag reads true or false. A name with no value is true.
func (o Options) flag(name string) (bool, error) {
	text, given := o.Values[name]
	if !given {
		return false, nil
	}
	set, err := strconv.ParseBool(cmp.Or(text, "true"))
	if err != nil {
		return false, fmt.Errorf("%s%s is %.40q; it takes true or false", o.Dashes, name, text)
	}
	return set, nil
}
