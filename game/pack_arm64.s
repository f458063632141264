//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "lists.h"

DATA constants<>+0(SB)/8, $0x0706050403020100 // the cells
DATA constants<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA constants<>+16(SB)/8, $0x8040201008040201 // a bit for each of eight cells
DATA constants<>+24(SB)/8, $0x8040201008040201
DATA constants<>+32(SB)/8, $0x3830282018100800 // the low bytes of eight ints
DATA constants<>+40(SB)/8, $0x3830282018100800
GLOBL constants<>(SB), RODATA|NOPTR, $48

// MATCH sets each cell of mates to the cell that is so many further on, round the board, if
// that has the same picture.
#define MATCH(further, mates) \
	VEXT  $further, V0.B16, V0.B16, V1.B16;   \
	VEXT  $further, V16.B16, V16.B16, V2.B16; \
	VCMEQ V0.B16, V1.B16, V1.B16;             \
	VBIT  V1.B16, V2.B16, mates.B16

// func pack(grid *[4][4]int, row, col int) (p Position, err error)
TEXT ·pack(SB), NOSPLIT, $0-72
	MOVD   grid+0(FP), R0
	MOVD   row+8(FP), R1
	MOVD   col+16(FP), R2
	MOVD   $constants<>(SB), R3
	VLD1   (R3), [V16.B16, V17.B16, V18.B16]
	VLD1.P 64(R0), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD1   (R0), [V4.B16, V5.B16, V6.B16, V7.B16]

	// Narrow 16 ints to bytes. V20 gathers every error, first the bits that do not fit.
	VORR  V0.B16, V1.B16, V20.B16
	VORR  V2.B16, V3.B16, V21.B16
	VORR  V4.B16, V5.B16, V22.B16
	VORR  V6.B16, V7.B16, V23.B16
	VORR  V21.B16, V20.B16, V20.B16
	VORR  V23.B16, V22.B16, V22.B16
	VORR  V22.B16, V20.B16, V20.B16
	VUSHR $8, V20.D2, V20.D2
	VTBL  V18.B16, [V0.B16, V1.B16, V2.B16, V3.B16], V0.B16
	VTBL  V18.B16, [V4.B16, V5.B16, V6.B16, V7.B16], V4.B16
	VZIP1 V4.D2, V0.D2, V0.D2

	// Find for each card the next with its picture. Only in a pair does that lead back.
	VMOVI  $0xff, V3.B16
	MATCH(15, V3)
	MATCH(14, V3)
	MATCH(13, V3)
	MATCH(12, V3)
	MATCH(11, V3)
	MATCH(10, V3)
	MATCH(9, V3)
	MATCH(8, V3)
	MATCH(7, V3)
	MATCH(6, V3)
	MATCH(5, V3)
	MATCH(4, V3)
	MATCH(3, V3)
	MATCH(2, V3)
	MATCH(1, V3)
	VCMTST V0.B16, V0.B16, V4.B16  // the cards
	VAND   V4.B16, V3.B16, V3.B16  // their mates, or 0xff for a card that has none
	VTBL   V3.B16, [V3.B16], V5.B16
	VEOR   V16.B16, V5.B16, V5.B16
	VUSHR  $4, V3.B16, V6.B16
	VORR   V6.B16, V5.B16, V5.B16
	VAND   V4.B16, V5.B16, V5.B16
	VORR   V5.B16, V20.B16, V20.B16
	VMOV   V20.D[0], R4
	VMOV   V20.D[1], R5
	ORR    R1, R2, R6
	ORR    R6>>2, R4, R4
	ORR    R5, R4, R4
	CBNZ   R4, portable // which says what is wrong

	// Make two sets of 16 bits: the cards, and those that come before their mates.
	VSUB   V3.B16, V16.B16, V5.B16
	VMOVI  $0x80, V7.B16
	VCMTST V7.B16, V5.B16, V5.B16
	VAND   V17.B16, V4.B16, V4.B16
	VAND   V17.B16, V5.B16, V5.B16
	VADDP  V5.B16, V4.B16, V4.B16
	VADDP  V4.B16, V4.B16, V4.B16
	VADDP  V4.B16, V4.B16, V4.B16
	VCNT   V4.B8, V5.B8
	FMOVS  F4, R4
	VMOV   V5.B[2], R5

	// List the second set, and the mates of its cards, as nibbles.
	MOVD  $lists<>(SB), R3
	UBFX  $16, R4, $8, R6
	LSR   $24, R4, R7
	MOVD  (R3)(R6<<3), R6
	MOVD  (R3)(R7<<3), R7
	AND   $0x8080808080808080, R7, R8
	ORR   R8>>4, R7, R7 // cells 8 to 15
	LSL   $3, R5
	LSL   R5, R7
	ORR   R7, R6
	FMOVD R6, F4
	VEOR  V7.B16, V4.B16, V4.B16
	VTBL  V4.B16, [V16.B16], V5.B16
	VTBL  V4.B16, [V3.B16], V6.B16
	VZIP1 V6.D2, V5.D2, V5.D2
	VUSRA $4, V5.H8, V5.H8
	VUZP1 V5.B16, V5.B16, V5.B16

	ADD   R1<<2, R2
	BFI   $const_cursorShift, R2, $16, R4
	MOVD  $p_low+24(FP), R0
	FMOVQ F0, (R0)
	FMOVD F5, p_board+40(FP)
	MOVD  R4, p_state+48(FP)
	MOVD  ZR, err_itable+56(FP)
	MOVD  ZR, err_data+64(FP)
	RET

portable:
	JMP ·packPortable(SB)
