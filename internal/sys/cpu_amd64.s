//go:build !purego

#include "textflag.h"

// func signature() uint32
TEXT ·signature(SB), NOSPLIT, $0-4
	MOVL $1, AX
	CPUID
	MOVL AX, ret+0(FP)
	RET
