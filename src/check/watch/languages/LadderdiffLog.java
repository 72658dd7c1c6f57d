/**
 * Logs the values that a rewritten solution passes to {@code see}. See {@code log.rs}. It follows the
 * solution in one file, so it can import nothing.
 */
final class LadderdiffLog {
    private static final StringBuilder LINES = new StringBuilder();
    private static int room = Integer.parseInt(System.getenv("LADDERDIFF_ROOM"));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                try (java.io.Writer file = new java.io.FileWriter(System.getenv("LADDERDIFF_LOG"))) {
                    file.append(LINES);
                } catch (java.io.IOException error) {
                    error.printStackTrace();
                }
            }
        });
    }

    private LadderdiffLog() {}

    // Each logs the value and gives it back. Boxing a primitive would change what `==` means.
    static boolean see(int slot, boolean value) { write(slot, value); return value; }
    static byte see(int slot, byte value) { write(slot, value); return value; }
    static short see(int slot, short value) { write(slot, value); return value; }
    static char see(int slot, char value) { write(slot, value); return value; }
    static int see(int slot, int value) { write(slot, value); return value; }
    static long see(int slot, long value) { write(slot, value); return value; }
    static float see(int slot, float value) { write(slot, value); return value; }
    static double see(int slot, double value) { write(slot, value); return value; }
    static <T> T see(int slot, T value) { write(slot, value); return value; }

    // With a generic call in a branch, `a ? b : c` would no longer be a number.
    static Boolean see(int slot, Boolean value) { write(slot, value); return value; }
    static Integer see(int slot, Integer value) { write(slot, value); return value; }
    static Long see(int slot, Long value) { write(slot, value); return value; }

    /** Ends the process when the log is full. */
    private static void write(int slot, Object value) {
        LINES.append(slot);
        if (value instanceof int[] && ((int[]) value).length <= 3) {
            for (int field : (int[]) value) word(field);
        } else if (value instanceof java.util.List && ((java.util.List<?>) value).size() <= 3) {
            for (Object field : (java.util.List<?>) value) word(field);
        } else if (value instanceof java.util.Map.Entry) {
            word(((java.util.Map.Entry<?, ?>) value).getKey());
            word(((java.util.Map.Entry<?, ?>) value).getValue());
        } else if (value != null && value.getClass().getClassLoader() != null) {
            fields(value);
        } else {
            word(value);
        }
        LINES.append('\n');
        if (--room == 0) System.exit(0);
    }

    private static void fields(Object record) {
        for (java.lang.reflect.Field field : record.getClass().getDeclaredFields()) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            try {
                field.setAccessible(true);
                word(field.get(record));
            } catch (IllegalAccessException error) {
                word(null);
            }
        }
    }

    private static void word(Object value) {
        if (value instanceof Number) {
            LINES.append(' ').append(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            LINES.append((Boolean) value ? " 1" : " 0");
        } else if (value instanceof String && ((String) value).trim().matches("-?\\d+")) {
            LINES.append(" '").append(((String) value).trim());
        } else {
            LINES.append(" ?");
        }
    }
}
