import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Prints the calls that javac sees, as the `Truth` of truth.ts.
 *
 * <pre>java JavacOracle.java &lt;repository&gt;</pre>
 *
 * All sources are compiled together with nothing but the JDK, so what flows through a dependency is
 * open. A `new` is a call of the class, and a method reference is not a call.
 */
public class JavacOracle extends TreePathScanner<Void, Void> {
  /** Goes on past errors, which every missing import causes. */
  private static final List<String> OPTIONS = List.of("-proc:none", "--should-stop=ifError=FLOW");

  private final Path root;
  private final Trees trees;
  private final Set<String> files = new TreeSet<>();
  private final Set<String> calls = new TreeSet<>();
  private final Set<String> open = new TreeSet<>();

  private JavacOracle(Path root, Trees trees) {
    this.root = root;
    this.trees = trees;
  }

  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]).toRealPath();
    JavacTask task = compilationOf(sourcesIn(root));
    Iterable<? extends CompilationUnitTree> units = task.parse();
    task.analyze();

    JavacOracle oracle = new JavacOracle(root, Trees.instance(task));
    for (CompilationUnitTree unit : units) {
      oracle.files.add(quoted(oracle.pathOf(unit)));
      oracle.scan(unit, null);
    }
    String truth =
        "{\"files\":%s,\"calls\":%s,\"open\":%s}%n"
            .formatted(oracle.files, oracle.calls, oracle.open);
    System.out.write(truth.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  private static List<Path> sourcesIn(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths
          .filter(path -> path.toString().endsWith(".java") && !path.endsWith("module-info.java"))
          .filter(Files::isRegularFile)
          .sorted()
          .toList();
    }
  }

  private static JavacTask compilationOf(List<Path> sources) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    var manager = javac.getStandardFileManager(error -> {}, null, StandardCharsets.UTF_8);
    var units = manager.getJavaFileObjectsFromPaths(sources);
    return (JavacTask) javac.getTask(null, manager, error -> {}, OPTIONS, null, units);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
    recordCall(call.getMethodSelect());
    return super.visitMethodInvocation(call, nothing);
  }

  @Override
  public Void visitNewClass(NewClassTree creation, Void nothing) {
    Tree type = creation.getIdentifier();
    recordCall(type instanceof ParameterizedTypeTree generic ? generic.getType() : type);
    return super.visitNewClass(creation, nothing);
  }

  private void recordCall(Tree callee) {
    String name =
        callee instanceof MemberSelectTree member
            ? member.getIdentifier().toString()
            : callee.toString();
    if (name.equals("super") || name.equals("this")) return;

    String from = pathOf(getCurrentPath().getCompilationUnit());
    Element target = trees.getElement(new TreePath(getCurrentPath(), callee));
    if (isOpen(target)) {
      open.add(row(from, name));
      return;
    }
    TreePath declaration = trees.getPath(target);
    if (declaration != null) calls.add(row(from, pathOf(declaration.getCompilationUnit()), name));
  }

  private static boolean isOpen(Element target) {
    if (target == null || target.asType().getKind() == TypeKind.ERROR) return true;
    return target.getKind() == ElementKind.METHOD
        && target.getModifiers().contains(Modifier.ABSTRACT);
  }

  private String pathOf(CompilationUnitTree unit) {
    return root.relativize(Path.of(unit.getSourceFile().toUri())).toString();
  }

  private static String row(String... cells) {
    return Stream.of(cells).map(JavacOracle::quoted).collect(Collectors.joining(",", "[", "]"));
  }

  private static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }
}
