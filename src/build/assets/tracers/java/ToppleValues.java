import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.*;

/**
 * Watches values from inside the traced program, and runs none of that program's code to do it. One
 * call for each step is far quicker than asking for each item through the debugger. The tokens and
 * records are those that src/steps/trace/reading.h describes.
 */
final class ToppleValues {
    private static final int MOST_CHARACTERS = 256, MOST_OBJECTS = 5000, PAGE = 256;
    private static final int MOST_OUTER_ITEMS = 1 << 18, MOST_ITEMS = 1024, MOST_ROWS = 128,
            MOST_INNER_ROWS = 32;

    /** The tracer puts `this` here, and the local variables that are not primitive. */
    static final Object[] slots = new Object[256];

    private static final Map<Object, ToppleValues> watched = new IdentityHashMap<>();
    private static final Map<Class<?>, List<Field>> instanceFields = new HashMap<>();
    private static final Set<Class<?>> owners = new HashSet<>();
    private static final Map<Field, String> globals = new LinkedHashMap<>(); // with their tokens
    private static final StringBuilder records = new StringBuilder();
    private static int stops;

    private final Object value;
    private final String kind;
    private final int number = watched.size() + 1, depth;
    private final List<ToppleValues> inner = new ArrayList<>();
    private Object items = new Object[0]; // an array of any type, with each key before its value
    private int length = -1, lastStop;

    private ToppleValues(Object value, String kind, int depth) {
        this.value = value;
        this.kind = kind;
        this.depth = depth;
    }

