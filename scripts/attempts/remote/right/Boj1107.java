// As an IDE saves it, in a package and not named Main. It recurses 100,000 deep.
package boj.gold;

import java.util.Scanner;

public class Boj1107 {
    static boolean[] broken = new boolean[10];
    static int target;

    /** Over the channels that start with `head` or a higher one, and end in any digit. */
    static int bestFrom(int head) {
        if (head == 100_000) return Math.abs(target - 100);
        int best = bestFrom(head + 1), typed = 1;
        for (int rest = head; rest > 0; rest /= 10, typed++) {
            if (broken[rest % 10]) return best;
        }
        for (int digit = 0; digit < 10; digit++) {
            if (!broken[digit]) best = Math.min(best, typed + Math.abs(head * 10 + digit - target));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        target = in.nextInt();
        for (int count = in.nextInt(); count > 0; count--) broken[in.nextInt()] = true;
        System.out.println(bestFrom(0));
    }
}
