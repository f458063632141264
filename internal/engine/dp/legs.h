// For each of the four arrows, and then for Enter, the byte of a leg that it gives on each cell:
// 16 times the key, plus the cell where it leaves the cursor.
DATA presses<>+0(SB)/8, $0x0302010003020100
DATA presses<>+8(SB)/8, $0x0b0a090807060504
DATA presses<>+16(SB)/8, $0x1b1a191817161514
DATA presses<>+24(SB)/8, $0x1f1e1d1c1f1e1d1c
DATA presses<>+32(SB)/8, $0x2625242422212020
DATA presses<>+40(SB)/8, $0x2e2d2c2c2a292828
DATA presses<>+48(SB)/8, $0x3737363533333231
DATA presses<>+56(SB)/8, $0x3f3f3e3d3b3b3a39
DATA presses<>+64(SB)/8, $0x8786858483828180
DATA presses<>+72(SB)/8, $0x8f8e8d8c8b8a8988
GLOBL presses<>(SB), RODATA|NOPTR, $80

// Byte i has the bit that stands for cell i in its half of an occupancy.
DATA cellBits<>+0(SB)/8, $0x8040201008040201
DATA cellBits<>+8(SB)/8, $0x8040201008040201
GLOBL cellBits<>(SB), RODATA|NOPTR, $16

// Three masks, of the bytes of a leg whose number has bit 0, 1 or 2.
DATA ahead<>+0(SB)/8, $0xff00ff00ff00ff00
DATA ahead<>+8(SB)/8, $0xff00ff00ff00ff00
DATA ahead<>+16(SB)/8, $0xffff0000ffff0000
DATA ahead<>+24(SB)/8, $0xffff0000ffff0000
DATA ahead<>+32(SB)/8, $0xffffffff00000000
DATA ahead<>+40(SB)/8, $0xffffffff00000000
GLOBL ahead<>(SB), RODATA|NOPTR, $48
