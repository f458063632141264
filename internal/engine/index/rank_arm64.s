//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "firstrows.h"

DATA bits<>+0(SB)/8, $0x0008000400020001
DATA bits<>+8(SB)/8, $0x0080004000200010
GLOBL bits<>(SB), RODATA|NOPTR, $16

// Go's assembler has no names for these. Their arguments are the numbers of registers.
#define VMUL_S4(m, n, d) WORD $(0x4ea09c00|(m<<16)|(n<<5)|d)
#define VMLA_S4(m, n, d) WORD $(0x4ea09400|(m<<16)|(n<<5)|d)
#define VUMINV_S4(n, d) WORD $(0x6eb1a800|(n<<5)|d)

#define CONSTANTS \
	MOVD  $·matchings(SB), R10;       \
	VLD1  (R10), [V16.B16, V17.B16];  \
	VMOVI $15, V18.B16;               \
	MOVD  $0x03020100, R10;           \
	VDUP  R10, V19.S4;                \
	MOVD  $·images(SB), R10

// NARROW sets R2 to the symmetries that give the full board in R0 the least mates in its top
// grid row. That is nearly always one, and saves ranking under all eight. Each card shifts
// its mate to its own nibble of R3.
#define NARROW \
	MOVD   ZR, R3;                        \
pair:                                     \
	AND    $15, R0, R4;                   \
	UBFX   $32, R0, $4, R5;               \
	LSL    $2, R4, R6;                    \
	LSL    $2, R5, R7;                    \
	LSL    R6, R5;                        \
	LSL    R7, R4;                        \
	ORR    R4, R3;                        \
	ORR    R5, R3;                        \
	LSR    $4, R0;                        \
	LSR    $1, R2;                        \ // which starts with eight bits
	CBNZ   R2, pair;                      \
	FMOVD  R3, F1;                        \
	NIBBLES(V1);                          \
	FMOVQ  64(R10), F2;                   \ // the transposition
	VTBL   V1.B16, [V2.B16], V2.B16;      \
	MOVD   $firstRows<>(SB), R3;          \
	VLD1   (R3), [V3.B16, V4.B16];        \
	VTBL   V3.B16, [V1.B16], V1.B16;      \
	VTBL   V4.B16, [V2.B16], V2.B16;      \
	MOVD   $mirrors<>(SB), R3;            \
	FMOVQ  (R3), F3;                      \
	VEOR   V3.B16, V1.B16, V1.B16;        \
	VEOR   V3.B16, V2.B16, V2.B16;        \
	VUMIN  V1.S4, V2.S4, V3.S4;           \
	VUMINV_S4(3, 3);                      \
	VDUP   V3.S[0], V3.S4;                \
	VCMEQ  V3.S4, V1.S4, V1.S4;           \
	VCMEQ  V3.S4, V2.S4, V2.S4;           \
	VUZP1  V2.H8, V1.H8, V1.H8;           \
	MOVD   $bits<>(SB), R3;               \
	FMOVQ  (R3), F3;                      \
	VAND   V3.B16, V1.B16, V1.B16;        \
	VADDV  V1.H8, V1;                     \
	VMOV   V1.H[0], R2

// NIBBLES spreads the low 16 nibbles of v into bytes.
#define NIBBLES(v) \
	VUSHR $4, v.B16, V7.B16;     \
	VZIP1 V7.B16, v.B16, v.B16;  \
	VAND  V18.B16, v.B16, v.B16

// COMPARE sets the pair of each lane, with cells V2 < V3, against the card that is so many
// lanes further on. If that card's pair starts later, it adds 1 to V4; and if the card also
// lies before V3, 1 to V5. Lanes i and 8+i have the same pair, and share the 14 other cards.
#define COMPARE(further) \
	VEXT  $further, V2.B16, V2.B16, V6.B16; \
	VEXT  $further, V1.B16, V1.B16, V7.B16; \
	VSUB  V6.B16, V2.B16, V6.B16;           \
	VSUB  V3.B16, V7.B16, V7.B16;           \
	VAND  V6.B16, V7.B16, V7.B16;           \
	VUSRA $7, V6.B16, V4.B16;               \
	VUSRA $7, V7.B16, V5.B16

