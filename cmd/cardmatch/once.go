package main

import "errors"

// A once is the value of a flag that names an input. A second use is refused, as it would
// drop the first input in silence.
type once struct {
	value string
	given bool
}

func (o *once) String() string { return o.value }
func (*once) Type() string     { return "string" }

func (o *once) Set(value string) error {
	if o.given {
		return errors.New("it is given twice; run the command once for each")
	}
	o.value, o.given = value, true
	return nil
}
