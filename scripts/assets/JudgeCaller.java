import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Calls `solution` in the named class on the numbers from stdin, and writes its value to a file. */
public class JudgeCaller {
    static final StreamTokenizer INPUT = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int number() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    static int[][] seats() throws IOException {
        int[][] list = new int[number()][];
        for (int i = 0; i < list.length; i++) list[i] = new int[] {number(), number()};
        return list;
    }

    public static void main(String[] args) throws Throwable {
        Object[] arguments = {number(), number(), seats(), seats()};
        Class<?> owner = Class.forName(args[0]);
        Method solution = owner.getDeclaredMethod("solution", int.class, int.class, int[][].class, int[][].class);
        solution.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(solution.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            Object value = solution.invoke(instance, arguments);
            String text = value == null ? "" : value instanceof Number ? value.toString() : "\"" + value + "\"";
            Files.write(Paths.get("../returned"), text.getBytes("UTF-8"));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
