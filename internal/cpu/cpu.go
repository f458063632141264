// Package cpu chooses, once, between the vector kernels and their portable twins.
//
// A package with a kernel has three parts: the portable function, a file for amd64
// that declares the assembly, and a file for every other build in which the kernel
// is the portable function. A kernel runs only if [Vector] is true. The shortest
// ones test it themselves and jump to their twins, as one more call would add a fifth
// to their time.
// The purego build tag selects the portable code everywhere.
package cpu

// Kernel names the code in use: "avx2" or "portable".
func Kernel() string {
	if Vector {
		return "avx2"
	}
	return "portable"
}
