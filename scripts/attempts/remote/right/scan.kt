import kotlin.math.abs

fun main() {
    val target = readLine()!!.trim().toInt()
    val broken = if (readLine()!!.trim() == "0") "" else readLine()!!
    val typable = (0..999_999).filter { channel -> "$channel".none { it in broken } }
    val typing = typable.map { "$it".length + abs(it - target) }
    println((typing + abs(target - 100)).reduce(::minOf))
}
