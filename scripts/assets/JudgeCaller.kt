import java.io.File
import java.io.StreamTokenizer
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier

/** Calls `solution` in the named class on the numbers from stdin, and writes its value to a file. */
object JudgeCaller {
    private val input: StreamTokenizer = StreamTokenizer(System.`in`.bufferedReader())

    private fun number(): Int {
        input.nextToken()
        return input.nval.toInt()
    }

    private fun seats(): Array<IntArray> = Array(number()) { intArrayOf(number(), number()) }

    @JvmStatic
    fun main(args: Array<String>) {
        val arguments = arrayOf<Any>(number(), number(), seats(), seats())
        val owner = Class.forName(args[0])
        val (side, list) = Int::class.java to Array<IntArray>::class.java
        val solution = owner.getDeclaredMethod("solution", side, side, list, list).apply { isAccessible = true }
        try {
            val isStatic = Modifier.isStatic(solution.modifiers)
            val instance = if (isStatic) null else owner.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
            val value = solution.invoke(instance, *arguments)
            File("../returned").writeText(if (value == null) "" else if (value is Number) "$value" else "\"$value\"")
        } catch (thrown: InvocationTargetException) {
            throw thrown.cause ?: thrown
        }
    }
}
