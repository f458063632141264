// firstRows has a 32-bit lane for each symmetry: the four cells that it takes to the top grid
// row. A shuffle of a board's mates by it, and an XOR with mirrors, leaves in each lane the
// mates of that row with cell 0 highest. For symmetries 4 to 7 the mates must be transposed.
DATA firstRows<>+0(SB)/8, $0x0302010000010203
DATA firstRows<>+8(SB)/8, $0x0f0e0d0c0c0d0e0f
DATA firstRows<>+16(SB)/8, $0x0c0804000004080c
DATA firstRows<>+24(SB)/8, $0x0f0b070303070b0f
GLOBL firstRows<>(SB), RODATA|NOPTR, $32

DATA mirrors<>+0(SB)/8, $0x0303030300000000
DATA mirrors<>+8(SB)/8, $0x0f0f0f0f0c0c0c0c
GLOBL mirrors<>(SB), RODATA|NOPTR, $16
