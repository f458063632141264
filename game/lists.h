// Word m of lists has a byte for each bit of m that is set, from the lowest: 0x80 plus the
// number of the bit. Its other bytes are zero. With it, a shuffle gathers the cells of a set.
#define PUSH(m, bit, rest) (((rest)<<(8*(((m)>>bit)&1))) | (0x80+bit)*(((m)>>bit)&1))
#define LIST(m) DATA lists<>+(8*(m))(SB)/8, $PUSH(m, 0, PUSH(m, 1, PUSH(m, 2, PUSH(m, 3, PUSH(m, 4, PUSH(m, 5, PUSH(m, 6, PUSH(m, 7, 0))))))))
#define LISTS4(m) LIST(m); LIST(m+1); LIST(m+2); LIST(m+3)
#define LISTS16(m) LISTS4(m); LISTS4(m+4); LISTS4(m+8); LISTS4(m+12)
#define LISTS64(m) LISTS16(m); LISTS16(m+16); LISTS16(m+32); LISTS16(m+48)
LISTS64(0)
LISTS64(64)
LISTS64(128)
LISTS64(192)
GLOBL lists<>(SB), RODATA|NOPTR, $2048
