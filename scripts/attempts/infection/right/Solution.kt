const val HEALTHY: Int = -1
const val IMMUNE: Int = -2
val STEPS: List<Pair<Int, Int>> = listOf(-1 to 0, 1 to 0, 0 to -1, 0 to 1)

class Solution {
    fun solution(m: Int, n: Int, infests: Array<IntArray>, vaccinateds: Array<IntArray>): Int {
        val day = Array(m) { IntArray(n) { HEALTHY } } // or the day on which the seat fell sick
        for ((row, column) in vaccinateds) day[row - 1][column - 1] = IMMUNE
        val queue = java.util.ArrayDeque(infests.map { (row, column) -> row - 1 to column - 1 })
        for ((row, column) in queue) day[row][column] = 0

        var last = 0
        while (queue.isNotEmpty()) {
            val (row, column) = queue.poll()
            last = day[row][column]
            for ((down, right) in STEPS) {
                val (r, c) = row + down to column + right
                if (r in 0 until m && c in 0 until n && day[r][c] == HEALTHY) {
                    day[r][c] = last + 1 // marked as it joins the queue
                    queue.add(r to c)
                }
            }
        }
        return if (day.any { HEALTHY in it }) -1 else last
    }
}
