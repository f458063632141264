//go:build !purego

package cpu

import "golang.org/x/sys/cpu"

// Vector reports whether this processor runs the assembly kernels.
var Vector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2
