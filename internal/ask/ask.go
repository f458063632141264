// Package ask holds each question about a position once. The command, the HTTP API, Python's
// pipe and the WebAssembly program only carry bytes to it and back.
//
// A question (this file) finds one answer, and writes it in a form (form.go): as text, as JSON
// or as bytes. A [Request] is the questions that a command or a route asks, given its [Options].
// A [Printer] is a request in one form. It answers a batch of positions at a time (batch.go), on
// every core, and keeps their order (relay.go).
//
// The positions come from a [Stream] of text, from a [List], from [Sample], or [Packed] as bytes.
//
// Everything appends to a buffer, since fmt and encoding/json would take many times as long
// as the answers.
package ask

import (
	"strconv"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// A subject is what the questions are about.
type subject struct {
	table    *lookup.Table
	position game.Position
	keys     []game.Key // those that were played from it, in a game

	// What several questions share is found beforehand, if one of them needs it.
	minKeys int
	grade   grade

	after [9]int // here, so that passing it to a form allocates nothing
}

// A question appends one answer about a subject.
type question struct {
	name   string // of its JSON member, or its column
	needs  need
	answer func(dst []byte, f form, s *subject) []byte
}

// A need is how much of the subject a question reads. Each takes in those before it.
type need int

const (
	needsPosition need = iota
	needsValue
	needsGrade
)

// The questions about a position.
var (
	itself = &question{"position", needsPosition, func(dst []byte, f form, s *subject) []byte {
		return f.position(dst, s.position)
	}}
	value = &question{"min_keys", needsValue, func(dst []byte, f form, s *subject) []byte {
		return f.number(dst, s.minKeys)
	}}
	source = &question{"source", needsPosition, func(dst []byte, _ form, s *subject) []byte {
		if s.table.Covers(s.position) {
			return append(dst, `"table"`...)
		}
		return append(dst, `"live"`...)
	}}
	// It does not read the value, but finding a batch's values brings in all their rows at once.
	after = &question{"after", needsValue, func(dst []byte, f form, s *subject) []byte {
		s.after = s.table.MinKeysAfter(s.position)
		return f.numbers(dst, s.after[:])
	}}
	line = &question{"keys", needsPosition, func(dst []byte, f form, s *subject) []byte {
		return f.keys(dst, s.table.Solve(s.position))
	}}
	canonical = &question{"canonical", needsPosition, func(dst []byte, f form, s *subject) []byte {
		return f.position(dst, s.position.Canonical())
	}}
)

// The questions about a game.
var (
	press = &question{"press", needsPosition, func(dst []byte, f form, s *subject) []byte {
		p := s.position
		for _, key := range s.keys {
			p = p.Press(key)
		}
		return f.position(dst, p)
	}}
	played = &question{"played", needsGrade, func(dst []byte, f form, s *subject) []byte {
		return f.number(dst, len(s.grade.losses))
	}}
	lost = &question{"lost", needsGrade, func(dst []byte, f form, s *subject) []byte {
		return f.number(dst, s.grade.lost)
	}}
	cleared = &question{"cleared", needsGrade, func(dst []byte, _ form, s *subject) []byte {
		return strconv.AppendBool(dst, s.grade.cleared)
	}}
	losses = &question{"losses", needsGrade, func(dst []byte, f form, s *subject) []byte {
		return f.numbers(dst, s.grade.losses)
	}}
)
