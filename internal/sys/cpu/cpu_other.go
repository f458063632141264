//go:build !amd64 || purego

package cpu

// Vector reports whether this processor runs the assembly kernels.
const Vector = false
