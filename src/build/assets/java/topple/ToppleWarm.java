package topple;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * The warm server for Java: loads the class that its arguments name anew for each run (see
 * os/server.h). It has a package so that a solution's classes cannot hide those that it uses.
 */
public final class ToppleWarm implements Runnable {
    private static final long MOST_HEAP_BYTES = 64 << 20;
    private static final int MOST_PARKED_THREADS = 32;

    private static volatile ToppleWarm current;
    private static int parkedThreads;

    private final Thread server = Thread.currentThread();
    private final ToppleLoader loader = new ToppleLoader();
    private final List<String> words;
    private volatile int status;

    private ToppleWarm(List<String> words) {
        this.words = words;
    }

    public static void main(String[] arguments) throws IOException {
        InputStream requests = new FileInputStream("/dev/fd/5");
        OutputStream replies = new FileOutputStream("/dev/fd/6", true);
        byte[] request = new byte[4096];
        replies.write("0 0\n".getBytes());
        for (int length; (length = requests.read(request)) > 0; ) {
            String[] parts = new String(request, 0, length, "UTF-8").split("\0", -1);
            List<String> words = new ArrayList<>(Arrays.asList(arguments));
            words.addAll(Arrays.asList(parts).subList(1, parts.length - 1));
            current = new ToppleWarm(words);
            replies.write((current.serve() + " 0\n").getBytes());
        }
    }

    /** Stands in for System.exit. It parks, since an exception would run `finally` blocks. */
    public static void exit(int status) {
        current.status = status & 255;
        current.server.interrupt();
        while (true) LockSupport.park();
    }

    /** Returns the run's status, or exits with it if the next run would see traces of this one. */
    private int serve() {
        renewStreams();
        String[] files = new File(".").list();
        ThreadGroup group = new ThreadGroup("main");
        Thread main = new Thread(group, this, "main");
        main.setContextClassLoader(loader);
        main.start();
        int parked = awaitEnd(group) ? 0 : 1;
        parkedThreads += parked;
        if (group.activeCount() > parked
                || parkedThreads > MOST_PARKED_THREADS
                || loader.leavesTraces
                || !Arrays.equals(files, new File(".").list())
                || !FileDescriptor.in.valid()
                || !FileDescriptor.out.valid()
                || !FileDescriptor.err.valid()
                || Runtime.getRuntime().totalMemory() > MOST_HEAP_BYTES) System.exit(status);
        return status;
    }

    @Override
    public void run() {
        try {
            Method main = loader.loadClass(words.get(0)).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) words.subList(1, words.size()).toArray(new String[0]));
        } catch (InvocationTargetException wrapper) {
            fail(wrapper.getCause());
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            fail(failure);
        }
    }

    private void fail(Throwable failure) {
        status = 1;
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }

    /** Waits for all threads but daemons, as a JVM does. False if one of them called `exit`. */
    private static boolean awaitEnd(ThreadGroup group) {
        for (boolean waited = true; waited; ) {
            waited = false;
            Thread[] threads = new Thread[group.activeCount() + 1];
            for (int i = group.enumerate(threads); i-- > 0; ) {
                if (threads[i].isDaemon()) continue;
                waited = true;
                try {
                    threads[i].join();
                } catch (InterruptedException exited) {
                    return false;
                }
            }
        }
        return true;
    }

    // As the JVM makes them, but closing one leaves its descriptor open for the next run.
    private static void renewStreams() {
        System.setIn(
                new BufferedInputStream(
                        new FileInputStream(FileDescriptor.in) {
                            @Override
                            public void close() {}
                        }));
        System.setOut(printTo(FileDescriptor.out));
        System.setErr(printTo(FileDescriptor.err));
    }

    private static PrintStream printTo(FileDescriptor descriptor) {
        OutputStream file =
                new FileOutputStream(descriptor) {
                    @Override
                    public void close() {}
                };
        return new PrintStream(new BufferedOutputStream(file, 128), true);
    }
}
