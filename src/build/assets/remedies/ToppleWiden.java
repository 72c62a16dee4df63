import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Reads a Java source, and prints a copy that computes in long wherever it has int. Every line
 * keeps its number. The copy reports the first value that an int could not have held.
 */
public class ToppleWiden extends TreePathScanner<Void, Void> {
    private static final Set<String> MUST_RETURN_INT = Set.of("compare", "compareTo", "hashCode");
    private static final Set<String> TAKE_LONG_TOO =
            Set.of("max", "min", "abs", "floorMod", "print", "println", "printf", "append");
    private static final Set<Tree.Kind> MAY_OVERFLOW = Set.of(
            Tree.Kind.PLUS, Tree.Kind.MINUS, Tree.Kind.MULTIPLY, Tree.Kind.LEFT_SHIFT,
            Tree.Kind.PLUS_ASSIGNMENT, Tree.Kind.MINUS_ASSIGNMENT, Tree.Kind.MULTIPLY_ASSIGNMENT,
            Tree.Kind.LEFT_SHIFT_ASSIGNMENT, Tree.Kind.TYPE_CAST);

    // It reports as the runtime does for a thread that crashed, which topple already reads.
    private static final String WATCHER = "\nclass ToppleWide { static boolean told;"
            + " static long watch(long value) { if (value != (int) value && !told) { told = true;"
            + " System.err.println(\"Exception in thread \\\"main\\\" integer overflow: \" + value"
            + " + \" does not fit in an int\\n\\tat \" + new Throwable().getStackTrace()[1]); }"
            + " return value; } }\n";

    private final Trees trees;
    private final CompilationUnitTree unit;
    private final Map<Integer, StringBuilder> insertions = new TreeMap<>();
    private final boolean[] dropped;

    private ToppleWiden(Trees trees, CompilationUnitTree unit, int length) {
        this.trees = trees;
        this.unit = unit;
        dropped = new boolean[length];
    }

