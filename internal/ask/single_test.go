package ask_test

import (
	"bytes"
	"fmt"
	"testing"

	"example.com/cardmatch/internal/ask"
)

func TestASingleAnswersAsAPackedOfOne(t *testing.T) {
	var one ask.Single
	for _, question := range []string{"min_keys", "after", "keys", "canonical", "press", "losses", "why"} {
		games := []string{""}
		if question == "press" || question == "losses" {
			games = append(games, "\x08\x00\xff\x03\x08", "\x00\x09", "\x01")
		}
		for _, state := range []string{example + "\xff\xff", example + "\x00\x03", up, "\x09" + down[1:], pair + "\x03\x03", down} {
			for _, keys := range games {
				var want bytes.Buffer
				wantErr := ask.Packed{Positions: []byte(state), Size: ask.StateSize, Keys: []byte(keys), Width: len(keys)}.Answer(&want, nil, question)
				got, err := one.Answer(nil, question, []byte(state), []byte(keys))
				if !bytes.Equal(got, want.Bytes()) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
					t.Errorf("%s of %q, %q: got %q, %v; want %q, %v", question, state, keys, got, err, &want, wantErr)
				}
			}
		}
	}
}
