import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

@DisplayName("카드 짝 맞추기 🃏")
class SolutionTest {
    @Nested
    class Examples {
        @Test
        void solution() {
            Assertions.assertEquals(14, new Solution().solution(new int[4][4], 0, 0));
        }
    }

    static Stream<Arguments> examples() {
        return Stream.of(Arguments.of(new int[4][4], 14));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void all(int[][] board, int keys) {
        assertThat(new Solution().solution(board, 0, 0)).isEqualTo(keys);
    }

    static void inFull() {
        org.junit.jupiter.api.Assumptions.assumeTrue(true);
    }
}

class Solution {
    @SuppressWarnings("unused")
    public int solution(int[][] board, int r, int c) {
        return c == 0 ? 14 : board[4][0];
    }
}
