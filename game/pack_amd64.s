//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "lists.h"

// The 15 rotations of the cells. VPSHUFB ignores the 0x10 in each byte, which counts
// the matches when they are added up.
#define ROTATION(at, a, b) DATA rotations<>+at(SB)/8, $a; DATA rotations<>+at+8(SB)/8, $b
ROTATION(0, 0x1817161514131211, 0x101f1e1d1c1b1a19)
ROTATION(16, 0x1918171615141312, 0x11101f1e1d1c1b1a)
ROTATION(32, 0x1a19181716151413, 0x1211101f1e1d1c1b)
ROTATION(48, 0x1b1a191817161514, 0x131211101f1e1d1c)
ROTATION(64, 0x1c1b1a1918171615, 0x14131211101f1e1d)
ROTATION(80, 0x1d1c1b1a19181716, 0x1514131211101f1e)
ROTATION(96, 0x1e1d1c1b1a191817, 0x161514131211101f)
ROTATION(112, 0x1f1e1d1c1b1a1918, 0x1716151413121110)
ROTATION(128, 0x101f1e1d1c1b1a19, 0x1817161514131211)
ROTATION(144, 0x11101f1e1d1c1b1a, 0x1918171615141312)
ROTATION(160, 0x1211101f1e1d1c1b, 0x1a19181716151413)
ROTATION(176, 0x131211101f1e1d1c, 0x1b1a191817161514)
ROTATION(192, 0x14131211101f1e1d, 0x1c1b1a1918171615)
ROTATION(208, 0x1514131211101f1e, 0x1d1c1b1a19181716)
ROTATION(224, 0x161514131211101f, 0x1e1d1c1b1a191817)
ROTATION(240, 0x8080808080808080, 0x8080808080808080) // no 16th rotation: this matches no card
GLOBL rotations<>(SB), RODATA|NOPTR, $256

#define SPLAT(name, v) DATA name<>(SB)/8, $v; DATA name<>+8(SB)/8, $v; GLOBL name<>(SB), RODATA|NOPTR, $16
SPLAT(highBytes, 0xff00ff00ff00ff00)
SPLAT(oneMatch, 0x1010101010101010)
SPLAT(lowNibbles, 0x0f0f0f0f0f0f0f0f)
SPLAT(topBits, 0x8080808080808080)
SPLAT(joinNibbles, 0x1001100110011001)

DATA cells<>+0(SB)/8, $0x1716151413121110
DATA cells<>+8(SB)/8, $0x1f1e1d1c1b1a1918
GLOBL cells<>(SB), RODATA|NOPTR, $16

// MATCH compares the pictures in Y0 with two rotations of them. Where they are equal,
// out has 0x10 plus the other cell.
#define MATCH(at, out) \
	VMOVDQU  rotations<>+at(SB), Y1; \
	VPSHUFB  Y1, Y0, out;        \
	VPCMPEQB Y0, out, out;       \
	VPAND    Y1, out, out

