package topplecall;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Writes an answer as the problem's type has it, whatever type the solution's method declares. */
final class ToppleWriter {
    private static final int CYCLE_SHOWN = 10;

    final StringBuilder out = new StringBuilder();
    private final String base; // the problem's type, without its brackets

    ToppleWriter(String type) {
        base = type.replace("[]", "");
    }

    void write(Object value) throws ReflectiveOperationException {
        if (value == null) out.append(base.endsWith("Node") ? "[]" : "null");
        else if (value instanceof Number) writeNumber((Number) value);
        else if (value instanceof Boolean) out.append(value);
        else if (value instanceof char[] && base.equals("string")) writeText(new String((char[]) value));
        else if (value.getClass().isArray() || value instanceof Iterable) writeItems(itemsOf(value));
        else if (base.endsWith("Node") && value.getClass().getName().endsWith(base)) writeNodes(value);
        else writeText(value.toString());
    }

    /** A length that no start of the array has is written by itself. */
    void writePrefix(Object array, int length) throws ReflectiveOperationException {
        List<Object> items = itemsOf(array);
        if (length < 0 || length > items.size()) out.append(length);
        else writeItems(items.subList(0, length));
    }

    private static List<Object> itemsOf(Object array) {
        List<Object> items = new ArrayList<>();
        if (array instanceof Iterable) for (Object item : (Iterable<?>) array) items.add(item);
        else if (array instanceof int[]) for (int item : (int[]) array) items.add(item);
        else for (int i = 0; i < Array.getLength(array); i++) items.add(Array.get(array, i));
        return items;
    }

    private void writeItems(List<Object> items) throws ReflectiveOperationException {
        out.append('[');
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) out.append(',');
            write(items.get(i));
        }
        out.append(']');
    }

    private void writeNumber(Number number) {
        boolean isFloat = number instanceof Double || number instanceof Float;
        if (isFloat && (number.doubleValue() != number.longValue() || Math.abs(number.doubleValue()) > 9e18))
            out.append(number);
        else out.append(isFloat ? number.longValue() : number).append(base.equals("double") ? ".0" : "");
    }

    private void writeText(String text) {
        out.append('"');
        for (char letter : text.toCharArray()) {
            if (letter == '\n') out.append("\\n");
            else if (letter < ' ') out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            else out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
        }
        out.append('"');
    }

    /** Brent's method along each path: the anchor moves down at every power of two. */
    private static boolean hasCycle(Field[] fields, Object node, Object anchor, int depth)
            throws IllegalAccessException {
        for (; node != null && node != anchor; node = fields[fields.length - 1].get(node)) {
            if (Integer.bitCount(depth++) == 1) anchor = node;
            if (fields.length > 2 && hasCycle(fields, fields[1].get(node), anchor, depth)) return true;
        }
        return node != null;
    }

    /** Level by level. Of one with a cycle, only the start. */
    private void writeNodes(Object root) throws ReflectiveOperationException {
        Field[] fields = ToppleReader.fieldsOf(root.getClass());
        boolean isCyclic = hasCycle(fields, root, null, 1);
        List<Object> queue = new ArrayList<>();
        queue.add(root);
        out.append('[');
        for (int i = 0, written = 0; i < queue.size() && !(isCyclic && i == CYCLE_SHOWN); i++) {
            Object node = queue.get(i);
            if (node == null) continue;
            for (; written < i; written++) out.append(",null");
            out.append(written++ > 0 ? "," : "").append(fields[0].get(node));
            for (int link = 1; link < fields.length; link++) queue.add(fields[link].get(node));
        }
        out.append(isCyclic ? ",...]" : "]");
    }
}
