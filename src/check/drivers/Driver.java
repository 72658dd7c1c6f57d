package ladderdiff;

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;

/** Calls a Java solution that is only a method. The arguments name its class and the method. */
public final class Driver {
    private Driver() {}

    public static void main(String[] args) throws Throwable {
        String input = new String(System.in.readAllBytes());
        Deque<Integer> numbers = new ArrayDeque<>();
        for (StringTokenizer words = new StringTokenizer(input, "[], \n"); words.hasMoreTokens(); ) {
            numbers.add(Integer.valueOf(words.nextToken()));
        }

        boolean isMatrix = input.startsWith("[");
        Class<?> owner = Class.forName(args[0], true, Thread.currentThread().getContextClassLoader());
        Method method = find(owner, args[1], isMatrix ? 1 : 2);
        StringBuilder answers = new StringBuilder();
        if (isMatrix) {
            int side = (int) Math.round(Math.sqrt(numbers.size()));
            answers.append(call(method, take(numbers, side, side))).append('\n');
        } else {
            for (int cases = numbers.pop(); cases > 0; cases--) {
                int[][] ladders = take(numbers, numbers.pop(), 2);
                int[][] snakes = take(numbers, numbers.pop(), 2);
                answers.append(call(method, ladders, snakes)).append('\n');
            }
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
        System.err.println(name + " does not take the parameters that the judge passes");
        System.exit(127);
        return null;
    }

    private static int[][] take(Deque<Integer> numbers, int rows, int columns) {
        int[][] matrix = new int[rows][columns];
        for (int[] row : matrix) {
            for (int column = 0; column < columns; column++) {
                row[column] = numbers.pop();
            }
        }
        return matrix;
    }

    /** HackerRank passes lists, and once passed arrays, as LeetCode does. */
    private static Object call(Method method, int[][]... matrices) throws Throwable {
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
