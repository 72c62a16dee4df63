package topplecall;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Calls a solution's method on the lines of descriptor 3, and writes each answer as a line to
 * descriptor 4. Its arguments are the call as src/language/declared.h describes it, and the class.
 * It has a package so that a solution's classes cannot hide those that it uses.
 */
final class ToppleDriver {
    // The parts of a call's description.
    private static final int NAME = 0, SITE = 1, ANSWER = 2, CHANGED = 3, ANSWER_TYPE = 4, TYPES = 5;

    private final String[] call;
    private final boolean isBare;
    private Class<?> owner;
    private Method method;

    private ToppleDriver(String description) {
        isBare = description.indexOf(':') < 0;
        call = (isBare ? description + ":leetcode:returned:0:string:string" : description).split(":");
    }

    public static void main(String[] arguments) throws Throwable {
        ToppleDriver driver = new ToppleDriver(arguments[0]);
        driver.choose(Class.forName(arguments[1]));
        try (BufferedReader inputs =
                        new BufferedReader(new InputStreamReader(new FileInputStream("/dev/fd/3"), "UTF-8"));
                OutputStream answers = new FileOutputStream("/dev/fd/4", true)) {
            String[] lines = new String[driver.call.length - TYPES];
            for (int number = 0; (lines[0] = inputs.readLine()) != null; number++) {
                for (int i = 1; i < lines.length; i++) lines[i] = inputs.readLine();
                if (number > 0 && !driver.call[SITE].equals("leetcode")) driver.reload();
                answers.write((driver.answer(lines) + "\n").getBytes("UTF-8"));
            }
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** Of several methods with the name, it takes one whose types fit, and rather a public one. */
    private void choose(Class<?> loaded) throws NoSuchMethodException {
        owner = loaded;
        int best = -1;
        for (Method each : owner.getDeclaredMethods()) {
            if (!each.getName().equals(call[NAME]) || each.getParameterCount() != call.length - TYPES)
                continue;
            int score = Modifier.isPublic(each.getModifiers()) ? 1 : 0;
            for (int i = 0; i < each.getParameterCount(); i++)
                if (ToppleReader.fits(each.getGenericParameterTypes()[i], call[TYPES + i])) score += 2;
            if (score > best) method = each;
            best = Math.max(best, score);
        }
        if (best < 0) throw new NoSuchMethodException(call[NAME]);
        method.setAccessible(true);
    }

    /** Loads the solution's classes again, so that their static fields start afresh. */
    private void reload() throws Exception {
        URL[] folder = {new File(System.getProperty("java.class.path")).toURI().toURL()};
        choose(new URLClassLoader(folder, ClassLoader.getSystemClassLoader().getParent())
                .loadClass(owner.getName()));
    }

    private String answer(String[] lines) throws ReflectiveOperationException {
        Object solution = Modifier.isStatic(method.getModifiers()) ? null : make(owner);
        if (isBare) return String.valueOf(method.invoke(solution, lines[0])).replace("\n", "\\n");
        Type[] types = method.getGenericParameterTypes();
        Object[] values = new Object[lines.length];
        for (int i = 0; i < lines.length; i++) values[i] = new ToppleReader(lines[i]).read(types[i]);
        Object result = method.invoke(solution, values);
        Object answer = call[ANSWER].equals("returned") ? result : values[Integer.parseInt(call[CHANGED])];
        if (answer == null && call[SITE].equals("leetcode") && call[ANSWER_TYPE].endsWith("[]")) return "[]";
        ToppleWriter writer = new ToppleWriter(call[ANSWER_TYPE]);
        if (call[ANSWER].equals("prefix")) writer.writePrefix(answer, ((Number) result).intValue());
        else writer.write(answer);
        return writer.out.toString();
    }

    private static Object make(Class<?> owner) throws ReflectiveOperationException {
        // An inner class needs an object of the class around it.
        Class<?> outer = Modifier.isStatic(owner.getModifiers()) ? null : owner.getDeclaringClass();
        Constructor<?> constructor =
                outer == null ? owner.getDeclaredConstructor() : owner.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }
}
