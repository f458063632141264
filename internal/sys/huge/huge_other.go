//go:build !linux || !(amd64 || arm64) || purego

package huge

func allocate(size int) []byte { return make([]byte, size) }
