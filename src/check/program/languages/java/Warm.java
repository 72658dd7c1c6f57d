package ladderdiff;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * Runs a main class once for each request, each time from a new class loader, which gives it fresh
 * statics. {@code check/program/warm/server.rs} describes the requests and replies.
 */
public final class Warm {
    /** Each of the solution's class files, by the name of its class. */
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    private static volatile boolean hasExited;

    private static InputStream requests;
    private static OutputStream replies;

    /** What {@code IO.readln} reads from. The JDK's own reader would outlast the run. */
    private static BufferedReader lines;

    private Warm() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        requests = new FileInputStream("requests");
        replies = new FileOutputStream("replies");
        Properties properties = System.getProperties();
        replies.write("ready\n".getBytes());
        while (requests.read() >= 0) {
            System.setProperties((Properties) properties.clone());
            replies.write((run(args) + "\n").getBytes());
        }
    }

    /**
     * Stands in for {@code System.exit}. The run is over, but its stack has to be unwound, which
     * runs {@code finally} blocks that a real exit skips. So the reply comes first.
     */
    public static synchronized void exit(int status) throws IOException {
        if (!hasExited) {
            hasExited = true;
            replies.write((status == 0 ? "done 0 unwinding\n" : "failed unwinding\n").getBytes());
            if (requests.read() < 0) {
                Runtime.getRuntime().halt(0);
            }
        }
        throw new Error("exit");
    }

    /** Stands in for {@code IO.readln}. */
    public static String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in));
        }
        return lines.readLine();
    }

    /** Stands in for {@code IO.readln} with a prompt. */
    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    private static String run(String[] args) throws InterruptedException {
        hasExited = false;
        lines = null;
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(new PrintStream(new BufferedOutputStream(new Output(FileDescriptor.out)), true));
        System.setErr(new PrintStream(new BufferedOutputStream(new Output(FileDescriptor.err)), true));
        ClassLoader loader = new Loader();
        Thread.currentThread().setContextClassLoader(loader);

        boolean threw = false;
        try {
            callMain(loader.loadClass(args[0]), Arrays.copyOfRange(args, 1, args.length));
        } catch (InvocationTargetException | Error thrown) {
            // What earlier runs have left may be what fills the heap.
            if (thrown instanceof OutOfMemoryError || thrown.getCause() instanceof OutOfMemoryError) {
                return "exhausted";
            }
            threw = true;
        } catch (ReflectiveOperationException | RuntimeException refused) {
            return "unsupported its main method is not the usual one";
        }
        Thread.interrupted();
        if (!awaitOtherThreads()) {
            return "unsupported it leaves a thread running";
        }
        return threw ? "failed" : "done 0";
    }

    /** Since Java 25, {@code main} need not be public or static, or take arguments. */
    private static void callMain(Class<?> owner, String[] args) throws ReflectiveOperationException {
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = owner.getDeclaredMethod("main");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    /** Waits for the threads that are not daemons, and tells whether no other is left. */
    private static boolean awaitOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[2];
        while (Thread.enumerate(threads) > 1) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            other.join(20);
            if (other.isDaemon() && other.isAlive()) {
                return false;
            }
        }
        return true;
    }

    /** Standard input, which stays open for the next run. */
    private static final class Input extends FileInputStream {
        Input() {
            super(FileDescriptor.in);
        }

        @Override
        public void close() {}
    }

    /** An output that stays open for the next run. */
    private static final class Output extends OutputStream {
        private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
        private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);
        private final OutputStream target;

        Output(FileDescriptor descriptor) {
            target = descriptor == FileDescriptor.out ? OUT : ERR;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            target.write(bytes, from, length);
        }
    }

    /** Defines the solution's classes anew. The JDK's and our own keep no state of the solution's. */
    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] file = classFile(name);
            if (file == null) {
                return getParent().loadClass(name);
            }
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, file, 0, file.length);
            }
        }
    }

    private static synchronized byte[] classFile(String name) throws ClassNotFoundException {
        if (!CLASS_FILES.containsKey(name)) {
            byte[] file = null;
            File place =
                    new File(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
            if (place.exists() && !name.startsWith("ladderdiff.")) {
                try (InputStream stream = new FileInputStream(place)) {
                    file = withStandIns(stream.readAllBytes());
                } catch (IOException unreadable) {
                    throw new ClassNotFoundException(name, unreadable);
                }
            }
            CLASS_FILES.put(name, file);
        }
        return CLASS_FILES.get(name);
    }

    /**
     * Points a class file's calls of {@code System.exit} and {@code IO.readln} at ours, by editing
     * its constant pool (JVM specification, 4.4).
     */
    private static byte[] withStandIns(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8);
        // Where each constant's content begins, after its tag.
        int[] at = new int[count];
        String[] texts = new String[count];
        List<Integer> methods = new ArrayList<>();
        int end = 10;
        for (int index = 1; index < count; index++) {
            int tag = file[end++];
            at[index] = end;
            if (tag == 1) {
                texts[index] = new String(file, end + 2, bytes.getChar(end), StandardCharsets.UTF_8);
                end += 2 + bytes.getChar(end);
            } else if (tag == 5 || tag == 6) {
                // A long or a double takes two places.
                end += 8;
                index++;
            } else {
                if (tag == 10) {
                    methods.add(end);
                }
                end += tag == 15 ? 3 : List.of(7, 8, 16, 19, 20).contains(tag) ? 2 : 4;
            }
        }
        for (int method : methods) {
            String owner = texts[bytes.getChar(at[bytes.getChar(method)])];
            String name = texts[bytes.getChar(at[bytes.getChar(method + 2)])];
            if (List.of("java/lang/System.exit", "java/lang/IO.readln").contains(owner + "." + name)) {
                bytes.putChar(method, (char) (count + 1));
            }
        }

        // Two more constants: our name, and the class of that name.
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(edited);
        out.write(file, 0, end);
        out.writeByte(1);
        out.writeUTF("ladderdiff/Warm");
        out.writeByte(7);
        out.writeShort(count);
        out.write(file, end, file.length - end);
        return edited.toByteArray();
    }
}