    public static void main(String[] arguments) throws IOException {
        String text = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        URI place = URI.create("string:///Main.java");
        JavaFileObject file =
                new SimpleJavaFileObject(place, JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreErrors) {
                        return text;
                    }

                    @Override
                    public boolean isNameCompatible(String name, JavaFileObject.Kind kind) {
                        return !name.endsWith("-info");
                    }
                };
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
                Writer.nullWriter(), null, null, List.of("-proc:none"), null, List.of(file));
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();
        ToppleWiden widen = new ToppleWiden(Trees.instance(task), unit, text.length());
        widen.scan(new TreePath(unit), null);
        System.out.write(widen.rewrite(text).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private String rewrite(String text) {
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            out.append(insertions.getOrDefault(at, new StringBuilder()));
            if (!dropped[at]) {
                out.append(text.charAt(at));
            }
        }
        return out + WATCHER;
    }

    private void insert(long at, String text) {
        insertions.computeIfAbsent((int) at, key -> new StringBuilder()).append(text);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        long start = tree == null ? -1 : trees.getSourcePositions().getStartPosition(unit, tree);
        long end = tree == null ? -1 : trees.getSourcePositions().getEndPosition(unit, tree);
        if (start < 0 || end < 0) { // the compiler made it up
            return super.scan(tree, unused);
        }
        TreePath path = new TreePath(getCurrentPath(), tree);
        String before = "";
        String after = "";
        if (tree instanceof PrimitiveTypeTree) {
            widenType(path, (int) start);
        } else if (tree instanceof ExpressionTree && isInt(path)) {
            before = (needsInt(path) ? "(int) (" : "") + (isLeftOperand(path) ? "(long) (" : "")
                    + (mayOverflow(path) ? "ToppleWide.watch(" : "");
            after = ")".repeat((needsInt(path) ? 1 : 0) + (isLeftOperand(path) ? 1 : 0)
                    + (mayOverflow(path) ? 1 : 0));
        } else if (tree instanceof MethodInvocationTree && nameCalled(path).equals("toArray")
                && String.valueOf(trees.getTypeMirror(path)).equals("int[]")) {
            before = "java.util.Arrays.stream(";
            after = ").asLongStream().toArray()";
        }
        insert(start, before);
        super.scan(tree, unused);
        insert(end, after);
        return null;
    }

    // The variables of "int a, b;" each have a tree for the one word.
    private void widenType(TreePath path, int start) {
        if (isInt(path) && !mustReturnInt(path.getParentPath().getLeaf()) && !dropped[start]) {
            java.util.Arrays.fill(dropped, start, start + "int".length(), true);
            insert(start, "long");
        }
    }

    private boolean isInt(TreePath path) {
        TypeMirror type = trees.getTypeMirror(path);
        return type != null && type.getKind() == TypeKind.INT;
    }

    private boolean isPrimitive(TreePath path) {
        TypeMirror type = trees.getTypeMirror(path);
        return type != null && type.getKind().isPrimitive();
    }

    private static boolean mustReturnInt(Tree tree) {
        return tree instanceof LambdaExpressionTree || (tree instanceof MethodTree
                && MUST_RETURN_INT.contains(((MethodTree) tree).getName().toString()));
    }

    private String nameCalled(TreePath call) {
        Element called = trees.getElement(call);
        return called == null ? "" : called.getSimpleName().toString();
    }

    // A sum of two literals may have to stay a constant, as in a case label.
    private boolean mayOverflow(TreePath path) {
        Tree tree = path.getLeaf();
        boolean constant = tree instanceof BinaryTree
                && ((BinaryTree) tree).getLeftOperand() instanceof LiteralTree
                && ((BinaryTree) tree).getRightOperand() instanceof LiteralTree;
        return MAY_OVERFLOW.contains(tree.getKind()) && !constant && isInt(path);
    }

    // What a library returns is still an int, so the arithmetic on it must be made long.
    private boolean isLeftOperand(TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        return parent instanceof BinaryTree && mayOverflow(path.getParentPath())
                && ((BinaryTree) parent).getLeftOperand() == path.getLeaf();
    }

    // Whether a long would not compile here, or would be boxed as another class.
    private boolean needsInt(TreePath path) {
        Tree tree = path.getLeaf();
        TreePath above = path.getParentPath();
        Tree parent = above.getLeaf();
        switch (parent.getKind()) {
            case ARRAY_ACCESS:
                return true;
            case NEW_ARRAY:
                return ((NewArrayTree) parent).getDimensions().contains(tree);
            case PARENTHESIZED:
                return above.getParentPath().getLeaf().getKind().name().startsWith("SWITCH");
            case VARIABLE:
            case ASSIGNMENT:
                return !isPrimitive(above);
            case LAMBDA_EXPRESSION:
                return !(tree instanceof AssignmentTree || tree instanceof CompoundAssignmentTree
                        || tree instanceof UnaryTree);
            case RETURN:
                while (!(above.getLeaf() instanceof MethodTree || mustReturnInt(above.getLeaf()))) {
                    above = above.getParentPath();
                }
                return mustReturnInt(above.getLeaf())
                        || !((ExecutableElement) trees.getElement(above)).getReturnType().getKind()
                                .isPrimitive();
            case METHOD_INVOCATION:
                List<?> arguments = ((MethodInvocationTree) parent).getArguments();
                boolean isFiller = nameCalled(above).equals("fill")
                        && arguments.indexOf(tree) == arguments.size() - 1;
                return arguments.contains(tree) && !isFiller && takesOnlyInt(above);
            case NEW_CLASS:
                return takesOnlyInt(above);
            default:
                return false;
        }
    }

    // The source's own methods are widened with the rest of it.
    private boolean takesOnlyInt(TreePath call) {
        return trees.getElement(call) != null && trees.getPath(trees.getElement(call)) == null
                && !TAKE_LONG_TOO.contains(nameCalled(call));
    }
}
