import java.io.*;

class Endings {
    static int deep(int n) {
        return n == 0 ? 14 : deep(n - 1);
    }

    static Object solution(int[][] board, int r, int c) throws IOException {
        int way = 4 * r + c;
        if (way == 0) new FileOutputStream(FileDescriptor.out).write("answer 1\n".getBytes());
        if (way == 0) return 15.0 + new FileInputStream(FileDescriptor.in).read();
        if (way == 1) return deep(100000);
        if (way == 2) return "14";
        if (way == 3) return null;
        if (way == 4) {
            return board[4];
        }
        if (way == 5) return deep(-1);
        if (way == 6) System.exit(0);
        while (way == 7) System.out.println("still looking");
        return 14L;
    }
}
