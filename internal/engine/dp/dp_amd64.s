//go:build !purego

#include "textflag.h"

// The frame of solveVector is the memo, a row for each subset, and then a record for each
// place of the board, with cells x and y: x in each of 16 bytes, then y, then x again, and
// the offsets of their distances in a table.
#define PLACES 4096
#define RECORD 64
#define OFFSET_X 48
#define OFFSET_Y 52

// CLEAR lowers the row in Y0 by clearing the pair at place i first, if the subset has it.
// One half of each register takes x and then y, and the other half y and then x.
#define CLEAR(i, absent) \
	TESTB          $(1<<i), CX;                   \
	JZ             absent;                        \
	MOVL           (RECORD*i+OFFSET_X)(R9), AX;   \
	MOVL           (RECORD*i+OFFSET_Y)(R9), BX;   \
	VBROADCASTI128 (DX)(AX*1), Y1;                \
	VBROADCASTI128 (DX)(BX*1), Y2;                \
	VPBLENDD       $0xf0, Y2, Y1, Y3;             \ // the distances to the first card
	VPBLENDD       $0xf0, Y1, Y2, Y4;             \
	VPSHUFB        (RECORD*i)(R9), Y4, Y4;        \ // from there to the second
	VBROADCASTI128 -(16<<i)(R8), Y5;              \
	VPSHUFB        (RECORD*i+16)(R9), Y5, Y5;     \ // the value once the pair is gone
	VPADDB         Y4, Y3, Y3;                    \
	VPADDB         Y5, Y3, Y3;                    \
	VPMINUB        Y3, Y0, Y0;                    \
absent:

// func solveVector(row *board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Cache)
TEXT ·solveVector(SB), 0, $4672-40
	MOVQ    b+8(FP), AX
	MOVQ    pairs+16(FP), CX
	MOVQ    occupancies+24(FP), SI
	MOVQ    tables+32(FP), DI
	LEAQ    63(SP), R8
	ANDQ    $-64, R8           // the memo, on a cache line
	LEAQ    PLACES(R8), R9
	MOVL    $1, R10
	SHLXL   CX, R10, R10       // the number of subsets
	VPXOR   X0, X0, X0
	VMOVDQU X0, (R8)
	TESTQ   CX, CX
	JZ      done
	MOVQ    R9, R11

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
	VMOVDQU      X1, 32(R11)
	SHLL         $4, BX
	SHLL         $4, DX
	MOVL         BX, OFFSET_X(R11)
	MOVL         DX, OFFSET_Y(R11)
	SHRQ         $4, AX
	ADDQ         $RECORD, R11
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
	ADDQ     $16, R8        // its row
	VPCMPEQB Y0, Y0, Y0

	// Place 0 goes last, as it needs the row that was stored last.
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
	VPADDB       X7, X0, X0
	VMOVDQU      X0, (R8)
	INCL         CX
	CMPL         CX, R10
	JB           subset

done:
	MOVQ    row+0(FP), AX
	VMOVDQU X0, (AX)
	VZEROUPPER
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
