//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "firstrows.h"

// A shuffle that fills 32-bit lane i with byte i.
DATA lanes<>+0(SB)/8, $0x0101010100000000
DATA lanes<>+8(SB)/8, $0x0303030302020202
DATA lanes<>+16(SB)/8, $0x0505050504040404
DATA lanes<>+24(SB)/8, $0x0707070706060606
GLOBL lanes<>(SB), RODATA|NOPTR, $32

DATA lowNibbles<>(SB)/4, $0x0f0f0f0f
GLOBL lowNibbles<>(SB), RODATA|NOPTR, $4

#define CONSTANTS \
	VPCMPEQB     Y11, Y11, Y11;         \ // -1
	VPABSB       Y11, Y12;              \ // 1
	VMOVDQU      lanes<>(SB), Y13;      \
	VPBROADCASTD lowNibbles<>(SB), Y14; \
	LEAQ         ·images(SB), SI

// NIBBLES spreads the low 16 nibbles of each half of y into bytes.
#define NIBBLES(y) \
	VPSRLW     $4, y, Y1; \
	VPUNPCKLBW Y1, y, y;  \
	VPAND      Y14, y, y

// NARROW sets BX to the symmetries that give the full board in X0 the least mates in its top
// grid row. That is nearly always one, and saves ranking under all eight. Each card shifts
// its mate to its own nibble of a word: Y6 has cells 0 to 7, and Y7 the rest.
#define NARROW \
	VPMOVZXBD      X0, Y2;                       \
	VPSHUFD        $0x4e, X0, X3;                \
	VPMOVZXBD      X3, Y3;                       \
	VPSLLD         $2, Y2, Y4;                   \
	VPSLLD         $2, Y3, Y5;                   \
	VPSLLVD        Y4, Y3, Y6;                   \
	VPSLLVD        Y5, Y2, Y7;                   \
	VPOR           Y7, Y6, Y6;                   \
	VPSRLD         $31, Y11, Y8;                 \
	VPSLLD         $5, Y8, Y8;                   \ // 32
	VPXOR          Y8, Y4, Y4;                   \
	VPXOR          Y8, Y5, Y5;                   \
	VPSLLVD        Y4, Y3, Y7;                   \
	VPSLLVD        Y5, Y2, Y8;                   \
	VPOR           Y8, Y7, Y7;                   \
	VPUNPCKLDQ     Y7, Y6, Y2;                   \
	VPUNPCKHDQ     Y7, Y6, Y3;                   \
	VPOR           Y3, Y2, Y2;                   \
	VPSHUFD        $0x4e, Y2, Y3;                \
	VPOR           Y3, Y2, Y2;                   \
	VPERMQ         $0x4e, Y2, Y3;                \
	VPOR           Y3, Y2, Y2;                   \
	NIBBLES(Y2);                                 \
	VMOVDQU        (SI), X3;                     \
	VINSERTI128    $1, 64(SI), Y3, Y3;           \ // the identity, and the transposition
	VPSHUFB        Y2, Y3, Y2;                   \
	VPSHUFB        firstRows<>(SB), Y2, Y2;      \
	VBROADCASTI128 mirrors<>(SB), Y3;            \
	VPXOR          Y3, Y2, Y2;                   \
	VPERMQ         $0x4e, Y2, Y3;                \
	VPMINUD        Y2, Y3, Y3;                   \
	VPSHUFD        $0x4e, Y3, Y4;                \
	VPMINUD        Y4, Y3, Y3;                   \
	VPSHUFD        $0xb1, Y3, Y4;                \
	VPMINUD        Y4, Y3, Y3;                   \
	VPCMPEQD       Y2, Y3, Y3;                   \
	VMOVMSKPS      Y3, BX

// COMPARE sets the pair of each lane, with cells Y4 < Y5, against four pairs with cells
// first < second. In each byte it leaves -1 in later if that pair starts later, and in
// digit minus the number of that later pair's cells that lie before Y5.
#define COMPARE(first, second, later, digit) \
	VPCMPGTB Y4, first, later;   \
	VPCMPGTB first, Y5, digit;   \
	VPCMPGTB second, Y5, Y10;    \
	VPADDB   Y10, digit, digit;  \
	VPAND    later, digit, digit

