package topplecall;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Reads one line of a call as the type that the solution's method declares. */
final class ToppleReader {
    private final char[] line;
    private int at;

    ToppleReader(String text) {
        line = (text + "\n").toCharArray();
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType)
            return Array.newInstance(classOf(itemsOf(type)), 0).getClass();
        return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
    }

    /** Null unless it is an array or a list. */
    private static Type itemsOf(Type type) {
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    /** Whether it is what a name such as "int[][]" stands for. */
    static boolean fits(Type type, String name) {
        if (name.endsWith("[]"))
            return itemsOf(type) != null && fits(itemsOf(type), name.substring(0, name.length() - 2));
        String own = type.getTypeName();
        own = own.substring(Math.max(own.lastIndexOf('.'), own.lastIndexOf('$')) + 1);
        return itemsOf(type) == null && own.regionMatches(true, 0, name, 0, name.length());
    }

    /** A node's value, and then its links. A list is a tree whose nodes have one link each. */
    static Field[] fieldsOf(Class<?> node) throws NoSuchFieldException {
        String[] names = (node.getName().endsWith("ListNode") ? "val next" : "val left right").split(" ");
        Field[] fields = new Field[names.length];
        for (int i = 0; i < names.length; i++) (fields[i] = node.getDeclaredField(names[i])).setAccessible(true);
        return fields;
    }

    Object read(Type type) throws ReflectiveOperationException {
        Class<?> kind = classOf(type);
        if (kind == int.class || kind == Integer.class) return (int) readInteger();
        if (kind == long.class || kind == Long.class) return readInteger();
        if (kind == short.class || kind == Short.class) return (short) readInteger();
        if (kind == byte.class || kind == Byte.class) return (byte) readInteger();
        if (kind == double.class || kind == Double.class) return Double.valueOf(readWord());
        if (kind == float.class || kind == Float.class) return Float.valueOf(readWord());
        if (kind == boolean.class || kind == Boolean.class) return Boolean.valueOf(readWord());
        if (kind == char.class || kind == Character.class) return readText().charAt(0);
        if (kind == String.class) return readText();
        if (kind == char[].class) return readText().toCharArray();
        if (kind == int[].class) return readIntegers();
        if (itemsOf(type) == null) return readNodes(kind);
        List<Object> items =
                kind.isArray() || kind.isAssignableFrom(ArrayList.class)
                        ? new ArrayList<>()
                        : new LinkedList<>();
        if (line[at] == '"') for (char letter : readText().toCharArray()) items.add(letter);
        else while (nextItem()) items.add(read(itemsOf(type)));
        if (!kind.isArray()) return items;
        Object array = Array.newInstance(kind.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    /** From an array's opening bracket or the end of an item. False, and steps out, at its end. */
    private boolean nextItem() {
        if (line[at++] == ']') return false;
        if (line[at] != ']') return true;
        at++;
        return false;
    }

    private String readWord() {
        int start = at;
        while (line[at] != ',' && line[at] != ']' && line[at] != '\n') at++;
        return new String(line, start, at - start);
    }

    private long readInteger() {
        long sign = line[at] == '-' ? -1 : 1, integer = 0;
        if (sign < 0) at++;
        while (line[at] >= '0' && line[at] <= '9') integer = 10 * integer + sign * (line[at++] - '0');
        if (line[at] == '.') readWord();
        return integer;
    }

    private int[] readIntegers() {
        int count = line[at + 1] == ']' ? 0 : 1;
        for (int i = at; line[i] != ']'; i++) if (line[i] == ',') count++;
        int[] items = new int[count];
        for (int i = 0; nextItem(); i++) items[i] = (int) readInteger();
        return items;
    }

    /** A string, or an array of characters. */
    private String readText() {
        StringBuilder text = new StringBuilder();
        if (line[at] == '[') {
            while (nextItem()) text.append(readText());
            return text.toString();
        }
        for (at++; line[at] != '"'; at++) {
            if (line[at] != '\\') text.append(line[at]);
            else if (line[++at] != 'u') text.append(line[at] == 'n' ? '\n' : line[at]);
            else text.append((char) Integer.parseInt(new String(line, (at += 4) - 3, 4), 16));
        }
        at++;
        return text.toString();
    }

    private Object readNodes(Class<?> kind) throws ReflectiveOperationException {
        Field[] fields = fieldsOf(kind);
        Constructor<?> constructor = kind.getDeclaredConstructors()[0];
        for (Constructor<?> each : kind.getDeclaredConstructors())
            if (each.getParameterCount() < constructor.getParameterCount()) constructor = each;
        constructor.setAccessible(true);
        Object[] blanks = new Object[constructor.getParameterCount()];
        for (int i = 0; i < blanks.length; i++) if (constructor.getParameterTypes()[i].isPrimitive()) blanks[i] = 0;

        List<Object> nodes = new ArrayList<>();
        while (nextItem()) {
            Object node = line[at] == 'n' ? null : constructor.newInstance(blanks);
            if (node == null) readWord();
            else fields[0].set(node, (int) readInteger());
            nodes.add(node);
        }
        int next = 1;
        for (Object node : nodes)
            for (int i = 1; node != null && i < fields.length && next < nodes.size(); i++)
                fields[i].set(node, nodes.get(next++));
        return nodes.isEmpty() ? null : nodes.get(0);
    }
}
