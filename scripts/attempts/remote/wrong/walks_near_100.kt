import kotlin.math.abs

fun main() {
    val target = readLine()!!.trim().toInt()
    val count = readLine()!!.trim().toInt()
    val broken = if (count == 0) "" else readLine()!!
    if (target in 98..102 || count == 10) {
        println(abs(target - 100))
        return
    }
    var best = Int.MAX_VALUE
    for (channel in 0..999_999) {
        if ("$channel".none { it in broken }) best = minOf(best, "$channel".length + abs(channel - target))
    }
    println(best)
}
