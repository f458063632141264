package notation

import (
	"errors"
	"slices"
	"strings"
)

// A Format says how a Reader takes its input. A *Format is a command-line flag's value.
type Format uint8

// The formats.
const (
	Auto  Format = iota // the start of each record tells
	JSON                // JSON values, one after another or in arrays
	Table               // a header, and rows under it
	Text                // code and typed text, with no header
)

var formatNames = [...]string{Auto: "auto", JSON: "json", Table: "table", Text: "text"}

func (f Format) String() string { return formatNames[f] }

// Set takes the name of a format.
func (f *Format) Set(name string) error {
	i := slices.Index(formatNames[:], strings.ToLower(name))
	if i < 0 {
		return errors.New("the formats are auto, json, table and text")
	}
	*f = Format(i)
	return nil
}

// Type is what a flag's help calls the value.
func (*Format) Type() string { return "format" }
