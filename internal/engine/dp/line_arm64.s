//go:build !purego

#include "textflag.h"
#include "legs.h"

// LOWER lowers V7 to the presses of a key that lead to cells of less value. Go's assembler has no
// signed comparison, but the difference of the values has its top bit set on those cells.
#define LOWER(cells, key) \
	VTBL   cells.B16, [V0.B16], V5.B16; \
	VSUB   V0.B16, V5.B16, V5.B16;      \
	VCMTST V21.B16, V5.B16, V5.B16;     \
	VORR   key.B16, cells.B16, V6.B16;  \
	VUMIN  V7.B16, V6.B16, V6.B16;      \
	VBIT   V5.B16, V6.B16, V7.B16

// ARROW tries an arrow, and Ctrl with it. V3 slides the cursor on from an empty cell, which it
// can need twice.
#define ARROW(presses) \
	VAND presses.B16, V22.B16, V1.B16; \
	VEOR presses.B16, V1.B16, V4.B16;  \ // 16 times the key
	LOWER(V1, V4);                     \
	VMOV V1.B16, V3.B16;               \
	VBIT V2.B16, V24.B16, V3.B16;      \
	VTBL V1.B16, [V3.B16], V1.B16;     \
	VTBL V1.B16, [V3.B16], V1.B16;     \
	VORR V23.B16, V4.B16, V4.B16;      \
	LOWER(V1, V4)

// AHEAD moves the cells in V2 on by the shuffle in V1, in the bytes of one mask.
#define AHEAD(mask) \
	VTBL V2.B16, [V1.B16], V3.B16; \
	VBIT mask.B16, V3.B16, V2.B16

// func descendVector(row board.Words, image *[board.Cells]board.Cell, cards board.Occupancy, cursor board.Cell) leg
TEXT ·descendVector(SB), NOSPLIT, $0-40
	MOVD  row_Low+0(FP), R0
	MOVD  row_High+8(FP), R1
	MOVD  image+16(FP), R2
	FMOVD R0, F0
	VMOV  R1, V0.D[1]
	FMOVQ (R2), F1
	VTBL  V1.B16, [V0.B16], V0.B16 // the values, in the board's own cells

	MOVHU  cards+24(FP), R0
	LSR    $8, R0, R1
	VDUP   R0, V2.B16
	VDUP   R1, V3.B16
	VZIP1  V3.D2, V2.D2, V2.D2
	MOVD   $cellBits<>(SB), R0
	FMOVQ  (R0), F3
	VCMTST V3.B16, V2.B16, V2.B16 // the cards

	MOVD   $presses<>(SB), R0
	VLD1.P 64(R0), [V16.B16, V17.B16, V18.B16, V19.B16]
	FMOVQ  (R0), F7                 // the press on each cell: Enter, until a move is better
	VMOVI  $0x80, V21.B16
	VMOVI  $0x0f, V22.B16
	VMOVI  $0x40, V23.B16           // what Ctrl adds
	VAND   V7.B16, V22.B16, V24.B16 // each cell's own number
	ARROW(V16)
	ARROW(V17)
	ARROW(V18)
	ARROW(V19)

	// Byte i of V2 becomes the cell after i keys. V1 leads 1, then 2 and then 4 keys on.
	MOVD  $ahead<>(SB), R0
	VLD1  (R0), [V16.B16, V17.B16, V18.B16]
	VAND  V7.B16, V22.B16, V1.B16
	MOVBU cursor+26(FP), R0
	VDUP  R0, V2.B16
	AHEAD(V16)
	VTBL  V1.B16, [V1.B16], V1.B16
	AHEAD(V17)
	VTBL  V1.B16, [V1.B16], V1.B16
	AHEAD(V18)
	VTBL  V2.B16, [V7.B16], V0.B16
	FMOVD F0, ret+32(FP)
	RET
