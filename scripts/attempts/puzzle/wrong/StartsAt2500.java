import java.util.Scanner;

public class StartsAt2500 {
    static char[][] read(Scanner in) {
        char[][] piece = new char[in.nextInt()][in.nextInt()];
        for (int r = 0; r < piece.length; r++) piece[r] = in.next().toCharArray();
        return piece;
    }

    static char[][] rotate(char[][] piece) {
        char[][] turned = new char[piece[0].length][piece.length];
        for (int r = 0; r < piece.length; r++)
            for (int c = 0; c < piece[0].length; c++) turned[c][piece.length - 1 - r] = piece[r][c];
        return turned;
    }

    static boolean fits(char[][] a, char[][] b, int y, int x) {
        for (int r = Math.max(0, y); r < Math.min(a.length, y + b.length); r++)
            for (int c = Math.max(0, x); c < Math.min(a[0].length, x + b[0].length); c++)
                if (a[r][c] == '1' && b[r - y][c - x] == '1') return false;
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[][] a = read(in), b = read(in);
        int best = 50 * 50;
        for (int turn = 0; turn < 4; turn++, b = rotate(b))
            for (int y = -50; y <= 50; y++)
                for (int x = -50; x <= 50; x++) {
                    int height = Math.max(a.length, y + b.length) - Math.min(0, y);
                    int width = Math.max(a[0].length, x + b[0].length) - Math.min(0, x);
                    if (fits(a, b, y, x)) best = Math.min(best, height * width);
                }
        System.out.println(best);
    }
}
