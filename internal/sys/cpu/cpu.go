// Package cpu chooses, once, between the vector kernels and their portable twins.
//
// A package with a kernel has three parts: the portable function, a file for amd64 that
// declares the assembly, and a file for every other build in which the kernel is the
// portable function. A kernel runs only if [Vector] is true. The two on the path of a
// lookup test that themselves and jump to their twins, so that their callers stay small
// enough to inline. The purego build tag selects the portable code everywhere.
package cpu

// Kernel names the code in use: "avx2" or "portable".
func Kernel() string {
	if Vector {
		return "avx2"
	}
	return "portable"
}
