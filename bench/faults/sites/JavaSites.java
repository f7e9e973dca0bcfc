import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Prints the `Site`s of site.ts in the files that standard input lists as JSON.
 *
 * <pre>java JavaSites.java &lt;repository&gt;</pre>
 */
public class JavaSites extends TreeScanner<Void, Void> {
  /** Behind a condition, since javac refuses code that is unreachable. */
  private static final String THROW = " if (true) throw new RuntimeException(\\\"injected fault\\\");";

  private static final List<String> SITES = new ArrayList<>();

  private final String path;
  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;

  private JavaSites(Path root, CompilationUnitTree unit, SourcePositions positions) throws IOException {
    this.path = root.relativize(Path.of(unit.getSourceFile().toUri())).toString();
    this.text = unit.getSourceFile().getCharContent(true).toString();
    this.unit = unit;
    this.positions = positions;
  }

  public static void main(String[] args) throws IOException {
    var root = Path.of(args[0]);
    var listed = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    var paths = Pattern.compile("\"([^\"]+)\"").matcher(listed).results();
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    var sources = files.getJavaFileObjectsFromPaths(paths.map(it -> root.resolve(it.group(1))).toList());
    var task = (JavacTask) compiler.getTask(null, files, null, null, null, sources);
    for (var unit : task.parse()) {
      new JavaSites(root, unit, Trees.instance(task).getSourcePositions()).scan(unit, null);
    }
    System.out.println(SITES);
  }

  /** What lies in a method is part of it. */
  @Override
  public Void visitMethod(MethodTree method, Void none) {
    BlockTree body = method.getBody();
    if (body == null) return null;
    long at = positions.getStartPosition(unit, body) + 1;
    var first = body.getStatements().stream().findFirst();
    if (first.isPresent() && first.get().toString().matches("(?s)(?:this|super)\\(.*")) {
      at = positions.getEndPosition(unit, first.get());
    }
    add("throw", method.getName(), List.of("{%s,\"text\":\"%s\"}".formatted(span(at, at), THROW)));
    return null;
  }

  /** A field, or an enum's constant, which may also have methods. */
  @Override
  public Void visitVariable(VariableTree field, Void none) {
    var edits = new ArrayList<String>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitMethod(MethodTree method, Void none) {
        return JavaSites.this.visitMethod(method, none);
      }

      @Override
      public Void visitLiteral(LiteralTree literal, Void none) {
        long start = positions.getStartPosition(unit, literal);
        long end = positions.getEndPosition(unit, literal);
        if (literal.getKind() != Tree.Kind.NULL_LITERAL) edits.add("{%s}".formatted(span(start, end)));
        return null;
      }
    }.scan(field.getInitializer(), null);
    add("constant", field.getName(), edits);
    return null;
  }

  private void add(String kind, CharSequence name, List<String> edits) {
    SITES.add("{\"kind\":\"%s\",\"path\":\"%s\",\"name\":\"%s\",\"edits\":%s}".formatted(kind, path, name, edits));
  }

  private String span(long start, long end) {
    return "\"start\":%d,\"end\":%d".formatted(bytesUpTo(start), bytesUpTo(end));
  }

  private int bytesUpTo(long index) {
    return text.substring(0, (int) index).getBytes(StandardCharsets.UTF_8).length;
  }
}
