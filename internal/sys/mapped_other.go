//go:build !linux

package sys

func allocate(int) ([]byte, *Mapping) { return nil, nil }

func release([]byte) {}
