package ask

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// A Request is the questions that a command or a route asks of each position.
type Request struct {
	Replayed []game.Key // the option "keys" of [Explain], or nil

	questions []*question
	games     bool
	moves     int // about how many an answer lists
}

// The requests that have no options.
var (
	Grade = Request{games: true, questions: []*question{played, value, lost, cleared, losses}}
	Hint  = Request{questions: []*question{itself, value, hints}, moves: 9}
)

// Query asks for the fewest keys, and for what the options "after", "line" and "canonical" add.
func Query(o Options) (Request, error) {
	wantsAfter, errAfter := o.flag("after")
	wantsLine, errLine := o.flag("line")
	wantsCanonical, errCanonical := o.flag("canonical")
	r := Request{questions: append(make([]*question, 0, 4), value, source)}
	if wantsAfter {
		r.questions = append(r.questions, after)
	}
	if wantsLine {
		r.questions = append(r.questions, line)
	}
	if wantsCanonical {
		r.questions = append(r.questions, canonical)
	}
	err := cmp.Or(errAfter, errLine, errCanonical)
	if err == nil && wantsCanonical && (wantsAfter || wantsLine) {
		other := "line"
		if wantsAfter {
			other = "after"
		}
		err = fmt.Errorf("%[1]s%[2]s and %[1]scanonical do not go together, as a turned board has its keys turned too; "+
			"ask for %[1]scanonical first, and then for %[1]s%[2]s of the positions that it gives", o.Dashes, other)
	}
	return r, err
}

// Explain asks for the best line, move by move. The option "keys" adds their replay.
func Explain(o Options) (Request, error) {
	r := Request{questions: []*question{itself, explanation}, moves: 30}
	names, given := o.Values["keys"]
	if !given {
		return r, nil
	}
	keys, err := game.ParseKeys(names)
	if err != nil {
		return r, fmt.Errorf("%skeys: %w", o.Dashes, err)
	}
	r.Replayed = append([]game.Key{}, keys...)
	r.questions, r.moves = append(r.questions, replay(keys)), r.moves+len(keys)
	return r, nil
}

// JSON prints an object for each position, with a member for each question.
func (r Request) JSON() *Printer {
	p := r.printer(asJSON{})
	opening := `{"`
	for _, q := range r.questions {
		p.add(opening+q.name+`":`, q)
		opening = `,"`
	}
	p.end = "}\n"
	return p
}

// Text prints a line for each position: a game's grade, or the one thing that a query asks for.
func (r Request) Text() (*Printer, error) {
	p := r.printer(asText{})
	p.end = "\n"
	switch {
	case r.games:
		p.add("played=", played).add(" min_keys=", value).add(" lost=", lost).add(" cleared=", cleared)
	case slices.Contains(r.questions, after) && slices.Contains(r.questions, line):
		return nil, errors.New("a line of text holds one answer, so --after and --line go together only with --json or --annotate")
	default:
		asked := r.questions[len(r.questions)-1]
		if asked == source {
			asked = value
		}
		p.add("", asked)
	}
	return p, nil
}

// Pages prints what draw appends for each position, with an empty line between them.
func (r Request) Pages(draw func(dst []byte, t *lookup.Table, p game.Position) []byte) *Printer {
	p := r.printer(asText{})
	p.between = "\n"
	return p.add("", &question{answer: func(dst []byte, _ form, s *subject) []byte { return draw(dst, s.table, s.position) }})
}

// Labelled prints each position with its value: as one more member of its object, or as a comment.
func Labelled(inJSON bool) *Printer {
	if !inJSON {
		p := Request{}.printer(asText{})
		p.end = "\n"
		return p.add("", itself).add("  # ", value)
	}
	unclosed := &question{answer: func(dst []byte, f form, s *subject) []byte {
		dst = f.position(dst, s.position)
		return dst[:len(dst)-len("}")]
	}}
	p := Request{}.printer(asJSON{})
	p.end = "}\n"
	return p.add("", unclosed).add(`,"min_keys":`, value)
}

func (r Request) printer(f form) *Printer {
	// A batch should far outlast the waking of a thread, and its text should fit in the cache.
	return &Printer{form: f, Games: r.games, batchSize: 1 + 2048/(1+r.moves)}
}
