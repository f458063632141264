//go:build !purego

package sys

// Vector reports whether this processor runs the assembly kernels. Every arm64 has NEON.
const Vector = true

// FastPEXT is for amd64.
const FastPEXT = false
