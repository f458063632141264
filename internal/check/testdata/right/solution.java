// 카드 짝 맞추기: right, but it keeps its best answer in a static field.
package kakao.blind2021;

import java.util.*;

public class 카드짝맞추기 {
    static int best = Integer.MAX_VALUE;
    static Map<String, Integer> seen = new HashMap<>();

    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextInt());
    }

    private class Solution {
        private int solution(int[][] board, int r, int c) {
            int[] cells = new int[16];
            for (int i = 0; i < 16; i++) cells[i] = board[i / 4][i % 4];
            board[0] = null;
            search(cells, 4 * r + c, 0);
            return best;
        }

        void search(int[] cells, int at, int keys) {
            String state = Arrays.toString(cells) + at;
            if (seen.getOrDefault(state, best) <= keys) return;
            seen.put(state, keys);
            if (Arrays.equals(cells, new int[16])) System.out.println("answer " + (best = Math.min(best, keys)));
            for (int a = 0; a < 16; a++) {
                for (int b = 0; b < 16; b++) {
                    if (a == b || cells[a] == 0 || cells[a] != cells[b]) continue;
                    int[] rest = cells.clone();
                    rest[a] = rest[b] = 0;
                    search(rest, b, keys + distance(cells, at, a) + distance(cells, a, b) + 2);
                }
            }
        }

        int distance(int[] cells, int start, int goal) {
            Map<Integer, Integer> keys = new HashMap<>(Map.of(start, 0));
            Queue<Integer> queue = new ArrayDeque<>(List.of(start));
            while (!keys.containsKey(goal)) {
                int at = queue.remove();
                for (int d : new int[] {-4, 4, -1, 1}) {
                    int jump = step(at, d);
                    while (cells[jump] == 0 && step(jump, d) != jump) jump = step(jump, d);
                    for (int to : new int[] {step(at, d), jump}) {
                        if (keys.putIfAbsent(to, keys.get(at) + 1) == null) queue.add(to);
                    }
                }
            }
            return keys.get(goal);
        }

        int step(int at, int d) {
            int to = at + d;
            return to < 0 || to > 15 || (to / 4 != at / 4 && to % 4 != at % 4) ? at : to;
        }
    }
}
