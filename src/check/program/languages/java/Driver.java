package ladderdiff;

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Calls a Java solution that is only a method. The arguments are the entry point, the class and the
 * method.
 */
public final class Driver {
    private Driver() {}

    public static void main(String[] args) throws Throwable {
        StringTokenizer input = new StringTokenizer(new String(System.in.readAllBytes()));
        int parameters = args[0].equals("matrix") ? 1 : 2;
        Class<?> owner = Class.forName(args[1], true, Thread.currentThread().getContextClassLoader());
        Method method = find(owner, args[2], parameters);
        StringBuilder answers = new StringBuilder();
        for (int cases = next(input); cases > 0; cases--) {
            int[][][] given = new int[parameters][][];
            for (int at = 0; at < parameters; at++) {
                given[at] = argument(input);
            }
            answers.append(call(method, given)).append('\n');
        }
        try (OutputStream file = new FileOutputStream(System.getenv("OUTPUT_PATH"))) {
            file.write(answers.toString().getBytes());
        }
    }

    private static Method find(Class<?> owner, String name, int parameters) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == parameters) {
                method.setAccessible(true);
                return method;
            }
        }
        System.err.println("ladderdiff: " + name + " does not take the parameters that the judge passes");
        System.exit(127);
        return null;
    }

    private static int next(StringTokenizer input) {
        return Integer.parseInt(input.nextToken());
    }

    private static int[][] argument(StringTokenizer input) {
        int[][] matrix = new int[next(input)][next(input)];
        for (int[] row : matrix) {
            for (int column = 0; column < row.length; column++) {
                row[column] = next(input);
            }
        }
        return matrix;
    }

    /** HackerRank passes lists, and once passed arrays, as LeetCode does. */
    private static Object call(Method method, int[][][] matrices) throws Throwable {
        Object[] given = new Object[matrices.length];
        for (int at = 0; at < given.length; at++) {
            given[at] = method.getParameterTypes()[at].isArray() ? matrices[at] : lists(matrices[at]);
        }
        try {
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            return method.invoke(instance, given);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static List<List<Integer>> lists(int[][] matrix) {
        List<List<Integer>> rows = new ArrayList<>();
        for (int[] row : matrix) {
            List<Integer> cells = new ArrayList<>();
            for (int cell : row) {
                cells.add(cell);
            }
            rows.add(cells);
        }
        return rows;
    }
}