// WEIGHTS turns each lane of v, which has 4 times a number of pairs in each of its bytes,
// into the number of their matchings.
#define WEIGHTS(v) \
	VADD V19.B16, v.B16, v.B16; \
	VTBL v.B16, [V16.B16, V17.B16], v.B16

// LOCATE sets R0 to the location of the board in R0, by the route in R1. A missing pair
// becomes 0xff, which a shuffle turns into cell 0: it is later than no pair, and no cell
// lies before it.
#define LOCATE \
	FMOVD R0, F0;                         \
	NIBBLES(V0);                          \
	VEXT  $8, V0.B16, V0.B16, V1.B16;     \
	VCMEQ V0.B16, V1.B16, V1.B16;         \
	VORR  V1.B16, V0.B16, V0.B16;         \
	AND   $255, R1, R2;                   \
	MOVD  $const_fullRoute, R3;           \
	CMP   R3, R1;                         \
	BNE   rank;                           \
	NARROW;                               \
rank:                                     \
	MOVD  $-1, R0;                        \ // the least of 8*rank + symmetry
symmetry:                                 \
	RBIT  R2, R3;                         \
	CLZ   R3, R3;                         \
	ADD   R3<<4, R10, R4;                 \
	FMOVQ (R4), F1;                       \
	VTBL  V0.B16, [V1.B16], V1.B16;       \ // the cells of the cards
	VEXT  $8, V1.B16, V1.B16, V3.B16;     \
	VUMIN V1.B16, V3.B16, V2.B16;         \ // the first cell of each pair
	VUMAX V1.B16, V3.B16, V3.B16;         \ // the second
	VMOVI $0, V4.B16;                     \
	VMOVI $0, V5.B16;                     \
	COMPARE(1);                           \
	COMPARE(2);                           \
	COMPARE(3);                           \
	COMPARE(4);                           \
	COMPARE(5);                           \
	COMPARE(6);                           \
	COMPARE(7);                           \
	VUXTL V5.B8, V6.H8;                   \
	VUADDW2 V5.B16, V6.H8, V5.H8;         \ // the digits
	VUXTL V5.H4, V6.S4;                   \
	VUXTL2 V5.H8, V7.S4;                  \
	VSHL  $2, V4.B16, V4.B16;             \ // each half has counted the later pairs
	VZIP1 V4.B16, V4.B16, V4.B16;         \
	VZIP2 V4.B16, V4.B16, V5.B16;         \
	VZIP1 V4.B16, V4.B16, V4.B16;         \
	WEIGHTS(V4);                          \
	WEIGHTS(V5);                          \
	VMUL_S4(6, 4, 4);                     \
	VMLA_S4(7, 5, 4);                     \
	VADDV V4.S4, V4;                      \
	FMOVS F4, R4;                         \
	ADD   R4<<3, R3;                      \
	CMP   R0, R3;                         \
	CSEL  LO, R3, R0, R0;                 \
	SUB   $1, R2, R3;                     \
	AND   R3, R2;                         \
	CBNZ  R2, symmetry;                   \
	LSR   $8, R1;                         \
	ADD   R1<<3, R0

// func locate(b board.Board, r route) Location
TEXT ·locate(SB), NOSPLIT, $0-20
	CONSTANTS
	MOVD  b+0(FP), R0
	MOVWU r+8(FP), R1
	LOCATE
	MOVW  R0, ret+16(FP)
	RET

// func locateAllVector(x *Index, ps []board.Position, at []Location, blocks unsafe.Pointer)
TEXT ·locateAllVector(SB), NOSPLIT, $0-64
	CONSTANTS
	MOVD x+0(FP), R11
	MOVD ps_base+8(FP), R12
	MOVD ps_len+16(FP), R13
	MOVD at_base+32(FP), R14
	MOVD blocks+56(FP), R15
	ADD  $Index_routes, R11
	B    next

position:
	MOVD   position_board(R12), R0
	MOVHU  position_state(R12), R1
	LSR    $1, R1
	MOVWU  (R11)(R1<<2), R1
	LOCATE
	MOVW.P R0, 4(R14)
	LSR    $(3+const_blockBits), R0, R1
	MOVD   (R15)(R1<<3), R1
	UBFX   $3, R0, $const_blockBits, R0
	ADD    R0<<2, R1, R0
	PRFM   (R0), PLDL1KEEP
	ADD    $position__size, R12

next:
	SUBS $1, R13
	BGE  position
	RET
