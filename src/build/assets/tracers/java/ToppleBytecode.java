import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Finds the places to stop at that start no line: where a method returns, and where a loop turns. */
final class ToppleBytecode {
    private static final int IINC = 132, GOTO = 167, TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172,
            RETURN = 177, WIDE = 196;

    /** Rows of a first opcode, a last one, and the length of their instructions. Others have 1. */
    private static final int[][] LENGTHS = {
        {16, 16, 2}, {17, 17, 3}, {18, 18, 2}, {19, 20, 3}, {21, 25, 2}, {54, 58, 2}, {132, 132, 3},
        {153, 168, 3}, {169, 169, 2}, {178, 184, 3}, {185, 186, 5}, {187, 187, 3}, {188, 188, 2},
        {189, 189, 3}, {192, 193, 3}, {197, 197, 4}, {198, 199, 3}, {200, 201, 5}};

    /** The debugger's own event for these would slow the whole library. */
    static List<Integer> findReturns(byte[] code) {
        List<Integer> found = new ArrayList<>();
        for (int at = 0; at < code.length; at = skip(code, at))
            if ((code[at] & 0xFF) >= IRETURN && (code[at] & 0xFF) <= RETURN) found.add(at);
        return found;
    }

    /** Each as its own place and its target. */
    static List<int[]> findJumpsBack(byte[] code) {
        List<int[]> found = new ArrayList<>();
        for (int at = 0; at < code.length; at = skip(code, at))
            if ((code[at] & 0xFF) == GOTO && code[at + 1] < 0)
                found.add(new int[] {at, at + ByteBuffer.wrap(code).getShort(at + 1)});
        return found;
    }

    private static int skip(byte[] code, int at) {
        int opcode = code[at] & 0xFF, table = (at + 4) / 4 * 4;
        ByteBuffer words = ByteBuffer.wrap(code);
        if (opcode == TABLESWITCH)
            return table + 12 + 4 * (words.getInt(table + 8) - words.getInt(table + 4) + 1);
        if (opcode == LOOKUPSWITCH) return table + 8 + 8 * words.getInt(table + 4);
        if (opcode == WIDE) return at + ((code[at + 1] & 0xFF) == IINC ? 6 : 4);
        for (int[] row : LENGTHS)
            if (row[0] <= opcode && opcode <= row[1]) return at + row[2];
        return at + 1;
    }
}
