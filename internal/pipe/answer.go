package pipe

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/lookup"
)

// A server keeps its buffers from one request to the next.
type server struct {
	table     *lookup.Table
	positions []game.Position
	minKeys   []int
}

// answer returns the bytes of the reply. The questions are named as the module's calls are.
func (s *server) answer(q request, records []byte) (answers []byte, err error) {
	if err := s.unpack(q, records); err != nil {
		return nil, err
	}
	keys, err := q.pressed()
	if err != nil {
		return nil, err
	}
	switch q.Question {
	case "sample":
		return s.sample(q)
	case "histogram":
		return s.histogram(q)
	case "min_keys": // all at once, so that the cache misses overlap
		s.minKeys = s.table.AppendMinKeys(s.minKeys[:0], s.positions)
		return appendNumbers(make([]byte, 0, len(s.minKeys)), s.minKeys...), nil
	}
	for _, p := range s.positions {
		switch q.Question {
		case "min_keys_after":
			after := s.table.MinKeysAfter(p)
			answers = appendNumbers(answers, after[:]...)
		case "solve":
			for _, k := range s.table.Solve(p) {
				answers = append(answers, byte(k))
			}
		case "losses":
			answers = appendNumbers(answers, s.table.Losses(p, keys)...)
		case "press":
			for _, k := range keys {
				p = p.Press(k)
			}
			answers = appendRecord(answers, p)
		case "canonical":
			answers = appendRecord(answers, p.Canonical())
		default:
			return nil, fmt.Errorf("there is no question %q", q.Question)
		}
	}
	return answers, nil
}

func (s *server) unpack(q request, records []byte) error {
	s.positions = s.positions[:0]
	for ; len(records) >= recordSize; records = records[recordSize:] {
		p, err := (*record)(records).position()
		if err != nil {
			if q.First != nil {
				return fmt.Errorf("positions[%d]: %w", *q.First+len(s.positions), err)
			}
			return err
		}
		s.positions = append(s.positions, p)
	}
	return nil
}

// pressed reads each name alone, so that the caller gets one answer for each.
func (q request) pressed() (keys []game.Key, err error) {
	if q.Text != "" {
		return game.ParseKeys(q.Text)
	}
	for _, name := range q.Names {
		key, err := game.ParseKeys(name)
		if err != nil || len(key) != 1 {
			return nil, fmt.Errorf("%.40q is not the name of a key; cardmatch.KEYS has the nine", name)
		}
		keys = append(keys, key[0])
	}
	return keys, nil
}

// sample returns the draws of "cardmatch sample".
func (s *server) sample(q request) (records []byte, err error) {
	order := census.Order{Seed: rand.Uint64(), Distinct: q.Distinct}
	if order.Filter, err = census.ParseFilter(q.Pairs, q.Keys); err != nil {
		return nil, err
	}
	if order.Count, err = strconv.Atoi(q.Count); err != nil || order.Count < 0 {
		return nil, fmt.Errorf("count is %.40s; it must be an integer, and not negative", q.Count)
	}
	if q.Seed != "" {
		if order.Seed, err = strconv.ParseUint(q.Seed, 10, 64); err != nil {
			return nil, fmt.Errorf("seed is %.40s; it must be an integer from 0 to 2**64 - 1", q.Seed)
		}
	}
	draws, err := s.table.Census().Sample(order)
	if err != nil {
		return nil, err
	}
	for draw := range draws {
		records = appendRecord(records, draw.Position)
	}
	return records, nil
}

// histogram returns a JSON array, since its counts do not fit in bytes.
func (s *server) histogram(q request) ([]byte, error) {
	pairs, err := strconv.Atoi(q.Pairs)
	if err != nil {
		return nil, fmt.Errorf("pairs is %.40s; it must be an integer", q.Pairs)
	}
	counts, err := s.table.Census().Histogram(pairs)
	if err != nil {
		return nil, err
	}
	return json.Marshal(counts)
}
