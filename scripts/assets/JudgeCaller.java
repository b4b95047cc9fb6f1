// In the learner's package, a class of theirs named `Number` would hide the standard one.
package judge_caller;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/** Calls `solution` in the first named class that has it. src/choose/kind.rs lists the files used. */
public class JudgeCaller {
    /** The types of `m` and `n` that we call, in the order in which the compiler prefers them. */
    static final Class<?>[] SIDE_TYPES = {int.class, long.class, float.class, double.class, Integer.class};

    static StringTokenizer numbers;

    static int number() {
        return Integer.parseInt(numbers.nextToken());
    }

    static int[][] seats() {
        int[][] list = new int[number()][];
        for (int i = 0; i < list.length; i++) list[i] = new int[] {number(), number()};
        return list;
    }

    /**
     * The methods of `owner` that take the case, in the order in which the compiler prefers them.
     * If the compiler would call the choice ambiguous, one method still comes first here.
     */
    static List<Method> solutionsIn(Class<?> owner) {
        List<Method> found = new ArrayList<>();
        // The compiler boxes an `int` only if no method takes both sides without that.
        List<Method> withBoxing = new ArrayList<>();
        for (Class<?> m : SIDE_TYPES) {
            for (Class<?> n : SIDE_TYPES) {
                Method method = solutionWith(owner, m, n, int[][].class, int[][].class);
                if (method == null) continue;
                if (m.isPrimitive() && n.isPrimitive()) {
                    found.add(method);
                } else {
                    withBoxing.add(method);
                }
            }
        }
        found.addAll(withBoxing);
        return found;
    }

    /** The `solution` with exactly these parameters that `owner` declares or inherits, or null. */
    static Method solutionWith(Class<?> owner, Class<?>... parameters) {
        List<Method> methods = new ArrayList<>();
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            methods.addAll(Arrays.asList(type.getDeclaredMethods()));
        }
        // This adds the default methods of interfaces.
        methods.addAll(Arrays.asList(owner.getMethods()));
        for (Method method : methods) {
            boolean isSolution = method.getName().equals("solution");
            if (isSolution && Arrays.equals(method.getParameterTypes(), parameters)) return method;
        }
        return null;
    }

    static Class<?> firstWithASolution(String[] classes) throws ReflectiveOperationException {
        for (String name : classes) {
            Class<?> owner = Class.forName(name, false, JudgeCaller.class.getClassLoader());
            if (!solutionsIn(owner).isEmpty()) return owner;
        }
        throw new NoSuchMethodException("solution");
    }

    /** The judge cannot call a private method, so one is chosen only if there is no other. */
    static Method choose(List<Method> solutions) {
        for (Method method : solutions) {
            if (!Modifier.isPrivate(method.getModifiers())) return method;
        }
        return solutions.get(0);
    }

    /**
     * The judge runs the constructor before a static method too. If the class cannot be constructed
     * without arguments, a static method is still called here, with null as the instance.
     */
    static Object instanceFor(Method solution, Class<?> owner) throws ReflectiveOperationException {
        try {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException | InstantiationException impossible) {
            if (Modifier.isStatic(solution.getModifiers())) return null;
            throw impossible;
        }
    }

    /** A whole `double` or `float` is written as an integer, as the judge takes 2.0 for 2. */
    static String textOf(Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            if (number % 1 == 0) return new BigDecimal(number).toPlainString();
        }
        if (value instanceof Number) return value.toString();
        return value == null ? "" : "\"" + value + "\"";
    }

    public static void main(String[] classes) throws Exception {
        numbers = new StringTokenizer(new String(Files.readAllBytes(Paths.get("../arguments")), "UTF-8"));
        Object[] arguments = {number(), number(), seats(), seats()};
        Class<?> owner = firstWithASolution(classes);
        Method solution = choose(solutionsIn(owner));
        solution.setAccessible(true);
        Files.write(Paths.get("../called"), owner.getName().getBytes("UTF-8"));
        if (Modifier.isPrivate(solution.getModifiers())) Files.write(Paths.get("../private"), new byte[0]);
        Object value = solution.invoke(instanceFor(solution, owner), arguments);
        Files.write(Paths.get("../returned"), textOf(value).getBytes("UTF-8"));
    }
}
