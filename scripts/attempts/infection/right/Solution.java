import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int HEALTHY = -1, IMMUNE = -2;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int m, int n, int[][] infests, int[][] vaccinateds) {
        int[][] day = new int[m][n]; // the day on which the seat fell sick
        for (int[] line : day) Arrays.fill(line, HEALTHY);
        for (int[] seat : vaccinateds) day[seat[0] - 1][seat[1] - 1] = IMMUNE;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int[] seat : infests) {
            day[seat[0] - 1][seat[1] - 1] = 0;
            queue.add(new int[] {seat[0] - 1, seat[1] - 1});
        }

        while (!queue.isEmpty()) {
            int[] seat = queue.poll();
            for (int[] step : STEPS) {
                int r = seat[0] + step[0], c = seat[1] + step[1];
                if (0 <= r && r < m && 0 <= c && c < n && day[r][c] == HEALTHY) {
                    day[r][c] = day[seat[0]][seat[1]] + 1; // marked as it joins the queue
                    queue.add(new int[] {r, c});
                }
            }
        }

        int last = 0;
        for (int[] line : day) {
            for (int value : line) {
                if (value == HEALTHY) return -1;
                last = Math.max(last, value);
            }
        }
        return last;
    }
}
