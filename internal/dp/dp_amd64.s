//go:build !purego

#include "textflag.h"

// The frame of solveVector. Each place of the board, with cells x and y, has a record:
// x in each of 16 bytes, y in each of 16, and the offsets of their distances in a table.
#define MEMO 0
#define PLACES 4096
#define OFFSET_X 32
#define OFFSET_Y 36

// func solveVector(row *board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Cache)
TEXT ·solveVector(SB), 0, $4608-40
	MOVQ    b+8(FP), AX
	MOVQ    pairs+16(FP), CX
	MOVQ    occupancies+24(FP), SI
	MOVQ    tables+32(FP), DI
	LEAQ    MEMO(SP), R8
	LEAQ    PLACES(SP), R9
	MOVL    $1, R10
	SHLXL   CX, R10, R10      // the number of subsets
	VPXOR   X0, X0, X0
	VMOVDQU X0, (R8)
	TESTQ   CX, CX
	JZ      done

	MOVQ R9, R11

place:
	MOVL         AX, BX
	ANDL         $15, BX
	RORXQ        $32, AX, DX
	ANDL         $15, DX
	VMOVD        BX, X1
	VMOVD        DX, X2
	VPBROADCASTB X1, X1
	VPBROADCASTB X2, X2
	VMOVDQU      X1, (R11)
	VMOVDQU      X2, 16(R11)
	SHLL         $4, BX
	SHLL         $4, DX
	MOVL         BX, OFFSET_X(R11)
	MOVL         DX, OFFSET_Y(R11)
	SHRQ         $4, AX
	ADDQ         $64, R11
	DECQ         CX
	JNZ          place

	MOVL         $2, AX
	VMOVD        AX, X7
	VPBROADCASTB X7, X7 // the two Enters
	MOVL         $1, CX // the subset

subset:
	// From 6 pairs on, the tables outgrow the nearer caches, so ask for one a few subsets
	// ahead. Any byte is a safe place to read in occupancies.
	LEAL       6(CX), AX
	MOVBLZX    AX, AX
	MOVWLZX    (SI)(AX*2), AX
	SHRL       $1, AX
	SHLL       $8, AX
	PREFETCHT0 (DI)(AX*1)
	PREFETCHT0 64(DI)(AX*1)
	PREFETCHT0 128(DI)(AX*1)
	PREFETCHT0 192(DI)(AX*1)

	MOVWLZX  (SI)(CX*2), DX
	SHRL     $1, DX
	SHLL     $8, DX
	ADDQ     DI, DX         // its distances
	MOVL     CX, BX         // its pairs that are still to try
	VPCMPEQB X0, X0, X0

pair:
	TZCNTL  BX, AX
	MOVL    CX, R11
	BTRL    AX, R11
	SHLL    $4, R11
	SHLL    $6, AX
	MOVL    OFFSET_X(R9)(AX*1), R12
	MOVL    OFFSET_Y(R9)(AX*1), R13
	VMOVDQU (R9)(AX*1), X1
	VMOVDQU 16(R9)(AX*1), X2
	VMOVDQU (DX)(R12*1), X3         // the distances to x
	VMOVDQU (DX)(R13*1), X4         // the distances to y
	VMOVDQU (R8)(R11*1), X5         // the row once this pair is gone
	VPSHUFB X1, X4, X8
	VPSHUFB X2, X3, X9
	VPADDB  X3, X8, X8
	VPADDB  X4, X9, X9
	VPSHUFB X2, X5, X2
	VPSHUFB X1, X5, X1
	VPADDB  X2, X8, X8              // x, then y
	VPADDB  X1, X9, X9              // y, then x
	VPMINUB X8, X9, X8
	VPMINUB X8, X0, X0
	BLSRL   BX, BX
	JNZ     pair

	VPADDB  X7, X0, X0
	MOVL    CX, AX
	SHLL    $4, AX
	VMOVDQU X0, (R8)(AX*1)
	INCL    CX
	CMPL    CX, R10
	JB      subset

done:
	MOVQ    row+0(FP), AX
	VMOVDQU X0, (AX)
	RET

// THROUGH lowers the row in X0 to the distances to cell c plus its cost. The costs were
// just stored a byte at a time, so one wide load of them would stall.
#define THROUGH(c) \
	VPBROADCASTB c(BX), X1;         \
	VPADDB       (16*c)(AX), X1, X1; \
	VPMINUB      X1, X0, X0

// func spreadVector(row *board.Row, d *distance.Table, costs *board.Row)
TEXT ·spreadVector(SB), NOSPLIT, $0-24
	MOVQ     d+8(FP), AX
	MOVQ     costs+16(FP), BX
	VPCMPEQB X0, X0, X0
	THROUGH(0)
	THROUGH(1)
	THROUGH(2)
	THROUGH(3)
	THROUGH(4)
	THROUGH(5)
	THROUGH(6)
	THROUGH(7)
	THROUGH(8)
	THROUGH(9)
	THROUGH(10)
	THROUGH(11)
	THROUGH(12)
	THROUGH(13)
	THROUGH(14)
	THROUGH(15)
	MOVQ     row+0(FP), AX
	VMOVDQU  X0, (AX)
	RET
