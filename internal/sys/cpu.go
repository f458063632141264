package sys

import "runtime"

// This file chooses, once, between the vector kernels and their portable twins.
//
// A kernel is a function in assembly: AVX2 on amd64, NEON on arm64. A package with one has
// the portable function, a _vector.go file that declares the kernel, a .s file for each of
// the two architectures, and an _other.go file in which the kernel is the portable function.
// A kernel runs only if [Vector] is true. On amd64, the two on the path of a single lookup
// test that themselves and jump to their twins, so that their callers stay small enough to
// inline. The purego build tag selects the portable code everywhere.

// Kernel names the code in use: "avx2", "neon" or "portable".
func Kernel() string {
	switch {
	case !Vector:
		return "portable"
	case runtime.GOARCH == "arm64":
		return "neon"
	}
	return "avx2"
}