    /** A line with the token of each slot, and then the records of all that has changed. */
    static String describe(Class<?> owner, int count, boolean onlyNew) {
        for (Class<?> each = owner; each != null && owners.add(each); each = each.getEnclosingClass())
            for (Field field : each.getDeclaredFields())
                if (!field.isSynthetic() && Modifier.isStatic(field.getModifiers())) globals.put(field, "?");
        List<ToppleValues> found = new ArrayList<>();
        records.setLength(0);
        for (int i = 0; i < count; i++) records.append(token(slots[i], false, found, 0)).append('\n');
        for (Map.Entry<Field, String> global : globals.entrySet()) {
            Field field = global.getKey();
            String token = token(read(field, null), field.getType().isPrimitive(), found, 0);
            if (!token.equals(global.setValue(token)))
                records.append("globals ").append(field.getName()).append('#')
                        .append(field.getDeclaringClass().getName()).append(' ').append(token).append('\n');
        }
        stops++;
        for (int i = 0; i < Math.min(found.size(), MOST_OBJECTS); i++) {
            ToppleValues each = found.get(i);
            if (each.lastStop == stops || onlyNew && each.length >= 0) continue;
            each.lastStop = stops;
            try {
                each.refresh();
            } catch (RuntimeException halfChanged) {
                continue;
            }
            found.addAll(each.inner);
        }
        return records.toString();
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException | RuntimeException refused) {
            return ToppleValues.class; // which is not shown
        }
    }

    private static Object read(Class<?> type, String name, Object owner) {
        try {
            return read(type.getDeclaredField(name), owner);
        } catch (NoSuchFieldException changed) {
            throw new IllegalStateException(changed);
        }
    }

    private static String textToken(char mark, String text) {
        StringBuilder token = new StringBuilder().append(mark);
        for (char letter : text.toCharArray())
            if (letter > ' ' && letter != '%' && letter != 0x7F) token.append(letter);
            else token.append('%').append(Integer.toHexString(letter | 0x100), 1, 3);
        return token.toString();
    }

    /** Gives null for what has parts, or is not worth showing. */
    private static String plainToken(Object value, boolean primitive) {
        if (value == null) return "nnull";
        if (value instanceof Character) return "c".concat(Integer.toString((Character) value));
        if (value instanceof Boolean) return (Boolean) value ? "ttrue" : "ffalse";
        if (value instanceof String) {
            String text = (String) value;
            boolean fits = text.length() <= MOST_CHARACTERS;
            return textToken(fits ? '"' : '\'', fits ? text : text.substring(0, MOST_CHARACTERS));
        }
        if (value instanceof Enum) return textToken('o', ((Enum<?>) value).name());
        if (!(value instanceof Number) || value.getClass().getClassLoader() != null) return null;
        if (value instanceof Float || value instanceof BigInteger || value instanceof BigDecimal) {
            String text = value.toString();
            return "o".concat(text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS).concat("...") : text);
        }
        return (value instanceof Double ? "r" : primitive ? "" : "b").concat(value.toString());
    }

    private static String kindOf(Object value) {
        if (value.getClass().isArray()) return "array";
        if (value.getClass().getClassLoader() != null)
            return value.getClass().isSynthetic() || value instanceof Class ? null : "object";
        if (value instanceof CharSequence || value instanceof BufferedWriter) return "text";
        if (value instanceof Stack) return "stack";
        if (value instanceof PriorityQueue) return "heap";
        if (value instanceof Queue) return "queue";
        if (value instanceof List) return "array";
        if (value instanceof Set) return "set";
        if (value instanceof Map) return "map";
        return value.getClass().getName().equals("java.awt.Point") ? "object" : null;
    }

    private static String token(Object value, boolean primitive, List<ToppleValues> found, int depth) {
        if (value instanceof PrintWriter) value = read(PrintWriter.class, "out", value);
        String plain = plainToken(value, primitive), kind = plain == null ? kindOf(value) : null;
        if (kind == null) return plain == null ? "?" : plain;
        if (!watched.containsKey(value)) watched.put(value, new ToppleValues(value, kind, depth));
        found.add(watched.get(value));
        return "@".concat(Integer.toString(watched.get(value).number));
    }

    private List<Field> fields() {
        List<Field> fields = instanceFields.get(value.getClass());
        if (fields != null) return fields;
        instanceFields.put(value.getClass(), fields = new ArrayList<>());
        for (Field field : value.getClass().getDeclaredFields())
            if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) fields.add(field);
        return fields;
    }

    private static Object slice(Object array, int start, int end) {
        Object part = Array.newInstance(array.getClass().getComponentType(), end - start);
        System.arraycopy(array, start, part, 0, end - start);
        return part;
    }

    /** Also finds the length. Of a writer, it gives what that has not passed on. */
    private Object fetch() {
        if (value.getClass().isArray()) {
            Class<?> item = value.getClass().getComponentType();
            int most = item.isPrimitive() ? (depth > 0 ? MOST_ITEMS : MOST_OUTER_ITEMS)
                    : item == String.class || Number.class.isAssignableFrom(item) ? MOST_ITEMS
                    : depth > 0 ? MOST_INNER_ROWS : MOST_ROWS;
            return slice(value, 0, Math.min(length = Array.getLength(value), most));
        }
        if (value instanceof BufferedWriter) {
            length = (Integer) read(BufferedWriter.class, "nextChar", value);
            return length == 0 ? new char[0] : slice(read(BufferedWriter.class, "cb", value), 0, length);
        }
        if (kind.equals("text")) {
            length = ((CharSequence) value).length();
            return ((CharSequence) value).subSequence(0, Math.min(length, MOST_OUTER_ITEMS)).toString().toCharArray();
        }
        List<Object> held = new ArrayList<>();
        if (kind.equals("object")) {
            length = fields().size();
            for (Field field : fields()) held.add(read(field, value));
        } else if (value instanceof Map) {
            length = ((Map<?, ?>) value).size();
            for (Map.Entry<?, ?> pair : ((Map<?, ?>) value).entrySet())
                if (Collections.addAll(held, pair.getKey(), pair.getValue()) && held.size() >= 2 * MOST_ITEMS) break;
        } else {
            length = ((Collection<?>) value).size();
            for (Object item : (Collection<?>) value)
                if (held.add(item) && held.size() >= MOST_ITEMS) break;
        }
        return held.toArray();
    }

    /** Reading a field boxes it anew, so the library's own numbers are compared by value. */
    private static boolean isSame(Object old, Object now, int start, int end) {
        if (Array.getLength(old) < end || old.getClass() != now.getClass()) return false;
        if (!(now instanceof Object[])) return Objects.deepEquals(slice(old, start, end), slice(now, start, end));
        for (int i = start; i < end; i++) {
            Object a = ((Object[]) old)[i], b = ((Object[]) now)[i];
            boolean boxed = a instanceof Number || a instanceof Character || a instanceof Boolean;
            if (a != b && !(boxed && a.getClass().getClassLoader() == null && a.equals(b))) return false;
        }
        return true;
    }

    private void refresh() {
        int oldLength = length;
        Object old = items, now = fetch();
        int count = Array.getLength(now), start = 0, end = count;
        boolean primitive = !(now instanceof Object[]), sameCount = count == Array.getLength(old);
        if (length == oldLength && sameCount && isSame(old, now, 0, count)) return;
        while (primitive && start + PAGE < end && isSame(old, now, start, start + PAGE)) start += PAGE;
        while (primitive && sameCount && start < end - PAGE && isSame(old, now, end - PAGE, end)) end -= PAGE;
        items = now;
        inner.clear();
        String type = value.getClass().getSimpleName();
        records.append("object ").append(number).append(' ').append(kind).append(' ')
                .append(type.isEmpty() ? "class" : type).append(' ').append(length).append(' ')
                .append(start).append(' ').append(count - end);
        for (int i = start; i < end; i++) {
            if (kind.equals("object")) {
                records.append(' ').append(fields().get(i).getName());
                primitive = fields().get(i).getType().isPrimitive();
            }
            records.append(' ').append(token(Array.get(now, i), primitive, inner, depth + 1));
            int repeats = now instanceof Object[] ? 0 : countRepeats(now, i, end);
            if (repeats > 0) records.append(" *").append(repeats);
            i += repeats;
        }
        records.append('\n');
    }

    /** How many items after this one equal it. It doubles its stride, as one look is slow. */
    private static int countRepeats(Object array, int first, int end) {
        int repeats = 0;
        for (int stride = 1; stride > 0; ) {
            int at = first + repeats;
            if (at + stride < end && Objects.deepEquals(slice(array, at, at + stride), slice(array, at + 1, at + stride + 1))) {
                repeats += stride;
                stride *= 2;
            } else {
                stride /= 2;
            }
        }
        return repeats;
    }
}
