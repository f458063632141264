//go:build !purego

#include "textflag.h"

// A shuffle that fills 32-bit lane i with byte i.
DATA lanes<>+0(SB)/8, $0x0101010100000000
DATA lanes<>+8(SB)/8, $0x0303030302020202
DATA lanes<>+16(SB)/8, $0x0505050504040404
DATA lanes<>+24(SB)/8, $0x0707070706060606
GLOBL lanes<>(SB), RODATA|NOPTR, $32

DATA lowNibbles<>(SB)/4, $0x0f0f0f0f
GLOBL lowNibbles<>(SB), RODATA|NOPTR, $4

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

// func place(b board.Board, r route) (slot Slot, turn Symmetry)
TEXT ·place(SB), NOSPLIT, $0-21
	CMPB ·vector(SB), $0
	JEQ  portable

	// Spread the 16 nibbles into bytes. A vacant place becomes 0xff, which a shuffle
	// turns into cell 0: it is later than no pair, and no cell lies before it.
	VPBROADCASTQ b+0(FP), Y0
	VPBROADCASTD lowNibbles<>(SB), Y2
	VPSRLW       $4, Y0, Y1
	VPUNPCKLBW   Y1, Y0, Y0
	VPAND        Y2, Y0, Y0
	VPSHUFD      $0x4e, Y0, Y1
	VPCMPEQB     Y0, Y1, Y1
	VPOR         Y1, Y0, Y0

	VPCMPEQB Y11, Y11, Y11       // -1
	VPABSB   Y11, Y12            // 1
	VMOVDQU  lanes<>(SB), Y13
	LEAQ     ·images(SB), SI
	MOVL     r+8(FP), DI
	MOVBLZX  DI, BX
	MOVL     $-1, AX             // the least of 8*rank + symmetry

symmetry:
	TZCNTL         BX, CX
	LEAL           (CX)(CX*1), DX
	VBROADCASTI128 (SI)(DX*8), Y1
	VPSHUFB        Y0, Y1, Y1
	VPSHUFD        $0x4e, Y1, Y3
	VPMINUB        Y1, Y3, Y2     // the first cell of each pair
	VPMAXUB        Y1, Y3, Y3     // the second
	VPSHUFB        Y13, Y2, Y4
	VPSHUFB        Y13, Y3, Y5
	COMPARE(Y2, Y3, Y6, Y7)
	VPSHUFD        $0xb1, Y2, Y2  // the other four pairs
	VPSHUFD        $0xb1, Y3, Y3
	COMPARE(Y2, Y3, Y8, Y9)
	TOTAL(Y6, Y8)
	TOTAL(Y7, Y9)
	VPERMD         ·matchings(SB), Y6, Y6
	VPMULLD        Y6, Y7, Y7
	VEXTRACTI128   $1, Y7, X6
	VPADDD         X6, X7, X7
	VPSHUFD        $0x4e, X7, X6
	VPADDD         X6, X7, X7
	VPSHUFD        $0xb1, X7, X6
	VPADDD         X6, X7, X7
	VMOVD          X7, DX
	LEAL           (CX)(DX*8), DX
	CMPL           DX, AX
	CMOVLCS        DX, AX
	BLSRL          BX, BX
	JNZ            symmetry

	MOVL AX, DX
	ANDL $7, DX
	MOVB DX, turn+20(FP)
	SHRL $3, AX
	SHRL $8, DI
	ADDL DI, AX
	MOVL AX, slot+16(FP)
	VZEROUPPER
	RET

portable:
	JMP ·placePortable(SB)
