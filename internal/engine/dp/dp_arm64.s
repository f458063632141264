//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// solveVector numbers the cards as a Board does: pair i is cards i and 8+i, here called x
// and y. Its memo holds, for each subset, the value from each card's cell, less the Enters.
// After the memo comes a record for each symmetry, about the cells to which it takes the cards:
//
//	 0  those cells
//	16  a shuffle that picks, from the distances to x and to y, those from y and from x
//	32  16 times the cells, which are the offsets of their distances in a table
#define RECORDS 4096
#define OFFSETS 32

// LOADQ is FMOVQ (Rn)(Rm), Ft, which Go's assembler does not take.
#define LOADQ(n, m, t) WORD $(0x3ce06800|(m<<16)|(n<<5)|t)

// CLEAR lowers the row in V0 by clearing pair i first, if the subset has it. Lane i of V3
// is the cost of y, and lane 8+i that of x.
#define CLEAR(i, iPlus8, absent) \
	TBZ   $i, R5, absent;                  \
	MOVBU (OFFSETS+i)(R8), R10;            \
	MOVBU (OFFSETS+iPlus8)(R8), R11;       \
	LOADQ(7, 10, 1);                       \
	LOADQ(7, 11, 2);                       \
	FMOVQ -(16<<i)(R9), F4;                \ // the values once the pair is gone
	VTBL  V7.B16, [V1.B16, V2.B16], V3.B16; \
	VADD  V4.B16, V3.B16, V3.B16;          \
	VDUP  V3.B[iPlus8], V4.B16;            \
	VDUP  V3.B[i], V5.B16;                 \
	VADD  V4.B16, V1.B16, V1.B16;          \
	VADD  V5.B16, V2.B16, V2.B16;          \
	VUMIN V1.B16, V2.B16, V1.B16;          \
	VUMIN V1.B16, V0.B16, V0.B16;          \
absent:

// func solveVector(rows []board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Tables)
TEXT ·solveVector(SB), 0, $4640-56
	MOVD    rows_base+0(FP), R14
	MOVD    rows_len+8(FP), R15
	SUB     $1, R15
	MOVD    pairs+32(FP), R0
	MOVD    occupancies+40(FP), R1
	MOVD    tables+48(FP), R2
	ADD     $16, RSP, R9       // the memo
	ADD     $RECORDS, R9, R3
	VMOVI   $0, V0.B16
	FMOVQ.P F0, 16(R9)
	CBZ     R0, done

	FMOVD b+24(FP), F4
	VUSHR $4, V4.B16, V5.B16
	VZIP1 V5.B16, V4.B16, V4.B16
	VMOVI $15, V5.B16
	VAND  V5.B16, V4.B16, V4.B16
	VMOVI $16, V5.B16
	VZIP1 V5.D2, V0.D2, V5.D2 // 16 in the lanes of the second cards
	ADD   $tables_Images, R2, R12
	MOVD  ZR, R5

record:
	LOADQ(12, 5, 1)
	VTBL  V4.B16, [V1.B16], V1.B16
	VEXT  $8, V1.B16, V1.B16, V2.B16
	VADD  V5.B16, V2.B16, V2.B16
	VSHL  $4, V1.B16, V3.B16
	ADD   R5<<2, R3, R8
	VST1  [V1.B16, V2.B16, V3.B16], (R8)
	ADD   $16, R5
	TBZ   $7, R5, record

	ADD  $tables_Views, R2, R4
	MOVD $1, R5  // the subset
	LSL  R0, R5, R13

subset:
	MOVHU (R1)(R5<<1), R7
	MOVHU (R4)(R7<<1), R7
	AND   $7, R7, R6      // its symmetry
	LSR   $3, R7
	ADD   R7<<8, R2, R7   // its distances
	ADD   R6<<6, R3, R8
	FLDPQ (R8), (F6, F7)
	VMOVI $0xff, V0.B16

	// Pair 0 goes last, as it needs the row that was stored last.
	CLEAR(7, 15, no7)
	CLEAR(6, 14, no6)
	CLEAR(5, 13, no5)
	CLEAR(4, 12, no4)
	CLEAR(3, 11, no3)
	CLEAR(2, 10, no2)
	CLEAR(1, 9, no1)
	CLEAR(0, 8, no0)
	VTBL    V6.B16, [V0.B16], V1.B16
	FMOVQ.P F1, 16(R9)
	AND     R15, R5, R10
	ADD     R10<<4, R14, R10
	FMOVQ   F0, (R10)
	ADD     $1, R5
	CMP     R13, R5
	BLO     subset

done:
	RET

// THROUGH sets row to the distances to cell c plus its cost.
#define THROUGH(c, distances, row) \
	VDUP V0.B[c], row.B16; \
	VADD distances.B16, row.B16, row.B16

// FOUR sets row to the least of the rows through four cells.
#define FOUR(c0, c1, c2, c3, d0, d1, d2, d3, row) \
	THROUGH(c0, d0, row);           \
	THROUGH(c1, d1, V5);            \
	THROUGH(c2, d2, V6);            \
	THROUGH(c3, d3, V7);            \
	VUMIN V5.B16, row.B16, row.B16; \
	VUMIN V7.B16, V6.B16, V6.B16;   \
	VUMIN V6.B16, row.B16, row.B16

// func spreadVector(rows, costs []board.Row, d *distance.Table)
TEXT ·spreadVector(SB), NOSPLIT, $0-56
	MOVD   rows_base+0(FP), R0
	MOVD   costs_base+24(FP), R1
	MOVD   costs_len+32(FP), R2
	MOVD   d+48(FP), R3
	VLD1.P 64(R3), [V16.B16, V17.B16, V18.B16, V19.B16]
	VLD1.P 64(R3), [V20.B16, V21.B16, V22.B16, V23.B16]
	VLD1.P 64(R3), [V24.B16, V25.B16, V26.B16, V27.B16]
	VLD1   (R3), [V28.B16, V29.B16, V30.B16, V31.B16]
	B      next

row:
	FMOVQ.P 16(R1), F0
	FOUR(0, 1, 2, 3, V16, V17, V18, V19, V1)
	FOUR(4, 5, 6, 7, V20, V21, V22, V23, V2)
	FOUR(8, 9, 10, 11, V24, V25, V26, V27, V3)
	FOUR(12, 13, 14, 15, V28, V29, V30, V31, V4)
	VUMIN   V2.B16, V1.B16, V1.B16
	VUMIN   V4.B16, V3.B16, V3.B16
	VUMIN   V3.B16, V1.B16, V1.B16
	FMOVQ.P F1, 16(R0)

next:
	SUBS $1, R2
	BGE  row
	RET
