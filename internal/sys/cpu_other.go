//go:build !(amd64 || arm64) || purego

package sys

// Vector reports whether this processor runs the assembly kernels.
const Vector = false
