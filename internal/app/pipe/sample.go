package pipe

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/census"
)

// sample reads the flags of "cardmatch sample" as a JSON object, and returns the same draws
// as a JSON array.
func (s *server) sample(body []byte) ([]byte, error) {
	flags := struct {
		Pairs, Keys string
		Count       int
		Seed        uint64
		Distinct    bool
	}{Seed: rand.Uint64()} // null leaves it
	if err := json.Unmarshal(body, &flags); err != nil {
		if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fmt.Errorf("%s must be of type %v; this %s is not", strings.ToLower(bad.Field), bad.Type, bad.Value)
		}
		return nil, err
	}
	if flags.Count < 0 {
		return nil, fmt.Errorf("count is %d; it cannot be negative", flags.Count)
	}
	filter, err := census.ParseFilter(flags.Pairs, flags.Keys)
	if err != nil {
		return nil, err
	}
	order := census.Order{Filter: filter, Count: flags.Count, Seed: flags.Seed, Distinct: flags.Distinct}
	draws, err := s.table.Census().Sample(order)
	if err != nil {
		return nil, err
	}
	positions := []game.Position{}
	for draw := range draws {
		positions = append(positions, draw.Position)
	}
	return json.Marshal(positions)
}
