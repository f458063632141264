//go:build !linux

package mapped

func allocate(int) ([]byte, *Handle) { return nil, nil }

func release([]byte) {}
