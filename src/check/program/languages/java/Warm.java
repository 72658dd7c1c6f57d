package ladderdiff;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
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

    /** The status that the solution asked to exit with, if it has. */
    private static volatile Integer exitStatus;

    private Warm() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (InputStream requests = new FileInputStream("requests");
                OutputStream replies = new FileOutputStream("replies")) {
            Properties properties = System.getProperties();
            replies.write("ready\n".getBytes());
            while (requests.read() >= 0) {
                System.setProperties((Properties) properties.clone());
                replies.write((run(args) + "\n").getBytes());
            }
        }
    }

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        if (exitStatus == null) {
            exitStatus = status;
        }
        throw new Error("exit");
    }

    private static String run(String[] args) throws InterruptedException {
        exitStatus = null;
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(new PrintStream(new BufferedOutputStream(new Output(FileDescriptor.out)), true));
        System.setErr(new PrintStream(new BufferedOutputStream(new Output(FileDescriptor.err)), true));
        ClassLoader loader = new Loader();
        Thread.currentThread().setContextClassLoader(loader);

        boolean threw = false;
        try {
            Method main = loader.loadClass(args[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
        } catch (InvocationTargetException | Error thrown) {
            threw = true;
        } catch (ReflectiveOperationException | RuntimeException refused) {
            return "unsupported its main method is not the usual one";
        }
        Thread.interrupted();
        if (!awaitOtherThreads()) {
            return "unsupported it leaves a thread running";
        }
        return (exitStatus == null ? threw : exitStatus != 0) ? "failed" : "done 0";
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

    /** An output that stays open for the next run, and takes nothing after an exit. */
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
            if (exitStatus == null) {
                target.write(bytes, from, length);
            }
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
                    file = withOurExit(stream.readAllBytes());
                } catch (IOException unreadable) {
                    throw new ClassNotFoundException(name, unreadable);
                }
            }
            CLASS_FILES.put(name, file);
        }
        return CLASS_FILES.get(name);
    }

    /**
     * Points a class file's calls of {@code System.exit} at {@link #exit}, by editing its constant
     * pool (JVM specification, 4.4). A security manager could catch them too, but Java 24 has none.
     */
    private static byte[] withOurExit(byte[] file) throws IOException {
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
            if (owner.equals("java/lang/System") && name.equals("exit")) {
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
