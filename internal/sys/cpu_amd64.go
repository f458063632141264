//go:build !purego

package sys

import "golang.org/x/sys/cpu"

// Vector reports whether this processor runs the assembly kernels.
var Vector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// FastPEXT is false on AMD's processors before Zen 3, where PEXT takes hundreds of cycles. Of those
// with AVX2, they are the ones that lack ERMS.
var FastPEXT = cpu.X86.HasERMS
