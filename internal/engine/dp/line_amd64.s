//go:build !purego

#include "textflag.h"
#include "legs.h"

#define SPLAT(name, v) DATA name<>(SB)/4, $v; GLOBL name<>(SB), RODATA|NOPTR, $4
SPLAT(cellMask, 0x0f0f0f0f)
SPLAT(ctrl, 0x40404040)

// A shuffle that gives each cell its half of an occupancy.
DATA halves<>+0(SB)/8, $0
DATA halves<>+8(SB)/8, $0x0101010101010101
GLOBL halves<>(SB), RODATA|NOPTR, $16

// LOWERING turns into 0xff each press in y that does not lower the value. A shuffle ignores the key's bits.
#define LOWERING(y) \
	VPSHUFB  y, Y0, Y6;  \
	VPCMPGTB Y1, Y6, Y6; \
	VPOR     Y6, y, y

// ARROWS sets best to the first of the presses that lower the value, of an arrow and of Ctrl with
// it. Each half of a register has one arrow. Y5 slides the cursor on from an empty cell, which it
// can need twice.
#define ARROWS(at, best) \
	VMOVDQU   presses<>+at(SB), best; \
	VPBLENDVB Y2, best, Y10, Y5;      \
	VPSHUFB   best, Y5, Y7;           \
	VPSHUFB   Y7, Y5, Y7;             \
	VPAND     Y9, Y7, Y7;             \ // where Ctrl and the arrow lead
	VPANDN    best, Y9, Y6;           \
	VPOR      Y8, Y6, Y6;             \ // 16 times that key
	VPOR      Y6, Y7, Y7;             \
	LOWERING(best);                   \
	LOWERING(Y7);                     \
	VPMINUB   Y7, best, best

// AHEAD moves the cells in X2 on by the shuffle in X1, in the bytes of one mask.
#define AHEAD(at) \
	VMOVDQU   ahead<>+at(SB), X4; \
	VPSHUFB   X2, X1, X3;         \
	VPBLENDVB X4, X3, X2, X2

// func descendVector(row board.Words, image *[board.Cells]board.Cell, cards board.Occupancy, cursor board.Cell) leg
TEXT ·descendVector(SB), NOSPLIT, $0-40
	// The caller has just stored the two words one by one: a wider load would stall.
	MOVQ           image+16(FP), AX
	VPBROADCASTQ   row_Low+0(FP), Y0
	VPBROADCASTQ   row_High+8(FP), Y1
	VBROADCASTI128 (AX), Y2
	VPUNPCKLQDQ    Y1, Y0, Y0
	VPSHUFB        Y2, Y0, Y0            // the values, in the board's own cells
	VPCMPEQB       Y1, Y1, Y1
	VPADDB         Y0, Y1, Y1            // and 1 less

	MOVWLZX        cards+24(FP), AX
	VMOVD          AX, X2
	VPBROADCASTW   X2, Y2
	VBROADCASTI128 halves<>(SB), Y3
	VBROADCASTI128 cellBits<>(SB), Y4
	VPSHUFB        Y3, Y2, Y2
	VPANDN         Y4, Y2, Y2
	VPCMPEQB       Y4, Y2, Y2            // the empty cells
	VPBROADCASTD   ctrl<>(SB), Y8
	VPBROADCASTD   cellMask<>(SB), Y9
	VBROADCASTI128 presses<>+64(SB), Y11
	VPAND          Y9, Y11, Y10          // each cell's own number

	ARROWS(0, Y3)
	ARROWS(32, Y4)
	VPMINUB      Y4, Y3, Y3
	VEXTRACTI128 $1, Y3, X4
	VPMINUB      X11, X3, X3
	VPMINUB      X4, X3, X0  // the press on each cell

	// Byte i of X2 becomes the cell after i keys. X1 leads 1, then 2 and then 4 keys on.
	VPAND        X9, X0, X1
	VPBROADCASTB cursor+26(FP), X2
	AHEAD(0)
	VPSHUFB      X1, X1, X1
	AHEAD(16)
	VPSHUFB      X1, X1, X1
	AHEAD(32)
	VPSHUFB      X2, X0, X0
	VMOVQ        X0, ret+32(FP)
	VZEROUPPER
	RET
