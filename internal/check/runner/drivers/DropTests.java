import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Blanks out the JUnit tests in a Java solution for cardmatch, so that it compiles without
 * JUnit. Every line stays where it was. A test is a method or field that has one of the
 * library's annotations, or uses one of its names, or uses another test; so is a main.
 */
public class DropTests {
    static final Path SOURCE = Path.of("cardmatch_solution.java");
    static final String LIBRARIES = "(org\\.(junit|assertj|hamcrest|opentest4j)|junit)\\..*";
    /** What tests commonly take from an import that ends in a star, or write out in full. */
    static final String LIBRARY_NAMES = "assert[A-Z].*|Assert|Assertions|fail|[aA]rguments|junit";
    static final String OWN_ANNOTATIONS = "(java\\.lang\\.)?(Override|SuppressWarnings|Deprecated|SafeVarargs|FunctionalInterface)";

    static char[] text;
    static CompilationUnitTree file;
    static SourcePositions positions;
    /** The names that were imported for the tests, or declared by them. */
    static final Set<String> testNames = new HashSet<>();
    /** The methods, fields and classes that are left, with their names. */
    static final Map<Tree, String> members = new LinkedHashMap<>();

    public static void main(String[] args) throws IOException {
        text = Files.readString(SOURCE).toCharArray();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) compiler.getTask(null, files, errors, null, null, files.getJavaFileObjects(SOURCE.toFile()));
        file = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();

        for (ImportTree line : file.getImports()) {
            String name = line.getQualifiedIdentifier().toString();
            if (name.matches(LIBRARIES)) {
                testNames.add(name.substring(name.lastIndexOf('.') + 1));
                blank(line);
            }
        }
        file.getTypeDecls().forEach(DropTests::collect);
        for (Optional<Tree> test; (test = members.keySet().stream().filter(DropTests::isTest).findFirst()).isPresent(); ) {
            testNames.add(members.remove(test.get()));
            blank(test.get());
        }
        Files.writeString(SOURCE, new String(text));
    }

    /** Lists a member. A class is kept, without annotations, since the solution may be in it. */
    static void collect(Tree tree) {
        if (tree instanceof MethodTree) {
            members.put(tree, ((MethodTree) tree).getName().toString());
        } else if (tree instanceof VariableTree) {
            members.put(tree, ((VariableTree) tree).getName().toString());
        } else if (tree instanceof ClassTree) {
            ClassTree type = (ClassTree) tree;
            members.put(type, type.getSimpleName().toString());
            type.getModifiers().getAnnotations().forEach(DropTests::blank);
            type.getMembers().forEach(DropTests::collect);
        }
    }

    static boolean isTest(Tree member) {
        if (member instanceof ClassTree) {
            return false;
        }
        ModifiersTree modifiers = member instanceof MethodTree ? ((MethodTree) member).getModifiers() : ((VariableTree) member).getModifiers();
        if (modifiers.getAnnotations().stream().anyMatch(a -> !a.getAnnotationType().toString().matches(OWN_ANNOTATIONS))) {
            return true;
        }
        if (member instanceof MethodTree && members.get(member).equals("main")) {
            return true; // it is never run, and may call the tests
        }
        // The solution itself stays, so that what it lacks is a compile error.
        return !members.get(member).equals("solution") && namesUsedBy(member).stream()
                .anyMatch(name -> (testNames.contains(name) || name.matches(LIBRARY_NAMES)) && !members.containsValue(name));
    }

    /** Returns the names that a member uses, but for its own variables and other objects' members. */
    static Set<String> namesUsedBy(Tree member) {
        Set<String> used = new HashSet<>();
        Set<String> own = new HashSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree instanceof IdentifierTree) {
                    used.add(tree.toString());
                } else if (tree instanceof VariableTree) {
                    own.add(((VariableTree) tree).getName().toString());
                } else if (tree instanceof MemberSelectTree && tree.toString().matches(LIBRARIES)) {
                    used.add("junit");
                }
                return super.scan(tree, unused);
            }
        }.scan(member, null);
        used.removeAll(own);
        return used;
    }

    static void blank(Tree tree) {
        for (long i = positions.getStartPosition(file, tree); i < positions.getEndPosition(file, tree); i++) {
            if (text[(int) i] != '\n') {
                text[(int) i] = ' ';
            }
        }
    }
}