// func pack(grid *[4][4]int, row, col int) (p Position, err error)
TEXT ·pack(SB), NOSPLIT, $0-72
	CMPB ·vector(SB), $0
	JEQ  portable
	MOVQ row+8(FP), SI
	MOVQ col+16(FP), DI
	LEAQ (DI)(SI*4), DX
	SHLQ $const_cursorShift, DX
	ORQ  SI, DI
	CMPQ DI, $3
	JHI  portable

	// Narrow 16 ints to bytes. Signed saturation leaves a bad number outside 0 to 255.
	// The caller has just copied the grid 16 bytes at a time: wider loads would stall.
	MOVQ        grid+0(FP), AX
	VMOVDQU     (AX), X0
	VMOVDQU     32(AX), X1
	VMOVDQU     64(AX), X2
	VMOVDQU     96(AX), X3
	VPACKSSDW   16(AX), X0, X0
	VPACKSSDW   48(AX), X1, X1
	VPACKSSDW   80(AX), X2, X2
	VPACKSSDW   112(AX), X3, X3
	VPACKSSDW   X1, X0, X0
	VPACKSSDW   X3, X2, X2
	VPOR        X0, X2, X10
	VPAND       highBytes<>(SB), X10, X10 // X10 gathers every error
	VPACKUSWB   X2, X0, X0
	VMOVQ       X0, p_low+24(FP)
	VMOVHPS     X0, p_high+32(FP)
	VPXOR       X11, X11, X11
	VPCMPEQB    X0, X11, X11              // the empty cells
	VPMOVMSKB   X11, AX
	XORL        $0xffff, AX
	ORQ         DX, AX
	MOVQ        AX, p_state+48(FP)
	VINSERTI128 $1, X0, Y0, Y0

	MATCH(0, Y2)
	MATCH(32, Y3)
	MATCH(64, Y4)
	MATCH(96, Y5)
	MATCH(128, Y6)
	MATCH(160, Y7)
	MATCH(192, Y8)
	MATCH(224, Y9)
	VPADDUSB     Y3, Y2, Y2
	VPADDUSB     Y5, Y4, Y4
	VPADDUSB     Y7, Y6, Y6
	VPADDUSB     Y9, Y8, Y8
	VPADDUSB     Y4, Y2, Y2
	VPADDUSB     Y8, Y6, Y6
	VPADDUSB     Y6, Y2, Y2
	VEXTRACTI128 $1, Y2, X3
	VPADDUSB     X3, X2, X2
	VPANDN       X2, X11, X2 // 0x10 plus the mate, on each card that has just one

	// List the cards that come before their mates, and those mates, as nibbles.
	VMOVDQU     lowNibbles<>(SB), X4
	VPCMPGTB    cells<>(SB), X2, X3
	CMPB        ·fastPEXT(SB), $0
	JEQ         shuffle
	VPAND       X4, X3, X3
	VPAND       X4, X2, X5
	VPMADDUBSW  joinNibbles<>(SB), X3, X3
	VPMADDUBSW  joinNibbles<>(SB), X5, X5
	VPACKUSWB   X5, X3, X3
	VMOVQ       X3, AX
	VPEXTRQ     $1, X3, BX
	MOVQ        $0xfedcba9876543210, CX
	PEXTQ       AX, BX, BX
	PEXTQ       AX, CX, CX
	SHLQ        $32, BX
	ORQ         BX, CX
	MOVQ        CX, p_board+40(FP)
	JMP         check

shuffle: // the same without PEXT, which makes a batched lookup a tenth slower
	VPMOVMSKB   X3, AX
	LEAQ        lists<>(SB), SI
	MOVBLZX     AL, BX
	SHRL        $8, AX
	POPCNTL     BX, CX
	SHLL        $3, CX
	MOVQ        (SI)(AX*8), AX
	RORXQ       $4, AX, DX
	MOVQ        $0x0808080808080808, DI
	ANDQ        DI, DX
	ORQ         DX, AX                    // cells 8 to 15
	SHLXQ       CX, AX, AX
	ORQ         (SI)(BX*8), AX
	VMOVQ       AX, X3
	VPXOR       topBits<>(SB), X3, X5
	VPSHUFB     X5, X2, X5
	VPUNPCKLQDQ X5, X3, X3
	VPAND       X4, X3, X3
	VPMADDUBSW  joinNibbles<>(SB), X3, X3
	VPACKUSWB   X3, X3, X3
	VMOVQ       X3, p_board+40(FP)

check:
	VPANDN X2, X4, X2
	VPXOR  oneMatch<>(SB), X2, X2
	VPANDN X2, X11, X2
	VPOR   X2, X10, X10
	VPTEST X10, X10
	VZEROUPPER
	JNE    portable // which says what is wrong
	MOVQ   $0, err_itable+56(FP)
	MOVQ   $0, err_data+64(FP)
	RET

portable:
	JMP ·packPortable(SB)
