import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.StringTokenizer;

/** Calls `solution` in the first named class that has it. src/choose/kind.rs lists the files used. */
public class JudgeCaller {
    static StringTokenizer numbers;

    static int number() {
        return Integer.parseInt(numbers.nextToken());
    }

    static int[][] seats() {
        int[][] list = new int[number()][];
        for (int i = 0; i < list.length; i++) list[i] = new int[] {number(), number()};
        return list;
    }

    static Method find(String[] classes) throws ReflectiveOperationException {
        for (String name : classes) {
            Class<?> owner = Class.forName(name, false, JudgeCaller.class.getClassLoader());
            try {
                return owner.getDeclaredMethod("solution", int.class, int.class, int[][].class, int[][].class);
            } catch (NoSuchMethodException absent) {
                continue;
            }
        }
        throw new NoSuchMethodException("solution");
    }

    public static void main(String[] classes) throws Exception {
        numbers = new StringTokenizer(new String(Files.readAllBytes(Paths.get("../arguments")), "UTF-8"));
        Object[] arguments = {number(), number(), seats(), seats()};
        Method solution = find(classes);
        solution.setAccessible(true);
        Files.write(Paths.get("../called"), solution.getDeclaringClass().getName().getBytes("UTF-8"));
        if (Modifier.isPrivate(solution.getModifiers())) Files.write(Paths.get("../private"), new byte[0]);
        Object instance = null;
        if (!Modifier.isStatic(solution.getModifiers())) {
            Constructor<?> constructor = solution.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        Object value = solution.invoke(instance, arguments);
        String text = value == null ? "" : value instanceof Number ? value.toString() : "\"" + value + "\"";
        Files.write(Paths.get("../returned"), text.getBytes("UTF-8"));
    }
}
