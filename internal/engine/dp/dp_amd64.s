//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Shuffle i fills the low half of a register with byte 8+i, and the high half with byte i.
#define FILL(at, b) DATA splats<>+at(SB)/8, $((b)*0x0101010101010101); DATA splats<>+at+8(SB)/8, $((b)*0x0101010101010101)
#define SPLAT(i) FILL(32*i, 8+i); FILL(32*i+16, i)
SPLAT(0)
SPLAT(1)
SPLAT(2)
SPLAT(3)
SPLAT(4)
SPLAT(5)
SPLAT(6)
SPLAT(7)
GLOBL splats<>(SB), RODATA|NOPTR, $256

DATA lowNibbles<>(SB)/4, $0x0f0f0f0f
GLOBL lowNibbles<>(SB), RODATA|NOPTR, $4

// solveVector numbers the cards as a Board does: pair i is cards i and 8+i, here called x
// and y. Its memo holds, for each subset, the value from each card's cell, less the Enters.
// After the memo come, for each symmetry, the cells to which it takes the cards; and then
// 16 times those, which are the offsets of their distances in a table.
#define CELLS 4096
#define OFFSETS 128

// FOLLOW stores the cells and offsets of the cards in Y1, for two symmetries.
#define FOLLOW(at) \
	VMOVDQU (tables_Images+at)(DI), Y2; \
	VPSHUFB Y1, Y2, Y2;                 \
	VMOVDQU Y2, at(R9);                 \
	VPSLLW  $4, Y2, Y2;                 \
	VMOVDQU Y2, (OFFSETS+at)(R9)

// CLEAR lowers the row in Y0 by clearing pair i first, if the subset has it. The low half
// of each register takes x and then y, and the high half y and then x.
#define CLEAR(i, absent) \
	TESTB          $(1<<i), CX;              \
	JZ             absent;                   \
	MOVBLZX        (OFFSETS+i)(R11), AX;     \
	MOVBLZX        (OFFSETS+8+i)(R11), BX;   \
	VBROADCASTI128 (DX)(AX*1), Y1;           \
	VBROADCASTI128 (DX)(BX*1), Y2;           \
	VPBLENDD       $0xf0, Y2, Y1, Y3;        \ // the distances to the first card
	VPBLENDD       $0xf0, Y1, Y2, Y4;        \
	VPSHUFB        Y7, Y4, Y4;               \ // from there to the second
	VBROADCASTI128 -(16<<i)(R8), Y5;         \ // the value once the pair is gone
	VPADDB         Y5, Y4, Y4;               \
	VPSHUFB        splats<>+32*i(SB), Y4, Y4; \
	VPADDB         Y4, Y3, Y3;               \
	VPMINUB        Y3, Y0, Y0;               \
absent:

// func solveVector(rows []board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Tables)
TEXT ·solveVector(SB), 0, $4416-56
	MOVQ    rows_base+0(FP), R13
	MOVQ    rows_len+8(FP), R14
	DECQ    R14
	MOVQ    pairs+32(FP), CX
	MOVQ    occupancies+40(FP), SI
	MOVQ    tables+48(FP), DI
	LEAQ    63(SP), R8
	ANDQ    $-64, R8           // the memo, on a cache line
	LEAQ    CELLS(R8), R9
	MOVL    $1, R10
	SHLXL   CX, R10, R10       // the number of subsets
	VPXOR   X0, X0, X0
	VMOVDQU X0, (R8)
	TESTQ   CX, CX
	JZ      done

	VPBROADCASTQ b+24(FP), Y1
	VPBROADCASTD lowNibbles<>(SB), Y3
	VPSRLW       $4, Y1, Y2
	VPUNPCKLBW   Y2, Y1, Y1
	VPAND        Y3, Y1, Y1
	FOLLOW(0)
	FOLLOW(32)
	FOLLOW(64)
	FOLLOW(96)
	MOVL         $1, CX // the subset

subset:
	MOVWLZX        (SI)(CX*2), DX
	MOVWLZX        tables_Views(DI)(DX*2), DX
	MOVL           DX, R12
	ANDL           $7, R12
	XORL           R12, DX
	SHLL           $4, R12         // 16 times its symmetry
	SHLL           $5, DX
	ADDQ           DI, DX          // its distances
	LEAQ           (R9)(R12*1), R11
	VBROADCASTI128 (R11), Y6       // the cell of each card
	VPSHUFD        $0x4e, Y6, Y7   // and of its mate
	ADDQ           $16, R8         // its row
	VPCMPEQB       Y0, Y0, Y0

	// Pair 0 goes last, as it needs the row that was stored last.
	CLEAR(7, no7)
	CLEAR(6, no6)
	CLEAR(5, no5)
	CLEAR(4, no4)
	CLEAR(3, no3)
	CLEAR(2, no2)
	CLEAR(1, no1)
	CLEAR(0, no0)
	VEXTRACTI128 $1, Y0, X1
	VPMINUB      X1, X0, X0
	VPSHUFB      X6, X0, X1
	VMOVDQU      X1, (R8)
	MOVL         CX, AX
	ANDL         R14, AX
	SHLL         $4, AX
	VMOVDQU      X0, (R13)(AX*1)
	INCL         CX
	CMPL         CX, R10
	JB           subset

done:
	VZEROUPPER
	RET

// THROUGH lowers the row in Y0 to the distances to cells 8+i and i, plus their costs.
#define THROUGH(i) \
	VMOVDQU     (128+16*i)(AX), X2;        \
	VINSERTI128 $1, (16*i)(AX), Y2, Y2;    \
	VPSHUFB     splats<>+32*i(SB), Y1, Y3; \
	VPADDB      Y3, Y2, Y2;                \
	VPMINUB     Y2, Y0, Y0

// func spreadVector(rows, costs []board.Row, d *distance.Table)
TEXT ·spreadVector(SB), NOSPLIT, $0-56
	MOVQ rows_base+0(FP), DI
	MOVQ costs_base+24(FP), SI
	MOVQ costs_len+32(FP), CX
	MOVQ d+48(FP), AX
	JMP  next

row:
	VBROADCASTI128 (SI), Y1
	VPCMPEQB       Y0, Y0, Y0
	THROUGH(0)
	THROUGH(1)
	THROUGH(2)
	THROUGH(3)
	THROUGH(4)
	THROUGH(5)
	THROUGH(6)
	THROUGH(7)
	VEXTRACTI128   $1, Y0, X1
	VPMINUB        X1, X0, X0
	VMOVDQU        X0, (DI)
	ADDQ           $16, SI
	ADDQ           $16, DI

next:
	DECQ CX
	JGE  row
	VZEROUPPER
	RET
