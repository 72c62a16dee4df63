package topple;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Loads a solution's classes for one warm run, so that their static fields start afresh. */
final class ToppleLoader extends ClassLoader {
    // What these methods change outlasts the classes that call them.
    private static final String LASTING =
            " addShutdownHook setProperty clearProperty getProperties setProperties setDefault"
                    + " setDefaultUncaughtExceptionHandler setSecurityManager getLogger ";

    // The tags of a class file's constants, and each tag's size (JVM Specification, section 4.4).
    private static final byte TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int[] SIZES = {
        0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3
    };
    private static final int COUNT_AT = 8;

    volatile boolean leavesTraces;

    ToppleLoader() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(ToppleWarm.class.getName())) return ToppleWarm.class;
        String folder = System.getProperty("java.class.path");
        try (RandomAccessFile file =
                new RandomAccessFile(new File(folder, name.replace('.', '/') + ".class"), "r")) {
            byte[] bytes = new byte[(int) file.length()];
            file.readFully(bytes);
            bytes = divertExit(ByteBuffer.wrap(bytes));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name, missing);
        }
    }

    /** Adds ToppleWarm to a class's constants, and has calls of System.exit go there. */
    private byte[] divertExit(ByteBuffer file) {
        int count = file.getChar(COUNT_AT), end = COUNT_AT + 2;
        int[] starts = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            byte tag = file.get(starts[i] = end);
            int length = tag == TEXT ? file.getChar(end + 1) : 0;
            texts[i] = new String(file.array(), end + 3, length, StandardCharsets.ISO_8859_1);
            end += SIZES[tag] + length;
            if (tag == LONG || tag == DOUBLE) i++;
        }
        for (int start : starts) {
            if (file.get(start) != METHOD) continue;
            String owner = texts[file.getChar(starts[file.getChar(start + 1)] + 1)];
            String method = texts[file.getChar(starts[file.getChar(start + 3)] + 1)];
            leavesTraces |= owner.startsWith("java/") && LASTING.contains(" " + method + " ");
            if (owner.equals("java/lang/System") && method.equals("exit"))
                file.putChar(start + 1, (char) (count + 1));
        }
        byte[] server = "topple/ToppleWarm".getBytes(StandardCharsets.US_ASCII);
        return ByteBuffer.allocate(file.limit() + SIZES[TEXT] + server.length + SIZES[CLASS])
                .put(file.putChar(COUNT_AT, (char) (count + 2)).array(), 0, end)
                .put(TEXT).putChar((char) server.length).put(server)
                .put(CLASS).putChar((char) count)
                .put(file.array(), end, file.limit() - end)
                .array();
    }
}
