//go:build !linux || race

package sys

func allocate(int) ([]byte, *Mapping) { return nil, nil }

func release([]byte) {}
