package ask

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

// Annotated prints each record of a [Stream] as it came, with its answers added: as members of
// an object (this file), or as columns of a table (columns.go).
func (r Request) Annotated() *Printer {
	p := r.printer(asJSON{})
	p.Annotates = true
	for _, q := range r.questions {
		if q != source {
			p.add("", q)
		}
	}
	return p
}

// A frame is the text around the answers to each record, which the caller of a relay writes.
type frame interface {
	// open appends what stands before the answers, and returns their printer.
	open(dst []byte, r *notation.Record, p game.Position) ([]byte, *Printer)
	// close appends what stands after them.
	close(dst []byte, r *notation.Record) []byte
	// refuse appends all that stands for a bad record.
	refuse(dst []byte, r *notation.Record, bad *notation.Error) []byte
}

// frameFor returns the frame for an input that starts with r.
func frameFor(r *notation.Record, s Stream, marked bool) frame {
	if r.IsJSON {
		return &members{asked: s.Printer}
	}
	return newColumns(s, r.Header, marked)
}

// freeName returns name or, if the user has taken that in either case, name_2, name_3 and so on.
func freeName(name string, taken []string) string {
	free := name
	for n := 2; slices.ContainsFunc(taken, func(own string) bool { return strings.EqualFold(own, free) }); n++ {
		free = name + "_" + strconv.Itoa(n)
	}
	return free
}

// members is the frame for JSON.
type members struct {
	asked   *Printer
	names   []string // of the last record's own members
	printer *Printer // for those names, once a record has needed it
}

func (m *members) open(dst []byte, r *notation.Record, p game.Position) ([]byte, *Printer) {
	m.setNames(r)
	if m.printer == nil {
		m.printer = &Printer{Games: m.asked.Games, form: asJSON{}, end: "}\n"}
		for _, part := range m.asked.parts {
			m.printer.add(`,"`+freeName(part.name, m.names)+`":`, part.question)
		}
	}
	if r.Members == nil {
		dst = p.AppendJSON(dst)
		return dst[:len(dst)-len("}")], m.printer
	}
	return appendMembers(dst, r.Members), m.printer
}

func (*members) close(dst []byte, _ *notation.Record) []byte { return dst }

func (m *members) refuse(dst []byte, r *notation.Record, bad *notation.Error) []byte {
	m.setNames(r)
	own := r.Members
	if r.Members == nil && r.Text != "" {
		own = []notation.Member{{Key: `"board"`, Value: quoteJSON(r.Text)}}
	}
	cause := notation.Member{Key: quoteJSON(freeName("error", m.names)), Value: quoteJSON(bad.Error())}
	return append(appendMembers(dst, append(slices.Clip(own), cause)), "}\n"...)
}

// setNames takes a record's names, and drops the printer if they differ from the last one's.
func (m *members) setNames(r *notation.Record) {
	if slices.EqualFunc(m.names, r.Members, func(name string, member notation.Member) bool { return name == member.Name }) {
		return
	}
	m.names, m.printer = m.names[:0], nil
	for _, member := range r.Members {
		m.names = append(m.names, member.Name)
	}
}

// appendMembers appends an object on one line, but for its closing brace.
func appendMembers(dst []byte, members []notation.Member) []byte {
	dst = append(dst, '{')
	for i, member := range members {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = append(append(append(dst, member.Key...), ':'), onOneLine(member.Value)...)
	}
	return dst
}

// onOneLine makes a string of a value that is not strictly JSON, as a comment in it ends with its line.
func onOneLine(value string) string {
	if !strings.Contains(value, "\n") {
		return value
	}
	var line bytes.Buffer
	if json.Compact(&line, []byte(value)) != nil {
		return quoteJSON(value)
	}
	return line.String()
}

func quoteJSON(text string) string {
	quoted, _ := json.Marshal(text) // it never fails
	return string(quoted)
}
