// In the learner's package, a class of theirs named `Number` would hide the standard one.
package judge_caller

import java.io.File
import java.lang.reflect.Method
import java.lang.reflect.Modifier
import java.util.jar.JarFile

/** Calls `solution` in the class of this jar that has it. src/choose/kind.rs lists the files used. */
object JudgeCaller {
    private val numbers: java.util.StringTokenizer = java.util.StringTokenizer(File("../arguments").readText())

    private fun number(): Int = numbers.nextToken().toInt()

    private fun seats(): Array<IntArray> = Array(number()) { intArrayOf(number(), number()) }

    /** The classes of the learner's file, with `Solution` first. */
    private fun classes(): List<Class<*>> {
        val files = JarFile(System.getProperty("java.class.path")).entries().toList().map { it.name }
        val own = files.filter { it.endsWith(".class") && !it.startsWith("kotlin/") && !it.startsWith("META-INF/") }
        val names = own.map { it.removeSuffix(".class").replace('/', '.') }
        val sorted = names.sortedBy { it.substringAfterLast('.') != "Solution" }
        return sorted.map { Class.forName(it, false, javaClass.classLoader) }
    }

    /** The `solution` that `owner` declares or inherits. */
    private fun solutionIn(owner: Class<*>): Method? {
        val (side, list) = Int::class.java to Array<IntArray>::class.java
        val methods = owner.declaredMethods + owner.methods
        return methods.find { it.name == "solution" && it.parameterTypes.toList() == listOf(side, side, list, list) }
    }

    /** A whole `Double` or `Float` is written as an integer, as the judge takes 2.0 for 2. */
    private fun textOf(value: Any?): String {
        if (value is Double || value is Float) {
            val number = (value as Number).toDouble()
            if (number % 1 == 0.0) return java.math.BigDecimal(number).toPlainString()
        }
        if (value is Number) return "$value"
        return if (value == null) "" else "\"$value\""
    }

    @JvmStatic
    fun main(args: Array<String>) {
        val arguments = arrayOf<Any>(number(), number(), seats(), seats())
        val owner = classes().first { solutionIn(it) != null }
        val solution = solutionIn(owner)!!.apply { isAccessible = true }
        File("../called").writeText(owner.name)
        if (Modifier.isPrivate(solution.modifiers)) File("../private").writeText("")
        val isStatic = Modifier.isStatic(solution.modifiers)
        val instance = if (isStatic) null else owner.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
        val value = solution.invoke(instance, *arguments)
        File("../returned").writeText(textOf(value))
    }
}