// TOTAL adds up the four bytes of each lane of a and of b, and negates that, into a.
#define TOTAL(a, b) \
	VPADDB     b, a, a;   \
	VPMADDUBSW a, Y12, a; \
	VPMADDWD   a, Y11, a

// LOCATE sets AX to the location of the board in each quarter of Y0, by the route in DI.
// A missing pair becomes 0xff, which a shuffle turns into cell 0: it is later than no pair,
// and no cell lies before it.
#define LOCATE \
	NIBBLES(Y0);                          \
	VPSHUFD        $0x4e, Y0, Y1;         \
	VPCMPEQB       Y0, Y1, Y1;            \
	VPOR           Y1, Y0, Y0;            \
	MOVBLZX        DI, BX;                \
	MOVL           $-1, AX;               \ // the least of 8*rank + symmetry
	CMPL           DI, $const_fullRoute;  \
	JNE            symmetry;              \
	NARROW;                               \
symmetry:                                 \
	TZCNTL         BX, CX;                \
	LEAL           (CX)(CX*1), DX;        \
	VBROADCASTI128 (SI)(DX*8), Y1;        \
	VPSHUFB        Y0, Y1, Y1;            \
	VPSHUFD        $0x4e, Y1, Y3;         \
	VPMINUB        Y1, Y3, Y2;            \ // the first cell of each pair
	VPMAXUB        Y1, Y3, Y3;            \ // the second
	VPSHUFB        Y13, Y2, Y4;           \
	VPSHUFB        Y13, Y3, Y5;           \
	COMPARE(Y2, Y3, Y6, Y7);              \
	VPSHUFD        $0xb1, Y2, Y2;         \ // the other four pairs
	VPSHUFD        $0xb1, Y3, Y3;         \
	COMPARE(Y2, Y3, Y8, Y9);              \
	TOTAL(Y6, Y8);                        \
	TOTAL(Y7, Y9);                        \
	VPERMD         ·matchings(SB), Y6, Y6; \
	VPMULLD        Y6, Y7, Y7;            \
	VEXTRACTI128   $1, Y7, X6;            \
	VPADDD         X6, X7, X7;            \
	VPSHUFD        $0x4e, X7, X6;         \
	VPADDD         X6, X7, X7;            \
	VPSHUFD        $0xb1, X7, X6;         \
	VPADDD         X6, X7, X7;            \
	VMOVD          X7, DX;                \
	LEAL           (CX)(DX*8), DX;        \
	CMPL           DX, AX;                \
	CMOVLCS        DX, AX;                \
	BLSRL          BX, BX;                \
	JNZ            symmetry;              \
	SHRL           $8, DI;                \
	LEAL           (AX)(DI*8), AX

// func locate(b board.Board, r route) Location
TEXT ·locate(SB), NOSPLIT, $0-20
	CMPB         ·vector(SB), $0
	JEQ          portable
	CONSTANTS
	VPBROADCASTQ b+0(FP), Y0
	MOVL         r+8(FP), DI
	LOCATE
	MOVL         AX, ret+16(FP)
	VZEROUPPER
	RET

portable:
	JMP ·locatePortable(SB)

// func locateAllVector(x *Index, ps []board.Position, at []Location, blocks unsafe.Pointer)
TEXT ·locateAllVector(SB), NOSPLIT, $0-64
	CONSTANTS
	MOVQ x+0(FP), R8
	MOVQ ps_base+8(FP), R9
	MOVQ ps_len+16(FP), R10
	MOVQ at_base+32(FP), R11
	MOVQ blocks+56(FP), R12
	JMP  next

position:
	VPBROADCASTQ position_board(R9), Y0
	MOVWLZX      position_state(R9), DI
	SHRL         $1, DI
	MOVL         Index_routes(R8)(DI*4), DI
	LOCATE
	MOVL         AX, (R11)
	MOVL         AX, BX
	SHRL         $(3+const_blockBits), AX
	MOVQ         (R12)(AX*8), AX
	SHRL         $3, BX
	ANDL         $(const_BlockSlots-1), BX
	PREFETCHT0   (AX)(BX*4)
	ADDQ         $position__size, R9
	ADDQ         $4, R11

next:
	DECQ R10
	JGE  position
	VZEROUPPER
	RET
